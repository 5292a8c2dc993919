// The lines that --skip-lines takes out of a text.

#include "judge/table/page/page.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge::pasted {

void skip_lines(std::span<Line> page, const std::vector<std::string>& lists) {
  for (const std::string& list : lists) {
    for (const std::string_view range : split_outside(std::string_view(list), ",")) {
      const std::string_view start = before(range, "-");
      const auto first = to_integer(trim(start));
      const auto last = start == range ? first : to_integer(trim(range.substr(start.size() + 1)));
      if (!first || !last || *first < 1 || *last < *first)
        throw UserError("--skip-lines takes lines such as 7,20-25, not " + quote(range));
      if (*last > std::ssize(page))
        throw UserError("--skip-lines names line " + std::to_string(*last) + ", but the text has " +
                        count_of(std::ssize(page), "line"));
      for (Line& line : page.first(*last).subspan(*first - 1)) line = {line.number};
    }
  }
}

}  // namespace golfjudge::pasted
