#include "judge/challenge/hosted/field_layout.hpp"

#include "judge/base/pattern.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

// With the spaces after it, and the newline if it ends its line.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t", word.size())));
  if (text.starts_with('\n')) text.remove_prefix(1);
  return word;
}

// Only what every language reads as a plain number may become a literal.
Value numerals_in(const std::string& name, std::string_view line) {
  Value numerals = Value::list({});
  for (const std::string_view word : split_words(line)) {
    const std::string_view size = word.substr(word.starts_with('-') ? 1 : 0);
    const bool is_number = !size.empty() && is_digit(size.front()) && is_digit(size.back()) &&
                           size.find_first_not_of("0123456789.") == std::string_view::npos &&
                           std::ranges::count(size, '.') <= 1;
    if (!is_number) {
      throw JudgeError("challenge.toml's field " + name + " wants a number, but the input has " +
                       quote(word));
    }
    numerals.items.push_back(Value::word(plain_numeral(Value::word(word))));
  }
  return numerals;
}

}  // namespace

FieldLayout::FieldLayout(const Settings& file) {
  const Words kinds{"number", "word", "numbers", "line", "lines", "rows"};
  for (const std::string& field : file.texts("fields")) {
    if (!pattern_matches("^[a-z_]+:", field) || field.starts_with("input:")) {
      file.fail("fields", quote(field) +
                              " is not NAME:KIND, with a NAME of small letters other than 'input'");
    }
    const std::string kind = field.substr(field.find(':') + 1);
    if (!contains(kinds, kind))
      file.fail("fields", unknown_name("kind of field", kind, kinds).what());
    names_and_kinds_.emplace_back(field.substr(0, field.find(':')), kind);
  }
}

Fields FieldLayout::split(std::string_view text) const {
  Fields fields;
  for (const auto& [name, kind] : names_and_kinds_) {
    Value& value = fields.emplace_back(Field{name, Value::list({})}).value;
    if (kind == "word" || kind == "line") {
      value = Value::of(std::string(kind == "word" ? take_word(text) : take_line(text)));
    } else if (kind == "lines") {
      while (!text.empty()) value.items.push_back(Value::of(std::string(take_line(text))));
    } else if (kind == "rows") {
      while (!text.empty()) value.items.push_back(numerals_in(name, take_line(text)));
    } else if (kind == "numbers") {
      value = numerals_in(name, take_line(text));
    } else {
      const Value one = numerals_in(name, take_word(text));
      if (one.items.empty())
        throw JudgeError("the input ends before challenge.toml's field " + name);
      value = one.items[0];
    }
  }
  return fields;
}

}  // namespace golfjudge
