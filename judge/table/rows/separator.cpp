#include "judge/table/rows/separator.hpp"
#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {
namespace {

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
    for (const std::string_view mark : arrow_spellings) find_places(text, mark, true, places);
    std::ranges::sort(places, {}, &MarkPlace::from);
  } else {
    find_places(text, separator.name, separator.is_arrow(), places);
  }
  if (is_listed(separator.name, ", ;")) return places;
  const bool needs_spaces =
      separator.is_sign() && separator.trust < 1 &&
      (is_letter(separator.name.back()) || is_listed(separator.name, "- > /"));
  int best = needs_spaces ? 2 : 0;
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

Parts cut_at_tabs(const Text& text) {
  Parts cells = split_outside(text.trimmed(), "\t");
  std::erase(cells, "");
  if (cells.size() == 1 && text.starts_with('\t')) cells.insert(cells.begin(), text.substr(0, 0));
  if (cells.size() == 1 && text.ends_with('\t')) cells.push_back(text.substr(text.size()));
  return cells;
}

// A row of source code: `("a", 1),`, `test("a", 1);` or `["a", 1],`.
Parts cut_tuple(const Text& text) {
  const Text row = text.part(trim_marks(text, ",;"));
  const bool is_list = row.starts_with('[');
  const std::string_view name = is_list ? "" : before(row, "(");
  if (name == row || !all_of(name, is_name_byte) ||
      row.outside().find(is_list ? ']' : ')') != row.size() - 1)
    return {row};
  return split_outside(inside_of(row.substr(name.size())), ",");
}

// Less the bars at the ends of a Markdown row or of a box. A comment may follow the last.
Text without_frame(const Text& text, std::string_view bar) {
  const std::string_view row = trim(text);
  if (row.size() <= bar.size() * 2 || !row.starts_with(bar)) return text;
  const std::string_view rest = row.substr(bar.size());
  const std::size_t last = rest.rfind(bar);
  if (last == nowhere) return text;
  const std::string_view end = rest.substr(last + bar.size());
  return end.empty() || (rest[0] == ' ' && end.starts_with(" (") && end.ends_with(')'))
             ? Text(rest.substr(0, last))
             : text;
}

Parts cut_at_marks(const Text& text, const Separator& separator) {
  auto places = places_in(text.outside(), separator);
  if (places.empty() && separator.is_arrow() && !is_tall(text)) {
    // In `(( -> ))` the brackets are the data.
    places = places_in(text, separator);
    if (places.size() != 1 || places[0].spaced_sides < 2) places.clear();
  }
  Parts cells;
  cells.reserve(places.size() + 1);
  std::size_t start = 0;
  const std::size_t comment = places.empty() ? 0 : start_of_comment(text.outside(), places[0].to);
  for (const MarkPlace& place : places) {
    if (place.from < start || place.from > comment) continue;
    cells.push_back(trim_wide_spaces(text.substr(start, place.from - start)));
    start = place.to;
  }
  cells.push_back(trim_wide_spaces(text.substr(start)));
  return cells;
}

}  // namespace

std::span<const Separator> usual_separators() {
  using enum Separator::Kind;
  static const std::vector<Separator> usual = [] {
    std::vector<Separator> all;
    const auto add = [&](Separator::Kind kind, double trust, const Parts& names) {
      for (const std::string_view name : names) all.push_back({name, kind, trust});
    };
    add(arrow, 1, {arrow_spellings.begin(), arrow_spellings.end()});
    add(arrow, 0.97, {"arrow"});
    add(columns, 0.86, {"bars"});
    add(columns, 0.85, {"tab", "|", "│", "║", "┃"});
    add(sign, 0.81, {"==="});
    add(sign, 0.8, {">>", "==", "Output:", "output:", "output ="});
    add(sign, 0.78, {">"});
    add(sign, 0.77, {"::"});
    add(sign, 0.76, {":", "produces output", "gives output"});
    add(sign, 0.75, {"=", "should return"});
    add(sign, 0.74, {"into", "returns", "gives", "becomes", "outputs", "yields"});
    add(sign, 0.7, {"--", "—", "–"});
    add(sign, 0.68, {"-"});
    add(sign, 0.67, {"//"});
    add(columns, 0.65, {"spaces"});
    add(sign, 0.58, {"/"});
    add(columns, 0.55, {"tuples"});
    add(columns, 0.5, {";"});
    add(columns, 0.42, {"space"});
    add(columns, 0.4, {","});
    return all;
  }();
  return usual;
}

Separator separator_named(std::string_view name) {
  if (name == "\t" || name == "\\t") name = "tab";
  if (trim(name).empty()) name = name.size() > 1 ? "spaces" : "space";
  const auto usual = std::ranges::find(usual_separators(), trim(name), &Separator::name);
  return {trim(name), usual == usual_separators().end() ? Separator::Kind::sign : usual->kind};
}

Parts cut(const Text& text, const Separator& separator) {
  const std::string_view name = separator.name;
  if (name == "tuples") return cut_tuple(text);
  if (name == "bars") return split_outside(without_frame(text, "|"), "|");
  if (name == "tab") return cut_at_tabs(text);
  if (separator.is_spaces()) return split_at_gaps(text, name == "space" ? 1 : 2);
  if (name == "arrow" ? !holds_one_of(text, ">\xE2") : !holds(text, name)) return {trim(text)};
  if (!separator.is_bar()) return cut_at_marks(text, separator);
  // A box may have heavier bars at its sides.
  const auto inside = name == "|" ? std::nullopt : inside_of_bars(text);
  return cut_at_marks(inside ? Text(*inside) : without_frame(text, name), separator);
}

}  // namespace golfjudge::pasted
