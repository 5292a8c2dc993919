#include <fmt/format.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/engine/maintain/library_upkeep.hpp"
#include "judge/engine/maintain/recorded_cases.hpp"
#include "judge/package/library/problem.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string regen_line(const Challenge& challenge, const FuzzSummary& coverage,
                       const std::string& outcome) {
  Words parts{count_of(coverage.distinct_cases, "distinct case"), coverage_text(coverage)};
  std::erase(parts, "");
  return printable(fmt::format("{}: {}; {}", challenge.id(), join(parts, ", "), outcome)) + "\n";
}

bool is_from_the_library(const Challenge& challenge) {
  return challenge.package && challenge.package->library;
}

Challenge challenge_to_regenerate(const Arguments& arguments, const std::string& name) {
  Challenge challenge = named_challenge(arguments, name);
  const InputChoice inputs = given_inputs(arguments);
  if (!inputs.spec && !inputs.generator) return challenge;
  if ((!challenge.package || is_from_the_library(challenge)) && !arguments.has("out"))
    throw UserError("--input and --generator make a set of your own; say where with --out DIR");
  for (const std::string& line : challenge.unchecked) fmt::print(stderr, "{}\n", printable(line));
  return with_inputs(std::move(challenge), inputs, given_hosting(arguments));
}

struct Regenerated {
  fs::path folder;
  FuzzSummary coverage;
  Words differences;
};

// Each file is written as it is made, since its hash shows it to be the right one.
Regenerated regenerate_to_hashes(const Arguments& arguments, const Challenge& challenge) {
  const ProblemPackage& package = *challenge.package;
  const bool only_checks = arguments.has("check");
  Regenerated done{package.root};
  done.coverage.distinct_cases = std::ssize(package.cases);
  done.differences =
      remake_library_cases(challenge, given_hosting(arguments), given_jobs(arguments),
                           [&](const std::string& name, const std::string& bytes) {
                             if (!only_checks)
                               write_file(package.root / library_place_of(name), bytes);
                           });
  if (only_checks) append(done.differences, stale_library_files(package));
  return done;
}

// All is made before anything is written.
Regenerated regenerate(const Arguments& arguments, const Challenge& challenge, RegenPlan plan) {
  if (is_from_the_library(challenge) && !plan.stands_alone)
    return regenerate_to_hashes(arguments, challenge);
  const bool only_checks = arguments.has("check");
  const FolderContents recorded =
      recorded_files(challenge, given_hosting(arguments), given_jobs(arguments));
  const fs::path home = audit_record_path(challenge).value_or("").parent_path();
  if (plan.stands_alone) plan.recorded = recorded;
  const bool has_set = plan.stands_alone || challenge.has_generator() || recorded.empty();
  const GeneratedSet set =
      has_set ? generate_set(challenge, plan, given_jobs(arguments), interrupt_token())
              : GeneratedSet();
  Regenerated done{plan.stands_alone ? fs::absolute(*arguments.text("out")) / challenge.id()
                   : has_set         ? folder_of_generated_cases(challenge)
                                     : home,
                   set.coverage};
  // A set that stands alone has counted its folder's regressions.
  if (!plan.stands_alone || challenge.folder.empty())
    done.coverage.distinct_cases += std::ssize(recorded) / 2;
  if (only_checks) {
    if (has_set) done.differences = differences_from(done.folder, set.files);
    if (!plan.stands_alone) append(done.differences, missing_or_changed(home, recorded));
    return done;
  }
  if (has_set) replace_set(done.folder, set.files, interrupt_token());
  if (!plan.stands_alone) write_together(home, recorded, interrupt_token());
  return done;
}

int run_regen(const Arguments& arguments) {
  const auto out = arguments.text("out");
  const bool only_checks = arguments.has("check");
  const RegenPlan plan{given_seed(arguments), out.has_value(), given_tiers(arguments)};
  if (!out && (plan.seed || plan.tiers.large || plan.tiers.disputed)) {
    throw UserError(
        "--seed, --large and --disputed make a set of your own; say where with --out DIR");
  }
  std::vector<Challenge> challenges;
  for (const std::string& name :
       arguments.operands.empty() ? built_in_challenge_ids() : arguments.operands) {
    challenges.push_back(challenge_to_regenerate(arguments, name));
    if (!out && !only_checks) require_writable(challenges.back(), "--out DIR");
    if (const auto& package = challenges.back().package;
        package && package->unzipped && !out && !only_checks)
      throw UserError("a zip is never changed; unpack it, or use --out DIR");
  }
  catch_interrupts();
  std::signal(SIGXFSZ, SIG_IGN);  // a size limit is then an error like a full disk

  Json sets = Json::array();
  bool all_match = true;
  for (const Challenge& challenge : challenges) {
    const auto [folder, coverage, differences] = regenerate(arguments, challenge, plan);
    all_match &= differences.empty();
    sets.push_back({{"challenge", challenge.id()},
                    {"folder", folder.string()},
                    {"distinct_cases", coverage.distinct_cases},
                    {"features", coverage.features},
                    {"differences", differences}});
    if (arguments.has("json")) continue;
    print(regen_line(challenge, coverage,
                     !differences.empty() ? "the stored set differs:"
                     : only_checks        ? "the stored set matches"
                                          : "written to " + folder.string()));
    for (const std::string& difference : differences) print("  " + printable(difference) + "\n");
  }
  if (arguments.has("json")) print_json({{"sets", sets}});
  return all_match ? exit_success : exit_rejected;
}

}  // namespace

Command regen_command() {
  return {"regen",
          "Rebuild the stored test sets from their recipes, and the cases that audits kept",
          {"[CHALLENGE...]"},
          {input_options(),
           {"Options",
            {{"check", "", "Only compare; exit 1 if a stored set differs"},
             {"out", "DIR", "Write DIR/CHALLENGE/NAME.in and .out, with the examples"},
             {"seed", "N", "Make a private set (needs --out)"},
             large_option,
             disputed_option,
             jobs_option,
             isolation_option,
             trust_option,
             json_option}}},
          {"golfjudge regen --check", "golfjudge regen mirror --seed 8841 --out private",
           "golfjudge regen PACKAGE --input 'n: int(1..99)'"},
          run_regen};
}

}  // namespace golfjudge
