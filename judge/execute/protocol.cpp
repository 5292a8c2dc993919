#include "judge/execute/protocol.hpp"

namespace golfjudge {

Handover handover(CheckerProtocol protocol, const fs::path& folder, const Briefing& briefing,
                  const std::string& output) {
  Handover given;
  const auto add_file = [&](const char* name, const std::string& content) {
    given.files[name] = content;
    given.invocation.arguments.push_back(folder / name);
  };
  add_file("golfjudge.in", briefing.input);
  if (protocol != CheckerProtocol::icpc) add_file(checked_output_file, output);
  add_file("golfjudge.ans", briefing.answer);
  if (protocol == CheckerProtocol::icpc) {
    given.invocation.arguments.push_back(folder / "");
    given.invocation.input = output;
  }
  append(given.invocation.arguments, briefing.arguments);
  return given;
}

}  // namespace golfjudge
