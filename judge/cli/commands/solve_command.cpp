#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/doubts.hpp"

namespace golfjudge {
namespace {

int run_solve(const Arguments& arguments) {
  const Challenge challenge = given_challenge(arguments);
  const Effort effort = given_effort(arguments);
  const InputPtr input =
      read_input(challenge, arguments.operands.size() > 1 ? arguments.operands[1] : "-");
  const Answer answer = challenge.rules->solve(*input, effort);
  const bool is_proven = answer.doubt.empty();
  if (arguments.has("json")) {
    Json object{{"challenge", challenge.id()}, {"answer", answer.text}, {"proven", is_proven}};
    if (!is_proven)
      object.update(conclusion_json({.doubts = {{Cause::reference, Scope::pass, answer.doubt}}}));
    print_json(object);
  } else {
    print(answer.text);
  }
  if (is_proven) return exit_success;
  std::fputs(("golfjudge: undecided: " + answer.doubt + "\n").c_str(), stderr);
  return exit_cannot_say;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Print the reference answer to an input (stdin by default)",
      {"CHALLENGE", "[INPUT]"},
      {{"Options", {effort_option, isolation_option, trust_option, json_option}}},
      {"echo '5 4 2 0 /' | golfjudge solve mirror", "golfjudge solve knight board.in --effort 10"},
      run_solve};
}

}  // namespace golfjudge
