// The frames of tables that are drawn in boxes, and the titles in them.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {
namespace {

// Of box-drawing characters, U+2500 to U+257F, or of their likes in ASCII.
bool is_box_edge(const Line& line) {
  const std::string_view text = trim(line.text);
  if (starts_with_any(text, {"\xE2\x94", "\xE2\x95"}))
    return !holds(text, " ") && !holds_letter_or_digit(text);
  return is_among(initial(text), "+.,'`/\\|") && holds_any(text, {"---", "==="}) &&
         trim_marks(text, "+.,'`/\\|-=:").empty();
}

bool is_boxed_row(const Line& line) { return inside_of_bars(line.text).has_value(); }

bool has_cells(const Line& line) {
  const std::string_view inside = inside_of_bars(line.text).value_or("");
  return holds_letter_or_digit(inside) &&
         any_of(bar_spellings, [&](std::string_view bar) { return holds(inside, bar); });
}

// The lines of the box that starts there. A title may have one of its own, over a blank line.
std::span<Line> box_at(std::span<Line> rest) {
  const auto is_part = [](const Line& line) { return is_box_edge(line) || is_boxed_row(line); };
  auto end = find_if_not(rest, is_part);
  const bool is_title_box = end - rest.begin() == 3 && none_of(rest.first(3), has_cells);
  if (is_title_box && rest.end() - end > 1 && end->is_blank() && is_box_edge(end[1]))
    end = find_if_not(end + 1, rest.end(), is_part);
  return {rest.begin(), end};
}

void mark_frame(std::span<Line> box) {
  if (count_if(box, has_cells) < 2) return;
  const auto first_row = find_if(box, has_cells);
  const bool has_title = first_row != box.begin() && is_box_edge(first_row[-1]);
  for (auto line = box.begin(); line != box.end(); ++line) {
    if (is_box_edge(*line) || (has_title && line < first_row && !line->is_blank()))
      line->is_rule = line->is_frame = true;
  }
}

}  // namespace

std::optional<std::string_view> inside_of_bars(std::string_view text) {
  text = trim(text);
  for (const std::string_view bar : bar_spellings) {
    if (text.size() > bar.size() * 2 && text.starts_with(bar) && text.ends_with(bar))
      return text.substr(bar.size(), text.size() - bar.size() * 2);
  }
  return std::nullopt;
}

void mark_boxes(std::span<Line> page) {
  while (!page.empty()) {
    const std::span<Line> box = is_box_edge(page[0]) ? box_at(page) : page.first(1);
    mark_frame(box);
    page = page.subspan(box.size());
  }
}

}  // namespace golfjudge::pasted
