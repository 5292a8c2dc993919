#include "judge/engine/verdict/doubt.hpp"

#include <algorithm>

#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

const Words& cause_names() {
  static const Words names{"reading",  "calling", "comparison",  "rules",
                           "language", "options", "chance",      "answers",
                           "source",   "range",   "reference",   "input",
                           "majority", "too_few", "interrupted", "unrecorded"};
  return names;
}

}  // namespace

std::string cause_name(Cause cause) { return cause_names()[static_cast<int>(cause)]; }

Cause cause_named(std::string_view name) {
  const auto found = std::ranges::find(cause_names(), name);
  if (found == cause_names().end()) throw unknown_name("cause of doubt", name, cause_names());
  return static_cast<Cause>(found - cause_names().begin());
}

}  // namespace golfjudge
