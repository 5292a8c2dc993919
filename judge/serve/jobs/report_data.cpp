#include "judge/serve/jobs/report_data.hpp"

#include <nlohmann/json.hpp>

#include "judge/report/html/html.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "judge/serve/jobs/case_data.hpp"
#include "judge/serve/jobs/crash.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t longest_shown_output = 20'000;

std::string shown_part(const std::string& text) {
  return std::string(trim_end(start_of(text, longest_shown_output)));
}

Json value_in_output(const std::string& output) {
  const auto value = output.size() > longest_shown_output ? std::nullopt : read_literal(output);
  return value ? values_json({*value})[0] : Json();
}

std::string calling_words(const Report& report) {
  if (!report.as_run || (report.cases.empty() && !report.fuzzing)) return "";
  const Entry& entry = *report.as_run;
  const CallingOptions& calling = entry.options.calling;
  Words parts{calling.call ? "Called as " + *calling.call : "Run as a program"};
  if (calling.stdin_layout) parts.push_back("with " + *calling.stdin_layout + " on stdin");
  if (calling.argv_layout) parts.push_back("with the arguments " + *calling.argv_layout);
  if (calling.answer) parts.push_back("answer: " + *calling.answer);
  if (!calling.styles.names.empty()) parts.push_back("style: " + join(calling.styles.names, ", "));
  if (!entry.flags.empty()) parts.push_back("with the flags " + shell_join(entry.flags));
  if (!entry.header.empty()) parts.emplace_back("after its header");
  if (!entry.footer.empty()) parts.emplace_back("before its footer");
  return join(parts, ", ");
}

// The doubts are shown by themselves.
std::string message_beside_doubts(const Conclusion& conclusion) {
  std::string message = conclusion.message;
  if (conclusion.doubts.empty() || !message.ends_with(conclusion.doubts[0].why)) return message;
  message.resize(message.size() - conclusion.doubts[0].why.size());
  return message.substr(0, message.rfind(','));
}

Json outcome_data(const CaseResult* result) {
  if (result == nullptr) return {{"verdict", ""}, {"output", ""}, {"message", ""}};
  return {{"verdict", verdict_name(result->verdict())},
          {"output", shown_part(result->evidence.output)},
          {"output_value", value_in_output(result->evidence.output)},
          {"message", plain_words(result->judgement.message)}};
}

// Failures are listed however far down they are.
Json results_data(const Report& report, const Tests* tests, const Bench& bench) {
  Json rows = Json::array();
  if (tests == nullptr) {
    for (const CaseResult& result : report.cases) {
      rows.push_back(outcome_data(&result));
      rows.back().update({{"name", result.name},
                          {"input", shown_part(result.evidence.input)},
                          {"expected", shown_part(result.evidence.expected)}});
    }
    return rows;
  }
  std::map<std::string, const CaseResult*> by_name;
  for (const CaseResult& result : report.cases) by_name[result.name] = &result;
  for (std::size_t at = 0; at < tests->cases.size() && !report.cases.empty(); ++at) {
    const CaseResult* result = by_name[tests->names[at]];
    if (at >= most_cases_listed && (result == nullptr || result->verdict() == Verdict::accepted))
      continue;
    rows.push_back(listed_case_data(*tests, at, bench));
    rows.back().update(outcome_data(result));
  }
  return rows;
}

Json failure_data(const Report& report, const Json& rows) {
  const CaseResult* shown = report.deciding_case();
  if (shown == nullptr) return {};
  const Evidence& evidence = shown->evidence;
  Json data{{"name", shown->name},
            {"input", shown_part(evidence.input)},
            {"expected", shown_part(evidence.expected)},
            {"given", shown_part(evidence.given)},
            {"stderr", evidence.stderr_tail},
            {"values", Json::array()},
            {"answer", value_in_output(evidence.expected)}};
  data.update(outcome_data(shown));
  if (report.counterexample) {
    data["values"] = values_json(report.counterexample->values);
    return data;
  }
  for (const Json& row : rows) {
    if (row["name"] == shown->name) data.update(row);
  }
  return data;
}

