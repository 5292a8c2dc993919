#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "judge/execute/executor.hpp"

namespace golfjudge {

struct SanitizerReport {
  std::string message;  // what went wrong, and on which line
  std::string text;     // as the sanitizer put it
};

// Absent unless that output shows a fault of the entry's. A leak, a deep stack or a lack of memory
// is none, and a plain crash is one only if the usual build `has_crashed` too.
std::optional<SanitizerReport> read_sanitizer_report(std::string_view errors, const Entry& entry,
                                                     bool is_function, bool has_crashed);

// A second build of an entry, which reports undefined behaviour. Nothing else that it does counts.
// Different lanes may be used at once.
class Sanitizer {
 public:
  using Starter = std::function<std::unique_ptr<Executor>(const Program&)>;

  Sanitizer(Entry entry, Isolation isolation, Words secrets, std::stop_token stop, Starter start);

  // Else it is built when first needed.
  void build_in_background();
  // Repeats a job that ended so in the usual build. Throws Stopped.
  std::optional<SanitizerReport> report_on(Job job, const RunFacts& usual);
  // Why it has checked nothing, though it was asked to.
  std::optional<std::string> trouble();

 private:
  void build(const std::stop_token& stop);

  Entry entry_;
  const Isolation isolation_;
  const Words secrets_;
  const std::stop_token stop_;
  const Starter start_;
  std::mutex building_;
  std::unique_ptr<Program> program_;
  std::unique_ptr<Executor> executor_;  // null if it can't be built
  std::mutex guard_;
  std::string trouble_;
  std::atomic<bool> has_checked_ = false;
  std::jthread builder_;  // last, so that it ends first
};

}  // namespace golfjudge
