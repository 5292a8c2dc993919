#pragma once

#include "judge/audit/needs.hpp"
#include "judge/engine/search/exploration.hpp"

namespace golfjudge {

struct Corpus {
  Specimens old;
  Specimens found;              // legal and answered, the most believable and the shortest first
  std::optional<int> decimals;  // to which the tests round their answers, as these then are
  std::int64_t tried = 0;
  double seconds_an_input = 0;  // to get its answer
};

struct CorpusPlan {
  std::uint64_t seed = 0;
  bool is_guess = false;       // nothing but the tests says which inputs are legal
  bool is_for_a_post = false;  // then its cases must be short
};

// Absent if a number in it lies halfway, which right entries may round either way.
std::optional<Value> rounded_to(int decimals, Value answer);

// Searches for inputs, guided by the right entry alone. Each branch that a case took becomes a need
// that is not required.
Corpus gather_corpus(const Session& session, const Cases& old_cases, Guide guide,
                     const CorpusPlan& plan, Needs& needs);

}  // namespace golfjudge
