#include "judge/challenge/inputs/legal_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generators/core/adapting.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// For the message of a family that finds nothing, which gives up on the thread that it tried on.
thread_local std::string last_refusal;

// The failure already found stands, whatever a validator makes of a simpler input.
Candidates sparing_the_failure(Candidates candidates) {
  for (Candidate& one : candidates) {
    one = [build = std::move(one)]() -> InputPtr {
      try {
        return build();
      } catch (const JudgeError&) {
        return nullptr;
      }
    };
  }
  return candidates;
}

}  // namespace

Generator legal_only(const Generator& source,
                     const std::function<std::optional<std::string>(const Input&)>& objection_to) {
  const auto is_legal = [objection_to](const Input& input) {
    last_refusal.clear();
    const auto objection = objection_to(input);
    if (objection) last_refusal = quote(trim_end(input.text())) + ", and " + *objection;
    return !objection;
  };
  Generator made = restricted(source, is_legal, "the validator");
  for (Family& family : made.families) {
    family.make = [make = family.make](Random& random, int size) {
      try {
        return make(random, size);
      } catch (const JudgeError& none) {
        if (last_refusal.empty()) throw;
        throw JudgeError(fmt::format("{}. The last was {}", none.what(), last_refusal));
      }
    };
  }
  // A validator may allow nothing of full size, and such inputs are too dear to try by the
  // thousand.
  const auto usual = std::ranges::find(made.families, Tier::standard, &Family::tier);
  for (std::size_t at = 0; usual != made.families.end() && at < made.families.size(); ++at) {
    if (made.families[at].tier != Tier::large) continue;
    made.families[at].make = [large = source.families[at].make, smaller = usual->make, is_legal](
                                 Random& random, int size) {
      const InputPtr input = large(random, size);
      return is_legal(*input) ? input : smaller(random, size);
    };
  }
  made.shrink = [shrink = made.shrink](const InputPtr& input) {
    return sparing_the_failure(shrink(input));
  };
  return made;
}

}  // namespace golfjudge
