#include "judge/execute/optimising.hpp"

#include <chrono>
#include <future>

namespace golfjudge {
namespace {

class Unheeding final : public Listener {
 public:
  void reset() override {}
  void hear(std::string_view /*output*/) override {}
  Finding end(const RunFacts& /*facts*/) override { return {}; }
};

// Finds out, beside a long run, whether another build runs out of time too. An endless entry then
// takes one time limit on the clock, and not one for each build.
class RunBeside {
 public:
  using Build = std::function<Executor*(const std::stop_token&)>;

  RunBeside(const Job& job, Build build) : job_(job), build_(std::move(build)) {}
  RunBeside(const RunBeside&) = delete;
  RunBeside& operator=(const RunBeside&) = delete;
  ~RunBeside() {
    if (given_up_) given_up_->request_stop();
  }

  void start_if_due() {
    const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - made_;
    if (given_up_ || waited.count() < std::max(least_wait_seconds, job_.limits.seconds / 10))
      return;
    Job job = job_;
    job.stop = given_up_.emplace().get_token();
    job.is_unwanted = nullptr;
    is_late_ = std::async(std::launch::async, [this, job] {
      Executor* const executor = build_(job.stop);
      Unheeding listener;
      return executor != nullptr && executor->run(job, listener).value_or(Finding()).is_late;
    });
  }

  // False if it never started.
  bool is_late() {
    if (!is_late_.valid()) return false;
    while (is_late_.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      throw_if_stopped(job_.stop);
      if (job_.is_unwanted && job_.is_unwanted()) throw Stopped();
    }
    return is_late_.get();
  }

 private:
  static constexpr double least_wait_seconds = 0.5;

  const Job& job_;
  const Build build_;
  const std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
  std::optional<std::stop_source> given_up_;
  std::future<bool> is_late_;
};

}  // namespace

Executor* Optimising::optimised(const std::stop_token& stop) {
  std::call_once(built_, [&] {
    optimised_program_ = program_.optimised(stop);
    // With flags of its own now, it can't be optimised again.
    if (optimised_program_) optimised_ = make_executor(*optimised_program_, false);
  });
  return optimised_.get();
}

std::optional<Finding> Optimising::run(const Job& job, Listener& listener) {
  // A run with less time only looks out for loops, and settles nothing.
  constexpr double least_seconds = 0.25;
  if (job.limits.seconds < least_seconds && job.purpose != Purpose::verdict)
    return inner_->run(job, listener);
  RunBeside beside(job, [this](const std::stop_token& stop) { return optimised(stop); });
  std::optional<Job> watched;
  if (job.may_run_beside) {
    // This is asked from time to time during a run.
    watched.emplace(job).is_unwanted = [&] {
      beside.start_if_due();
      return job.is_unwanted && job.is_unwanted();
    };
  }
  auto usual = inner_->run(watched ? *watched : job, listener);
  if (usual && usual->is_late && beside.is_late()) return usual;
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
