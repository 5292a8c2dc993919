#pragma once

#include <string>
#include <vector>

#include "judge/base/shell_words.hpp"

namespace golfjudge {

// docs/doubts.md says what each means to a user.
enum class Cause {
  reading,
  calling,
  comparison,
  rules,
  language,
  options,
  chance,
  answers,
  source,
  range,
  reference,
  input,
  majority,
  too_few,
  interrupted,
  unrecorded,  // a stored report is older than doubts
};

std::string cause_name(Cause cause);
// Throws UserError.
Cause cause_named(std::string_view name);

// What a doubt takes back. It has no bearing on any other result.
enum class Scope {
  failure,         // the fault may be ours
  pass,            // passing shows too little
  counterexample,  // failing a generated case shows only a difference
};

// Each is the options that would settle a doubt in one way.
using Settlements = std::vector<Words>;

// Something that the judge can't know. Each front end words it.
struct Doubt {
  Cause cause = Cause::reference;
  Scope scope = Scope::pass;
  std::string why;  // a clause, with no option in it
  Settlements settle_with;

  bool operator==(const Doubt&) const = default;
};

using Doubts = std::vector<Doubt>;

}  // namespace golfjudge
