#pragma once

#include <future>

#include "judge/challenge/contest/package_answers.hpp"
#include "judge/engine/jobs/fuzz.hpp"

namespace golfjudge {

// Fuzzes an entry on a package: its samples first, and then generated inputs.
class PackageFuzzing {
 public:
  // The answers are `other`'s, or else the accepted submissions'. With a job to spare, this starts
  // to build what gives and checks them, while the inputs are learnt and the entry is built.
  PackageFuzzing(const Session& session, std::optional<Entry> other);

  // The session has its generator by now. It is left with the rules that the report is by.
  Report run(Session& session, const Entry& entry, FuzzPlan plan);

 private:
  void require_other_to_pass(const Session& session) const;

  std::optional<Entry> other_;
  RightSolutions solutions_;
  std::future<void> building_;
};

}  // namespace golfjudge
