#include "judge/engine/run/sweeping.hpp"

namespace golfjudge {

bool is_small(const Case& test) { return test.input->text().size() < full_size_bytes; }

std::function<void(const Turn&, std::int64_t)> foreseeing(
    const Runner& runner, const Calling& calling, Recall recall,
    std::function<const Case*(std::int64_t turn)> case_at) {
  return [&runner, &calling, recall, case_at = std::move(case_at)](const Turn& first,
                                                                   std::int64_t count) {
    // So few are taken at once where cases are slow, and a batch that overruns is lost.
    constexpr std::int64_t fewest_in_a_batch = 4;
    if (count < fewest_in_a_batch) return;
    std::vector<InputPtr> inputs;
    for (std::int64_t turn = first.index; turn < first.index + count; ++turn) {
      if (const Case* test = case_at(turn); test != nullptr && is_small(*test))
        inputs.push_back(test->input);
    }
    runner.expect(std::move(inputs), calling, first, recall);
  };
}

bool sweep_while(const Runner& runner, const Calling& calling, std::span<const Case> cases,
                 Recall recall, const std::function<bool(const Case&, const Turn&)>& run) {
  const auto case_at = [&](std::int64_t turn) {
    return turn < std::ssize(cases) ? &cases[turn] : nullptr;
  };
  bool goes_on = true;
  InOrder<bool>{.work = [&](const Turn& turn) -> std::optional<bool> {
                  const Case* test = case_at(turn.index);
                  return test != nullptr ? std::optional(run(*test, turn)) : std::nullopt;
                },
                .is_last = std::logical_not(),
                .take = [&](bool went_well) { return goes_on = went_well; },
                .foresee = foreseeing(runner, calling, recall, case_at)}
      .run(runner.session().jobs);
  return goes_on;
}

}  // namespace golfjudge
