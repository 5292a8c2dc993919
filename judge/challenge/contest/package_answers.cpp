#include "judge/challenge/contest/package_answers.hpp"

#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/hosted/recent_answers.hpp"
#include "judge/challenge/inputs/learnt_inputs.hpp"
#include "judge/package/submissions.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Check check_against(const Rules& rules, const Input& input, const Answer& answer,
                    const std::string& output, const CheckOptions& options) {
  const auto checker = rules.comparator(
      input, [&](const Input& /*input*/, Effort /*effort*/) { return answer; }, options);
  checker->feed(output);
  return checker->finish();
}

class SolutionFinder {
 public:
  SolutionFinder(std::vector<std::shared_ptr<HelperProgram>> programs, const Challenge& package)
      : programs_(std::move(programs)), rules_(package.rules), trials_(small_cases(package)) {}

  std::shared_ptr<Witness> at(std::size_t place) {
    const std::lock_guard lock(guard_);
    for (; found_.size() <= place && tried_ < programs_.size(); ++tried_) {
      auto witness = std::make_shared<Witness>(programs_[tried_], Calling());
      if (programs_[tried_]->compiles() && passes_a_case(*witness))
        found_.push_back(std::move(witness));
    }
    return place < found_.size() ? found_[place] : nullptr;
  }

 private:
  // It may be for another version of its language.
  bool passes_a_case(Witness& witness) const try {
    if (trials_.empty()) return true;
    const Input& input = *trials_.front().input;
    return rules_->check(input, witness.ask(input).printed).outcome == Outcome::right;
  } catch (const NoAnswer&) {
    return false;
  }

  const std::vector<std::shared_ptr<HelperProgram>> programs_;
  const std::shared_ptr<const Rules> rules_;
  const Cases trials_;
  std::mutex guard_;
  std::size_t tried_ = 0;
  std::vector<std::shared_ptr<Witness>> found_;
};

class SolvedInputs {
 public:
  SolvedInputs(std::shared_ptr<const Rules> rules, RightSolutions solutions)
      : rules_(std::move(rules)), solutions_(std::move(solutions)) {}

  Answer answer(const Input& input) {
    return recent_.recall(input.text(), [&] { return solved(input); });
  }

  Check check(const Input& input, const Answer& answer, const std::string& output,
              const CheckOptions& options) const try {
    // An output validator is slow to start, and has nothing to add to this.
    if (output == answer.text) return {};
    Check check = check_against(*rules_, input, answer, output, options);
    // An output validator judges an output by itself, and fails if the answer is worse.
    const bool is_compared = rules_->info.one_right_answer;
    const auto second = is_compared && check.outcome == Outcome::wrong ? solutions_(1) : nullptr;
    if (!second || !is_right_by(*second, input, output, options)) return check;
    return {Outcome::undecided, "the accepted submissions " + solutions_(0)->entry().name +
                                    " and " + second->entry().name +
                                    " disagree, and it agrees with the second"};
  } catch (const JudgeError& error) {
    // The output validator has worked on the package's own cases, and may on the next input.
    return {Outcome::undecided, error.what()};
  }

 private:
  Answer solved(const Input& input) const {
    const auto solution = solutions_(0);
    if (!solution)
      throw JudgeError("no accepted submission runs here and passes, so a new input has no answer");
    Answer found{solution->ask(input).printed};
    if (!rules_->info.one_right_answer) require_valid(input, found);
    return found;
  }

  // A statement may promise that there is a solution, which its input validator can't check.
  void require_valid(const Input& input, const Answer& answer) const {
    std::string refusal;
    try {
      const Check check = check_against(*rules_, input, answer, answer.text, {});
      if (check.outcome != Outcome::wrong) return;
      refusal = check.message;
    } catch (const JudgeError& error) {
      refusal = error.what();
    }
    throw Unanswered(refused,
                     "on the input " + quote(input.text()) +
                         ", the accepted submission's own output does not pass: " + refusal);
  }

  bool is_right_by(Witness& solution, const Input& input, const std::string& output,
                   const CheckOptions& options) const try {
    return check_against(*rules_, input, {solution.ask(input).printed}, output, options).outcome ==
           Outcome::right;
  } catch (const JudgeError&) {
    return false;
  }

  const std::shared_ptr<const Rules> rules_;
  const RightSolutions solutions_;
  RecentAnswers recent_;
};

}  // namespace

RightSolutions solutions_among(std::vector<std::shared_ptr<HelperProgram>> programs,
                               const Challenge& package) {
  return [finder = std::make_shared<SolutionFinder>(std::move(programs), package)](
             std::size_t place) { return finder->at(place); };
}

std::vector<Entry> accepted_submissions(const ProblemPackage& package) {
  Words left_out;
  std::vector<Entry> entries;
  for (Submission& one : submissions_of(package, left_out)) {
    if (one.must_be_right() && one.entry.language != nullptr)
      entries.push_back(std::move(one.entry));
  }
  const auto is_compiled = [](const Entry& one) { return !one.language->compile.empty(); };
  std::ranges::stable_sort(entries, {}, [&](const Entry& one) {
    return std::pair(one.language->contest_flags.empty(), one.language->start_seconds);
  });
  const auto interpreted = std::ranges::find_if_not(entries, is_compiled);
  if (interpreted != entries.end() && interpreted != entries.begin())
    std::rotate(entries.begin() + 1, interpreted, interpreted + 1);
  return entries;
}

Challenge answered_by_solutions(Challenge package, const RightSolutions& solutions) {
  const std::shared_ptr<const Rules> own = package.rules;
  Rules rules = *own;
  // Only the package's own way of solving can hold a dialogue.
  if (!package.referee) {
    const auto solved = std::make_shared<SolvedInputs>(own, solutions);
    rules.oracle = [own, solved](const Input& input, Effort effort) {
      return is_stored_in_package(input) ? own->solve(input, effort) : solved->answer(input);
    };
    rules.comparator = [own, solved](const Input& input, const Oracle& oracle,
                                     const CheckOptions& options) {
      if (is_stored_in_package(input)) return own->comparator(input, oracle, options);
      return checker_of_whole_output([solved, &input, answer = oracle(input, options.effort),
                                      options](const std::string& output) {
        return solved->check(input, answer, output, options);
      });
    };
  }
  package.rules = std::make_shared<Rules>(std::move(rules));
  package.borrowing.emplace();
  if (package.referee) return package;
  package.borrowing->expect = [solutions](const std::vector<InputPtr>& inputs) {
    if (const auto first = solutions(0)) first->expect(inputs);
  };
  package.solution = [solutions] {
    const auto first = solutions(0);
    return first ? std::optional(first->entry()) : std::nullopt;
  };
  return package;
}

}  // namespace golfjudge
