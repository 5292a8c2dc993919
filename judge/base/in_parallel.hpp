#pragma once

#include <functional>

namespace golfjudge {

// Does the work for 0, 1, 2... on that many threads. `finished` hears of each in order, on one
// thread at a time.
void in_parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                     const std::function<void(std::size_t)>& finished = {});

}  // namespace golfjudge
