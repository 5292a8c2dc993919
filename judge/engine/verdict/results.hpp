#pragma once

// What judging and fuzzing find. It is all plain data, so a report reads back from JSON whole.

#include "judge/engine/verdict/conclude.hpp"
#include "judge/engine/verdict/interpretation.hpp"

namespace golfjudge {

struct Entry;

// The part of the work with index % count == number - 1.
struct Shard {
  std::int64_t number = 1;
  std::int64_t count = 1;

  std::int64_t index_of(std::int64_t own_index) const { return own_index * count + number - 1; }
};

struct EntrySummary {
  std::string entry;
  std::string language;
  std::string language_name;
  std::string code;
  std::optional<std::int64_t> bytes;
  std::optional<std::int64_t> chars;
  std::optional<std::int64_t> claimed_score;
  std::optional<std::int64_t> answer_id;  // in a thread
  std::optional<double> exact_bytes;      // where `bytes` is a fraction rounded up
  std::optional<double> exact_claim;      // likewise, in place of `claimed_score`
  std::optional<bool> claim_agrees;

  double score() const { return exact_bytes.value_or(bytes.value_or(0)); }
  // Such as "12" or "7.408".
  std::string score_text() const;
};

// What the entry was judged under.
struct Conditions {
  std::string challenge;
  bool one_right_answer = true;
  std::string isolation;
  std::string rules;    // the policy's name
  Words found_options;  // a calling that was worked out and not given
  Words styles;         // those in force, given or found
  std::optional<std::uint64_t> seed;
  std::string compare;
  bool shows_compare = false;  // it is worth a person's attention
  std::string against;         // the entry that gave the answers
  std::string modelled_spec;
  // With the flags, header and calling that were found. A report that is read back has none.
  std::shared_ptr<const Entry> as_run;
  std::optional<Interpretation> interpretation;
};

// It holds no verdict, so nothing can change one.
struct Report : EntrySummary, Conditions, Trials {
  Doubts doubts;  // all that were raised, whether or not they bear on the verdict
  Words notes;
  std::string replay;

  Conclusion conclusion() const { return conclude(*this, doubts); }
  Verdict verdict() const { return conclusion().verdict; }
};

}  // namespace golfjudge
