#include "judge/table/page/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

namespace golfjudge::pasted {
namespace {

// "line 3", "lines 3, 4, 9 and 12 more".
std::string line_list(const std::vector<int>& lines) {
  constexpr std::size_t most_named = 6;
  const std::size_t named = std::min(lines.size(), most_named);
  return fmt::format("{} {}{}", named == 1 ? "line" : "lines",
                     fmt::join(lines.begin(), lines.begin() + named, ", "),
                     lines.size() > named ? fmt::format(" and {} more", lines.size() - named) : "");
}

}  // namespace

void Doubts::add(std::string_view cause, int line, Kind kind) {
  auto found = std::ranges::find(doubts_, cause, &Doubt::cause);
  if (found == doubts_.end()) found = doubts_.insert(found, {std::string(cause), {}});
  Kind& held = found->kind_by_line[line];
  held = std::max(held, kind);
}

bool Doubts::bear_on_layout() const {
  return any_of(doubts_, [](const Doubt& doubt) {
    return any_of(doubt.kind_by_line, [](const auto& one) { return one.second == Kind::layout; });
  });
}

void Doubts::append(const Doubts& others) {
  doubts_.insert(doubts_.end(), others.doubts_.begin(), others.doubts_.end());
}

void Doubts::apply_to(Table& table, const std::vector<std::string_view>& uncut_answers,
                      Lines page) const {
  if (empty()) return;
  std::multimap<int, TableCase*> by_line;
  for (TableCase& one : table.cases) by_line.emplace(one.line, &one);
  int doubted_from = INT_MAX;
  const auto mark_cases_on = [&](int start, int line, Kind kind) {
    const auto [first, last] = by_line.equal_range(start);
    for (const auto& [number, one] : std::ranges::subrange(line == 0 ? by_line.begin() : first,
                                                           line == 0 ? by_line.end() : last)) {
      if (kind == Kind::extent) {
        one->uncut_answer = uncut_answers[one - table.cases.data()];
      } else if (kind == Kind::precision) {
        one->is_approximate = true;
      } else if (kind == Kind::answer_above) {
        one->lines_under.append(page[line - 1].text) += '\n';
      } else {
        one->is_doubted = true;
      }
    }
  };
  for (const auto& [cause, kind_by_line] : doubts_) {
    std::vector<int> lines;
    for (const auto& [line, kind] : kind_by_line) {
      if (line > 0) lines.push_back(line);
      table.layout_is_unsure |= kind == Kind::layout;
      table.answers_are_examples |= kind == Kind::uniqueness;
      if (kind == Kind::cases_under) doubted_from = std::min(doubted_from, line);
      if (kind == Kind::left_out || kind >= Kind::cases_under) continue;
      const auto next = by_line.upper_bound(line);
      if (line == 0 || next != by_line.begin())
        mark_cases_on(line == 0 ? 0 : std::prev(next)->first, line, kind);
      if (next != by_line.end() && kind == Kind::cases_around)
        mark_cases_on(next->first, line, kind);
    }
    table.warnings.push_back(lines.empty() ? cause : line_list(lines) + ": " + cause);
  }
  for (TableCase& one : table.cases) one.is_doubted |= one.line > doubted_from;
}

}  // namespace golfjudge::pasted
