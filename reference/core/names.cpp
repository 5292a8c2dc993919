#include "reference/core/names.hpp"

#include <fmt/format.h>

#include <numeric>

#include "reference/core/strings.hpp"

namespace golfjudge {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older;
  std::vector<std::size_t> last(to.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    std::vector<std::size_t> row{i};
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row.push_back(
          std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] != to[j - 1])}));
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    older = std::move(last);
    last = std::move(row);
  }
  return last.back();
}

UserError unknown_name(std::string_view kind, std::string_view name,
                       const std::vector<std::string>& known) {
  const std::string typed = lowercase(name.substr(0, 100));
  const auto distance = [&](const std::string& choice) {
    return typed.size() > 2 && choice.starts_with(typed) ? 1 : edit_distance(typed, choice);
  };
  const std::string start = fmt::format("unknown {} {}", kind, quote(name));
  if (known.empty()) return UserError(start + "; there are none");
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) <= (typed.size() + 2) / 3) {
    return UserError(fmt::format("{}; did you mean '{}'?", start, nearest));
  }
  const std::size_t shown = std::min<std::size_t>(known.size(), 40);
  return UserError(fmt::format("{}; the choices are {}{}", start,
                               join({known.begin(), known.begin() + shown}, ", "),
                               shown < known.size() ? ", ..." : ""));
}

}  // namespace golfjudge
