#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/output_file.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/excerpt.hpp"

namespace golfjudge {
namespace {

int run_check(const Arguments& arguments) {
  const Challenge challenge = given_challenge(arguments);
  const CheckOptions options{{arguments.texts("style")}, given_effort(arguments)};
  validate_styles(challenge, options.styles);
  const InputPtr input = read_input(challenge, arguments.operands[1]);
  const auto checker = challenge.rules->checker(*input, options);
  read_output_file(arguments.operands[2], [&](std::string_view chunk) { checker->feed(chunk); });
  const Check check = checker->finish();
  const Verdict verdict = judgement_of(check).verdict;
  if (arguments.has("json")) {
    print_json({{"challenge", challenge.id()},
                {"verdict", verdict_name(verdict)},
                {"message", check.message}});
  } else {
    print(stdout_palette().verdict(verdict) +
          (check.message.empty() ? "" : "  " + printable_message(check.message, "    ")) + "\n");
    if (check.difference)
      print(diff_excerpt(challenge.rules->solve(*input, options.effort).text, *check.difference,
                         stdout_palette()));
  }
  return exit_code(verdict);
}

}  // namespace

Command check_command() {
  return {"check",
          "Judge an output file ('-' is stdin)",
          {"CHALLENGE", "INPUT", "OUTPUT"},
          {test_options(),
           {"Options", {style_option, effort_option, isolation_option, trust_option, json_option}}},
          {"golfjudge check pallets case.in moves.txt",
           "./solver < case.in | golfjudge check knight case.in -"},
          run_check};
}

}  // namespace golfjudge
