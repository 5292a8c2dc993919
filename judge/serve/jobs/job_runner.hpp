#pragma once

#include <condition_variable>
#include <mutex>

#include "judge/entry/head_start_stock.hpp"
#include "judge/serve/jobs/jobs.hpp"

namespace golfjudge {

// Runs the page's jobs, a few at once. Any thread may call it.
class JobRunner {
 public:
  static constexpr std::size_t most_jobs = 6;

  JobRunner(const Workplace& place, std::stop_token shutdown)
      : place_(place), shutdown_(std::move(shutdown)) {}

  // A place among those that run, until it is dropped. Null if none comes free within a second,
  // which is long enough for a cancelled job to end.
  std::shared_ptr<void> admit(const std::string& id);
  // Sends a line of JSON with the progress every so often, and last one with the result or the
  // error. Once `send` fails, nobody is waiting, and the job is cancelled.
  void run(const Form& form, const std::function<bool(const std::string&)>& send);
  // The job ends early, with the best that it has.
  void stop(const std::string& id);

 private:
  bool is_stopped(const std::string& id);

  const Workplace& place_;
  std::stop_token shutdown_;
  HeadStartStock head_starts_;
  std::mutex guard_;
  std::condition_variable has_room_;
  std::multimap<std::string, bool> running_;  // whether each is to stop
};

}  // namespace golfjudge
