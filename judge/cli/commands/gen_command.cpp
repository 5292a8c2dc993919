#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/challenge/open/given_checks.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr int usual_size = 30;

Challenge challenge_to_draw_from(const Arguments& arguments) {
  const InputChoice inputs = given_inputs(arguments);
  const Hosting hosting = given_hosting(arguments);
  const Challenge checked =
      with_given_checks(arguments.operands.empty() ? blank_challenge() : given_challenge(arguments),
                        given_challenge_options(arguments), inputs.spec, hosting);
  return with_legal_inputs(with_inputs(checked, inputs, hosting));
}

int run_gen(const Arguments& arguments) {
  const Challenge challenge = challenge_to_draw_from(arguments);
  if (challenge.is_modelled && challenge.input_spec)
    fmt::print(stderr, "modelled on the tests: --input {}\n",
               printable(shell_quote(*challenge.input_spec)));
  const std::uint64_t seed = given_seed(arguments).value_or(random_seed());
  const auto size = arguments.integer("size", 0, max_size);
  const std::int64_t count = arguments.integer("count", 1, 1'000'000).value_or(1);
  const auto folder = arguments.text("out");
  if (count > 1 && !folder) throw UserError("--count needs --out DIR, since each case is a file");
  const CaseStream stream(challenge, seed, given_tiers(arguments), arguments.text("family"), true);

  Json object{{"challenge", challenge.id()}, {"seed", seed}};
  for (std::int64_t index = 0; index < count; ++index) {
    const std::int64_t spread = count == 1 ? usual_size : max_size * index / (count - 1);
    const auto [family, tree] = stream.at(index, static_cast<int>(size.value_or(spread)));
    if (folder) {
      const std::string name =
          fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), family->name);
      object["files"].push_back(save_case(challenge, *folder, name, *tree.input()).string());
    } else {
      object.update(Json{{"family", family->name}, {"input", tree.input()->text()}});
      if (arguments.has("json")) object["values"] = values_json(values_in(*tree.input()));
    }
  }
  if (arguments.has("json")) {
    print_json(object);
  } else if (folder) {
    print(fmt::format("wrote {} to {}, seed {}\n", count_of(count, "case"), printable(*folder),
                      seed));
  } else {
    print(object["input"].get<std::string>());
    if (!arguments.has("seed")) fmt::print(stderr, "seed {}\n", seed);
  }
  return exit_success;
}

}  // namespace

Command gen_command() {
  return {"gen",
          "Print a generated input, or write many",
          {"[CHALLENGE]"},
          {checked_input_options(),
           {"Options",
            {{"seed", "N", "The same seed gives the same input (default: a new one)"},
             {"size", "N", "From 0 to 100 (default: 30, or all sizes for many)"},
             {"family", "NAME", "Which kind of case ('golfjudge list CHALLENGE')"},
             {"count", "N", "How many"},
             {"out", "DIR", "Write NAME.in and NAME.out files there"},
             {"large", "", "Make a case too large for a slow entry"},
             {"disputed", "", "Make a case where the statement reads two ways"},
             isolation_option,
             trust_option,
             json_option}}},
          {"golfjudge gen --input 'n: int(2..9); edges: tree(n)'",
           "golfjudge gen bagatelle --seed 1 --size 10",
           "golfjudge gen robozzle --count 100 --out cases"},
          run_gen,
          {"input", "generator", "validator"}};
}

}  // namespace golfjudge
