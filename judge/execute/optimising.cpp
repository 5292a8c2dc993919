#include "judge/execute/optimising.hpp"

namespace golfjudge {

Executor* Optimising::optimised(const std::stop_token& stop) {
  std::call_once(built_, [&] {
    optimised_program_ = program_.optimised(stop);
    // With flags of its own now, it can't be optimised again.
    if (optimised_program_) optimised_ = make_executor(*optimised_program_, false);
  });
  return optimised_.get();
}

std::optional<Finding> Optimising::run(const Job& job, Listener& listener) {
  auto usual = inner_->run(job, listener);
  Executor* const faster = usual && usual->is_late ? optimised(job.stop) : nullptr;
  if (faster == nullptr) return usual;
  auto quick = faster->run(job, listener);
  const bool is_surprise = quick && quick->repeat == Finding::Repeat::always;
  if (!quick || quick->is_late || (has_proved_alike_ && !is_surprise)) return quick;

  // An optimiser may change what such code does. The usual build shows that, given more time.
  constexpr double times_as_long = 10;
  Job unhurried = job;
  unhurried.limits.seconds *= times_as_long;
  const auto slow = inner_->run(unhurried, listener);
  const bool is_alike = slow && slow->signature == quick->signature;
  if (is_alike) has_proved_alike_ = true;
  const bool stands = is_alike || (slow && slow->is_late && !is_surprise);
  // It is the listener's last run that counts.
  return (stands ? *faster : *inner_).run(job, listener);
}

}  // namespace golfjudge
