#include "judge/execute/self_test_run.hpp"

#include "reference/core/text_checker.hpp"

namespace golfjudge {

SelfTestRun run_self_test(const Language& language, const std::optional<std::string>& interpreter,
                          Isolation isolation, Start start, const std::stop_token& stop) {
  const SelfTest& test = language.self_test;
  if (test.code.empty()) return {BuildFailure{false, "its file has no self-test"}};
  const Program program(
      {.options = {.interpreter = interpreter}, .language = &language, .code = test.code},
      isolation, {}, stop);
  if (program.failure()) return {program.failure()};
  if (start == Start::warm && !program.has_warm_mode(false))
    return {BuildFailure{false, "it has no warm mode"}};
  SelfTestRun run{.interpreter_path = program.interpreter_path()};
  run.limits.seconds += language.start_allowance();
  WorkerExecutor executor(program, start);
  Recorder recorder;
  const bool ran =
      executor
          .run({.invocation = {.input = test.input + "\n", .arguments = test.arguments},
                .limits = run.limits,
                .stop = stop},
               recorder)
          .has_value();
  run.facts = ran ? recorder.facts : RunFacts{Ending::server_lost};
  const auto checker = make_text_checker(test.output);
  checker->feed(recorder.output);
  run.check = checker->finish();
  return run;
}

}  // namespace golfjudge
