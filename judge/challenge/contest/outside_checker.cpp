#include "judge/challenge/contest/outside_checker.hpp"

#include "judge/process/ending.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

class OutsideChecker final : public Checker {
 public:
  OutsideChecker(HelperProgram& program, CheckerProtocol protocol, std::string input,
                 std::optional<std::string> answer)
      : program_(program),
        protocol_(protocol),
        input_(std::move(input)),
        answer_(std::move(answer)) {}

  void feed(std::string_view chunk) override { output_ += chunk; }

  Check finish() override {
    const std::string output = tidy_lines(output_);
    Check check;
    try {
      check = ask(output, answer_.value_or(""));
    } catch (const JudgeError& fault) {
      // One that fails on the right answer too is simply broken.
      if (answer_) ask(tidy_lines(*answer_), *answer_);
      if (!answer_) require_indifference(output);
      throw CheckerFault(fault.what());
    }
    if (check.outcome != Outcome::wrong) return check;
    // Under two of the protocols, a checker that is simply broken exits as if it rejected.
    if (!answer_) {
      require_indifference(output);
    } else if (const Check control = ask(tidy_lines(*answer_), *answer_);
               control.outcome == Outcome::wrong) {
      program_.blame("rejects the reference's own answer: " + control.message + "," +
                     place_of(*answer_));
    }
    return check;
  }

  // A checker reads what is spelled like the reference's answer.
  Check judge_value(const Value& value) override {
    const auto literal = read_literal(answer_.value_or(""));
    feed(literal && literal->has_items() && value.has_items() ? print_literal(value)
                                                              : plain_text(value));
    return finish();
  }

 private:
  // What it says must not depend on the answer file, where there is nothing to put in that.
  void require_indifference(const std::string& output) const {
    try {
      if (ask(output, output).outcome != Outcome::right) return;
    } catch (const JudgeError&) {
      return;
    }
    throw UserError(program_.title() +
                    " reads the expected answer, so give --against an entry that is right");
  }

  Check ask(const std::string& output, const std::string& answer) const {
    auto [invocation, files] = handover(protocol_, "{folder}", {input_, answer}, output);
    const int accepting = accepting_status(protocol_);
    const auto [facts, printed] = program_.try_run(
        {std::move(invocation), std::move(files), judge_message_file, {accepting}});
    if (facts.ending != Ending::exited)
      program_.blame(describe_ending(facts, program_.limits()) + place_of(output), facts);
    if (facts.code == accepting) return {};
    if (!is_rejecting_status(protocol_, facts.code, program_.crashed(facts)))
      program_.blame("exited with status " + std::to_string(facts.code) + place_of(output), facts);
    return {Outcome::wrong,
            last_words(facts.stderr_tail + printed, program_.title() + " rejects it"), "rejected"};
  }

  std::string place_of(const std::string& output) const {
    return " on the input " + quote(trim_end(input_)) + " and the answer " +
           quote(trim_end(output));
  }

  HelperProgram& program_;
  CheckerProtocol protocol_;
  std::string input_;
  std::optional<std::string> answer_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Checker> make_outside_checker(HelperProgram& program, CheckerProtocol protocol,
                                              std::string input,
                                              std::optional<std::string> answer) {
  return std::make_unique<OutsideChecker>(program, protocol, std::move(input), std::move(answer));
}

}  // namespace golfjudge
