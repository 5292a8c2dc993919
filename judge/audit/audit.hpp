#pragma once

#include "judge/engine/run/session.hpp"
#include "judge/entry/entry.hpp"

namespace golfjudge {

struct AuditPlan {
  std::vector<Entry> right;  // one at least; the first gives the answers, unless the challenge does
  std::vector<Entry> wrong;
  std::size_t most_added = 20;
  bool minimizes = false;
  std::uint64_t seed = 0;
  std::optional<std::string> compare;  // for a challenge with no answers of its own
};

// A right entry with one mistake in it.
struct ShownMutant {
  std::string entry;
  int line = 0;
  std::string before;
  std::string after;
  std::string what;
  std::int64_t bytes_saved = 0;
};

struct AuditCase {
  InputPtr input;
  Answer answer;
  std::string oddity;  // how it is unlike the tests, if nothing says that it is legal
};

// Something that the tests let through.
struct Gap {
  // mutant, wrong_entry, simple_rule, idle_argument, bound, trait, balance or size
  std::string kind;
  std::string what;  // a sentence, with no option in it
  std::optional<ShownMutant> mutant;
  std::optional<AuditCase> exposed_by;   // the simplest input found
  std::string wrong_output;              // what the mutant or entry does there, in a few words
  std::optional<std::size_t> closed_by;  // among the added cases
};

struct AddedCase : AuditCase {
  // `CaseTree::generate` makes it again from these. Only one at full size has them.
  struct Origin {
    std::string family;
    std::uint64_t seed = 0;
    int size = 0;
  };

  std::string why;
  std::optional<Origin> origin;
};

// Right entries that disagree. No such case is added.
struct Disagreement {
  std::string entry;
  AuditCase on;
  std::string message;
};

struct Audit {
  struct MutantCounts {
    Words of;  // the entries that got any
    std::int64_t made = 0;
    std::int64_t caught = 0;   // by the tests as given
    std::int64_t exposed = 0;  // only by another input
    std::int64_t alike = 0;    // no input found tells them from the entry
  };

  Challenge challenge;  // with the answers that were used
  Cases old_cases;
  Words entries;
  std::uint64_t seed = 0;
  std::int64_t inputs_tried = 0;
  MutantCounts mutants;
  std::vector<Gap> gaps;  // the most serious first
  std::vector<AddedCase> added;
  std::vector<ShownMutant> savings;  // alike and shorter, which proves nothing
  std::vector<Disagreement> disagreements;
  std::vector<std::size_t> needless;  // old cases that add nothing, if the plan `minimizes`
  Words notes;
};

// The session's challenge has its generator. Throws UserError, Stopped, and JudgeError, also if a
// right entry fails the tests.
Audit audit(Session session, const AuditPlan& plan);

}  // namespace golfjudge
