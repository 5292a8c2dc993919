#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {

Row& Draft::add(Lines lines, Texts inputs, Text output) {
  const auto filled = std::ssize(lines) - count_if(lines, &Line::is_blank);
  return rows.emplace_back(Row{lines.front().number,
                               lines.back().number,
                               std::move(inputs),
                               std::move(output),
                               {},
                               static_cast<int>(filled)});
}

void Draft::pass_over(Lines lines) {
  for (const Line& line : lines) heading_lines.push_back(line.number);
}

std::vector<Gap> Draft::gaps_in(Lines region) const {
  std::vector<Gap> gaps;
  std::size_t next = 0;
  for (const Line& line : region) {
    while (next < rows.size() && rows[next].last_line < line.number) ++next;
    if (!line.is_blank() && (next == rows.size() || line.number < rows[next].line))
      gaps.push_back({&line, next});
  }
  return gaps;
}

std::string_view Draft::option() const {
  return is(Layout::separated) ? signals.separator.name : info_of(signals.layout).option;
}

std::string Draft::about() const {
  if (!is(Layout::separated)) return std::string(info_of(signals.layout).about);
  const std::string name(option());
  const std::string mark = name == "bars" ? "|" : name == "arrow" ? "->" : name;
  const std::string form = name == "tab"                   ? "columns apart by tabs"
                           : signals.separator.is_spaces() ? "columns apart by spaces"
                           : name == "tuples"              ? "(INPUT, OUTPUT)"
                                                           : "INPUT " + mark + " OUTPUT";
  const bool are_lines = all_of(rows, [](const Row& row) { return row.line == row.last_line; });
  return are_lines ? form + ", a case a line" : form;
}

}  // namespace golfjudge::pasted
