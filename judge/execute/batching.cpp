#include "judge/execute/batching.hpp"

#include "judge/calling/function_result.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr double batch_seconds = 0.5;
constexpr std::int64_t most_batched_bytes = 4 * mebibyte;

// What each call wrote, up to the end of its result's line.
std::vector<std::string_view> outputs_of_calls(std::string_view output, bool ended_well) {
  std::vector<std::string_view> outputs;
  while (true) {
    const std::size_t end = output.find('\n', output.find(result_marker));
    if (end == std::string_view::npos) break;
    outputs.push_back(output.substr(0, end + 1));
    output.remove_prefix(end + 1);
  }
  // Whatever went amiss may have been the last one's doing, after it had given its result.
  if (!outputs.empty() && (!ended_well || !output.empty())) outputs.pop_back();
  return outputs;
}

// In place of its result, a call that raised an error has '!' and the error's words.
Finding replay_call(std::string_view output, Listener& listener) {
  const std::size_t marker = output.find(result_marker);
  const std::string_view result = output.substr(marker + result_marker.size());
  if (!result.starts_with('!')) return replay(output, {}, listener);
  return replay(output.substr(0, marker), {.code = 1, .stderr_tail = std::string(result.substr(1))},
                listener);
}

}  // namespace

void Batching::expect(const Words& calls, const Job& job) {
  Job batch = job;
  batch.invocation = {.calls_function = true, .input = join(calls, ""), .is_batch = true};
  batch.limits.seconds = std::min(job.limits.seconds, batch_seconds);
  batch.limits.output_bytes = std::min(job.limits.output_bytes, most_batched_bytes);
  Recorder recorder;
  if (calls.size() < 2 || !inner_->runs_warm(batch.invocation) || !inner_->run(batch, recorder))
    return;
  const auto outputs = outputs_of_calls(recorder.output, recorder.facts.ended_well());
  if (outputs.size() > calls.size()) return;  // the entry printed a marker of its own
  const std::lock_guard lock(guard_);
  if (bytes_held_ > most_batched_bytes) {
    outputs_.clear();
    bytes_held_ = 0;
  }
  for (std::size_t at = 0; at < outputs.size(); ++at) {
    outputs_.emplace(calls[at], outputs[at]);
    bytes_held_ += calls[at].size() + outputs[at].size();
  }
}

std::optional<Finding> Batching::run(const Job& job, Listener& listener) {
  if (job.invocation.calls_function && job.invocation.arguments.empty()) {
    std::unique_lock lock(guard_);
    if (const auto ready = outputs_.extract(job.invocation.input)) {
      bytes_held_ -= ready.key().size() + ready.mapped().size();
      lock.unlock();
      return replay_call(ready.mapped(), listener);
    }
  }
  return inner_->run(job, listener);
}

}  // namespace golfjudge
