#include "judge/table/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/table/separator.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {

void Doubts::add(std::string_view cause, int line, Reach reach) {
  auto found = std::ranges::find(doubts_, cause, &Doubt::cause);
  if (found == doubts_.end()) found = doubts_.insert(found, {std::string(cause), reach, {}});
  found->reach = std::max(found->reach, reach);
  if (line > 0) found->lines.push_back(line);
}

std::vector<std::string> Doubts::warnings() const {
  std::vector<std::string> all;
  all.reserve(doubts_.size());
  for (auto [cause, reach, lines] : doubts_) {
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    all.push_back(lines.empty() ? cause : line_list(lines) + ": " + cause);
  }
  return all;
}

void Doubts::apply_to(Table& table) const {
  table.warnings = warnings();
  std::vector<TableCase*> in_order;
  in_order.reserve(table.cases.size());
  for (TableCase& one : table.cases) in_order.push_back(&one);
  std::ranges::stable_sort(in_order, {}, &TableCase::line);
  for (const Doubt& doubt : doubts_) {
    if (doubt.reach == Reach::all_cases) continue;
    ++table.confined_warnings;
    if (doubt.reach == Reach::no_case) continue;
    for (const int line : doubt.lines) {
      const auto next = std::ranges::upper_bound(in_order, line, {}, &TableCase::line);
      if (next != in_order.end() && doubt.reach == Reach::cases_around) (*next)->is_doubted = true;
      // A line may hold several cases.
      for (auto at = next; at != in_order.begin() && at[-1]->line == next[-1]->line; --at)
        at[-1]->is_doubted = true;
    }
  }
}

std::string line_list(const std::vector<int>& lines) {
  constexpr std::size_t most_named = 6;
  std::string list = lines.size() == 1 ? "line " : "lines ";
  for (std::size_t at = 0; at < std::min(lines.size(), most_named); ++at)
    list += fmt::format("{}{}", at > 0 ? ", " : "", lines[at]);
  if (lines.size() > most_named) list += fmt::format(" and {} more", lines.size() - most_named);
  return list;
}

bool names_output(std::string_view text) {
  return mentions(text, "output outputs out result results answer ans expected return returns");
}

bool names_input(std::string_view text) {
  return mentions(text, "input inputs") || lowercase(trim_marks(text, ":*")) == "in";
}

bool names_step(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto words = plain_words(text.substr(0, colon));
  return colon != nowhere && !words.empty() && words.size() <= 2 &&
         is_listed(
             words[0],
             "binary process calculate calculation computation computations step steps working");
}

std::vector<Lines> bracket_groups(Lines paragraph) {
  // Where each line's open brackets close, found in one pass so that the time stays linear.
  std::vector<std::size_t> closes_at(paragraph.size());
  std::vector<std::pair<std::size_t, int>> waiting;  // a line, and the depth before it
  int depth = 0;
  for (std::size_t at = 0; at < paragraph.size(); ++at) {
    closes_at[at] = at;
    const std::string_view text = paragraph[at].text;
    const int opened = text.find_first_of("[](){}") == nowhere ? 0 : Outline(text).unclosed;
    // Brackets with no items among them are a string that need not balance.
    const bool starts_list = text.find_first_of(",0123456789\"'") != nowhere || trim(text) == "[";
    if (opened > 0 && starts_list) waiting.emplace_back(at, depth);
    depth += opened;
    for (; !waiting.empty() && waiting.back().second >= depth; waiting.pop_back()) {
      if (waiting.back().second == depth) closes_at[waiting.back().first] = at;
    }
  }
  // A string in quotes may hold line breaks.
  for (std::size_t at = 0, opening = nowhere; at < paragraph.size(); ++at) {
    const std::string_view text = paragraph[at].text;
    const auto quotes = std::ranges::count(text, '"');
    if (quotes == 0 && !holds_arrow(text)) continue;
    if (opening != nowhere && quotes % 2 == 1 && !text.starts_with('"'))
      closes_at[opening] = std::max(closes_at[opening], at);
    opening = quotes == 1 && text.starts_with('"') && !holds_arrow(text) ? at : nowhere;
  }
  std::vector<Lines> groups;
  for (std::size_t at = 0; at < paragraph.size(); at = closes_at[at] + 1)
    groups.push_back(paragraph.subspan(at, closes_at[at] + 1 - at));
  return groups;
}

}  // namespace golfjudge::pasted
