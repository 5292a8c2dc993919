#pragma once

#include <optional>

#include "judge/base/shell_words.hpp"
#include "reference/core/styles.hpp"

namespace golfjudge {

// How to call an entry, as a user writes it. judge/calling reads it.
struct CallingOptions {
  std::optional<std::string> call;
  std::optional<std::string> stdin_layout;
  std::optional<std::string> argv_layout;
  Styles styles;
  std::optional<std::string> answer;  // where that is, if not in the usual place

  // To paste on a command line; empty if none is set.
  Words as_words() const;
};

}  // namespace golfjudge
