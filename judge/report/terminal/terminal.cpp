#include "judge/report/terminal/terminal.hpp"

#include <fmt/format.h>

#include "judge/report/doubts.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/side_by_side.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string section(std::string_view title, const std::string& body, const Palette& palette) {
  return "\n" + palette.bold(title) + "\n" + body;
}

std::string headline(const Report& report, const Palette& palette) {
  Words details{language_and_score(report), work_done(report), "isolation: " + report.isolation};
  // A challenge with many right answers may have something to say about a right one.
  if (report.verdict() == Verdict::accepted && !report.cases.empty()) {
    const CaseResult& last = report.cases.back();
    if (!last.judgement.message.empty())
      details.insert(details.begin() + 2, last.name + ": " + last.judgement.message);
  }
  std::erase(details, "");
  return fmt::format("{}  {}  {}\n", palette.verdict(report.verdict()), printable(report.entry),
                     printable(join(details, " · ")));
}

// With no line numbers and nothing cut, unless it is too long to paste anyway.
std::string pasteable(const std::string& lines, const Palette& palette) {
  constexpr std::size_t longest = 4000;
  return lines.size() <= longest ? "  " + replace_all(printable_lines(lines), "\n", "\n  ") + "\n"
                                 : excerpt(lines, Keep::start, 10, palette);
}

std::string other_failures(const Report& report, const Palette& palette) {
  std::string text;
  int count = 0;
  for (const CaseResult& result : report.cases) {
    if (result.verdict() == Verdict::accepted) continue;
    ++count;
    text += fmt::format("  {}  {}: {}\n", palette.verdict(result.verdict()), printable(result.name),
                        printable_message(result.judgement.message, "    "));
  }
  return count > 1 ? section("Cases that did not pass", text, palette) : "";
}

}  // namespace

std::string language_and_score(const Report& report) {
  Words parts;
  if (!report.language_name.empty()) parts.push_back(report.language_name);
  if (report.bytes)
    parts.push_back(report.exact_bytes ? report.score_text() + " bytes"
                                       : count_of(*report.bytes, "byte"));
  if (report.chars && report.chars != report.bytes)
    parts.push_back(count_of(*report.chars, "character"));
  return join(parts, ", ");
}

std::string work_done(const Report& report) {
  Words parts;
  if (!report.cases.empty()) {
    const auto passed = std::ranges::count(report.cases, Verdict::accepted, &CaseResult::verdict);
    parts.push_back(passed == std::ssize(report.cases)
                        ? count_of(passed, "case")
                        : fmt::format("{} of {} passed", with_commas(passed),
                                      count_of(std::ssize(report.cases), "case")));
  }
  if (const auto [runs, passed] = report.run_counts(); runs > 0) {
    parts.push_back(passed == runs ? count_of(runs, "run")
                                   : fmt::format("{} of {} passed ({}%)", with_commas(passed),
                                                 count_of(runs, "run"), 100 * passed / runs));
  }
  if (const auto& fuzzing = report.fuzzing) {
    parts.push_back(fmt::format("{} ({} distinct)", count_of(fuzzing->cases_run, "generated case"),
                                with_commas(fuzzing->distinct_cases)));
  }
  if (report.excused_count() > 0) parts.push_back(with_commas(report.excused_count()) + " excused");
  if (!report.against.empty()) parts.push_back("against " + report.against);
  if (report.shows_compare) parts.push_back("compare: " + report.compare);
  if (report.seed) parts.push_back(fmt::format("seed {}", *report.seed));
  return join(parts, ", ");
}

std::string call_text(const Counterexample& found) {
  const std::string list = print_literal(Value::list(found.values));
  return "f(" + list.substr(1, list.size() - 2) + ")";
}

std::string spec_text(const std::string& modelled_spec) {
  return "Inputs are modelled on the tests: --input " + shell_quote(modelled_spec);
}

std::string origin_text(const Counterexample& found) {
  const bool is_shrunk = found.shrink_steps > 0;
  std::string text =
      is_shrunk ? "Shrunk in " + count_of(found.shrink_steps, "step") : "The case is";
  text += found.origin == "edited" ? " from an edited input"
                                   : (is_shrunk ? " from a case of " : " from ") + found.origin;
  if (!found.oddity.empty()) text.insert(0, "The input is unusual: " + found.oddity + ". ");
  if (found.is_at_its_worst)
    return text + "; it is not shrunk, as smaller ones are only less slow.";
  if (found.is_flaky)
    return text + ". The entry is flaky: run again, it did not fail the same way.";
  if (!found.was_edited)
    return text + "; it was not edited, as nothing says which inputs are legal.";
  return text +
         (found.is_minimal ? "; no simpler case found still fails." : "; shrinking was cut short.");
}

