#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/listing.hpp"
#include "reference/core/comparison.hpp"

namespace golfjudge {
namespace {

Tests tests_of(const Challenge& challenge) {
  if (challenge.tests) return *challenge.tests;
  Tests tests;
  if (challenge.lacks_samples()) {
    tests.about = "a problem";
    tests.problem = challenge.problem;
    tests.warnings = challenge.problem->cautions();
    tests.warnings.emplace_back(without_samples);
    return tests;
  }
  tests.about = "the challenge's own set";
  for (const Case& one : read_test_set(challenge, {})) {
    tests.cases.push_back({1, values_in(*one.input), value_of(challenge.rules->solve(*one.input))});
    tests.names.push_back(one.name);
  }
  return tests;
}

int run_cases(const Arguments& arguments) {
  if (arguments.has("json") && arguments.has("markdown"))
    throw UserError("choose one of --json and --markdown");
  const Challenge challenge = given_challenge(arguments);
  Tests tests = tests_of(challenge);
  if (tests.problem) {
    tests.problem->seconds = challenge.rules->info.limits.seconds;
    tests.problem->memory_mib = challenge.rules->info.limits.memory_mib;
  }
  const std::string& comparison = challenge.rules->info.comparison;
  print(arguments.has("json")       ? json_listing(tests, comparison)
        : arguments.has("markdown") ? tests_markdown(tests)
                                    : terminal_listing(tests, comparison, stdout_palette()));
  return exit_success;
}

}  // namespace

Command cases_command() {
  return {"cases",
          "Show the cases that were read, and which lines were not",
          {"CHALLENGE"},
          {test_options(),
           {"Options",
            {{"markdown", "", "Print a block to post, which reads back the same"},
             isolation_option,
             trust_option,
             json_option}}},
          {"golfjudge cases tests.txt", "golfjudge cases question.md --columns in,in,out --json"},
          run_cases};
}

}  // namespace golfjudge
