#include "judge/table/separator.hpp"

#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

const Parts& arrow_spellings() {
  static const Parts all{"->", "=>", "→", "⇒", "➞", "⟶", "⟼", "↦",  "⟹",  "➔",
                         "➜",  "➝",  "⇨", "⟾", "➡", "↔", "⇔", "—>", "–>", "~>"};
  return all;
}

struct MarkPlace {
  std::size_t from;
  std::size_t to;
  int spaced_sides;
};

// `-->`, `<=>` and `#=>` are one arrow.
std::size_t start_of_shaft(std::string_view text, std::size_t head, std::size_t limit) {
  std::size_t from = head;
  while (from > limit && is_among(text[from - 1], "-=<#|/")) --from;
  if (from == 0 || is_space(text[from - 1])) return from;
  for (from = head; from > limit && text[from - 1] == text[head];) --from;
  return from;
}

void find_places(std::string_view text, std::string_view mark, bool is_arrow,
                 std::vector<MarkPlace>& places) {
  std::size_t to = 0;
  for (std::size_t at = text.find(mark); at != nowhere; at = text.find(mark, to)) {
    const std::size_t from = is_arrow ? start_of_shaft(text, at, to) : at;
    to = at + mark.size();
    if (is_arrow && text.substr(to).starts_with("> ")) ++to;
    if (text.substr(at).starts_with("://")) continue;
    if (mark == "=" && text.substr(at).starts_with("== ")) {
      ++to;
      continue;
    }
    const bool is_open_before = from == 0 || is_space(text[from - 1]) || mark == ":";
    const bool is_open_after = to == text.size() || is_space(text[to]);
    places.push_back({from, to, is_open_before + is_open_after});
  }
}

// Where some marks have spaces around them, the others are part of a value.
std::vector<MarkPlace> places_in(std::string_view text, const Separator& separator) {
  std::vector<MarkPlace> places;
  if (separator.name == "arrow") {
    for (const std::string_view mark : arrow_spellings()) find_places(text, mark, true, places);
    std::ranges::sort(places, {}, &MarkPlace::from);
  } else {
    find_places(text, separator.name, separator.kind == Separator::Kind::arrow, places);
  }
  if (separator.name == "," || separator.name == ";") return places;
  const bool needs_spaces = is_letter(separator.name.back()) ? separator.name != "arrow"
                                                             : is_listed(separator.name, "- > /");
  int best = needs_spaces && separator.trust < 1 ? 2 : 0;
  for (const MarkPlace& place : places) best = std::max(best, place.spaced_sides);
  std::erase_if(places, [&](const MarkPlace& place) { return place.spaced_sides < best; });
  return places;
}

std::size_t start_of_comment(std::string_view outline, std::size_t from) {
  std::size_t start = nowhere;
  for (const std::string_view mark : {" // ", " # "}) {
    const std::size_t at = outline.find(mark, from);
    if (at != nowhere && !trim(outline.substr(from, at - from)).empty())
      start = std::min(start, at);
  }
  return start;
}

Parts cut_at_tabs(std::string_view text) {
  Parts cells = split_outside(trim(text), "\t");
  std::erase_if(cells, [](std::string_view cell) { return cell.empty(); });
  if (cells.size() == 1 && text.starts_with('\t')) cells.insert(cells.begin(), text.substr(0, 0));
  if (cells.size() == 1 && text.ends_with('\t')) cells.push_back(text.substr(text.size()));
  return cells;
}

// A row of source code: `("a", 1),` or `test("a", 1);`.
Parts cut_tuple(std::string_view text) {
  const std::string_view row = trim_marks(text, ",;");
  if (row.starts_with('[') && Outline(row).text.find(']') == row.size() - 1)
    return split_outside(row.substr(1, row.size() - 2), ",");
  const std::size_t open = row.find('(');
  if (open == nowhere || !row.ends_with(')') ||
      !std::ranges::all_of(row.substr(0, open), is_name_byte) ||
      Outline(row).text.find(')') != row.size() - 1)
    return {row};
  return split_outside(row.substr(open + 1, row.size() - open - 2), ",");
}

