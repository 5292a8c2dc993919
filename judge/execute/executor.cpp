#include "judge/execute/executor.hpp"

#include <bit>

#include "judge/execute/batching.hpp"
#include "judge/execute/optimising.hpp"
#include "judge/execute/recalling.hpp"
#include "judge/execute/self_test_run.hpp"
#include "judge/execute/warm_then_cold.hpp"
#include "judge/execute/worker_executor.hpp"

namespace golfjudge {

std::unique_ptr<Executor> executor_of_one_build(
    const Program& program, bool allows_warm, const std::function<Sandbox(int lane)>& sandbox_of) {
  const auto starting = [&](Start start) {
    return std::make_unique<WorkerExecutor>(program, start, sandbox_of);
  };
  auto cold = std::make_unique<Recalling>(starting(Start::cold));
  if (!allows_warm || !(program.has_warm_mode(false) || program.has_warm_mode(true))) return cold;
  // A language's server is written for its usual interpreter, so another must prove itself.
  const auto is_fit = [&program] {
    const Entry& entry = program.entry();
    return !entry.options.interpreter || run_self_test(*entry.language, entry.options.interpreter,
                                                       program.sandbox().isolation, Start::warm)
                                             .passed();
  };
  return std::make_unique<WarmThenCold>(
      std::make_unique<Recalling>(std::make_unique<Batching>(starting(Start::warm))),
      std::move(cold), is_fit, program.entry().language->start_seconds);
}

std::unique_ptr<Executor> make_executor(const Program& program, bool allows_warm,
                                        const std::function<Sandbox(int lane)>& sandbox_of) {
  auto usual = executor_of_one_build(program, allows_warm, sandbox_of);
  // A sandbox that is given fits only this build.
  if (!program.can_be_optimised() || sandbox_of) return usual;
  return std::make_unique<Optimising>(std::move(usual), program);
}

std::unique_ptr<Executor> make_order_watcher(const Program& program) {
  return std::make_unique<WarmThenCold>(
      std::make_unique<Batching>(std::make_unique<WorkerExecutor>(program, Start::watching_order)),
      std::make_unique<WorkerExecutor>(program, Start::cold), [] { return true; });
}

bool is_sampled(std::int64_t index) {
  constexpr std::int64_t longest_gap = 1 << 14;
  return index == 20 || index == 200 || index % longest_gap == 0 ||
         (index > 1000 && std::has_single_bit(static_cast<std::uint64_t>(index)));
}

Finding end_run(const RunFacts& facts, Listener& listener) {
  Finding finding = listener.end(facts);
  finding.is_late = facts.ending == Ending::time_limit;
  return finding;
}

Finding replay(std::string_view output, const RunFacts& facts, Listener& listener) {
  listener.reset();
  listener.started();
  if (!output.empty()) listener.hear(output);
  return end_run(facts, listener);
}

Finding Recorder::end(const RunFacts& ended) {
  using enum Finding::Repeat;
  facts = ended;
  // A warm server tells of a signal as a shell does.
  const bool is_signalled = facts.ending == Ending::signalled;
  const Ending ending = is_signalled ? Ending::exited : facts.ending;
  const int code = is_signalled ? 128 + facts.code : facts.code;
  return {facts.ending == Ending::time_limit ? never
          : facts.ended_well()               ? if_sampled
                                             : always,
          std::to_string(static_cast<int>(ending)) + ' ' + std::to_string(code) + ' ' +
              std::to_string(std::hash<std::string>()(output))};
}

}  // namespace golfjudge
