#include "judge/challenge/forms/sniffing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/shell_words.hpp"
#include "judge/base/value_json.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string_view opening_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// As a chat or a README gives it. The lines keep their numbers.
std::string without_fences(std::string text) {
  const std::string_view whole = trim(text);
  if (!whole.starts_with("```") || !whole.ends_with("\n```")) return text;
  const auto start = static_cast<std::size_t>(whole.data() - text.data());
  const std::size_t opening = opening_line(whole).size();
  text.resize(start + whole.size() - 3);
  return text.erase(start, opening);
}

bool opens_as_json(std::string_view text) {
  const auto has_key = [&](const std::string& key) {
    return text.find('"' + key + '"') != std::string_view::npos;
  };
  const std::string_view object = text.starts_with('[') ? trim(text.substr(1)) : text;
  if (!object.starts_with('{')) return false;
  std::string_view rest = text;
  // Of a file that is cut short, only the first keys may be left.
  if (!take_literal(rest)) {
    return std::ranges::any_of(
        Words{"input", "cases", "train", "test", "tests", "timeLimit", "name", "url"}, has_key);
  }
  // In `{"input": 1} -> 2` the object is only an input.
  return trim(opening_line(rest)).empty() && (rest.empty() || trim(rest).starts_with('{')) &&
         std::ranges::any_of(Words{"input", "cases", "train", "tests", "timeLimit"}, has_key);
}

bool is_pair(const Value& value) {
  return value.is_list() && value.items.size() == 2 && value.items[0].is_list();
}

bool spells_a_pair(std::string_view line) try {
  line = without_final_comma(line);
  return line.ends_with(']') && is_pair(read_json(line));
} catch (const UserError&) {
  return false;
}

// Any other line among them is a fault, for the reader to name.
bool are_mostly_pairs(std::string_view text) {
  constexpr int most_looked_at = 20;
  int lines = 0;
  int pairs = 0;
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).empty()) continue;
    if (!trim(line).starts_with('[')) return false;
    pairs += spells_a_pair(trim(line));
    if (++lines == most_looked_at) break;
  }
  return pairs > 0 && 2 * pairs >= lines;
}

// One that is cut short counts, for the reader to say so.
bool is_list_of_pairs(std::string_view text) try {
  for (std::string_view rest = text; const char bracket : {'[', '[', '['}) {
    if (!rest.starts_with(bracket)) return false;
    rest = trim(rest.substr(1));
  }
  const Value whole = read_json(text);
  return whole.items.size() > 1 && std::ranges::all_of(whole.items, is_pair);
} catch (const UserError& error) {
  return std::string_view(error.what()).starts_with(cut_short);
}

bool has_whole_lines(std::string_view text, char opening, char closing) {
  const std::string_view line = opening_line(text);
  const std::string_view first = without_final_comma(trim(line));
  std::string_view rest = first;
  // The first line of a list may end as its items do.
  if (first.size() < trim(line).size() && !take_literal(rest)) return false;
  return first.starts_with(opening) && first.ends_with(closing) &&
         trim(text.substr(line.size())).starts_with(opening);
}

TestsForm form_of_json(const Value& whole) {
  const Value& first = whole.is_list() && !whole.items.empty() ? whole.items[0] : whole;
  if (whole.is_list() && first.kind != Value::Kind::map) return TestsForm::pairs;
  const auto has = [&](const char* key) { return member(first, key) != nullptr; };
  if (has("cases")) return TestsForm::json;
  const auto is_a_task = [](const Value& pair) {
    return member(pair.items[1], "train") != nullptr;
  };
  if (first.kind == Value::Kind::map && !has("input") && !first.items.empty() &&
      std::ranges::all_of(first.items, is_a_task)) {
    const std::string& id = first.items[0].items[0].text;
    throw UserError(
        fmt::format("it holds {} under their ids, such as {}; save one in a file of its own, with "
                    "the outputs of its tests",
                    count_of(std::ssize(first.items), "ARC task"), quote(id)));
  }
  // A problem has an "input" too, which says where that comes from.
  if (has("tests") || has("timeLimit") || (has("parser") && has("result")))
    return TestsForm::problem;
  return !whole.is_list() && (has("train") || has("test")) && !has("input") ? TestsForm::arc
                                                                            : TestsForm::json;
}

}  // namespace

std::string_view without_final_comma(std::string_view line) {
  line = trim_end(line);
  return line.substr(0, line.size() - (line.ends_with(',') ? 1 : 0));
}

Sniffed sniff_tests(const std::string& bytes, const fs::path& name, const TableOptions& options) {
  std::string decoded = decode_text(bytes);
  const std::string extension = lowercase(name.extension().native());
  if (extension == ".html" || extension == ".htm") return {TestsForm::html, std::move(decoded)};
  const bool is_named_json = contains(Words{".json", ".jsonl", ".ndjson", ".prob"}, extension);
  std::string unfenced = without_fences(decoded);
  const std::string_view text = trim(unfenced);
  const bool is_cut_as_told = options.separator || options.columns;
  if (!is_named_json && !opens_as_json(text)) {
    if (is_cut_as_told || !text.starts_with('[')) return {TestsForm::text, std::move(decoded)};
    if (!is_list_of_pairs(text)) {
      if (!are_mostly_pairs(text)) return {TestsForm::text, std::move(decoded)};
      return {TestsForm::pairs, std::move(unfenced)};
    }
  }
  if (text.empty()) throw UserError("it is empty");
  if (has_whole_lines(text, '{', '}')) return {TestsForm::json_lines, std::move(unfenced)};
  if (has_whole_lines(text, '[', ']'))
    return {is_cut_as_told ? TestsForm::text : TestsForm::pairs, std::move(unfenced)};
  Value whole = read_json(unfenced);
  const TestsForm form = form_of_json(whole);
  const bool is_one_line = text.find('\n') == std::string_view::npos;
  if (form == TestsForm::pairs && is_one_line && !std::ranges::all_of(whole.items, is_pair))
    return {form, std::move(unfenced)};
  return {form, std::move(unfenced), std::move(whole)};
}

}  // namespace golfjudge
