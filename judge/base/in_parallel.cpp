#include "judge/base/in_parallel.hpp"

#include <utility>

#include "judge/base/in_order.hpp"

namespace golfjudge {

void in_parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                     const std::function<void(std::size_t)>& finished) {
  const auto one = [&](const Turn& turn) -> std::optional<std::size_t> {
    if (std::cmp_greater_equal(turn.index, count)) return std::nullopt;
    work(turn.index);
    return turn.index;
  };
  const auto take = [&](std::size_t at) {
    if (finished) finished(at);
    return true;
  };
  InOrder<std::size_t>{.work = one, .take = take}.run(
      static_cast<int>(std::min<std::size_t>(jobs, count)));
}

}  // namespace golfjudge
