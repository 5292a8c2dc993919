#pragma once

#include "judge/audit/mutants/mutant.hpp"
#include "judge/engine/run/session.hpp"

namespace golfjudge {

// Ready to run.
struct MutantBuild {
  // These two are for one of many in a build: that build, and a language that only starts it.
  std::shared_ptr<const Program> shared;
  std::shared_ptr<const Language> starter;
  std::shared_ptr<const Program> program;  // null if it does not compile
};

struct MutantBuilds {
  std::vector<MutantBuild> each;  // one for each mutant
  std::size_t compiled = 0;       // how many sources a compiler was given
};

// `is_faithful` is asked whether a shared build, with no mutant chosen, still does what the entry
// does. If not, only as many mutants are built as may have builds of their own. Throws Stopped.
MutantBuilds build_mutants(const Session& session, const Entry& entry,
                           const std::vector<Mutant>& mutants,
                           const std::function<bool(const Program&)>& is_faithful);

}  // namespace golfjudge
