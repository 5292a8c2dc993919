#pragma once

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

struct ProgressStep {
  std::string phase;
  std::int64_t done = 0;
  std::optional<double> fraction;
};

// Which cases also run under the sanitizers. `some` is only for fuzzing.
enum class Sanitizing { none, some, all };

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
  Sanitizing sanitizing = Sanitizing::none;
  bool tries_only_likely_calls = false;

  // For entries other than the one that is being judged.
  Session unsanitized() const {
    Session plain = *this;
    plain.sanitizing = Sanitizing::none;
    return plain;
  }

  // With the challenge's own.
  Words all_secrets() const {
    Words all = secrets;
    append(all, challenge.secrets);
    if (!challenge.folder.empty()) all.push_back(fs::absolute(challenge.folder));
    return all;
  }
};

}  // namespace golfjudge
