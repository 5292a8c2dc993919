#include "judge/table/other_ways.hpp"

#include "judge/table/values/column.hpp"

namespace golfjudge {
namespace pasted {
namespace {

std::vector<Roles> other_roles(const Draft& draft, bool is_guess) {
  const Roles& roles = draft.roles;
  if (roles.size() <= 2) {
    const bool may_be_turned = draft.is(Layout::separated) && !draft.signals.separator.is_arrow() &&
                               !draft.signals.has_header && !draft.signals.is_titled;
    if (!may_be_turned) return {};
    return {roles.empty() || roles[0] == Role::in ? Roles{Role::out, Role::in}
                                                  : Roles{Role::in, Role::out}};
  }
  // Any column before the answer may be a step, and the answer may be elsewhere unless it is named.
  std::vector<Roles> others;
  for (std::size_t answer = roles.size() - 1; answer > 0; --answer) {
    if (roles[answer] != Role::out && !is_guess) continue;
    for (std::size_t inputs = answer; inputs > 0; --inputs) {
      Roles other(inputs, Role::in);
      other.resize(roles.size(), Role::skip);
      other[answer] = Role::out;
      if (other != roles) others.push_back(std::move(other));
    }
  }
  return others;
}

}  // namespace
}  // namespace pasted

std::vector<TableOptions> other_ways_to_read(std::string_view text, const Table& read,
                                             const std::vector<std::string>& skipped_lines) {
  using namespace pasted;
  const bool is_guess = read.is_a_guess() || read.is_one_of_several ||
                        share(read.cases, &TableCase::is_doubted) >= 0.5;
  std::vector<Line> page = page_lines(text);
  skip_lines(page, skipped_lines);
  std::vector<TableOptions> ways;
  std::vector<std::string> met;
  for (const std::vector<Line>& region : test_regions(page)) {
    for (const Draft& draft : ranked_drafts(region, std::nullopt, {})) {
      const std::string separator(draft.option());
      if (std::ranges::count(met, separator) > 0) continue;
      met.push_back(separator);
      if (read.settled_by.starts_with(settling_options(separator, ""))) {
        for (const Roles& roles : other_roles(draft, is_guess))
          ways.push_back({separator, columns_named(roles)});
      } else if (is_guess) {
        ways.push_back({separator});
      }
    }
  }
  if (read.is_sequence) ways.insert(ways.begin(), {"members"});
  if (read.may_repeat_its_cases()) {
    const TableCase& last = *(find_if(read.cases, &TableCase::is_doubted) - 1);
    ways.insert(ways.begin(), {.skipped_lines = {lines_of_case(
                                   {.line = read.cases[0].line, .last_line = last.last_line})}});
  }
  // The tests may be another block altogether.
  if (is_guess || read.is_sequence || (read.is_in_a_question && !read.warnings.empty())) {
    ways.insert(ways.begin() + std::min<std::ptrdiff_t>(std::ssize(ways), 3),
                {.skipped_lines = {lines_of_cases(read)}});
  }
  return ways;
}

}  // namespace golfjudge
