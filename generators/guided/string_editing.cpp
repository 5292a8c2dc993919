// How an Editor changes strings.

#include "generators/guided/editor.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::guided {
namespace {

std::string joined_texts(const Values& parts) { return join(names_of(parts, &Value::text), ""); }

std::string in_other_case(std::string text, Random& random) {
  const bool is_whole = random.percent(40);
  const bool raises = random.percent(60);
  const std::size_t only = random.percent(40) ? 0 : random.below(text.size());
  if (is_whole) std::ranges::transform(text, text.begin(), raises ? to_upper : to_lower);
  if (!is_whole)
    text[only] = text[only] == to_upper(text[only]) ? to_lower(text[only]) : to_upper(text[only]);
  return text;
}

// Around any part of it. If that cuts a pair, the result is dropped like any that breaks its form.
std::string with_new_brackets(std::string text, const Precedent& known, Random& random) {
  std::vector<std::string> pairs;
  for (const std::string pair : {"()", "[]", "{}", "<>"}) {
    if (contains(known.characters, pair.substr(0, 1))) pairs.push_back(pair);
  }
  const std::string pair = random.pick(pairs);
  const std::size_t end = random.below(text.size() + 1);
  const std::size_t start = random.percent(50) ? end : random.below(end + 1);
  return text.insert(end, 1, pair[1]).insert(start, 1, pair[0]);
}

}  // namespace

std::string Editor::some_string(const Precedent& known) {
  const auto& constants = materials_.dictionary.strings;
  if (!constants.empty() && random_.percent(40)) return random_.pick(constants);
  if (!known.samples.empty() && (strings_.empty() || random_.percent(60))) {
    if (const Value sample = random_.pick(known.samples); sample.is_string()) return sample.text;
  }
  return strings_.empty() ? "" : random_.pick(strings_);
}

std::string Editor::some_character(const Precedent& known) {
  if (may_be_unusual() && random_.percent(known.characters.empty() ? 10 : 45)) {
    if (random_.percent(6)) return random_.pick(std::array{"\t", "\n", "é", "É", "ß", "日"});
    // The ends of each class, and what lies just past them.
    constexpr std::string_view telling = "     azAZyY09-_.,!?'/:@[`{";
    return {random_.percent(65) ? random_.pick(telling)
                                : static_cast<char>(random_.between(' ', '~'))};
  }
  const Values characters = characters_of(some_string(known)).items;
  if (!characters.empty() && (known.characters.empty() || random_.percent(70)))
    return random_.pick(characters).text;
  return known.characters.empty() ? "a" : random_.pick(known.characters);
}

std::string Editor::edited_token(const std::string& token, const Precedent& known) {
  if (is_digit(token[0]) && token.size() < 18 && random_.percent(90)) {
    std::string digits = edited_number({Value::Kind::integer, token}, {}).text;
    if (digits[0] == '-' && random_.percent(90)) digits.erase(0, 1);
    if (digits.size() < token.size() && digits[0] != '-' && random_.percent(65))
      digits.insert(0, token.size() - digits.size(), '0');
    return may_be_unusual() && random_.percent(4) ? "0" + digits : digits;
  }
  const auto tokens = tokens_of(some_string(known));
  return tokens.empty() || random_.percent(15) ? some_character(known) : random_.pick(tokens);
}

// Edits its rows as a sequence, or its columns.
std::string Editor::edited_grid(const std::string& text, const Precedent& known) {
  const auto turned = [](const Values& rows) {
    Values columns;
    for (const Value& row : rows) {
      const Values cells = characters_of(row.text).items;
      columns.resize(std::max(columns.size(), cells.size()), Value::of(std::string()));
      for (std::size_t at = 0; at < cells.size(); ++at) columns[at].text += cells[at].text;
    }
    return columns;
  };
  Values rows;
  for (const std::string_view line : split_lines(text))
    rows.push_back(Value::of(std::string(line)));
  const bool takes_columns = random_.percent(50);
  if (takes_columns) rows = turned(rows);
  if (rows.empty()) return text;
  edit_sequence(rows, {}, [&, models = rows] {
    Values cells = characters_of(random_.pick(models).text).items;
    for (Value& cell : cells) {
      if (const std::string other = some_character(known); other != "\n" && random_.percent(35))
        cell.text = other;
    }
    return Value::of(joined_texts(cells));
  });
  return join(names_of(takes_columns ? turned(rows) : rows, &Value::text), "\n");
}

std::string Editor::edited_string(const std::string& text, const Precedent& known,
                                  const Value* counterpart) {
  const StringForm& form = known.form;
  if (random_.percent(form.has_vocabulary() ? 35 : 6)) return some_string(known);
  if (form.is_grid() && random_.percent(85)) return edited_grid(text, known);
  if (form.is_balanced() && random_.percent(35)) return with_new_brackets(text, known, random_);
  if (!text.empty() && random_.percent(8)) return in_other_case(text, random_);
  Values tokens = Value::of(tokens_of(text)).items;
  const bool has_parts = tokens.size() > 1 || form.has_vocabulary();
  const bool has_digits = std::ranges::any_of(text, is_digit);
  if (!tokens.empty() && random_.percent(form.has_patterns() ? 80 : has_digits ? 50 : 8)) {
    Value* token = &tokens[random_.below(tokens.size())];
    if (has_digits && !is_digit(token->text[0])) token = &tokens[random_.below(tokens.size())];
    token->text = edited_token(token->text, known);
    return joined_texts(tokens);
  }
  const std::string donor =
      counterpart != nullptr && counterpart->is_string() ? counterpart->text : some_string(known);
  if (random_.percent(has_parts ? 35 : 10)) {
    edit_sequence(tokens, Value::of(tokens_of(donor)).items, [&] {
      return Value::of(random_.percent(30) ? some_string(known) : edited_token(" ", known));
    });
    return joined_texts(tokens);
  }
  Values characters = characters_of(text).items;
  edit_sequence(characters, characters_of(donor).items,
                [&] { return Value::of(some_character(known)); });
  return joined_texts(characters);
}

}  // namespace golfjudge::guided
