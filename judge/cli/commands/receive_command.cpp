#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/listing.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "judge/serve/receiver.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Words notes_on_received(const Tests& problem) {
  Words notes = problem.problem->cautions();
  if (problem.cases.empty())
    notes.emplace_back("it came with no samples; put some there as NAME.in and NAME.out");
  return notes;
}

void tell_of_port(int port, bool is_known) {
  print(
      fmt::format("Listening on 127.0.0.1:{}\n{}Click the extension's button on a problem or a "
                  "contest. Ctrl-C ends.\n",
                  port, is_known ? "" : "Add that port under the extension's \"Custom ports\".\n"));
}

void tell_of_folder(const fs::path& folder, const Tests& problem) {
  print(fmt::format("{}  {}{}\n{}", stdout_palette().bold(printable(shell_quote(folder.native()))),
                    count_of(std::ssize(problem.cases), "sample"), limits_of(*problem.problem),
                    notes_text(notes_on_received(problem), stdout_palette())));
}

void tell_of_folder_in_json(const fs::path& folder, const Tests& problem) {
  print(json_document({{"folder", folder.string()},
                       {"title", problem.problem->title},
                       {"cases", problem.cases.size()},
                       {"notes", notes_on_received(problem)}}));
}

int run_receive(const Arguments& arguments) {
  const auto port = arguments.integer("port", 0, 65535);
  const fs::path home = arguments.operands[0];
  require_not_installed(home);
  Reception reception{
      tell_of_port, tell_of_folder, [](const std::string& cause) {
        std::fputs(("golfjudge: not received: " + printable_lines(cause) + "\n").c_str(), stderr);
      }};
  if (arguments.has("json")) {
    reception.listening = [](int bound, bool /*is_known*/) {
      print(json_document({{"port", bound}}));
    };
    reception.received = tell_of_folder_in_json;
  }
  catch_interrupts();
  receive_problems(home, port, reception, interrupt_token());
  return exit_success;
}

}  // namespace

Command receive_command() {
  return {"receive",
          "Make a folder of each problem that Competitive Companion sends",
          {"DIR"},
          {{"Options",
            {{"port", "N", "0 for any that is free (default: a free one that the extension knows)"},
             json_option}}},
          {"golfjudge receive contest", "golfjudge judge contest/a-watermelon a.cpp"},
          run_receive};
}

}  // namespace golfjudge
