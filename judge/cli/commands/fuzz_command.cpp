#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/watching.hpp"

namespace golfjudge {
namespace {

constexpr double usual_fuzzing_seconds = 10;

int run_fuzz(const Arguments& arguments) {
  FuzzPlan plan{given_seed(arguments).value_or(random_seed()),
                arguments.integer("cases", 1, INT64_MAX / 4),
                arguments.number("seconds", 0.001, 1e9), arguments.text("family")};
  if (!plan.cases && !plan.seconds) plan.seconds = usual_fuzzing_seconds;
  Request request = given_request(arguments);
  request.work = FuzzRequest{given_entry(arguments),  plan,
                             arguments.text("save"),  arguments.has("keep"),
                             given_other(arguments),  given_inputs(arguments),
                             arguments.has("slowest")};
  if (arguments.has("watch")) return watch_in_terminal(arguments, request);
  Evaluation evaluation = evaluate_in_terminal(request);
  auto& report = std::get<Report>(evaluation.result);
  if (const auto& found = report.counterexample) {
    Words extent{"--cases", std::to_string(found->result.index + 1)};
    // A shard's edits come from a pool of its own.
    if (request.shard && report.fuzzing->families.contains("edited"))
      append(extent, {"--shard", *arguments.text("shard")});
    report.replay = replay_command(arguments, report, {"cases", "seconds", "save", "keep"}, extent);
  }
  const int code = deliver(arguments, report, shard_label(arguments, evaluation.contents));
  if (!evaluation.trouble) return code;
  std::fputs(("golfjudge: " + *evaluation.trouble + "\n").c_str(), stderr);
  return exit_bad_input;
}

}  // namespace

Command fuzz_command() {
  return {
      "fuzz",
      "Try generated cases until one fails, then shrink it",
      {"[CHALLENGE]", "ENTRY"},
      {{"Fuzzing (without --cases or --seconds, for 10 s)",
        {against_option,
         {"seed", "N", "The same seed gives the same cases (default: a new one)"},
         {"cases", "N", "Stop after N cases"},
         {"seconds", "S", "Stop after S seconds"},
         {"family", "NAME", "Only this family of cases ('golfjudge list CHALLENGE')"},
         {"save", "DIR", "Write the counterexample there, for 'judge --tests'"},
         {"keep", "", "Add the counterexample to the tests, or to the challenge's regressions"},
         {"slowest", "", "Look for the input that takes longest, and check no answer"},
         sanitize_option,
         {"no-sanitize", "", "Don't, though under a contest's rules some cases are by default"},
         cold_option,
         watch_option}},
       checked_input_options(),
       test_options(),
       checker_options(),
       source_options(),
       entry_options(),
       limit_options(),
       run_options()},
      {"golfjudge fuzz short.py --against long.py --input 'a: list(int(-99..99), 1..50)'",
       "golfjudge fuzz tests.txt short.py --against long.rb", "golfjudge fuzz robozzle answer.js",
       "golfjudge fuzz factor.py --input 'n: int(2..99)' --checker 'lambda n, d: n % d < 1 < d'",
       "golfjudge fuzz sort.cpp --input 'n: int(1..200000); a: list(int(1..10^9), n)' --slowest",
       "golfjudge fuzz mirror answer.py --seed 7 --cases 5000 --save found"},
      run_fuzz,
      {"against", "input", "generator", "validator"}};
}

}  // namespace golfjudge
