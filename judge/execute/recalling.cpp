#include "judge/execute/recalling.hpp"

#include <fmt/format.h>

#include <utility>

#include "judge/process/ending.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t longest_recalled = 1 << 16;
constexpr std::size_t most_recalled_bytes = 64 << 20;  // room for the largest table's runs

// Copies a short run on its way to another listener.
class Tap final : public Listener {
 public:
  explicit Tap(Listener& listener) : listener_(listener) {}

  void reset() override { listener_.reset(); }
  void started() override { listener_.started(); }
  void hear(std::string_view chunk) override {
    is_whole &= run.output.size() + chunk.size() <= longest_recalled;
    run.output += chunk.substr(0, longest_recalled - run.output.size());
    listener_.hear(chunk);
  }
  bool has_heard_enough() const override {
    const bool is_cut_off = listener_.has_heard_enough();
    is_whole &= !is_cut_off;
    return is_cut_off;
  }
  Finding end(const RunFacts& facts) override {
    run.facts = facts;
    return listener_.end(facts);
  }

  Captured run;
  mutable bool is_whole = true;

 private:
  Listener& listener_;
};

// All that can change a run, but for its time limit.
std::string identity_of(const Job& job) {
  const Invocation& given = job.invocation;
  return fmt::format("{} {} {} {} {} {}{}", given.calls_function, given.is_endless,
                     job.limits.memory_bytes, job.limits.output_bytes, given.input.size(),
                     given.input, shell_join(given.arguments));
}

}  // namespace

bool Recalling::Kept::stands_for(const Job& job) const {
  if (job.recall == Recall::never || (job.recall == Recall::unjudged && is_judged)) return false;
  if (facts.ending == Ending::time_limit) return job.limits.seconds <= seconds;
  const Usage& used = facts.usage;
  return std::max(used.cpu_ms, used.wall_ms - used.queued_ms) <= job.limits.seconds * 1e3;
}

Recalling::Kept* Recalling::recalled_for(const Job& job, const std::string& identity) {
  const auto known = runs_.find(identity);
  return known != runs_.end() && known->second.stands_for(job) ? &known->second : nullptr;
}

void Recalling::expect(const Batch& batch, const Job& job) {
  if (job.recall == Recall::never) return inner_->expect(batch, job);
  std::unique_lock lock(guard_);
  Batch unknown = batch;
  Job one = job;
  std::erase_if(unknown.inputs, [&](const std::string& input) {
    one.invocation.input = input;
    return recalled_for(one, identity_of(one)) != nullptr;
  });
  lock.unlock();
  inner_->expect(unknown, job);
}

std::optional<Finding> Recalling::run(const Job& job, Listener& listener) {
  if (job.recall == Recall::never || job.invocation.input.size() > longest_recalled)
    return inner_->run(job, listener);
  throw_if_stopped(job.stop);
  std::string identity = identity_of(job);
  std::unique_lock lock(guard_);
  if (Kept* known = recalled_for(job, identity)) {
    known->is_judged |= job.recall == Recall::unjudged;
    const Captured earlier = *known;
    lock.unlock();
    return replay(earlier.output, earlier.facts, listener);
  }
  const std::string start = job.invocation.is_endless ? endless_starts_[identity] : "";
  lock.unlock();
  if (!start.empty()) {
    listener.reset();
    listener.started();
    listener.hear(start);
    if (listener.has_heard_enough()) return listener.end({});
  }
  Tap tap(listener);
  auto finding = inner_->run(job, tap);
  lock.lock();
  if (job.invocation.is_endless && tap.run.output.size() > endless_starts_[identity].size())
    endless_starts_[identity] = tap.run.output;
  if (finding && tap.is_whole &&
      (kept_to_limits(tap.run.facts) || tap.run.facts.ending == Ending::time_limit) &&
      bytes_held_ < most_recalled_bytes) {
    bytes_held_ += identity.size() + tap.run.output.size() + tap.run.facts.stderr_tail.size();
    if (const auto known = runs_.find(identity);
        known != runs_.end() && !kept_to_limits(known->second.facts))
      runs_.erase(known);
    runs_.emplace(std::move(identity),
                  Kept{std::move(tap.run), job.limits.seconds, job.recall == Recall::unjudged});
  }
  return finding;
}

}  // namespace golfjudge
