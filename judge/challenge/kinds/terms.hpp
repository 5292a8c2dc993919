#pragma once

#include <cstdint>
#include <optional>

#include "judge/base/shell_words.hpp"

namespace golfjudge {

constexpr std::int64_t most_runs = 1'000'000;

// What a question asks besides the answers to its cases.
struct Terms {
  bool endless = false;  // an answer is only how the output starts
  bool quine = false;
  Words forbid;  // patterns for the source; an empty one says that nothing is banned
  Words require;
  std::optional<std::int64_t> runs;  // of each case

  bool restrict_source() const { return !forbid.empty() || !require.empty(); }

  void add(const Terms& others) {
    endless |= others.endless;
    quine |= others.quine;
    forbid.insert(forbid.end(), others.forbid.begin(), others.forbid.end());
    require.insert(require.end(), others.require.begin(), others.require.end());
    if (others.runs) runs = others.runs;
  }
};

}  // namespace golfjudge
