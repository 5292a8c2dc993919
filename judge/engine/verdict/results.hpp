#pragma once

// What judging and fuzzing find. It is all plain data, so a report reads back from JSON whole.

#include <map>
#include <optional>

#include "judge/base/shell_words.hpp"
#include "judge/engine/verdict/verdict.hpp"
#include "reference/core/input.hpp"

namespace golfjudge {

struct Entry;

// What a person needs in order to understand a case that did not pass. Long texts are cut.
struct Evidence {
  static constexpr std::size_t longest_text = mebibyte;

  std::string input;  // in the stored format, and never cut
  std::string drawing;
  std::string given;     // the call, arguments or stdin, where that is not `input`
  std::string expected;  // where there are many right answers, one of them
  std::string output;
  std::string stderr_tail;
  std::optional<Difference> difference;
  bool is_dialogue = false;  // then `output` holds both sides
};

struct CaseResult {
  std::string name;
  std::int64_t index = 0;  // its place in the whole run, from 0
  Judgement judgement;
  Usage usage;
  Evidence evidence;

  Verdict verdict() const { return judgement.verdict; }
};

struct Counterexample {
  CaseResult result;
  std::string origin;  // the family or the stored case that it was shrunk from
  std::int64_t shrink_steps = 0;
  bool is_minimal = false;  // no single shrink step still fails
  bool is_flaky = false;
  std::vector<Value> values;  // the input's fields
  std::string table_line;     // empty where a challenge has a format of its own
  // A report that is read back has none of these.
  InputPtr input;
  std::optional<Value> answer;
  std::string extended_tests;  // the text of a table with it added
};

// What one generated case adds to the counts.
struct CaseMark {
  std::int64_t index = 0;
  std::uint64_t hash = 0;
  std::string family;
  Words features;
  bool is_undecided = false;
  bool is_excused = false;
};

struct FuzzSummary {
  std::int64_t cases_run = 0;
  std::int64_t distinct_cases = 0;
  std::int64_t undecided_cases = 0;
  std::map<std::string, std::int64_t> families;
  std::map<std::string, std::int64_t> features;  // those never met have 0
  bool warm = false;
  std::int64_t excused_cases = 0;
  std::vector<CaseMark> marks;  // kept only by a shard, for merging
};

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
  Words found_options;  // a calling that was worked out and not given
  Words styles;         // those in force, given or found
  std::optional<std::uint64_t> seed;
  std::string compare;
  bool shows_compare = false;  // it is worth a person's attention
  std::string against;         // the entry that gave the answers
  std::string modelled_spec;
  // With the flags, header and calling that were found. A report that is read back has none.
  std::shared_ptr<const Entry> as_run;
};

struct CaseRecord {
  std::vector<CaseResult> cases;
  std::optional<FuzzSummary> fuzzing;
  std::optional<Counterexample> counterexample;
};

struct Conclusion {
  Verdict verdict = Verdict::accepted;
  std::string message;
  std::string compiler_output;
  Words notes;
  bool interrupted = false;
  std::string replay;
};

struct Report : EntrySummary, Conditions, CaseRecord, Conclusion {
  std::int64_t excused_count() const;
  // The case that the verdict rests on, if it is not `accepted`.
  const CaseResult* deciding_case() const;
  // Sets the verdict and its message from the cases and the counterexample.
  void conclude();
  // A counterexample shows only that it `differs`, for that reason.
  void doubt_counterexample(const std::string& reason);
};

}  // namespace golfjudge
