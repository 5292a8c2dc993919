#include "judge/engine/verdict/results.hpp"

#include <fmt/format.h>

namespace golfjudge {

std::string EntrySummary::score_text() const {
  return exact_bytes ? fmt::format("{:.5g}", *exact_bytes) : std::to_string(bytes.value_or(0));
}

}  // namespace golfjudge
