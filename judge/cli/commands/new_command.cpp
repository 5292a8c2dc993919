#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/challenge/hosted/starter.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/printable.hpp"

namespace golfjudge {
namespace {

int run_new(const Arguments& arguments) {
  const fs::path folder = arguments.operands[0];
  require_not_installed(folder);
  const auto files = starter_files();
  for (const auto& [name, content] : files) {
    if (fs::exists(fs::symlink_status(folder / name))) {
      throw UserError((folder / name).string() + " already exists; nothing was written");
    }
  }
  Words written;
  for (const auto& [name, content] : files) {
    write_file(folder / name, content);
    written.push_back(name);
  }
  if (arguments.has("json")) {
    print_json({{"folder", folder.string()}, {"files", written}});
    return exit_success;
  }
  // With a slash, it can't be taken for a built-in challenge.
  const std::string place = shell_quote((folder / "").native());
  print(printable_lines(
      fmt::format("Wrote a working challenge to {0}. Try it, then make it your own:\n"
                  "  golfjudge judge {0} {0}entries/right.py\n"
                  "  golfjudge fuzz {0} {0}entries/wrong.py\n",
                  place)));
  return exit_success;
}

}  // namespace

Command new_command() {
  return {"new",
          "Write a small working challenge to start your own from",
          {"DIR"},
          {{"Options", {json_option}}},
          {"golfjudge new my-challenge"},
          run_new};
}

}  // namespace golfjudge
