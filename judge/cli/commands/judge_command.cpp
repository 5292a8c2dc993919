#include "judge/challenge/open/challenge_options.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/watching.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t most_fresh_cases = 100'000;

// A short search that is the same each time.
FuzzRequest judging_on_spec(const Arguments& arguments) {
  constexpr std::int64_t usual_cases = 200;
  for (const std::string option : {"tests", "case", "all", "output", "quine"}) {
    if (arguments.has(option)) throw UserError("--input can't go with --" + option);
  }
  return {.entry = given_entry(arguments),
          .plan = {given_seed(arguments).value_or(1),
                   arguments.integer("fresh", 1, most_fresh_cases).value_or(usual_cases)},
          .against = given_other(arguments),
          .inputs = given_inputs(arguments),
          .replaces_pasted_cases = true};
}

JudgeRequest judging_on_cases(const Arguments& arguments) {
  if (arguments.has("against"))
    throw UserError("--against needs --input; 'golfjudge fuzz' models inputs on the tests");
  return {given_entry(arguments),
          arguments.text("tests"),
          arguments.integer("fresh", 0, most_fresh_cases),
          given_seed(arguments),
          arguments.texts("case"),
          arguments.has("all"),
          arguments.has("shrink")};
}

int run_judge(const Arguments& arguments) {
  Request request = given_request(arguments);
  if (arguments.has("input")) {
    request.work = judging_on_spec(arguments);
  } else {
    request.work = judging_on_cases(arguments);
  }
  if (arguments.has("watch")) return watch_in_terminal(arguments, request);
  Evaluation evaluation = evaluate_in_terminal(request);
  auto& report = std::get<Report>(evaluation.result);
  if (const CaseResult* deciding = report.deciding_case()) {
    // Reuse is checked across the cases.
    report.replay =
        deciding->judgement.kind == "reuse" || arguments.has("input")
            ? replay_command(arguments, report, {}, {})
            : replay_command(arguments, report, {"case", "all"}, {"--case", deciding->name});
  }
  return deliver(arguments, report, shard_label(arguments, evaluation.contents));
}

}  // namespace

Command judge_command() {
  return {
      "judge",
      "Run an entry on the examples and the stored cases, and score it",
      {"[CHALLENGE]", "ENTRY"},
      {{"Cases",
        {{"all", "", "Go on after a case fails"},
         {"tests", "DIR", "Use the NAME.in files in this folder instead"},
         {"fresh", "N", "Add N new random cases"},
         {"seed", "N", "The seed of the fresh cases"},
         {"case", "NAME", "Run only this case; may repeat", true},
         {"shrink", "", "Shrink the first case that fails"},
         sanitize_option,
         cold_option,
         watch_option}},
       test_options(),
       checker_options(),
       {"Generated inputs, in place of a pasted question's cases", {input_option, against_option}},
       kind_options(),
       entry_options(),
       limit_options(),
       run_options()},
      {"golfjudge judge tests.txt answer.py", "golfjudge judge tests.txt answer.py --watch",
       "golfjudge judge --output song.txt answer.py --forbid '[0-9]'",
       "golfjudge judge question.txt answer.py --input 'n: int(1..99)' --against plain.py",
       "golfjudge judge bagatelle answer.rb", "golfjudge judge mirror answer.md --fresh 100",
       "golfjudge judge bagatelle answer.js --call 'f({board},{throws})'",
       "golfjudge judge knight --style row-col -- ./solver --fast"},
      run_judge,
      {"output", "quine", "checker", "input"}};
}

}  // namespace golfjudge
