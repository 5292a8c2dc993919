#pragma once

// What running an entry showed. It is plain data, and nothing in it is changed afterwards.

#include <map>
#include <optional>

#include "judge/challenge/kinds/source_rules.hpp"
#include "judge/engine/verdict/verdict.hpp"
#include "reference/core/input.hpp"

namespace golfjudge {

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
  std::int64_t runs = 1;
  std::int64_t passed_runs = 0;  // counted only if it was repeated

  bool was_repeated() const { return runs > 1; }
  Verdict verdict() const { return judgement.verdict; }
};

struct Counterexample {
  CaseResult result;
  std::string origin;  // the family or the stored case that it was shrunk from
  std::int64_t shrink_steps = 0;
  bool is_minimal = false;  // no single shrink step still fails
  bool is_flaky = false;
  std::vector<Value> values;     // the input's fields
  bool was_edited = true;        // false if there was no way to make it simpler
  std::string table_line;        // empty where a challenge has a format of its own
  std::string oddity;            // how it is unlike the tests, if it is
  bool is_at_its_worst = false;  // it is slow, and was not shrunk to just over the limit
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
  std::optional<CaseResult> first_undecided;
};

// Why no case could be tried.
struct Obstacle {
  bool is_entrys_fault = false;  // it does not compile; else something is missing here
  std::string message;
  std::string compiler_output;
  bool is_forbidden = false;  // the fault is that its code breaks a rule
  std::optional<PlaceInCode> place;
};

struct RunCounts {
  std::int64_t runs = 0;
  std::int64_t passed = 0;
};

struct Trials {
  std::optional<Obstacle> obstacle;
  std::vector<CaseResult> cases;
  std::optional<FuzzSummary> fuzzing;
  std::optional<Counterexample> counterexample;
  bool interrupted = false;

  // The first of the stored cases that the entry failed, or else the counterexample.
  const CaseResult* failure() const;
  // The case to show, if some did not pass.
  const CaseResult* deciding_case() const;
  std::int64_t excused_count() const;
  // Over the cases that were repeated.
  RunCounts run_counts() const;
  // Whether further cases could still change the verdict.
  bool is_open() const;
};

}  // namespace golfjudge
