#pragma once

#include <functional>

#include "reference/core/value.hpp"

namespace golfjudge {

// A way in which people's code loses a part of its input, or of its answer.
struct BlindSpot {
  std::string of_input;                // such as "ignores the case of letters"
  std::string of_answer;               // empty if that is no likely mistake
  std::function<void(Value&)> change;  // of one value, and not of its items

  // With the change made at every depth.
  Value applied_to(Value value) const;
};

const std::vector<BlindSpot>& blind_spots();

}  // namespace golfjudge