Json choice_to_add(const Counterexample& found, const Tests* tests, const Bench& bench) {
  const Evidence& evidence = found.result.evidence;
  Texts fields;
  if (bench.has_samples() && !evidence.expected.empty()) {
    fields = with_cases_added(tests, {{{"input", evidence.input}, {"expected", evidence.expected}}},
                              bench);
  } else if (!bench.question().has("source") && !found.table_line.empty()) {
    fields["tests"] =
        bench.question().has("tests") ? found.extended_tests : found.table_line + "\n";
  }
  const auto is_text = [](const auto& field) { return is_utf8(field.second); };
  if (fields.empty() || fields.begin()->second.empty() || !std::ranges::all_of(fields, is_text))
    return {};
  return choice_to_set("Add it to the tests", fields);
}

// What only the report can offer towards settling a doubt.
void add_own_choices(Json& choices, Cause cause, const Evaluation& evaluation, const Bench& bench) {
  const auto& report = std::get<Report>(evaluation.result);
  if (cause == Cause::input && !report.modelled_spec.empty()) {
    choices.insert(choices.begin(),
                   choice_to_set("All such inputs are allowed", {{"input", report.modelled_spec}}));
  }
  const CaseResult* shown = report.deciding_case();
  if ((cause != Cause::reading && cause != Cause::range) || shown == nullptr || !evaluation.tests)
    return;
  try {
    choices.push_back(choice_to_set("Leave out " + shown->name,
                                    with_case_left_out(*evaluation.tests, shown->name, bench)));
  } catch (const UserError&) {
    return;  // then it is not offered
  }
}

Json notes_data(const Report& report, const Tests* tests, const Adviser& adviser,
                const Bench& bench) {
  Json notes = Json::array();
  const Conclusion conclusion = report.conclusion();
  const std::string message = message_beside_doubts(conclusion);
  // A message's own advice comes after its last semicolon.
  if (const std::size_t last = message.rfind("; "); last != std::string::npos) {
    const Json advice = adviser.remark(message.substr(last + 2));
    if (!advice["choices"].empty()) notes.push_back(advice);
  }
  for (const std::string& note : report.notes) {
    if (contains(names_of(conclusion.doubts, &Doubt::why), note)) continue;
    if (const std::string said = bench.tidy(note); said.starts_with("the second version")) {
      notes.push_back(adviser.about("second").remark(said));
      continue;
    }
    // The page marks those lines in the tests, and shows each reading.
    if (tests == nullptr ||
        !(note.starts_with("not read as cases") || note.starts_with("the tests can be read in")))
      notes.push_back(adviser.remark(note));
  }
  return notes;
}

}  // namespace

std::shared_ptr<const Rules> drawing_rules(const Bench& bench) {
  return bench.is_built_in() ? open_challenge(bench.question().text("source"), {}).rules : nullptr;
}

Json score_data(const EntrySummary& summary) {
  return {{"score", summary.bytes ? Json(summary.score()) : Json()},
          {"score_text", summary.bytes ? summary.score_text() : ""},
          {"language", summary.language},
          {"language_name", summary.language_name}};
}

Json report_data(const Evaluation& evaluation, const Bench& bench, const std::string& entry,
                 const std::string& job) {
  const auto& report = std::get<Report>(evaluation.result);
  const Tests* tests = evaluation.tests.get();
  const Conclusion conclusion = report.conclusion();
  const Adviser adviser(bench.question(), entry, job);
  const Json rows = results_data(report, tests, bench);
  Json data = score_data(report);
  data.update({{"verdict", verdict_name(conclusion.verdict)},
               {"message", plain_words(message_beside_doubts(conclusion))},
               {"facts", work_done(report)},
               {"called", calling_words(report)},
               {"notes", notes_data(report, tests, adviser, bench)},
               {"doubts", Json::array()},
               {"crash", crash_json(report, entry, bench.question().text(entry))},
               {"cases", rows},
               {"failure", failure_data(report, rows)},
               {"html", html_evidence(report, drawing_rules(bench).get())}});
  for (const Doubt& doubt : conclusion.doubts) {
    data["doubts"].push_back(adviser.doubt(doubt));
    add_own_choices(data["doubts"].back()["choices"], doubt.cause, evaluation, bench);
  }
  if (report.counterexample) data["add"] = choice_to_add(*report.counterexample, tests, bench);
  return data;
}

}  // namespace golfjudge
