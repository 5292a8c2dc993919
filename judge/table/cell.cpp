#include "judge/table/cell.hpp"

#include <algorithm>

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// The mark in `don't` or `P'` opens no string.
bool has_quotes(std::string_view text) {
  const std::size_t single = text.find('\'');
  return holds(text, "\"") || holds(text, "“") || holds(text, "‘") ||
         (single != nowhere && (single == 0 || !is_letter(text[single - 1])));
}

// `(()())`, `(1+2)` and `(a(b))` parse as lists, but nobody writes a list so.
bool is_written_as_list(std::string_view text, const Value& value) {
  if (has_quotes(text)) return true;
  const bool has_words = holds_string(value);
  const bool has_commas = text.find_first_of(",:") != nowhere;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!is_among(text[at], "[({") || is_space(text[at - 1]) || is_among(text[at - 1], "[({,;:>"))
      continue;
    if (!is_among(text[at - 1], "])}") || !holds_digit(text) || has_words) return false;
  }
  if (has_commas) return true;
  if (holds(text, " | ")) return false;
  if (has_words) return text[0] == '[' && (holds_letter(text) || holds_digit(text));
  return holds_digit(text) || holds_letter(text) || text[0] == '[' || text.size() == 2;
}

// [1 2; 3 4], or the same with a row on each line.
std::optional<Value> matrix_in_one_bracket(std::string_view text) {
  const std::string_view inside = trim(text.substr(1, text.size() - 2));
  Parts rows = split_outside(inside, ";");
  if (rows.size() == 1 && !holds(inside, ",") && inside.find_first_of("[({") == nowhere)
    rows = split_outside(inside, "\n");
  if (rows.size() > 1 && rows.back().empty()) rows.pop_back();
  if (rows.size() == 1) return std::nullopt;
  Value matrix{Value::Kind::list};
  for (const std::string_view row : rows) {
    auto items = read_literal('[' + std::string(row) + ']');
    if (!items) return std::nullopt;
    matrix.items.push_back(std::move(*items));
  }
  const auto is_single = [](const Value& row) { return row.items.size() == 1; };
  if (std::ranges::all_of(matrix.items, is_single)) return std::nullopt;
  return matrix;
}

// [ice cream, tea] has two items.
std::optional<Value> list_of_phrases(std::string_view text) {
  const std::string_view inside = text.substr(1, text.size() - 2);
  if (inside.find_first_of("[({:") != nowhere || has_quotes(inside) || !holds(inside, ","))
    return std::nullopt;
  Value list{Value::Kind::list};
  bool has_phrase = false;
  for (const std::string_view item : split_outside(inside, ",")) {
    has_phrase |= holds(item, " ");
    list.items.push_back(Value::word(item));
  }
  return has_phrase ? std::optional(std::move(list)) : std::nullopt;
}

// The list in `set([1, 2])`, as a language prints it. Any other text is left as it is.
std::string_view without_constructor(std::string_view text) {
  const std::size_t open = text.ends_with(')') ? text.find('(') : nowhere;
  if (open == nowhere ||
      !is_listed(text.substr(0, open), "set Set frozenset list List tuple array Array np.array"))
    return text;
  const std::string_view inside = trim(text.substr(open + 1, text.size() - open - 2));
  return inside.empty() ? "[]" : is_among(inside[0], "[{") ? inside : text;
}

std::optional<TextCell> read_token(std::string_view text) {
  text = without_constructor(text);
  constexpr std::string_view minus_sign = "−";
  const bool is_quoted = is_among(text[0], "\"'") || text.starts_with("“") || text.starts_with("‘");
  const bool is_bracketed = is_among(text[0], "[({");
  if (!is_quoted && !is_bracketed) {
    Value word = text.starts_with(minus_sign)
                     ? Value::word('-' + std::string(text.substr(minus_sign.size())))
                     : Value::word(text);
    if (word.is_string()) return std::nullopt;
    const Shape shape = word.is_number() ? Shape::number : Shape::keyword;
    return TextCell{shape, std::move(word)};
  }
  std::string respelled;
  if (!has_quotes(text) && holds(text, minus_sign))
    text = respelled = replace_all(std::string(text), minus_sign, "-");
  auto value = read_literal(text);
  if (!value) return std::nullopt;
  if (is_quoted) return TextCell{Shape::quoted, std::move(*value)};
  if (!is_written_as_list(text, *value)) return std::nullopt;
  if (auto matrix = matrix_in_one_bracket(text))
    return TextCell{Shape::bracketed, std::move(*matrix)};
  if (auto phrases = list_of_phrases(text)) return TextCell{Shape::bracketed, std::move(*phrases)};
  return TextCell{Shape::bracketed, std::move(*value)};
}

