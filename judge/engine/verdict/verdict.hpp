#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/challenge/open/policy.hpp"
#include "judge/engine/verdict/doubt.hpp"
#include "judge/entry/language/language.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/check.hpp"

namespace golfjudge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  undecided,
  unavailable,
  differs,
  forbidden_source,
};

std::string verdict_name(Verdict verdict);
// Throws UserError.
Verdict verdict_named(std::string_view name);

// Whether it is the entry's fault.
constexpr bool is_rejection(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::undecided &&
         verdict != Verdict::unavailable && verdict != Verdict::differs;
}

constexpr bool is_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

// Of one run. Only `conclude` judges an entry.
struct Judgement {
  Verdict verdict = Verdict::accepted;
  std::string message;
  std::string kind;         // the checker's word for the mistake
  bool is_excused = false;  // then the verdict is `undecided`, and the case does not count
  std::optional<Points> points;
  Cause cause = Cause::reference;  // these two are for an undecided one
  Settlements settle_with;
};

Judgement undecided_by(Cause cause, std::string why, Settlements settle_with = {});

struct JudgingRules {
  Limits limits;
  bool strict_exit = false;
  const Language* language = nullptr;  // knows what its runtime says when it fails
  Words excuses;
  Policy policy = golf_policy;
};

Judgement judgement_of(const Check& check);
// `check` counts only if the run kept to its limits.
Judgement decide(const RunFacts& facts, const Check& check, const JudgingRules& rules);

}  // namespace golfjudge
