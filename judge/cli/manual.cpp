#include "judge/cli/manual.hpp"

#include <fmt/format.h>

#include "judge/cli/commands.hpp"
#include "judge/entry/language/language.hpp"
#include "judge/export/formats.hpp"
#include "judge/export/templates.hpp"
#include "judge/process/installation.hpp"
#include "judge/process/isolation.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Text that roff prints as it is, and that can be pasted from the page.
std::string roff(std::string text) {
  text = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replace_all(replace_all(text, "'", "\\(aq"), "`", "\\(ga");
}

std::string man_section(const Command& command) {
  std::string text = fmt::format(".SS golfjudge {} {}\n{}.\n", command.name,
                                 join(command.operands, " "), roff(command.summary));
  for (const OptionGroup& group : command.groups) {
    text += fmt::format(".PP\n{}:\n", roff(group.title));
    for (const Option& option : group.options) {
      text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff("--" + option.name),
                          roff(option.value), roff(option.about));
    }
  }
  text += ".PP\nExamples:\n.PP\n.RS\n.EX\n";
  for (const std::string& example : command.examples) text += roff(example) + "\n";
  return text + ".EE\n.RE\n";
}

std::string completion_row(const Command& command) {
  Words options{"--help"};
  Words with_values;
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      options.push_back("--" + option.name);
      if (!option.value.empty()) with_values.push_back(options.back());
    }
  }
  return fmt::format("{}|{}|{}|{}\n", command.name, join(command.operands, " "), join(options, " "),
                     join(with_values, " "));
}

// Not those of whoever builds the package.
Words built_in_language_ids() {
  Words ids;
  for (const Language& language : languages()) {
    if (language.folder == installation().languages || built_in_language(language.id) != nullptr)
      ids.push_back(language.id);
  }
  return ids;
}

}  // namespace

std::string man_page() {
  std::string sections;
  for (const Command& command : all_commands()) sections += man_section(command);
  return export_template("golfjudge.1", {{"VERSION", GOLFJUDGE_VERSION},
                                         {"CHALLENGES", join(built_in_challenge_ids(), ", ")},
                                         {"COMMANDS", std::string(trim_end(sections))}});
}

std::string bash_completion() {
  const std::vector<Command> commands = all_commands();
  std::string table;
  for (const Command& command : commands) table += completion_row(command);
  Words levels;
  for (const Isolation level : isolation_levels) levels.push_back(isolation_name(level));
  return export_template("completion.bash",
                         {{"TABLE", table},
                          {"COMMANDS", join(names_of(commands, &Command::name), " ")},
                          {"CHALLENGES", join(built_in_challenge_ids(), " ")},
                          {"LANGUAGES", join(built_in_language_ids(), " ")},
                          {"FORMATS", join(names_of(export_formats(), &ExportFormat::name), " ")},
                          {"LEVELS", join(levels, " ")}});
}

}  // namespace golfjudge
