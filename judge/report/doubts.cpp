#include "judge/report/doubts.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

const Words scope_names{"failure", "pass", "counterexample"};

template <typename Enum>
Enum listed_as(const std::string& name, const Words& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw unknown_name("value", name, names);
  return static_cast<Enum>(found - names.begin());
}

std::string settling_text(const Doubt& doubt) {
  Words ways;
  for (const Words& options : doubt.settle_with) ways.push_back(shell_join(options));
  if (ways.empty()) return "";
  return (doubt.cause == Cause::reading && ways.size() == 1 && !ways[0].starts_with("--output")
              ? "\nIf 'golfjudge cases' shows the tests right, give "
              : "\nTo settle it, give ") +
         join(ways, " or ");
}

}  // namespace

std::string message_of(const Report& report) {
  auto [verdict, message, doubts] = report.conclusion();
  for (const Doubt& doubt : doubts) {
    if (&doubt != doubts.data()) message += "\nAlso, " + doubt.why;
    message += settling_text(doubt);
  }
  if (std::ranges::count(doubts, Cause::reading, &Doubt::cause) > 0) {
    message +=
        "\nTo do without the cases that were read, give 'judge' --input SPEC with --checker X or "
        "--against OTHER; if there is no input, --output FILE or --checker X";
  }
  return message;
}

std::string interpretation_text(const Interpretation& interpretation) {
  const Words choosers{"as you said", "as the challenge has it", "guessed"};
  std::string text;
  for (const auto& [name, member] : choices_by_name) {
    const Chosen& chosen = interpretation.*member;
    if (chosen.value.empty()) continue;
    text += fmt::format(
        "{:<11} {} ({}{})\n", name, chosen.value, choosers[static_cast<int>(chosen.by)],
        chosen.surprise > 0 ? ", after " + count_of(chosen.surprise, "likelier way") : "");
    for (const auto& [value, result] : chosen.runners_up)
      text += fmt::format("{:<11}   not {}, which {}\n", "", value, result);
  }
  return text;
}

Json conclusion_json(const Report& report) {
  const Conclusion conclusion = report.conclusion();
  return {{"verdict", verdict_name(conclusion.verdict)},
          {"message", message_of(report)},
          {"doubts", doubts_json(conclusion.doubts)}};
}

Json doubts_json(const Doubts& doubts) {
  Json list = Json::array();
  for (const Doubt& doubt : doubts) {
    list.push_back({{"cause", cause_name(doubt.cause)},
                    {"scope", scope_names[static_cast<int>(doubt.scope)]},
                    {"why", doubt.why},
                    {"settle_with", doubt.settle_with}});
  }
  return list;
}

Doubts doubts_from_json(const Json& list) {
  Doubts doubts;
  for (const Json& one : list) {
    doubts.push_back({cause_named(one.at("cause").get<std::string>()),
                      listed_as<Scope>(one.at("scope"), scope_names), one.at("why"),
                      one.at("settle_with").get<Settlements>()});
  }
  return doubts;
}

Json interpretation_json(const Interpretation& interpretation) {
  Json object;
  for (const auto& [name, member] : choices_by_name) {
    const Chosen& chosen = interpretation.*member;
    object[name] = {{"value", chosen.value},
                    {"by", chooser_names[static_cast<int>(chosen.by)]},
                    {"surprise", chosen.surprise},
                    {"runners_up", Json::array()}};
    for (const auto& [value, result] : chosen.runners_up)
      object[name]["runners_up"].push_back({{"value", value}, {"result", result}});
  }
  return object;
}

Interpretation interpretation_from_json(const Json& object) {
  Interpretation interpretation;
  for (const auto& [name, member] : choices_by_name) {
    const Json& one = object.at(name);
    Chosen& chosen = interpretation.*member;
    chosen = {one.at("value"), listed_as<By>(one.at("by"), chooser_names), one.at("surprise")};
    for (const Json& other : one.at("runners_up"))
      chosen.runners_up.push_back({other.at("value"), other.at("result")});
  }
  return interpretation;
}

}  // namespace golfjudge
