#pragma once

#include "judge/engine/jobs/fuzz.hpp"

namespace golfjudge {

struct DuelPlan {
  Entry other;  // gives the right answers
  FuzzPlan fuzzing;
  std::optional<std::string> compare;  // for a challenge with no answers of its own
};

struct DuelResult {
  Report report;
  Challenge challenge;  // with the other's answers, as far as that was reached
};

// Judges an entry on the challenge's table, if it has one, and then fuzzes it against the other.
// Throws UserError.
DuelResult duel(Session session, const Entry& entry, const DuelPlan& plan);

// The challenge with the answers of that entry, which must pass its table. Throws JudgeError.
Challenge answered_by_entry(Session session, const Entry& entry,
                            const std::optional<std::string>& compare);

// That work, for a challenge whose answers are already borrowed. The arguments must outlive it.
Assessment fuzzing_past_table(const Challenge& challenge, const FuzzPlan& plan);
// The same for an entry that is known to pass the table.
Assessment fuzzing_as_respelled(const Challenge& challenge, const FuzzPlan& plan);

}  // namespace golfjudge
