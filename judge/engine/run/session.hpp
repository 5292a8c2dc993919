#pragma once

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

struct ProgressStep {
  std::string phase;
  std::int64_t done = 0;
  std::optional<double> fraction;
};

// What holds for every entry in one request.
struct Session {
  Challenge challenge;
  Isolation isolation = Isolation::limits_only;
  int jobs = 1;
  Tiers tiers;
  Effort effort;
  bool allows_warm = true;
  Words secrets;  // expected outputs, wherever they are
  std::function<void(const ProgressStep&)> show_progress = [](const ProgressStep& /*step*/) {};
  std::stop_token stop;

  // With the challenge's own.
  Words all_secrets() const {
    Words all = secrets;
    append(all, challenge.secrets);
    if (!challenge.folder.empty()) all.push_back(fs::absolute(challenge.folder));
    return all;
  }
};

}  // namespace golfjudge
