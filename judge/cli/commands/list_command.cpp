#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string tier_name(Tier tier) {
  return tier == Tier::standard ? "standard" : tier == Tier::large ? "large" : "disputed";
}

Words field_names(const Challenge& challenge) {
  const Cases cases =
      challenge.has_generator() ? CaseStream(challenge, 1, {}).fresh(1) : read_examples(challenge);
  if (cases.empty()) return {"input"};
  return names_of(template_fields(*cases[0].input, {}), &Field::name);
}

Json challenge_json(const Challenge& challenge) {
  const RulesInfo& info = challenge.rules->info;
  Json object{{"id", info.id},
              {"title", info.title},
              {"summary", info.summary},
              {"time_limit", info.limits.seconds},
              {"memory_limit", info.limits.memory_mib},
              {"output_limit", info.limits.output_mib ? Json(*info.limits.output_mib) : Json()},
              {"fields", field_names(challenge)},
              {"styles", names_of(info.styles, &StyleInfo::name)},
              {"features", info.features}};
  for (const Family& family : challenge.generator->families) {
    object["families"].push_back(
        {{"name", family.name}, {"tier", tier_name(family.tier)}, {"about", family.about}});
  }
  return object;
}

std::string limits_text(const DefaultLimits& limits) {
  return fmt::format(
      "{:g} s, {} MiB of memory, {} output", limits.seconds, limits.memory_mib,
      limits.output_mib ? fmt::format("{} MiB of", *limits.output_mib) : "any amount of");
}

std::string challenge_details(const Challenge& challenge) {
  const RulesInfo& info = challenge.rules->info;
  std::string text = fmt::format("{}: {}\n{}\n\n", info.id, info.title, info.summary);
  if (const fs::path statement = challenge.folder / "statement.md"; fs::exists(statement)) {
    text += "Statement: " + statement.string() + "\n";
  }
  text += fmt::format("Limits: {}\nFields: {}\n", limits_text(info.limits),
                      join(field_names(challenge), ", "));
  if (!info.styles.empty()) text += "\nStyles\n";
  for (const StyleInfo& style : info.styles)
    text += fmt::format("  {:<26} {}\n", style.name, style.about);
  if (challenge.has_generator()) text += "\nFamilies of cases\n";
  for (const Family& family : challenge.generator->families) {
    text += fmt::format("  {:<26} {}{}\n", family.name, family.about,
                        family.tier == Tier::standard ? "" : " (--" + tier_name(family.tier) + ")");
  }
  return text;
}

std::string everything_listed(const std::vector<Challenge>& challenges) {
  std::string text = "Challenges ('golfjudge list CHALLENGE' says more)\n";
  for (const Challenge& challenge : challenges) {
    const RulesInfo& info = challenge.rules->info;
    text += fmt::format("  {:<12} {}\n  {:<12} {}\n", info.id, info.summary, "",
                        limits_text(info.limits));
  }
  text += "\nLanguages ('golfjudge doctor' says which work here)\n";
  for (const Language& language : languages()) {
    if (!language.can_run()) continue;
    text += fmt::format("  {:<12} {:<20} {}\n", language.id, language.name,
                        join(language.extensions, " "));
  }
  return text;
}

int run_list(const Arguments& arguments) {
  const bool lists_all = arguments.operands.empty();
  std::vector<Challenge> challenges;
  for (const std::string& name : lists_all ? built_in_challenge_ids() : arguments.operands) {
    challenges.push_back(named_challenge(arguments, name));
  }
  if (!arguments.has("json")) {
    print(printable_lines(lists_all ? everything_listed(challenges)
                                    : challenge_details(challenges[0])));
    return exit_success;
  }
  Json object;
  for (const Challenge& challenge : challenges)
    object["challenges"].push_back(challenge_json(challenge));
  for (const Language& language : languages()) {
    object[language.can_run() ? "languages" : "scored_languages"].push_back(
        {{"id", language.id},
         {"name", language.name},
         {"extensions", language.extensions},
         {"functions", language.function.has_value()}});
  }
  print_json(object);
  return exit_success;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the challenges and languages, or describe one challenge",
          {"[CHALLENGE]"},
          {{"Options", {trust_option, json_option}}},
          {"golfjudge list", "golfjudge list pallets"},
          run_list};
}

}  // namespace golfjudge
