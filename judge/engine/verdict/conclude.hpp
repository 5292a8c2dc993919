#pragma once

#include <span>

#include "judge/engine/verdict/trials.hpp"

namespace golfjudge {

struct Conclusion {
  Verdict verdict = Verdict::accepted;
  std::string message;
  Doubts doubts;  // those that made it `undecided` or `differs`; then there is at least one
};

// The only maker of an entry's verdict.
Conclusion conclude(const Trials& trials, std::span<const Doubt> doubts);

}  // namespace golfjudge