std::optional<Value> read_tokens(const Parts& tokens) {
  Value list{Value::Kind::list};
  for (const std::string_view token : tokens) {
    auto cell = token.empty() ? std::nullopt : read_token(token);
    if (!cell) return std::nullopt;
    list.items.push_back(std::move(cell->value));
  }
  return list;
}

std::optional<Value> read_groups(const Parts& groups) {
  Value list{Value::Kind::list};
  bool are_all_single = true;
  for (const std::string_view group : groups) {
    auto items = read_tokens(split_items(group));
    if (!items || items->items.empty()) return std::nullopt;
    are_all_single &= items->items.size() == 1;
    list.items.push_back(std::move(*items));
  }
  if (!are_all_single) return list;
  for (Value& item : list.items) item = Value(std::move(item.items[0]));
  return list;
}

// A list may go on after a comma at the end of a line. The rows of a matrix are of one length.
bool is_wrapped_list(std::string_view text) {
  const Parts lines = split_outside(text, "\n");
  const auto goes_on = [](std::string_view line) { return line.ends_with(','); };
  if (lines.size() < 2 || !std::all_of(lines.begin(), lines.end() - 1, goes_on)) return false;
  const size_t first = split_items(lines.front()).size();
  return first >= 8 && first != split_items(lines.back()).size() &&
         std::ranges::all_of(text, [](char c) { return !is_among(c, "[({;"); });
}

// Lines, then semicolons, then commas or spaces: the loosest mark makes the outer list.
std::optional<Value> read_several(std::string_view text) {
  if (is_wrapped_list(text)) return read_tokens(split_items(text));
  for (const std::string_view mark : {"\n", ";"}) {
    if (const Parts groups = split_outside(text, mark); groups.size() > 1)
      return read_groups(groups);
  }
  Parts groups = split_outside(text, ",");
  if (groups.size() > 2 && groups.back().empty()) groups.pop_back();
  const Parts spaced = split_at_gaps(text, 1);
  if (spaced.size() > 1 && groups.size() == 1 && is_among(text[0], "[({\""))
    return read_tokens(spaced);
  if (spaced.size() > 1 && !holds(text, ", ")) return read_groups(spaced);
  // A comma left out of a long list makes no new level.
  const Parts items = split_items(text);
  if (groups.size() > 3 && items.size() == groups.size() + 1) return read_tokens(items);
  return groups.size() > 1 ? read_groups(groups) : std::nullopt;
}

}  // namespace

TextCell read_cell(std::string_view text) {
  const std::string_view trimmed = trim(text);
  if (trimmed.empty() || stands_for_empty(trimmed)) return {Shape::empty, Value::of(std::string())};
  if (auto token = read_token(trimmed)) return std::move(*token);
  if (auto several = read_several(trimmed)) return {Shape::several, std::move(*several)};
  const bool has_space = std::ranges::any_of(trimmed, is_space);
  return {has_space ? Shape::text : Shape::word, Value::of(std::string(text))};
}

bool stands_for_empty(std::string_view text) {
  constexpr std::size_t longest = 40;
  if (text.size() < 5 || text.size() > longest || is_digit(text[0])) return false;
  const std::string name =
      lowercase(trim_marks(text, text.starts_with("<-") ? "<-" : "<>()[]{}*_."));
  const bool is_marked = name.size() + 1 < text.size();
  for (const char* phrase : {"empty string", "empty output", "empty input", "no output"}) {
    if (name == phrase || (is_marked && name.starts_with(std::string(phrase) + " or ")))
      return true;
  }
  return is_marked &&
         (is_listed(name, "empty nothing blank") ||
          (name.starts_with("empty ") && is_listed(name.substr(6), "line list sequence array")) ||
          name == "no input");
}

std::string_view without_backticks(std::string_view text) {
  const bool is_code = text.size() > 2 && text[0] == '`' && text.find('`', 1) == text.size() - 1;
  return is_code ? text.substr(1, text.size() - 2) : text;
}

}  // namespace golfjudge::pasted
