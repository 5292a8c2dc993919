#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/engine/maintain/language_check.hpp"
#include "judge/process/isolation.hpp"
#include "judge/report/printable.hpp"

namespace golfjudge {
namespace {

struct Diagnosis {
  const Language* language;
  Judgement cold;
  bool runs_warm = false;

  std::string state() const {
    if (cold.verdict == Verdict::accepted) return "works";
    return cold.verdict == Verdict::unavailable ? "missing"
           : is_rejection(cold.verdict)         ? "broken"
                                                : "untested";
  }
};

std::string diagnosis_line(const Diagnosis& diagnosis) {
  const Palette& palette = stdout_palette();
  const Verdict verdict = diagnosis.cold.verdict;
  const std::string state = fmt::format("{:<9}", diagnosis.state());
  return fmt::format("  {:<12} {}{}{}\n", printable(diagnosis.language->id),
                     verdict == Verdict::accepted ? palette.green(state)
                     : is_rejection(verdict)      ? palette.red(state)
                                                  : palette.yellow(state),
                     printable_message(diagnosis.cold.message, "    "),
                     diagnosis.runs_warm ? " (warm too)" : "");
}

int run_doctor(const Arguments& arguments) {
  std::vector<const Language*> chosen;
  for (const std::string& id : arguments.operands) chosen.push_back(&language_by_id(id));
  const auto interpreter = arguments.text("interpreter");
  if (interpreter && chosen.size() != 1)
    throw UserError("--interpreter needs one language, as in 'doctor ruby'");
  for (const Language& language : languages()) {
    if (arguments.operands.empty() && language.can_run()) chosen.push_back(&language);
  }
  const Isolation isolation = given_isolation(arguments);
  catch_interrupts();

  Json object{{"isolation", isolation_name(isolation)}};
  std::string text =
      "Isolation in force: " + stdout_palette().bold(isolation_name(isolation)) + "\n";
  for (const Isolation level : isolation_levels) {
    const auto refusal = isolation_refusal(level);
    object["levels"].push_back(
        {{"name", isolation_name(level)}, {"works", !refusal}, {"message", refusal.value_or("")}});
    text += fmt::format("  {:<12} {}\n", isolation_name(level),
                        refusal ? "refused  " + printable(*refusal) : "works");
  }
  const bool as_json = arguments.has("json");
  if (!as_json)
    print(text + "\nLanguages (your own go in " + printable(user_languages_folder().string()) +
          ")\n");

  int code = exit_success;
  InOrder<Diagnosis>{
      .work = [&](const Turn& turn) -> std::optional<Diagnosis> {
        if (turn.index >= std::ssize(chosen)) return std::nullopt;
        const Language& language = *chosen[turn.index];
        Diagnosis diagnosis{&language, check_language(language, interpreter, isolation, Start::cold,
                                                      interrupt_token())};
        diagnosis.runs_warm =
            diagnosis.cold.verdict == Verdict::accepted && !language.warm.empty() &&
            check_language(language, interpreter, isolation, Start::warm, interrupt_token())
                    .verdict == Verdict::accepted;
        return diagnosis;
      },
      .take =
          [&](Diagnosis&& diagnosis) {
            // A language that is missing is a fault only if it was asked about.
            if (!arguments.operands.empty() && diagnosis.cold.verdict != Verdict::accepted)
              code = exit_cannot_say;
            object["languages"].push_back({{"id", diagnosis.language->id},
                                           {"state", diagnosis.state()},
                                           {"warm", diagnosis.runs_warm},
                                           {"message", diagnosis.cold.message}});
            if (!as_json) print(diagnosis_line(diagnosis));
            return true;
          }}
      .run(given_jobs(arguments));
  if (as_json) print_json(object);
  return code;
}

}  // namespace

Command doctor_command() {
  return {"doctor",
          "Say which languages work here, and which isolation is in force",
          {"[LANGUAGE...]"},
          {{"Options",
            {{"interpreter", "COMMAND", "Test this in place of the language's own program"},
             isolation_option,
             jobs_option,
             json_option}}},
          {"golfjudge doctor", "golfjudge doctor golfscript --interpreter 'ruby golfscript.rb'"},
          run_doctor};
}

}  // namespace golfjudge
