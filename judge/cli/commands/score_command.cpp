#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/engine/interpret/subject.hpp"
#include "judge/entry/naming.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

int run_score(const Arguments& arguments) {
  Entry entry = load_entry(arguments.operands[0], given_entry_options(arguments));
  charge_for_name(entry, [&] { return given_isolation(arguments); });
  const Report report = describe_entry(entry);
  if (arguments.has("json")) {
    const Json whole = report_json(report);
    Json object;
    for (const char* key : {"language", "bytes", "chars", "claimed_score", "notes", "exact_bytes",
                            "exact_claim", "claim_agrees"}) {
      if (whole.contains(key)) object[key] = whole[key];
    }
    print_json(object);
  } else {
    if (report.bytes) {
      print(
          (report.exact_bytes ? report.score_text() + " bytes" : count_of(*report.bytes, "byte")) +
          ", " + count_of(*report.chars, "character") +
          (report.language.empty() ? "" : " (" + printable(report.language_name) + ")") + "\n");
    }
    print(notes_text(report.notes, stdout_palette()));
  }
  return report.bytes ? exit_success : exit_cannot_say;
}

}  // namespace

Command score_command() {
  OptionGroup group{"Options", {json_option, trust_option}};
  for (const char* name : {"lang", "header", "footer", "count-final-newline"})
    group.options.push_back(entry_option(name));
  return {"score",
          "Count an entry's bytes and characters",
          {"ENTRY"},
          {group},
          {"golfjudge score answer.rb", "golfjudge score answer.txt --lang jelly"},
          run_score};
}

}  // namespace golfjudge
