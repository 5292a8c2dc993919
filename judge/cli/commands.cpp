#include "judge/cli/commands.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/cli/common_options.hpp"
#include "judge/cli/manual.hpp"
#include "judge/cli/output.hpp"
#include "judge/entry/building/precompiled_header.hpp"
#include "judge/process/stop.hpp"
#include "judge/report/doubts.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string overview() {
  std::string text =
      "golfjudge judges code-golf entries, and finds the smallest input that breaks one.\n\n"
      "Usage: golfjudge COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const Command& command : all_commands()) {
    text += fmt::format("  {:<8}{}\n", command.name, command.summary);
  }
  return text + fmt::format(R"(
CHALLENGE is a file of tests (- for stdin), a folder, an ICPC package, or one of
{}.
ENTRY is a source file, a saved answer (.md), or a TIO or ATO link.
Exit codes: 0 accepted, 1 the entry's fault, 2 bad arguments or input, 3 the judge can't say.

Examples:
  golfjudge judge tests.txt answer.py
  golfjudge fuzz short.py --against long.py --input 'a: list(int(-99..99), 1..50)'
  golfjudge audit tests.txt reference.py
  golfjudge judge bagatelle answer.rb
  golfjudge fuzz robozzle answer.js
  golfjudge post answer.py tests.txt
  golfjudge serve
  golfjudge judge --help
)",
                            join(built_in_challenge_ids(), ", "));
}

bool has_option(const Words& words, std::string_view option) {
  const auto dashes = std::ranges::find(words, "--");
  return std::find(words.begin(), dashes, option) != dashes;
}

int dispatch(const Words& words) {
  const bool wants_help = words[1] == "help" || words[1] == "--help" || words[1] == "-h";
  if (words[1] == "--version" || (wants_help && words.size() == 2)) {
    print(wants_help ? overview() : "golfjudge " GOLFJUDGE_VERSION "\n");
    return exit_success;
  }
  if (words[1] == "--man-page" || words[1] == "--bash-completion") {
    print(words[1] == "--man-page" ? man_page() : bash_completion());
    return exit_success;
  }
  if (words[1] == "--precompile") {
    precompile_usual_headers();
    return exit_success;
  }
  const std::vector<Command> commands = all_commands();
  const std::string& name = words[wants_help ? 2 : 1];
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end())
    throw unknown_name("command", name, names_of(commands, &Command::name));
  if (wants_help || has_option(words, "--help") || has_option(words, "-h")) {
    print(help_text(*command));
    return exit_success;
  }
  const Arguments arguments(words[0], *command, {words.begin() + 2, words.end()});
  // Every option that names something to write, though `regen --check` only reads its --out.
  for (const char* option : {"out", "save", "html", "junit"}) {
    if (const auto path = arguments.text(option); path && !arguments.has("check"))
      require_not_installed(*path);
  }
  return command->run(arguments);
}

int complain(const Words& words, const std::string& cause, int code) {
  std::fputs(("golfjudge: " + printable_lines(cause) + "\n").c_str(), stderr);
  if (has_option(words, "--json")) {
    Json object{{"error", cause}};
    if (code != exit_bad_input)
      object.update(conclusion_json({.doubts = {{Cause::reference, Scope::pass, cause}}}));
    std::fputs(json_document(object).c_str(), stdout);
  }
  return code;
}

}  // namespace

std::vector<Command> all_commands() {
  return {
      judge_command(),   cases_command(), fuzz_command(),    audit_command(),  rank_command(),
      post_command(),    serve_command(), receive_command(), verify_command(), score_command(),
      solve_command(),   check_command(), show_command(),    gen_command(),    regen_command(),
      new_command(),     merge_command(), export_command(),  list_command(),   doctor_command(),
      install_command(),
  };
}

int run_command_line(const Words& words) {
  if (words.size() < 2) {
    std::fputs(overview().c_str(), stderr);
    return exit_bad_input;
  }
  try {
    return dispatch(words);
  } catch (const UserError& error) {
    return complain(words, error.what(), exit_bad_input);
  } catch (const fs::filesystem_error& error) {
    if (error.path1().empty()) return complain(words, error.what(), exit_bad_input);
    return complain(words, error.path1().string() + ": " + error.code().message(), exit_bad_input);
  } catch (const Stopped&) {
    return complain(words, "interrupted", interrupted_exit_code());
  } catch (const std::exception& error) {
    return complain(words, error.what(), exit_cannot_say);
  }
}

}  // namespace golfjudge
