#include "judge/challenge/contest/package_challenge.hpp"

#include "generators/core/adapting.hpp"
#include "judge/challenge/contest/input_validators.hpp"
#include "judge/challenge/contest/library_cases.hpp"
#include "judge/challenge/hosted/recent_answers.hpp"
#include "judge/challenge/inputs/learnt_inputs.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/execute/refereed_executor.hpp"
#include "judge/package/default_validator.hpp"
#include "judge/package/programs.hpp"
#include "judge/package/submissions.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using PackagePtr = std::shared_ptr<const ProblemPackage>;

// A worker can hold no larger input.
constexpr std::size_t largest_case_mib = 64;

// Read when it is wanted, and byte for byte.
class PackageInput final : public Input {
 public:
  PackageInput(PackagePtr package, PackageCase one, std::shared_ptr<LibraryCases> maker = {})
      : stored(std::move(one)), package_(std::move(package)), maker_(std::move(maker)) {}

  std::string text() const override { return content_of(stored.input); }
  Words arguments() const override { return stored.arguments; }
  Fields fields(const Styles& /*styles*/) const override { return {}; }
  std::string answer() const {
    const bool may_lack_one = package_->is_interactive && !fs::exists(stored.answer);
    return may_lack_one ? "" : content_of(stored.answer);
  }

  const PackageCase stored;

 private:
  // Both files are made at once, since the answer is first wanted while an entry is being timed.
  std::string content_of(const fs::path& file) const {
    if (maker_) maker_->provide(stored);
    return read_file(file, largest_case_mib);
  }

  PackagePtr package_;                   // it may own the folder
  std::shared_ptr<LibraryCases> maker_;  // where the files may not be there yet
};

class WholeOutputChecker final : public Checker {
 public:
  explicit WholeOutputChecker(std::function<Check(const std::string&)> judge)
      : judge_(std::move(judge)) {}
  void feed(std::string_view chunk) override { output_ += chunk; }
  Check finish() override { return judge_(output_); }

 private:
  std::function<Check(const std::string&)> judge_;
  std::string output_;
};

class RulingRecorder final : public Recorder {
 public:
  void accept_ruling(const Check& given) override { ruling = given; }
  Check ruling;
};

RefereeTerms terms_of(const ProblemPackage& package) {
  using enum RefereeTerms::Scores;
  RefereeTerms terms{package.library ? CheckerProtocol::testlib : CheckerProtocol::icpc,
                     package.is_interactive, package.passes, package.validator_limits};
  const bool asks = contains(package.settings["validation"].words(), "score");
  terms.scores = !package.is_scoring  ? forbidden
                 : !package.is_legacy ? allowed
                 : asks               ? required
                                      : forbidden;
  return terms;
}

// What all the parts of a package's challenge share.
class PackageJudge {
 public:
  PackageJudge(PackagePtr package, Hosting hosting)
      : for_new_inputs(package->for_new_cases),
        package_(std::move(package)),
        hosting_(std::move(hosting)) {
    referee = output_validator_of(*package_, hosting_);
  }

  // A referee that takes part has no use for an answer, but the input must be one that can be
  // solved.
  Answer answer(const Input& input) {
    const auto* own = dynamic_cast<const PackageInput*>(&input);
    if (own != nullptr) return {takes_part() ? "" : own->answer()};
    const std::string text = input.text();
    if (auto known = recent_.find(text)) return *known;
    Executor& executor = solver();
    RulingRecorder recorder;
    const Limits limits = solvers_limits();
    executor.run({.invocation = {.input = text, .arguments = for_new_inputs.arguments},
                  .limits = limits,
                  .purpose = Purpose::sweep,
                  .is_sample = is_sampled(solved_count_++),
                  .stop = hosting_.stop,
                  .briefing = {text, "", for_new_inputs.output_validator_arguments}},
                 recorder);
    if (!recorder.facts.ended_well() || recorder.ruling.outcome != Outcome::right)
      throw NoAnswer(solution_->entry().name + " fails on the input " + quote(text) + ": " +
                     (recorder.facts.ended_well() ? recorder.ruling.message
                                                  : describe_ending(recorder.facts, limits)));
    Answer found{takes_part() ? "" : recorder.output};
    recent_.add(text, found);
    return found;
  }

