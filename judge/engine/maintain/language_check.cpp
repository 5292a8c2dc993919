#include "judge/engine/maintain/language_check.hpp"

#include "reference/core/strings.hpp"

namespace golfjudge {

Judgement check_language(const Language& language, const std::optional<std::string>& interpreter,
                         Isolation isolation, Start start, const std::stop_token& stop) {
  if (!language.can_run())
    return {Verdict::unavailable, "its entries are scored, but can't be run"};
  if (language.self_test.code.empty()) return {Verdict::undecided, "its file has no self-test"};
  const SelfTestRun run = run_self_test(language, interpreter, isolation, start, stop);
  if (const auto& failure = run.failure) {
    return {failure->is_entrys_fault ? Verdict::compile_error : Verdict::unavailable,
            std::string(trim(failure->message + "\n" + failure->compiler_output))};
  }
  Judgement judgement = decide(run.facts, run.check, {run.limits});
  judgement.message = judgement.verdict == Verdict::accepted
                          ? run.interpreter_path
                          : std::string(trim(judgement.message + "\n" + run.facts.stderr_tail));
  return judgement;
}

}  // namespace golfjudge
