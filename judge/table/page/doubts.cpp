#include "judge/table/page/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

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
  if (found == doubts_.end()) found = doubts_.insert(found, {std::string(cause), kind, {}});
  found->kind = std::max(found->kind, kind);
  if (line > 0) found->lines.push_back(line);
}

void Doubts::append(const Doubts& others) {
  doubts_.insert(doubts_.end(), others.doubts_.begin(), others.doubts_.end());
}

void Doubts::apply_to(Table& table, const std::vector<std::string_view>& uncut_answers) const {
  std::map<int, std::vector<std::size_t>> cases_from_line;
  for (std::size_t at = 0; !empty() && at < table.cases.size(); ++at)
    cases_from_line[table.cases[at].line].push_back(at);
  for (Doubt doubt : doubts_) {
    std::vector<int>& lines = doubt.lines;
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    table.warnings.push_back(lines.empty() ? doubt.cause : line_list(lines) + ": " + doubt.cause);
    table.layout_is_unsure |= doubt.kind == Kind::layout;
    table.answers_are_examples |= doubt.kind == Kind::uniqueness;
    if (doubt.kind == Kind::layout || doubt.kind == Kind::uniqueness ||
        doubt.kind == Kind::left_out)
      continue;
    const auto mark = [&](const auto& line_and_cases) {
      for (const std::size_t at : line_and_cases.second) {
        if (doubt.kind == Kind::extent) {
          table.cases[at].uncut_answer = uncut_answers[at];
        } else {
          table.cases[at].is_doubted = true;
        }
      }
    };
    if (lines.empty()) std::ranges::for_each(cases_from_line, mark);
    for (const int line : lines) {
      const auto next = cases_from_line.upper_bound(line);
      if (doubt.kind == Kind::cases_under) {
        std::for_each(next, cases_from_line.end(), mark);
        break;
      }
      if (next != cases_from_line.begin()) mark(*std::prev(next));
      if (next != cases_from_line.end() && doubt.kind == Kind::cases_around) mark(*next);
    }
  }
}

}  // namespace golfjudge::pasted