  void expect(const std::vector<InputPtr>& inputs) {
    if (takes_part() || !for_new_inputs.arguments.empty()) return;
    Batch batch;
    for (const InputPtr& input : inputs) {
      std::string text = input->text();
      if (!recent_.find(text)) batch.inputs.push_back(std::move(text));
    }
    solver().expect(batch, {.limits = solvers_limits(), .stop = hosting_.stop});
  }

  Check check(const Briefing& briefing, const std::string& output, bool is_new) const {
    if (!referee) return DefaultValidator(briefing.arguments).check(briefing.answer, output);
    // There an answer is a right output, which `verify` checks, and testlib is slow to build.
    if (package_->library && !is_new && output == briefing.answer) return {};
    const auto ruling_on = [&](const std::string& text) {
      // A new input earns no points, so an acceptance is all that there is to know.
      if (is_new && referee->seat(hosting_.stop)->accepts_warm(briefing, text, hosting_.stop))
        return Check();
      return referee->seat(hosting_.stop)->check(briefing, text, hosting_.stop);
    };
    Check ruling = ruling_on(output);
    // A new input's answer file is only a solution's output, which may not be what the validator
    // wants.
    if (is_new && ruling.outcome == Outcome::wrong &&
        ruling_on(briefing.answer).outcome == Outcome::wrong)
      referee->blame("rejects the accepted solution's own output for " + quote(briefing.input));
    return ruling;
  }

  bool takes_part() const { return referee && referee->takes_part(); }

  const CaseSettings for_new_inputs;
  std::shared_ptr<Referee> referee;

 private:
  Limits solvers_limits() const {
    return {package_->validator_limits.seconds, package_->limits.memory_bytes,
            package_->limits.output_bytes};
  }

  // The first that runs here, with compiled ones first, as they are likelier to be quick.
  Executor& solver() {
    const std::lock_guard lock(guard_);
    if (solver_) return *solver_;
    Words left_out;
    auto submissions = submissions_of(*package_, left_out);
    std::ranges::stable_partition(submissions, [](const Submission& one) {
      return one.entry.language != nullptr && !one.entry.language->contest_flags.empty();
    });
    for (const Submission& one : submissions) {
      if (!one.must_be_right() ||
          solution_.emplace(one.entry, hosting_.isolation(), Words{package_->root}, hosting_.stop)
              .failure())
        continue;
      solver_ = takes_part() ? std::make_unique<RefereedExecutor>(*solution_, *referee)
                             : make_executor(*solution_, true);
      return *solver_;
    }
    throw JudgeError("no accepted submission runs here, so a new input has no answer");
  }

  const PackagePtr package_;
  const Hosting hosting_;
  RecentAnswers recent_;
  std::atomic<std::int64_t> solved_count_ = 0;
  std::mutex guard_;
  std::optional<Program> solution_;
  std::unique_ptr<Executor> solver_;
};

RulesInfo info_of(const ProblemPackage& package, const std::string& id) {
  return {
      .id = id,
      .title = id,
      .limits = {package.limits.seconds, static_cast<int>(package.limits.memory_bytes / mebibyte),
                 static_cast<int>(package.limits.output_bytes / mebibyte)},
      .one_right_answer = !package.output_validator,
      .comparison = "checker"};
}

std::shared_ptr<const Generator> inputs_described_by(const InputValidators& validators,
                                                     const Challenge& challenge) {
  Words samples;
  for (const Case& one : small_cases(challenge)) samples.push_back(one.input->text());
  Generator made = validators.formats[0].generator(samples);
  if (validators.is_one_format()) return std::make_shared<Generator>(std::move(made));
  // Opening a package must not run its validators, which the filter would do on the seeds.
  std::vector<InputPtr> seeds = std::exchange(made.seeds, {});
  const auto is_valid = [objection_to = challenge.objection_to](const Input& input) {
    return !objection_to(input);
  };
  made = restricted(std::move(made), is_valid, "the validator");
  made.seeds = std::move(seeds);
  return std::make_shared<Generator>(std::move(made));
}

}  // namespace

