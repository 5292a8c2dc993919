#include "judge/execute/batching.hpp"

#include <charconv>

#include "judge/calling/function_result.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr double batch_seconds = 0.5;
constexpr std::int64_t most_batched_bytes = 4 * mebibyte;
constexpr std::size_t most_series_bytes = 1 << 19;

// Runs of a batch, each with its place in it.
using FinishedRuns = std::vector<std::pair<std::size_t, Captured>>;

// In place of its result, a call that raised an error has '!' and the error's words.
Captured run_of_call(std::string_view output) {
  const std::size_t marker = output.find(result_marker);
  const std::string_view result = output.substr(marker + result_marker.size());
  if (!result.starts_with('!')) return {{}, std::string(output)};
  return {{.code = 1, .stderr_tail = std::string(result.substr(1))},
          std::string(output.substr(0, marker))};
}

// What each call wrote goes up to the end of its result's line.
FinishedRuns runs_of_calls(std::string_view output, bool ended_well) {
  FinishedRuns runs;
  while (true) {
    const std::size_t end = output.find('\n', output.find(result_marker));
    if (end == std::string_view::npos) break;
    runs.emplace_back(runs.size(), run_of_call(output.substr(0, end + 1)));
    output.remove_prefix(end + 1);
  }
  // Whatever went amiss may have been the last one's doing, after it had given its result.
  if (!runs.empty() && (!ended_well || !output.empty())) runs.pop_back();
  return runs;
}

std::string series_of(const Words& inputs) {
  std::string series;
  for (const std::string& input : inputs) {
    if (series.size() + input.size() > most_series_bytes) break;
    series.append(std::to_string(input.size())).append("\n").append(input);
  }
  return series;
}

// None unless all of it is well formed.
FinishedRuns runs_of_series(std::string_view reply) {
  FinishedRuns runs;
  while (!reply.empty()) {
    std::array<std::size_t, 4> heading{};
    for (std::size_t& number : heading) {
      const auto [end, error] = std::from_chars(reply.begin(), reply.end(), number);
      if (error != std::errc() || end == reply.end()) return {};
      reply = {end + 1, reply.end()};
    }
    const auto [index, status, output_size, errors_size] = heading;
    if (output_size > reply.size() || errors_size > reply.size() - output_size ||
        (!runs.empty() && index <= runs.back().first))
      return {};
    runs.emplace_back(index,
                      Captured{{.code = static_cast<unsigned char>(status),
                                .stderr_tail = std::string(reply.substr(output_size, errors_size))},
                               std::string(reply.substr(0, output_size))});
    reply.remove_prefix(output_size + errors_size);
  }
  return runs;
}

}  // namespace

// Some entries can never run in a batch, and are asked ever more rarely.
bool Batching::is_worth_trying() {
  const std::lock_guard lock(guard_);
  if (batches_to_skip_ == 0) return true;
  --batches_to_skip_;
  return false;
}

void Batching::expect(const Batch& batch, const Job& job) {
  using enum Invocation::Packing;
  if (batch.inputs.size() < 2 || !is_worth_trying()) return;
  const bool is_of_calls =
      batch.calls_function && inner_->runs_warm({.calls_function = true, .packing = calls});
  Job whole = job;
  whole.invocation = {.calls_function = batch.calls_function,
                      .input = is_of_calls ? join(batch.inputs, "") : series_of(batch.inputs),
                      .packing = is_of_calls ? calls : series};
  whole.limits.seconds = std::min(job.limits.seconds, batch_seconds);
  whole.limits.output_bytes = std::min(job.limits.output_bytes, most_batched_bytes);
  if (!inner_->runs_warm(whole.invocation)) return;
  Recorder recorder;
  FinishedRuns runs;
  if (inner_->run(whole, recorder)) {
    if (is_of_calls) {
      runs = runs_of_calls(recorder.output, recorder.facts.ended_well());
    } else if (recorder.facts.ended_well()) {
      runs = runs_of_series(recorder.output);
    }
  }
  // The entry has printed what only its server should.
  if (!runs.empty() && runs.back().first >= batch.inputs.size()) runs.clear();

  constexpr int most_doublings = 6;
  const std::lock_guard lock(guard_);
  fruitless_count_ = runs.empty() ? std::min(fruitless_count_ + 1, most_doublings) : 0;
  batches_to_skip_ = (1 << fruitless_count_) / 4;
  if (bytes_held_ > most_batched_bytes) {
    ready_ = {};
    bytes_held_ = 0;
  }
  for (auto& [index, run] : runs) {
    bytes_held_ += batch.inputs[index].size() + run.output.size() + run.facts.stderr_tail.size();
    ready_[batch.calls_function].emplace(batch.inputs[index], std::move(run));
  }
}

std::optional<Finding> Batching::run(const Job& job, Listener& listener) {
  if (job.invocation.arguments.empty() && !job.invocation.is_endless) {
    std::unique_lock lock(guard_);
    if (const auto ready = ready_[job.invocation.calls_function].extract(job.invocation.input)) {
      const auto& [facts, output] = ready.mapped();
      bytes_held_ -= ready.key().size() + output.size() + facts.stderr_tail.size();
      lock.unlock();
      return replay(output, facts, listener);
    }
  }
  return inner_->run(job, listener);
}

}  // namespace golfjudge
