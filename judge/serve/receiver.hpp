#pragma once

// Takes problems from the browser extension Competitive Companion, and makes a folder of each.

#include <stop_token>

#include "judge/challenge/forms/tests.hpp"

namespace golfjudge {

// One of these is called at a time.
struct Reception {
  std::function<void(int port, bool is_known_to_the_extension)> listening;
  std::function<void(const fs::path& folder, const Tests& problem)> received;
  std::function<void(const std::string& cause)> refused;
};

// Until the stop. Without a port, takes the first that is free of those that the extension sends
// to. Throws UserError if there is none, or if `home` can't be written to.
void receive_problems(const fs::path& home, std::optional<int> port, const Reception& reception,
                      const std::stop_token& stop);

}  // namespace golfjudge