Challenge package_challenge(const PackagePtr& package, const std::string& id,
                            const Hosting& hosting) {
  const auto judge = std::make_shared<PackageJudge>(package, hosting);
  const auto validators = std::make_shared<InputValidators>(*package, hosting);
  Rules rules{info_of(*package, id)};
  rules.parse = [judge, validators](std::string_view text) {
    if (const auto refusal = validators->objection_to(std::string(text), judge->for_new_inputs))
      throw InputError(1, 0, *refusal);
    return listed_input(std::string(text), {});
  };
  rules.oracle = [judge](const Input& input, Effort /*effort*/) { return judge->answer(input); };
  rules.comparator = [judge](const Input& input, const Oracle& oracle,
                             const CheckOptions& options) -> std::unique_ptr<Checker> {
    const auto* own = dynamic_cast<const PackageInput*>(&input);
    const std::string answer = own == nullptr && options.stored_answer
                                   ? *options.stored_answer
                                   : oracle(input, options.effort).text;
    if (judge->takes_part()) return checker_without_a_run(input, oracle, options);
    const Briefing briefing{
        judge->referee ? input.text() : "", answer,
        (own != nullptr ? own->stored : judge->for_new_inputs).output_validator_arguments};
    return std::make_unique<WholeOutputChecker>([judge, briefing, own](const std::string& output) {
      return judge->check(briefing, output, own == nullptr);
    });
  };
  Challenge challenge{.rules = std::make_shared<Rules>(std::move(rules)),
                      .generator = no_generator(),
                      .secrets = {package->root},
                      .package = package,
                      .unchecked = validators->unchecked};
  if (judge->takes_part()) challenge.referee = judge->referee;
  challenge.expect = [judge](const std::vector<InputPtr>& inputs) { judge->expect(inputs); };
  challenge.has_input_validators = !validators->is_empty();
  if (challenge.has_input_validators) {
    challenge.objection_to = [judge, validators](const Input& input) {
      return validators->objection_to(input.text(), judge->for_new_inputs, true);
    };
  }
  const auto maker = package->library ? std::make_shared<LibraryCases>(package, hosting) : nullptr;
  for (const PackageCase& one : package->cases) {
    if (!package->output_validator)
      static_cast<void>(DefaultValidator(one.output_validator_arguments));
    challenge.cases.push_back({one.name, std::make_shared<PackageInput>(package, one, maker)});
  }
  if (!validators->formats.empty())
    challenge.described_inputs = inputs_described_by(*validators, challenge);
  return challenge;
}

std::shared_ptr<Referee> output_validator_of(const ProblemPackage& package,
                                             const Hosting& hosting) {
  if (!package.output_validator) return nullptr;
  return std::make_shared<Referee>(package.library ? "the checker" : "the output validator",
                                   validator_at(package, *package.output_validator),
                                   terms_of(package), hosting.isolation, Words{package.root});
}

Challenge with_time_limit(Challenge challenge, double seconds) {
  Rules rules = *challenge.rules;
  rules.info.limits.seconds = seconds;
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  return challenge;
}

InputPtr package_input(const PackagePtr& package, PackageCase stored) {
  return std::make_shared<PackageInput>(package, std::move(stored));
}

bool is_stored_in_package(const Input& input) {
  return dynamic_cast<const PackageInput*>(&input) != nullptr;
}

std::unique_ptr<Checker> checker_of_whole_output(std::function<Check(const std::string&)> judge) {
  return std::make_unique<WholeOutputChecker>(std::move(judge));
}

Briefing briefing_for(const Challenge& challenge, const Case& test) {
  if (const auto* own = dynamic_cast<const PackageInput*>(test.input.get()))
    return {own->text(), own->answer(), own->stored.output_validator_arguments};
  return {
      test.input->text(), test.stored_answer.value_or(""),
      challenge.package ? challenge.package->for_new_cases.output_validator_arguments : Words()};
}

std::unique_ptr<Checker> checker_without_a_run(const Input& /*input*/, const Oracle& /*oracle*/,
                                               const CheckOptions& /*options*/) {
  return std::make_unique<WholeOutputChecker>([](const std::string& /*output*/) {
    return Check{Outcome::undecided,
                 "its validator takes part in each run, so an output alone can't be judged"};
  });
}

}  // namespace golfjudge
