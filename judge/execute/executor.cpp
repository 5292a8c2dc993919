#include "judge/execute/executor.hpp"

#include <bit>

#include "judge/execute/batching.hpp"
#include "judge/execute/recalling.hpp"
#include "judge/execute/self_test_run.hpp"
#include "judge/execute/warm_then_cold.hpp"
#include "judge/execute/worker_executor.hpp"

namespace golfjudge {

std::unique_ptr<Executor> make_executor(const Program& program, bool allows_warm,
                                        std::function<Sandbox(int lane)> sandbox_of) {
  const auto starting = [&](Start start) {
    return std::make_unique<Recalling>(
        std::make_unique<WorkerExecutor>(program, start, sandbox_of));
  };
  auto cold = starting(Start::cold);
  if (!allows_warm || !(program.has_warm_mode(false) || program.has_warm_mode(true))) return cold;
  // A language's server is written for its usual interpreter, so another must prove itself.
  const auto is_fit = [&program] {
    const Entry& entry = program.entry();
    return !entry.options.interpreter || run_self_test(*entry.language, entry.options.interpreter,
                                                       program.sandbox().isolation, Start::warm)
                                             .passed();
  };
  return std::make_unique<WarmThenCold>(std::make_unique<Batching>(starting(Start::warm)),
                                        std::move(cold), is_fit);
}

bool is_sampled(std::int64_t index) {
  constexpr std::int64_t longest_gap = 1 << 14;
  return index == 20 || index == 200 || index % longest_gap == 0 ||
         (index > 1000 && std::has_single_bit(static_cast<std::uint64_t>(index)));
}

Finding replay(std::string_view output, const RunFacts& facts, Listener& listener) {
  listener.reset();
  listener.started();
  if (!output.empty()) listener.hear(output);
  return listener.end(facts);
}

Finding Recorder::end(const RunFacts& ended) {
  using enum Finding::Repeat;
  facts = ended;
  return {facts.ending == Ending::time_limit ? never
          : facts.ended_well()               ? if_sampled
                                             : always,
          std::to_string(static_cast<int>(facts.ending)) + ' ' + std::to_string(facts.code) + ' ' +
              std::to_string(std::hash<std::string>()(output))};
}

}  // namespace golfjudge
