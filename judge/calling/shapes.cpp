#include "judge/calling/shapes.hpp"

#include <algorithm>

#include "judge/calling/spelling.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

Value reshaped_string(const Value& value, std::string_view shape) {
  if (shape == "value") return read_loosely(value.text);
  Value list = Value::list({});
  if (shape == "words") {
    for (const std::string_view word : split_words(value.text))
      list.items.push_back(read_loosely(word));
    return list;
  }
  if (shape != "chars" && shape != "codes" && shape != "bits") return value;
  list = characters_of(value.text);
  if (shape == "chars") return list;
  for (Value& item : list.items) {
    const auto character = first_code_point(item.text);
    const char32_t code = character ? character->value : static_cast<unsigned char>(item.text[0]);
    item = Value::of(shape == "codes" ? code : code != ' ');
  }
  return list;
}

bool is_all_digits(const Value& value) {
  return !value.text.empty() && std::ranges::all_of(value.text, is_digit);
}

}  // namespace

const Words& shape_names() {
  static const Words names{"chars", "text",   "codes",  "bits",   "lines", "value",
                           "words", "string", "digits", "length", "tuple", "big"};
  return names;
}

Value reshaped(const Value& value, std::string_view shape) {
  if (shape.empty()) return value;
  if (shape == "text") return Value::of(spell_text(value, ""));
  if (shape == "lines") {
    if (!value.is_string()) return value;
    const auto lines = split_lines(value.text);
    return Value::of(Words(lines.begin(), lines.end()));
  }
  if (shape == "length")
    return Value::of(std::ssize((value.is_string() ? characters_of(value.text) : value).items));
  if (value.is_number() && shape == "string") return Value::of(value.text);
  if (shape == "digits" && is_all_digits(value)) {
    Value digits = characters_of(value.text);
    for (Value& digit : digits.items) digit.kind = Value::Kind::integer;
    return digits;
  }
  if (value.is_number() && shape == "chars") return characters_of(value.text);
  if (value.is_string()) return reshaped_string(value, shape);
  Value shaped{value.kind, value.text};
  for (const Value& item : value.items) shaped.items.push_back(reshaped(item, shape));
  return shaped;
}

std::optional<Value> unshaped(const Value& value, std::string_view shape) {
  if (!value.is_list() || (shape != "codes" && shape != "digits")) return std::nullopt;
  const std::int64_t highest = shape == "codes" ? 0x10FFFF : 9;
  std::string text;
  for (const Value& item : value.items) {
    const std::int64_t number = item.is_number() ? to_integer(item.text).value_or(-1) : -1;
    if (number < 0 || number > highest) return std::nullopt;
    append_utf8(text, static_cast<char32_t>(shape == "codes" ? number : '0' + number));
  }
  return Value::of(std::move(text));
}

Words likely_shapes(const Value& value) {
  if (value.is_string()) return {"", "codes", "chars"};
  if (!value.is_list()) return {""};
  return value.holds(&Value::is_string) ? Words{"", "chars", "text", "codes", "bits"}
                                        : Words{"", "text"};
}

Words allowed_shapes(const Value& value, const Literals& literals) {
  Words shapes{""};
  if (value.holds(&Value::is_string)) append(shapes, {"chars", "codes"});
  if (value.holds(&Value::is_number)) shapes.emplace_back("string");
  if (is_all_digits(value)) shapes.emplace_back("digits");
  if (value.is_number()) shapes.emplace_back("chars");
  if (value.is_string() && value.text.find('\n') != std::string::npos) shapes.emplace_back("lines");
  if (value.is_list()) append(shapes, {"text", "joined"});
  if (value.is_list() && !literals.tuple.empty()) shapes.emplace_back("tuple");
  if (value.holds(&Value::is_number) && !literals.big_integer.empty()) shapes.emplace_back("big");
  return shapes;
}

}  // namespace golfjudge
