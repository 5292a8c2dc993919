#pragma once

#include "generators/core/generator.hpp"
#include "judge/base/files.hpp"
#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/challenge/kinds/terms.hpp"
#include "judge/challenge/open/policy.hpp"
#include "judge/challenge/tests/table_source.hpp"
#include "judge/execute/referee.hpp"
#include "judge/package/package.hpp"

namespace golfjudge {

struct Case {
  std::string name;
  InputPtr input;
  std::optional<std::string> stored_answer;
  const TableCase* row = nullptr;  // of the challenge's table, if it may have been misread
};

using Cases = std::vector<Case>;

class HostsChecker;
class Witness;

// What follows where other entries give the answers to generated inputs.
struct Borrowing {
  // Why a disagreement would prove nothing, if so. Inputs with no answer are then skipped.
  std::string doubt;
  Words parameters;  // of the function that gives the answers
  Words layout;      // of the program that does, as options, if it is not the usual one
  // Hears of each input on which two answers have several votes, and neither a majority.
  std::function<void(const Input&, const std::string& sides)> on_split;
  // To be told of inputs whose answers will be wanted soon.
  std::function<void(const std::vector<InputPtr>&)> expect;
  std::vector<std::shared_ptr<Witness>> witnesses;
};

// A built-in challenge, a host's own, a contest's package, or a table of tests.
struct Challenge {
  std::shared_ptr<const Rules> rules;
  std::shared_ptr<const Generator> generator;
  fs::path folder;                                         // its examples, recipe and stored cases
  bool is_installed = false;                               // then the folder must not be written to
  Cases cases;                                             // from a table
  std::shared_ptr<const Tests> tests;                      // that table, if it is all there is
  std::vector<std::shared_ptr<const Rules>> alternatives;  // with other comparisons
  bool is_comparison_named = false;
  const Policy* policy = &golf_policy;
  bool is_policy_named = false;
  // Where nobody has said whether the rules are golf's: what a contest would compare by.
  Comparator under_contest;
  Words secrets;                          // where its answers are, besides the folder
  std::optional<std::string> input_spec;  // for a table's inputs
  bool is_modelled = false;               // that spec is our guess
  Cases respelled;  // the table's cases that generated inputs would be written unlike
  std::optional<Borrowing> borrowing;
  std::optional<fs::path> reference;  // of a table: the entry to fuzz against
  std::optional<ProblemTerms> problem;
  std::shared_ptr<const ProblemPackage> package;
  std::shared_ptr<Referee> referee;   // only one that takes part in each run
  bool has_input_validators = false;  // of a package, which `Rules::parse` then asks
  Words unchecked;                    // what is there to validate inputs, but can't be run
  // Why a validator refuses an input, if it does. Empty if nothing validates. Throws JudgeError.
  std::function<std::optional<std::string>(const Input&)> objection_to;
  // From a validator that also says how to make inputs, as one in Checktestdata does.
  std::shared_ptr<const Generator> described_inputs;
  // It judges every answer, in place of any comparison. A package's is not one of these.
  std::shared_ptr<HostsChecker> checker;
  std::string given_checks;  // the text of what --checker and --validator name, for digests
  // The entry that gives a package's or a hosted challenge's answers. It may be empty.
  std::function<std::optional<Entry>()> solution;
  // To be told of inputs whose answers will be wanted of that soon. It may be empty.
  std::function<void(const std::vector<InputPtr>&)> expect;
  Terms terms;

  const std::string& id() const { return rules->info.id; }
  bool has_generator() const { return !generator->families.empty(); }
  bool has_no_input() const { return tests && !tests->is_raw && tests->cases[0].input.empty(); }
  bool is_from_a_contest() const { return package || referee; }
  bool has_own_answers() const { return static_cast<bool>(rules->parse); }
  bool lacks_samples() const { return problem && !has_own_answers(); }
  // Throws UserError.
  void require_generator() const;
  // Throws UserError, with the nearest name.
  const Family& family(std::string_view name) const;
};

struct ChallengeOptions {
  TableOptions table;
  std::optional<std::string> compare;
  std::optional<std::string> rules;
  // The tests' own text. The challenge's name is then only a name, whose extension tells the
  // format.
  std::optional<std::string> pasted;
  // Each a file, or Python text that starts with `lambda`.
  std::optional<std::string> checker;
  std::optional<std::string> validator;
  std::optional<std::string> protocol;  // of a checker that is a program
  std::optional<std::string> output;    // a file; then there is no input
  Terms terms;
};

std::vector<std::string> built_in_challenge_ids();
std::shared_ptr<const Generator> no_generator();

// One that has no cases and knows no answers, for inputs and answers that come from elsewhere.
Challenge blank_challenge();
// The challenge under the rules of that name, or else its own. Throws UserError.
Challenge under_rules(Challenge challenge, const std::optional<std::string>& name);
// By id, folder or file. There is one, unless its tests can be read in several ways.
std::vector<Challenge> open_readings(const std::string& name, const Hosting& hosting,
                                     const ChallengeOptions& options);
// For options that need no tests: those that name the output, or a checker of it.
Challenge open_without_tests(const ChallengeOptions& options);

// Says how they differ.
UserError ambiguity_of(const std::vector<Challenge>& readings);
// Throws that, if there are several.
Challenge open_challenge(const std::string& name, const Hosting& hosting,
                         const ChallengeOptions& options = {});

// The one that suits the challenge. It needs `program` to outlive it.
std::unique_ptr<Executor> executor_for(const Challenge& challenge, const Program& program,
                                       bool allows_warm);

// These throw UserError.
InputPtr read_input(const Challenge& challenge, const fs::path& path);
void validate_styles(const Challenge& challenge, const Styles& styles);
// Refuses a challenge whose folder is part of an installation.
void require_writable(const Challenge& challenge, const std::string& instead);

}  // namespace golfjudge
