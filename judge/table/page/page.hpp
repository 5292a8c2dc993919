#pragma once

// A pasted text as lines, each of which is looked at once for what every layout will ask.

#include <span>

#include "judge/table/page/prose.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

struct Line {
  bool is_blank() const { return text.empty(); }
  bool is_data() const { return !text.empty() && !is_prose && !is_rule; }
  bool is_aside() const { return is_prose || is_caption; }
  bool is_heading() const { return is_caption || is_title; }
  // A caption, or a line such as "Note: 1 is not prime".
  bool is_explanation() const;
  bool has_arrow() const { return holds_arrow(text); }
  void blank_out() { *this = {.number = number, .is_prose = is_prose, .is_fenced = is_fenced}; }

  int number = 0;
  Text text;              // empty for a blank line or a fence
  bool is_prose = false;  // reads like a sentence, though it may yet be a case
  bool is_fenced = false;
  bool is_rule = false;   // such as ----- or |---|---|
  bool is_frame = false;  // a rule that is an edge or the title of a table in a box
  bool is_program = false;
  bool is_caption = false;
  bool is_title = false;
  std::optional<Label> label;
};

using Lines = std::span<const Line>;

constexpr std::array<std::string_view, 4> bar_spellings{"|", "│", "║", "┃"};

// Absent unless the text starts and ends with the same bar, as a row in a box does.
std::optional<std::string_view> inside_of_bars(std::string_view text);
void mark_boxes(std::span<Line> page);

// The lines are views of `text`.
std::vector<Line> page_lines(std::string_view text);
// Makes blank the lines that lists such as "7,20-25" name. Throws UserError.
void skip_lines(std::span<Line> page, const std::vector<std::string>& lists);
// The parts to look for tests in, likeliest first. The last is the whole page.
std::vector<std::vector<Line>> test_regions(Lines page);
// These are only read from key words, so they may take back a rejection, and never make an entry
// pass.
Freedoms freedoms_named_in(Lines page);

inline Lines just(const Line& line) { return {&line, 1}; }
inline Lines spanning(Lines first, Lines last) { return {first.data(), last.data() + last.size()}; }
inline Lines without_last(Lines lines) { return lines.first(lines.size() - 1); }

// Less the lines at both ends that pass a test.
template <typename Test>
Lines without_ends(Lines lines, Test test) {
  while (!lines.empty() && std::invoke(test, lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && std::invoke(test, lines.back())) lines = without_last(lines);
  return lines;
}

inline Lines without_blank_ends(Lines lines) { return without_ends(lines, &Line::is_blank); }

struct Section {
  const Line* heading = nullptr;
  Lines below;  // up to the next heading
};

template <typename Test>
std::vector<Section> sections_of(Lines lines, Test is_heading) {
  std::vector<Section> sections;
  for (auto at = find_if(lines, is_heading); at != lines.end();) {
    const auto next = find_if(at + 1, lines.end(), is_heading);
    sections.push_back({&*at, {at + 1, next}});
    at = next;
  }
  return sections;
}

// The line under one of `lines`, past a blank one. Null if that is blank too.
const Line* line_under(const Line& line, Lines lines);
// The runs of lines between blank ones.
std::vector<Lines> paragraphs_of(Lines lines);
// Those less the prose around them, and less lone rules, which only stand between cases.
std::vector<Lines> data_paragraphs(Lines lines);
// The lines, with those that share a bracket or a string taken together.
std::vector<Lines> bracket_groups(Lines paragraph);
Text text_of(Lines lines);

}  // namespace golfjudge::pasted
