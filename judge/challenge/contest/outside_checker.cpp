#include "judge/challenge/contest/outside_checker.hpp"

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

class OutsideChecker final : public Checker {
 public:
  OutsideChecker(HelperProgram& program, CheckerProtocol protocol, std::string input,
                 std::string answer)
      : program_(program),
        protocol_(protocol),
        input_(std::move(input)),
        answer_(std::move(answer)) {}

  void feed(std::string_view chunk) override { output_ += chunk; }

  Check finish() override {
    Check check;
    try {
      check = ask(tidy_lines(output_));
    } catch (const JudgeError& fault) {
      // One that fails on the right answer too is simply broken.
      ask(tidy_lines(answer_));
      throw CheckerFault(fault.what());
    }
    // Under two of the protocols, a checker that is simply broken exits as if it rejected.
    if (check.outcome == Outcome::wrong) {
      if (const Check control = ask(tidy_lines(answer_)); control.outcome == Outcome::wrong) {
        program_.blame("rejects the reference's own answer: " + control.message);
      }
    }
    return check;
  }

  // A checker reads what is spelled like the reference's answer.
  Check judge_value(const Value& value) override {
    const auto literal = read_literal(answer_);
    feed(literal && literal->has_items() && value.has_items() ? print_literal(value)
                                                              : plain_text(value));
    return finish();
  }

 private:
  Check ask(const std::string& output) const {
    auto [invocation, files] = handover(protocol_, "{folder}", {input_, answer_}, output);
    const int accepting = accepting_status(protocol_);
    const auto [facts, printed] =
        program_.run({std::move(invocation), std::move(files), judge_message_file, {accepting}});
    if (facts.code == accepting) return {};
    if (!is_rejecting_status(protocol_, facts.code, program_.crashed(facts)))
      program_.blame("exited with status " + std::to_string(facts.code), facts);
    return {Outcome::wrong,
            last_words(facts.stderr_tail + printed, program_.title() + " rejects it"), "rejected"};
  }

  HelperProgram& program_;
  CheckerProtocol protocol_;
  std::string input_;
  std::string answer_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Checker> make_outside_checker(HelperProgram& program, CheckerProtocol protocol,
                                              std::string input, std::string answer) {
  return std::make_unique<OutsideChecker>(program, protocol, std::move(input), std::move(answer));
}

}  // namespace golfjudge
