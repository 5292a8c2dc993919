// The value that one input or answer looks like, taken by itself.

#include "judge/table/text/text.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::pasted {
namespace {

// The mark in `don't` or `P'` opens no string.
bool has_quotes(std::string_view text) {
  const std::size_t single = text.find('\'');
  return holds_any(text, {"\"", "“", "‘"}) ||
         (single != nowhere && (single == 0 || !is_letter(text[single - 1])));
}

// `(()())`, `(1+2)` and `(a(b))` parse as lists, but nobody writes a list so.
bool is_written_as_list(std::string_view text, bool has_words) {
  if (has_quotes(text)) return true;
  const bool may_lists_touch = holds_digit(text) && !has_words;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!is_among(text[at], "[({") || is_space(text[at - 1]) || is_among(text[at - 1], "[({,;:>"))
      continue;
    if (!is_among(text[at - 1], "])}") || !may_lists_touch) return false;
  }
  if (holds_one_of(text, ",:")) return true;
  if (holds(text, " | ")) return false;
  if (has_words) return text[0] == '[' && holds_letter_or_digit(text);
  return holds_letter_or_digit(text) || text[0] == '[' || text.size() == 2;
}

// [1 2; 3 4], or the same with a row on each line.
std::optional<Value> matrix_in_one_bracket(std::string_view inside) {
  if (!holds_one_of(inside, ";\n")) return std::nullopt;
  Parts rows = split_outside(inside, ";");
  if (rows.size() == 1 && !holds_one_of(inside, ",[({")) rows = split_outside(inside, "\n");
  if (rows.size() > 1 && rows.back().empty()) rows.pop_back();
  if (rows.size() == 1) return std::nullopt;
  Value matrix{Value::Kind::list};
  for (const std::string_view row : rows) {
    auto items = read_literal('[' + std::string(row) + ']');
    if (!items) return std::nullopt;
    matrix.items.push_back(std::move(*items));
  }
  if (all_of(matrix.items, [](const Value& row) { return row.items.size() == 1; }))
    return std::nullopt;
  return matrix;
}

// [ice cream, tea] has two items, where `spaced` has three.
std::optional<Value> list_of_phrases(std::string_view inside, const Value& spaced) {
  const auto commas = std::ranges::count(inside, ',');
  if (commas == 0 || commas + 1 == std::ssize(spaced.items) || holds_one_of(inside, "[({:") ||
      has_quotes(inside))
    return std::nullopt;
  const Parts items = split_outside(inside, ",");
  if (none_of(items, [](std::string_view item) { return holds(item, " "); })) return std::nullopt;
  Value list{Value::Kind::list};
  for (const std::string_view item : items) list.items.push_back(Value::word(item));
  return list;
}

// The list in `set([1, 2])`, as a language prints it. Any other text is left as it is.
std::string_view without_constructor(std::string_view text) {
  if (!text.ends_with(')')) return text;
  const std::string_view name = before(text, "(");
  if (!is_listed(name, "set Set frozenset list List tuple array Array np.array")) return text;
  const std::string_view inside = trim(inside_of(text.substr(name.size())));
  return inside.empty() ? "[]" : is_among(inside[0], "[{") ? inside : text;
}

std::optional<Parsed> read_token(std::string_view text) {
  constexpr std::string_view minus_sign = "−";
  if (holds(text, minus_sign) && !has_quotes(text))
    return read_token(replace_all(std::string(text), minus_sign, "-"));
  text = without_constructor(text);
  const bool is_quoted = is_among(text[0], "\"'") || starts_with_any(text, {"“", "‘"});
  if (!is_quoted && !is_among(text[0], "[({")) {
    Value word = Value::word(text);
    if (word.is_string()) return std::nullopt;
    return Parsed{word.is_number() ? Shape::number : Shape::keyword, std::move(word)};
  }
  if (!is_quoted && !is_among(text.back(), "])}")) return std::nullopt;
  auto value = read_literal(text);
  if (!value) return std::nullopt;
  if (is_quoted) return Parsed{Shape::quoted, std::move(*value)};
  if (!is_written_as_list(text, value->holds(&Value::is_string))) return std::nullopt;
  auto other = matrix_in_one_bracket(trim(inside_of(text)));
  if (!other) other = list_of_phrases(inside_of(text), *value);
  return Parsed{Shape::bracketed, std::move(other ? *other : *value)};
}

std::optional<Value> read_tokens(const Parts& tokens) {
  Value list{Value::Kind::list};
  list.items.reserve(tokens.size());
  for (const std::string_view token : tokens) {
    auto item = token.empty() ? std::nullopt : read_token(token);
    if (!item) return std::nullopt;
    list.items.push_back(std::move(item->value));
  }
  return list;
}

std::optional<Value> read_groups(const Parts& groups) {
  Value list{Value::Kind::list};
  for (const std::string_view group : groups) {
    auto items = read_tokens(split_items(group));
    if (!items || items->items.empty()) return std::nullopt;
    list.items.push_back(std::move(*items));
  }
  if (any_of(list.items, [](const Value& group) { return group.items.size() > 1; })) return list;
  for (Value& item : list.items) item = Value(std::move(item.items[0]));
  return list;
}

// A list may go on after a comma at the end of a line. The rows of a matrix are of one length.
bool is_wrapped_list(const Text& text, const Parts& lines) {
  const auto goes_on = [](std::string_view line) { return line.ends_with(','); };
  if (!all_of(lines.begin(), lines.end() - 1, goes_on)) return false;
  const size_t first = split_items(lines.front()).size();
  return first >= 8 && first != split_items(lines.back()).size() && !holds_one_of(text, "[({;");
}

// Lines, then semicolons, then commas or spaces: the loosest mark makes the outer list.
std::optional<Value> read_several(const Text& text) {
  if (const Parts lines = split_outside(text, "\n"); lines.size() > 1)
    return is_wrapped_list(text, lines) ? read_tokens(split_items(text)) : read_groups(lines);
  if (const Parts groups = split_outside(text, ";"); groups.size() > 1) return read_groups(groups);
  Parts groups = split_outside(text, ",");
  if (groups.size() > 2 && groups.back().empty()) groups.pop_back();
  const Parts spaced = split_at_gaps(text, 1);
  if (spaced.size() > 1 && groups.size() == 1 && is_among(text[0], "[({\""))
    return read_tokens(spaced);
  if (spaced.size() > 1 && !holds(text, ", ")) return read_groups(spaced);
  if (groups.size() == 1) return std::nullopt;
  // A comma left out of a long list makes no new level.
  const Parts items = split_items(text);
  const bool is_flat = items == groups || (groups.size() > 3 && items.size() == groups.size() + 1);
  return is_flat ? read_tokens(items) : read_groups(groups);
}

}  // namespace

Parsed parse(const Text& text) {
  const Text trimmed = text.trimmed();
  if (trimmed.empty() || stands_for_empty(trimmed)) return {Shape::empty, Value::of(std::string())};
  if (auto token = read_token(trimmed)) return std::move(*token);
  if (auto several = read_several(trimmed)) return {Shape::several, std::move(*several)};
  return {any_of(trimmed, is_space) ? Shape::text : Shape::word, Value::of(std::string(text))};
}

}  // namespace golfjudge::pasted
