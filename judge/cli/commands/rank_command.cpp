#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"

namespace golfjudge {
namespace {

int run_rank(const Arguments& arguments) {
  RankPlan plan{given_seed(arguments).value_or(random_seed()),
                arguments.integer("cases", 0, INT64_MAX / 4), given_entry_options(arguments)};
  plan.inputs = given_inputs(arguments);
  Request request = given_request(arguments);
  request.work = RankRequest{arguments.operands.back(), plan};
  const Evaluation evaluation = evaluate_in_terminal(request);
  return deliver(arguments, std::get<Leaderboard>(evaluation.result),
                 shard_label(arguments, evaluation.contents));
}

}  // namespace

Command rank_command() {
  return {"rank",
          "Judge and fuzz every entry in a folder or a saved thread, and print the leaderboard",
          {"[CHALLENGE]", "ENTRIES"},
          {{"Ranking",
            {{"seed", "N", "The seed that all entries share (default: a new one)"},
             {"cases", "N", "Generated cases for each entry (default: 1000, or 200 for a table)"},
             trust_option,
             markdown_option,
             cold_option}},
           checked_input_options(),
           test_options(),
           checker_options(),
           kind_options(),
           limit_options(),
           run_options()},
          {"golfjudge rank tests.txt thread.html", "golfjudge rank bagatelle answers",
           "golfjudge rank robozzle answers --markdown > post.md"},
          run_rank,
          {"output", "quine", "checker"}};
}

}  // namespace golfjudge
