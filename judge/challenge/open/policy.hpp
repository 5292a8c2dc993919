#pragma once

#include <string_view>

namespace golfjudge {

// The freedoms that an entry has. Code asks about one of these, and never for the row's name.
struct Policy {
  std::string_view name;
  bool guesses;         // it may be a function, take its input another way, or need flags
  bool forgives_exits;  // a right output counts however the run ended
  // The limits are part of the task: it is optimised, every case is cold, and only the processor's
  // time counts.
  bool is_timed;
  std::string_view comparison;  // where there is no checker; empty for what the answers suggest
};

inline constexpr Policy golf_policy{"golf", true, true, false, ""};
inline constexpr Policy contest_policy{"contest", false, false, true, "words"};

// Throws UserError.
const Policy& policy_named(std::string_view name);

}  // namespace golfjudge
