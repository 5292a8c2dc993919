#pragma once

#include "judge/process/native/system_call.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

namespace golfjudge::native {

// What a run has asked of signals. None is ever delivered to it: a real one ends the process, and
// the run is left out. A copy holds all of its state.
class ImitatedSignals {
 public:
  void look_at_real_ones();
  long set_action(const SystemCall& call);
  long set_mask(const SystemCall& call);
  bool has_default_effect(int number) const {
    return actions_[number - 1].handler == 0 && (mask_ >> (number - 1) & 1) == 0;
  }

 private:
  // As the kernel takes it.
  struct Action {
    std::uintptr_t handler;
    std::uint64_t flags;
    std::uintptr_t restorer;
    std::uint64_t mask;
  };

  std::array<Action, 64> actions_;
  std::uint64_t mask_;
};

}  // namespace golfjudge::native

#endif