std::string coverage_text(const FuzzSummary& summary) {
  if (summary.features.empty()) return "";
  Words unmet;
  for (const auto& [feature, count] : summary.features) {
    if (count == 0) unmet.push_back(feature);
  }
  const std::size_t all = summary.features.size();
  if (unmet.empty()) return fmt::format("covered all {} features", all);
  return fmt::format("covered {} of {} features{}", all - unmet.size(), all,
                     unmet.size() <= 6 ? " (not met: " + join(unmet, ", ") + ")" : "");
}

std::string choices_text(std::string_view title, const Interpretation& interpretation,
                         const Palette& palette) {
  const std::string lines(trim_end(interpretation_text(interpretation)));
  return section(title, pasteable(lines, palette), palette);
}

std::string notes_text(const Words& notes, const Palette& palette) {
  std::string text;
  for (const std::string& note : notes)
    text += palette.yellow("note: ") + printable_message(note, "      ") + "\n";
  return text;
}

std::string drawing_of(const Evidence& evidence) {
  const bool is_drawn = !evidence.drawing.empty() && evidence.drawing != evidence.input;
  return is_drawn ? evidence.drawing : rows_of_grid(evidence.input);
}

std::string evidence_text(const Evidence& evidence, bool one_right_answer, const Palette& palette) {
  std::string text;
  const auto add = [&](std::string_view title, const std::string& content, Keep keep,
                       std::size_t lines) {
    text += section(title, excerpt(content, keep, lines, palette), palette);
  };
  if (!evidence.input.empty() && evidence.input != "\n")
    add("Input", evidence.input, Keep::both_ends, 66);
  if (const std::string drawn = drawing_of(evidence); !drawn.empty())
    add("Drawn", drawn, Keep::both_ends, 44);
  if (!evidence.given.empty()) add("Given to the entry as", evidence.given, Keep::both_ends, 10);
  if (evidence.is_dialogue) {
    add("Dialogue (> the entry, < the validator)", evidence.output, Keep::end, 30);
  } else if (evidence.difference) {
    text += section("First difference",
                    diff_excerpt(evidence.expected, *evidence.difference, palette), palette);
    if (const auto sides = side_by_side_of(evidence))
      text += section("Side by side", side_by_side_text(*sides, palette), palette);
    // There it was shown as a list, which may not be how it was printed.
    if (evidence.difference->actual.value_or("").starts_with('[') &&
        evidence.output.find_first_of("[({") == std::string::npos)
      add("Output", evidence.output, Keep::start, 10);
  } else {
    if (!evidence.expected.empty())
      add(one_right_answer ? "Expected" : "One right answer", evidence.expected, Keep::start, 10);
    add("Output", evidence.output, Keep::start, 10);
  }
  if (!trim(evidence.stderr_tail).empty())
    add("Stderr", std::string(telling_part(evidence.stderr_tail)), Keep::both_ends, 24);
  return text;
}

std::string terminal_report(const Report& report, const Palette& palette) {
  std::string text = headline(report, palette);
  const CaseResult* deciding = report.deciding_case();
  if (const std::string message = message_of(report); !message.empty()) {
    const bool names_case = deciding != nullptr && !report.counterexample &&
                            !(report.fuzzing && report.fuzzing->first_undecided);
    text += "  " + printable_message((names_case ? deciding->name + ": " : "") + message, "    ") +
            "\n";
  }
  if (report.counterexample) text += "  " + printable(origin_text(*report.counterexample)) + "\n";
  if (report.fuzzing && !report.fuzzing->features.empty()) {
    text += "  " +
            palette.dim(printable(count_of(std::ssize(report.fuzzing->families), "kind") +
                                  " of case " + coverage_text(*report.fuzzing))) +
            "\n";
  }
  if (!report.modelled_spec.empty())
    text += "  " + printable(spec_text(report.modelled_spec)) + "\n";
  if (!report.found_options.empty()) {
    text +=
        "  It takes its input as: " + palette.bold(printable(shell_join(report.found_options))) +
        "\n";
  }
  if (report.obstacle && !report.obstacle->compiler_output.empty()) {
    text += section("Compiler's output",
                    excerpt(report.obstacle->compiler_output, Keep::start, 30, palette), palette);
  }
  if (report.obstacle && report.obstacle->place)
    text += section("In its code", code_excerpt(report.code, *report.obstacle->place, palette),
                    palette);
  if (deciding != nullptr && !deciding->evidence.input.empty()) {
    text += evidence_text(deciding->evidence, report.one_right_answer, palette);
  }
  if (const auto& found = report.counterexample; found && !found->table_line.empty())
    text += section("As a call, and as a test",
                    pasteable(call_text(*found) + "\n" + found->table_line, palette), palette);
  text += other_failures(report, palette);
  if (report.interpretation) text += choices_text("Choices", *report.interpretation, palette);
  if (!report.replay.empty())
    text += section("To run it again", "  " + printable(report.replay) + "\n", palette);
  return text +
         ((deciding != nullptr || report.interpretation) && !report.notes.empty() ? "\n" : "") +
         notes_text(report.notes, palette);
}

}  // namespace golfjudge
