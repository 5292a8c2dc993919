#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/export/formats.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string export_format_names() {
  return join(names_of(export_formats(), &ExportFormat::name), ", ");
}

int run_export(const Arguments& arguments) {
  const auto format_name = arguments.text("format");
  if (!format_name) throw UserError("export needs --format, one of " + export_format_names());
  const ExportFormat& format = export_format(*format_name);
  const fs::path out = arguments.text("out").value_or("");
  if (out.empty() || out == "-")
    throw UserError("export needs --out PATH, a file or folder to write");
  const Challenge challenge = given_challenge(arguments);
  if (challenge.package || challenge.referee)
    throw UserError(challenge.id() +
                    (challenge.package ? " is a package already" : " is interactive") +
                    ", and an export would judge it otherwise");
  if (const Terms& terms = challenge.terms;
      terms.endless || terms.quine || terms.restrict_source() || terms.runs > 1)
    throw UserError(
        "other judges have nothing like 'endless', 'quine', 'forbid', 'require' or 'runs', so an "
        "export would judge " +
        challenge.id() + " otherwise");
  for (const char* part : {"examples", "cases", "regressions"}) {
    if (!challenge.folder.empty())
      require_outside(challenge.folder / part, out, "part of the test set");
  }

  Package package = start_package(challenge, given_tiers(arguments), given_effort(arguments),
                                  given_jobs(arguments));
  format.write(package, out);
  if (arguments.has("json")) {
    print_json({{"challenge", challenge.id()},
                {"export_format", format.name},
                {"path", fs::absolute(out).string()},
                {"cases", package.cases.size()},
                {"notes", package.notes}});
    return exit_success;
  }
  print(printable(fmt::format("{}: {} written to {}", challenge.id(),
                              count_of(std::ssize(package.cases), "case"), out.string())) +
        "\n");
  for (const std::string& note : package.notes) print("note: " + printable(note) + "\n");
  return exit_success;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a challenge as a test script, or for another judge",
          {"CHALLENGE"},
          {{"Options",
            {{"format", "FORMAT", "One of " + export_format_names()},
             {"out", "PATH", "The script or the folder to write"},
             large_option,
             disputed_option,
             effort_option,
             jobs_option,
             isolation_option,
             trust_option,
             json_option}}},
          {"golfjudge export bagatelle --format sh --out test",
           "golfjudge export knight --format icpc-2025-09 --out knighttour"},
          run_export};
}

}  // namespace golfjudge
