#include <fmt/format.h>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/engine/maintain/language_check.hpp"
#include "judge/entry/building/installing.hpp"
#include "judge/process/worker.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

Supplier given_supplier(const Arguments& arguments) {
  const auto name = arguments.text("from");
  if (!name) return Supplier::either;
  const Words names{"debian", "conda-forge"};
  if (!contains(names, *name)) throw unknown_name("--from", *name, names);
  return *name == names[0] ? Supplier::debian : Supplier::conda;
}

// Absent if it works now.
std::optional<std::string> fault_in_installing(const Language& language,
                                               const Arguments& arguments) {
  const auto check = [&] {
    return check_language(language, std::nullopt, given_isolation(arguments), Start::cold, {});
  };
  const std::vector<Words> commands = install_commands(language, given_supplier(arguments));
  if (!arguments.has("dry-run") && check().verdict == Verdict::accepted) return std::nullopt;
  if (commands.empty())
    return "there is no command that installs it so. " + install_advice(language);
  for (const Words& command : commands) {
    print(printable(shell_join(command)) + "\n");
    std::fflush(stdout);
    if (arguments.has("dry-run")) continue;
    if (const int code = run_attended(command); code != 0)
      return fmt::format("{} ended with status {}", command[0], code);
  }
  if (arguments.has("dry-run")) return std::nullopt;
  const Judgement after = check();
  if (after.verdict == Verdict::accepted) return std::nullopt;
  return "it was installed, but fails its self-test: " + after.message;
}

int run_install(const Arguments& arguments) {
  if (arguments.operands.empty())
    throw UserError("install needs a LANGUAGE; 'golfjudge doctor' says which are missing");
  std::vector<const Language*> chosen;
  for (const std::string& id : arguments.operands) chosen.push_back(&language_by_id(id));
  int code = exit_success;
  for (const Language* language : chosen) {
    const auto fault = fault_in_installing(*language, arguments);
    if (fault) code = exit_cannot_say;
    if (fault || !arguments.has("dry-run"))
      print(printable(language->id) + ": " + printable_message(fault.value_or("works"), "  ") +
            "\n");
  }
  return code;
}

}  // namespace

Command install_command() {
  return {"install",
          "Install languages, into your own folder where that can be done",
          {"[LANGUAGE...]"},
          {{"Options",
            {{"from", "PLACE",
              "Take packages from debian or conda-forge (default: conda-forge, if micromamba, "
              "mamba or conda is here)"},
             {"dry-run", "", "Only print the commands"},
             isolation_option}}},
          {"golfjudge install jelly haskell", "golfjudge install r --from debian --dry-run"},
          run_install};
}

}  // namespace golfjudge
