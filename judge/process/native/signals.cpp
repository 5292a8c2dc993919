#include "judge/process/native/signals.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <csignal>

namespace golfjudge::native {

void ImitatedSignals::look_at_real_ones() {
  for (std::size_t place = 0; place < actions_.size(); ++place)
    system_call(SYS_rt_sigaction, place + 1, nullptr, &actions_[place], sizeof mask_);
  system_call(SYS_rt_sigprocmask, long{SIG_BLOCK}, nullptr, &mask_, sizeof mask_);
}

long ImitatedSignals::set_action(const SystemCall& call) {
  const int number = static_cast<int>(call.arguments[0]);
  const auto* wanted = at_address<const Action>(call.arguments[1]);
  auto* former = at_address<Action>(call.arguments[2]);
  require(call.arguments[3] == sizeof mask_);
  if (number < 1 || number > std::ssize(actions_)) return -EINVAL;
  if (wanted != nullptr && (number == SIGKILL || number == SIGSTOP)) return -EINVAL;
  const Action old = actions_[number - 1];
  if (wanted != nullptr) actions_[number - 1] = *wanted;
  if (former != nullptr) *former = old;
  return 0;
}

long ImitatedSignals::set_mask(const SystemCall& call) {
  constexpr std::uint64_t unblockable = 1U << (SIGKILL - 1) | 1U << (SIGSTOP - 1);
  const int how = static_cast<int>(call.arguments[0]);
  const auto* given = at_address<const std::uint64_t>(call.arguments[1]);
  auto* former = at_address<std::uint64_t>(call.arguments[2]);
  require(call.arguments[3] == sizeof mask_);
  const std::uint64_t old = mask_;
  if (given != nullptr) {
    require(how == SIG_BLOCK || how == SIG_UNBLOCK || how == SIG_SETMASK);
    mask_ = how == SIG_BLOCK ? old | *given : how == SIG_UNBLOCK ? old & ~*given : *given;
    mask_ &= ~unblockable;
  }
  if (former != nullptr) *former = old;
  return 0;
}

}  // namespace golfjudge::native

#endif
