#pragma once

// How a checker or an interactor is called, and what its exit status says.

#include <map>

#include "judge/base/files.hpp"
#include "judge/execute/executor.hpp"

namespace golfjudge {

enum class CheckerProtocol { icpc, testlib, oj };

// In its folder. A testlib interactor writes the second, where a checker reads it.
constexpr const char* judge_message_file = "judgemessage.txt";
constexpr const char* checked_output_file = "golfjudge.out";

struct Handover {
  Invocation invocation;
  std::map<std::string, std::string> files;  // to be put in the folder
};

Handover handover(CheckerProtocol protocol, const fs::path& folder, const Briefing& briefing,
                  const std::string& output);

constexpr int accepting_status(CheckerProtocol protocol) {
  return protocol == CheckerProtocol::icpc ? 42 : 0;
}

// Under two of the protocols, an uncaught exception exits just as a rejection does.
constexpr bool is_rejecting_status(CheckerProtocol protocol, int status, bool has_crashed) {
  if (protocol == CheckerProtocol::icpc) return status == 43;
  return !has_crashed && status != 0 && (protocol == CheckerProtocol::oj || status <= 2);
}

}  // namespace golfjudge
