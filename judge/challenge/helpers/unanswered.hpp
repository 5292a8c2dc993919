#pragma once

#include "judge/base/pattern.hpp"
#include "judge/process/run.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/rules.hpp"

namespace golfjudge {

// Why a generated case has no right answer to compare with. They are also kinds of judgement.
constexpr std::string_view unanswered = "unanswered";  // whatever gives the answers failed on it
constexpr std::string_view refused = "refused";        // that failed an assertion: it is illegal
constexpr std::string_view outgrown = "outgrown";      // it is legal, but too large for that

// Past this many bytes, an input is one that a brute force can't be expected to finish.
constexpr std::size_t full_size_bytes = 16'384;

class Unanswered : public NoAnswer {
 public:
  Unanswered(std::string_view why, const std::string& message) : NoAnswer(message), kind(why) {}

  std::string kind;
};

inline bool has_answer(const Rules& rules, const Input& input) try {
  rules.solve(input);
  return true;
} catch (const NoAnswer&) {
  return false;
}

// An empty one where there is none.
inline Answer answer_if_any(const Rules& rules, const Input& input, Effort effort = {}) try {
  return rules.solve(input, effort);
} catch (const NoAnswer&) {
  return {};
}

// The last two are from R's stopifnot.
inline bool tells_of_an_assertion(const std::string& errors) {
  return pattern_matches(
      "Assertion|assertion (`.*` )?failed|ERR_ASSERTION| is not TRUE| are not all TRUE", errors);
}

inline bool failed_an_assertion(const RunFacts& facts) {
  return (facts.ending == Ending::exited || facts.ending == Ending::signalled) &&
         !facts.ended_well() && tells_of_an_assertion(facts.stderr_tail);
}

}  // namespace golfjudge
