#include "judge/execute/warm_then_cold.hpp"

namespace golfjudge {

constexpr double first_warm_seconds = 0.25;

WarmThenCold::WarmThenCold(std::unique_ptr<Executor> warm, std::unique_ptr<Executor> cold,
                           std::function<bool()> is_fit, double start_seconds)
    : warm_(std::move(warm)),
      cold_(std::move(cold)),
      is_fit_(std::move(is_fit)),
      warm_seconds_(first_warm_seconds + start_seconds) {}

bool WarmThenCold::runs_warm(const Invocation& invocation) {
  if (!warm_->runs_warm(invocation)) return false;
  std::call_once(fitness_asked_, [&] { is_unable_ = !is_fit_(); });
  return !is_unable_ && !has_disagreed_;
}

bool WarmThenCold::was_too_slow_warm(const Job& job) {
  if (job.recall == Recall::never || job.purpose != Purpose::sweep) return false;
  const std::lock_guard lock(guard_);
  return slow_inputs_.contains(job.invocation.input);
}

std::optional<Finding> WarmThenCold::run(const Job& job, Listener& listener) {
  using enum Finding::Repeat;
  if (job.purpose == Purpose::verdict || !runs_warm(job.invocation) || was_too_slow_warm(job))
    return cold_->run(job, listener);
  std::optional<Job> shortened;
  if (const double seconds = warm_seconds_;
      job.purpose == Purpose::sweep && job.limits.seconds > 4 * seconds)
    shortened.emplace(job).limits.seconds = seconds;
  auto warm = warm_->run(shortened ? *shortened : job, listener);
  if (!warm) {
    is_unable_ = true;
    return cold_->run(job, listener);
  }
  if (shortened && warm->is_late) {
    auto cold = cold_->run(job, listener);
    if (cold && !cold->is_late) warm_seconds_ = 4 * shortened->limits.seconds;
    const std::lock_guard lock(guard_);
    if (job.recall != Recall::never && job.invocation.arguments.empty())
      slow_inputs_.insert(job.invocation.input);
    return cold;
  }
  const bool needs_cold = warm->repeat == always || (warm->repeat == if_sampled && job.is_sample);
  if (job.purpose == Purpose::probe || !needs_cold) return warm;
  auto cold = cold_->run(job, listener);
  if (cold && cold->signature != warm->signature) has_disagreed_ = true;
  return cold;
}

}  // namespace golfjudge
