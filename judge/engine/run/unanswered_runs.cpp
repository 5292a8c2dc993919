#include "judge/engine/run/unanswered_runs.hpp"

#include "judge/engine/run/runner.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Golf forgives a crash after an answer, so silence is all that this calls wrong.
class AnyAnswer final : public Checker {
 public:
  void feed(std::string_view chunk) override { has_spoken_ |= !trim(chunk).empty(); }
  Check finish() override { return has_spoken_ ? Check() : Check{Outcome::wrong, "no output"}; }
  Check judge_value(const Value& /*value*/) override { return {}; }

 private:
  bool has_spoken_ = false;
};

}  // namespace

Challenge without_answers(Challenge challenge) {
  Rules rules = *challenge.rules;
  rules.oracle = blank_challenge().rules->oracle;
  rules.comparator = [](const Input& /*input*/, const Oracle& /*oracle*/,
                        const CheckOptions& /*options*/) { return std::make_unique<AnyAnswer>(); };
  rules.info.comparison = "checker";
  rules.info.one_right_answer = false;
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  challenge.under_contest = nullptr;
  challenge.tests.reset();
  return challenge;
}

CaseResult Runner::run_unanswered(const Case& test, const Calling& calling, RunMode mode,
                                  const Turn& turn, const NoAnswer& none) const {
  const auto* known = dynamic_cast<const Unanswered*>(&none);
  const std::string kind(known != nullptr ? known->kind : unanswered);
  const auto& borrowing = session_.challenge.borrowing;
  const bool may_be_illegal = borrowing && !borrowing->doubt.empty();
  if (kind == outgrown && !may_be_illegal && !calling.answers_by_exit()) {
    Session unchecked = session_;
    unchecked.challenge = without_answers(session_.challenge);
    CaseResult result =
        Runner(unchecked, entry_, executor_, sanitizer_).run(test, calling, mode, turn);
    if (is_rejection(result.verdict()) && result.verdict() != Verdict::wrong_answer) return result;
  }
  // An accepted submission need only have passed the package's own cases.
  const bool is_skipped = may_be_illegal || (borrowing && session_.challenge.package);
  return {.name = test.name, .judgement = {Verdict::undecided, none.what(), kind, is_skipped}};
}

}  // namespace golfjudge