// The bars at the ends of a Markdown row.
std::string_view without_frame(std::string_view text, std::string_view separator) {
  const std::string_view row = trim(text);
  const bool is_framed =
      separator == "|" && row.size() > 2 && row.starts_with('|') && row.ends_with('|');
  if (is_framed) return row.substr(1, row.size() - 2);
  // A comment may follow the last bar.
  const bool has_comment = separator == "|" && row.starts_with("| ") && row.ends_with(')') &&
                           row.rfind("| (") == row.rfind('|');
  return has_comment ? row.substr(1, row.rfind('|') - 1) : text;
}

}  // namespace

std::vector<Separator> usual_separators() {
  using enum Separator::Kind;
  std::vector<Separator> all;
  for (const std::string_view mark : arrow_spellings()) all.push_back({mark, arrow, 1});
  all.insert(all.end(), {{"arrow", arrow, 0.97},
                         {"tab", columns, 0.85},
                         {"bars", columns, 0.86},
                         {"|", columns, 0.85},
                         {"│", columns, 0.85},
                         {">>", sign, 0.8},
                         {"===", sign, 0.81},
                         {"==", sign, 0.8},
                         {">", sign, 0.78},
                         {"::", sign, 0.77},
                         {":", sign, 0.76},
                         {"=", sign, 0.75},
                         {"Output:", sign, 0.8},
                         {"output:", sign, 0.8},
                         {"output =", sign, 0.8},
                         {"into", sign, 0.74},
                         {"produces output", sign, 0.76},
                         {"gives output", sign, 0.76},
                         {"should return", sign, 0.75},
                         {"returns", sign, 0.74},
                         {"gives", sign, 0.74},
                         {"becomes", sign, 0.74},
                         {"outputs", sign, 0.74},
                         {"yields", sign, 0.74},
                         {"--", sign, 0.7},
                         {"—", sign, 0.7},
                         {"–", sign, 0.7},
                         {"-", sign, 0.68},
                         {"//", sign, 0.67},
                         {"spaces", columns, 0.65},
                         {"/", sign, 0.58},
                         {"tuples", columns, 0.55},
                         {";", columns, 0.5},
                         {"space", columns, 0.42},
                         {",", columns, 0.4}});
  return all;
}

Separator separator_named(std::string_view name) {
  if (name == "\t" || name == "\\t") name = "tab";
  if (trim(name).empty()) name = name.size() > 1 ? "spaces" : "space";
  name = trim(name);
  for (const Separator& usual : usual_separators()) {
    if (usual.name == name) return {name, usual.kind, 1};
  }
  return {name, Separator::Kind::sign, 1};
}

bool holds_arrow(std::string_view text) {
  if (text.find_first_of(">\xE2") == nowhere) return false;
  const Outline outline(text);
  return std::ranges::any_of(arrow_spellings(), [&](std::string_view mark) {
    return holds(outline.text, std::string(mark) + ' ');
  });
}

Parts cut(std::string_view text, const Separator& separator) {
  if (separator.name == "tuples") return cut_tuple(text);
  if (separator.name == "bars") return split_outside(without_frame(text, "|"), "|");
  if (separator.name == "tab") return cut_at_tabs(text);
  if (separator.name == "spaces") return split_at_gaps(text, 2);
  if (separator.name == "space") return split_at_gaps(text, 1);
  if (separator.name != "arrow" && !holds(text, separator.name)) return {trim(text)};
  text = without_frame(text, separator.name);
  const Outline outline(text);
  auto places = places_in(outline.text, separator);
  if (places.empty() && separator.kind == Separator::Kind::arrow && !holds(text, "\n")) {
    // In `(( -> ))` the brackets are the data.
    places = places_in(text, separator);
    if (places.size() != 1 || places[0].spaced_sides < 2) places.clear();
  }
  Parts cells;
  std::size_t start = 0;
  const std::size_t comment = places.empty() ? 0 : start_of_comment(outline.text, places[0].to);
  for (const MarkPlace& place : places) {
    if (place.from < start || place.from > comment) continue;
    cells.push_back(trim_wide_spaces(text.substr(start, place.from - start)));
    start = place.to;
  }
  cells.push_back(trim_wide_spaces(text.substr(start)));
  return cells;
}

}  // namespace golfjudge::pasted
