#include "judge/report/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/base/settings.hpp"
#include "judge/base/value_json.hpp"
#include "judge/report/doubts.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

template <typename Part>
Json or_null(const std::optional<Part>& value) {
  return value ? Json(*value) : Json();
}

template <typename Part>
std::optional<Part> optional_at(const Json& object, const char* key) {
  if (!object.contains(key) || object[key].is_null()) return std::nullopt;
  return object[key].get<Part>();
}

// The library has no numbers past 64 bits, so each goes under this key until it is printed.
const std::string numeral_key = "\x1Enumeral";

Json value_json(const Value& value) {
  if (value.is_number()) return Json::object({{numeral_key, plain_numeral(value)}});
  if (value.is_list()) return values_json(value.items);
  if (value.is_string()) return value.text;
  if (value.kind == Value::Kind::boolean) return value.is_true();
  Json object;
  for (const Value& pair : value.items) {
    const Value& key = pair.items[0];
    if (key.text != numeral_key)
      object[key.is_string() ? key.text : print_literal(key)] = value_json(pair.items[1]);
  }
  return object;
}

std::string with_bare_numerals(std::string_view json) {
  const std::string opening = "{" + Json(numeral_key).dump() + ":\"";
  std::string bare;
  for (std::size_t at = json.find(opening); at != std::string_view::npos; at = json.find(opening)) {
    bare += json.substr(0, at);
    json.remove_prefix(at + opening.size());
    bare += json.substr(0, json.find('"'));
    json.remove_prefix(json.find('}') + 1);
  }
  return bare.append(json);
}

// From its call where there is one, since that has every digit.
std::vector<Value> values_from_json(const Json& found) {
  const std::string call = found.value("call", "");
  const auto listed =
      call.size() > 2 ? read_literal("[" + call.substr(2, call.size() - 3) + "]") : std::nullopt;
  return (listed ? *listed : read_json(found.value("values", Json::array()).dump())).items;
}

Json case_json(const CaseResult& result) {
  const auto rounded = [](double milliseconds) { return std::round(milliseconds * 100) / 100; };
  Json object{{"name", result.name},
              {"verdict", verdict_name(result.verdict())},
              {"message", result.judgement.message},
              {"wall_ms", rounded(result.usage.wall_ms)},
              {"cpu_ms", rounded(result.usage.cpu_ms)},
              {"peak_kib", result.usage.peak_kib},
              {"index", result.index}};
  if (result.was_repeated())
    object.update(Json{{"runs", result.runs}, {"passed_runs", result.passed_runs}});
  if (result.verdict() == Verdict::accepted) return object;
  if (const Judgement& judgement = result.judgement; judgement.is_excused) {
    object["excused"] = true;
  } else if (judgement.verdict == Verdict::undecided) {
    object.update(
        Json{{"cause", cause_name(judgement.cause)}, {"settle_with", judgement.settle_with}});
  }
  const Evidence& evidence = result.evidence;
  object.update(Json{{"input", evidence.input},
                     {"expected", evidence.expected},
                     {"output", evidence.output},
                     {"stderr", evidence.stderr_tail}});
  if (evidence.drawing != evidence.input) object["drawing"] = evidence.drawing;
  if (evidence.is_dialogue) object["dialogue"] = true;
  if (!evidence.given.empty()) object["given"] = evidence.given;
  if (const auto& at = evidence.difference) {
    object["difference"] = {{"line", at->line},
                            {"column", at->column},
                            {"expected", or_null(at->expected)},
                            {"output", or_null(at->actual)}};
  }
  return object;
}

CaseResult case_from_json(const Json& object) {
  CaseResult result{object.at("name"),
                    object.at("index"),
                    {verdict_named(object.at("verdict").get<std::string>()), object.at("message")},
                    {object.at("wall_ms"), object.at("cpu_ms"), object.at("peak_kib")}};
  result.runs = object.value("runs", result.runs);
  result.passed_runs = object.value("passed_runs", result.passed_runs);
  result.judgement.is_excused = object.value("excused", false);
  result.judgement.cause = cause_named(object.value("cause", "unrecorded"));
  result.judgement.settle_with = object.value("settle_with", Settlements());
  const std::string input = object.value("input", "");
  result.evidence = {input,
                     object.value("drawing", input),
                     object.value("given", ""),
                     object.value("expected", ""),
                     object.value("output", ""),
                     object.value("stderr", "")};
  result.evidence.is_dialogue = object.value("dialogue", false);
  if (const auto at = optional_at<Json>(object, "difference")) {
    const auto from_one = [&](const char* key) {
      return std::max(at->at(key).get<std::size_t>(), std::size_t{1});
    };
    result.evidence.difference = {from_one("line"), from_one("column"),
                                  optional_at<std::string>(*at, "expected"),
                                  optional_at<std::string>(*at, "output")};
  }
  return result;
}

Json fuzzing_json(const FuzzSummary& summary) {
  Json object{{"cases_run", summary.cases_run},
              {"distinct_cases", summary.distinct_cases},
              {"undecided_cases", summary.undecided_cases},
              {"warm", summary.warm},
              {"families", summary.families},
              {"features", summary.features}};
  if (summary.excused_cases > 0) object["excused_cases"] = summary.excused_cases;
  if (summary.first_undecided) object["undecided_case"] = case_json(*summary.first_undecided);
  for (const CaseMark& mark : summary.marks) {
    object["marks"].push_back(
        {mark.index, std::to_string(mark.hash), mark.family, mark.features, mark.is_undecided});
    if (mark.is_excused) object["marks"].back().push_back(true);
  }
  return object;
}

FuzzSummary fuzzing_from_json(const Json& object) {
  FuzzSummary summary{object.at("cases_run"),          object.at("distinct_cases"),
                      object.at("undecided_cases"),    object.at("families"),
                      object.at("features"),           object.at("warm"),
                      object.value("excused_cases", 0)};
  if (object.contains("undecided_case"))
    summary.first_undecided = case_from_json(object["undecided_case"]);
  for (const Json& mark : object.value("marks", Json::array())) {
    const std::string hash = mark.at(1);
    summary.marks.push_back({mark.at(0), std::strtoull(hash.c_str(), nullptr, 10), mark.at(2),
                             mark.at(3), mark.at(4), mark.size() > 5});
  }
  return summary;
}

// Reports of release 1.1 hold only the verdict, so whatever led to it is put back as a doubt.
void recover_doubts(const Json& object, Report& report) {
  const Verdict verdict = verdict_named(object.at("verdict").get<std::string>());
  const std::string message = object.at("message");
  if (report.verdict() == verdict) return;
  if (verdict == Verdict::compile_error || verdict == Verdict::unavailable) {
    report.obstacle = {is_rejection(verdict), message, object.value("compiler_output", "")};
  } else if (verdict == Verdict::differs) {
    report.doubts = {{Cause::unrecorded, Scope::counterexample, "it only differs"}};
  } else if (report.failure() != nullptr) {
    report.doubts = {{Cause::unrecorded, Scope::failure, "its stored report says: " + message}};
  } else {
    report.doubts = {{Cause::unrecorded, Scope::pass, message}};
  }
}

}  // namespace

Json values_json(const std::vector<Value>& values) {
  Json array = Json::array();
  for (const Value& value : values) array.push_back(value_json(value));
  return array;
}

std::string json_document(const Json& object) {
  Json document{{"format", stored_format}};
  document.update(object);
  return with_bare_numerals(document.dump(-1, ' ', false, Json::error_handler_t::replace)) + "\n";
}

Json report_json(const Report& report) {
  Json object{{"challenge", report.challenge}};
  object.update(conclusion_json(report));
  object.update(Json{{"entry", report.entry},
                     {"language", report.language.empty() ? Json() : Json(report.language)},
                     {"language_name", report.language_name},
                     {"bytes", or_null(report.bytes)},
                     {"chars", or_null(report.chars)},
                     {"isolation", report.isolation},
                     {"one_right_answer", report.one_right_answer},
                     {"found_options", report.found_options},
                     {"styles", report.styles},
                     {"notes", report.notes},
                     {"code", report.code}});
  if (!report.compare.empty()) object["compare"] = report.compare;
  if (report.answer_id) object["answer_id"] = *report.answer_id;
  if (!report.against.empty()) object["against"] = report.against;
  if (!report.modelled_spec.empty()) object["input_spec"] = report.modelled_spec;
  if (report.claimed_score) object["claimed_score"] = *report.claimed_score;
  if (report.exact_bytes) object["exact_bytes"] = *report.exact_bytes;
  if (report.exact_claim) object["exact_claim"] = *report.exact_claim;
  if (report.claim_agrees) object["claim_agrees"] = *report.claim_agrees;
  if (!report.rules.empty()) object["rules"] = report.rules;
  if (report.interpretation) object["interpretation"] = interpretation_json(*report.interpretation);
  if (!report.doubts.empty()) object["raised_doubts"] = doubts_json(report.doubts);
  if (const auto& obstacle = report.obstacle) {
    object["obstacle"] = {{"entrys_fault", obstacle->is_entrys_fault}, {"why", obstacle->message}};
    if (obstacle->is_forbidden) object["obstacle"]["forbidden"] = true;
    if (const auto& place = obstacle->place)
      object["obstacle"]["place"] = {
          {"line", place->line}, {"column", place->column}, {"length", place->length}};
    if (!obstacle->compiler_output.empty()) object["compiler_output"] = obstacle->compiler_output;
  }
  if (const auto [runs, passed] = report.run_counts(); runs > 0)
    object.update(Json{{"runs", runs}, {"passed_runs", passed}});
  if (report.interrupted) object["interrupted"] = true;
  if (report.seed) object["seed"] = *report.seed;
  if (report.fuzzing) object.update(fuzzing_json(*report.fuzzing));
  if (!report.fuzzing) object["cases"] = Json::array();
  for (const CaseResult& result : report.cases) object["cases"].push_back(case_json(result));
  if (!report.replay.empty()) object["replay"] = report.replay;
  if (const auto& found = report.counterexample) {
    object["counterexample"] = case_json(found->result);
    object["counterexample"].update(Json{{"origin", found->origin},
                                         {"shrink_steps", found->shrink_steps},
                                         {"minimal", found->is_minimal},
                                         {"flaky", found->is_flaky},
                                         {"edited", found->was_edited}});
    if (report.verdict() == Verdict::differs) {
      object["counterexample"]["failure"] = verdict_name(found->result.verdict());
      object["counterexample"]["verdict"] = verdict_name(Verdict::differs);
    }
    if (!found->oddity.empty()) object["counterexample"]["unusual"] = found->oddity;
    if (found->is_at_its_worst) object["counterexample"]["at_its_worst"] = true;
    if (!found->values.empty()) object["counterexample"]["values"] = values_json(found->values);
    if (!found->table_line.empty())
      object["counterexample"].update(
          Json{{"call", call_text(*found)}, {"table_line", found->table_line}});
  }
  return object;
}

Report report_from_json(const Json& object) {
  Report report{{.entry = object.at("entry"),
                 .language = optional_at<std::string>(object, "language").value_or(""),
                 .language_name = object.at("language_name"),
                 .code = object.at("code"),
                 .bytes = optional_at<std::int64_t>(object, "bytes"),
                 .chars = optional_at<std::int64_t>(object, "chars"),
                 .claimed_score = optional_at<std::int64_t>(object, "claimed_score"),
                 .answer_id = optional_at<std::int64_t>(object, "answer_id"),
                 .exact_bytes = optional_at<double>(object, "exact_bytes"),
                 .exact_claim = optional_at<double>(object, "exact_claim"),
                 .claim_agrees = optional_at<bool>(object, "claim_agrees")},
                {.challenge = object.at("challenge"),
                 .one_right_answer = object.at("one_right_answer"),
                 .isolation = object.at("isolation"),
                 .rules = object.value("rules", ""),
                 .found_options = object.at("found_options"),
                 .styles = object.at("styles"),
                 .seed = optional_at<std::uint64_t>(object, "seed"),
                 .compare = object.value("compare", ""),
                 .against = object.value("against", ""),
                 .modelled_spec = object.value("input_spec", "")},
                {.interrupted = object.value("interrupted", false)},
                doubts_from_json(object.value("raised_doubts", Json::array())),
                object.at("notes"),
                object.value("replay", "")};
  report.shows_compare =
      !report.compare.empty() && report.compare != "exact" && report.compare != "checker";
  for (const Json& result : object.value("cases", Json::array()))
    report.cases.push_back(case_from_json(result));
  if (object.contains("cases_run")) report.fuzzing = fuzzing_from_json(object);
  if (const auto found = optional_at<Json>(object, "counterexample")) {
    report.counterexample = {case_from_json(*found),       found->at("origin"),
                             found->at("shrink_steps"),    found->at("minimal"),
                             found->at("flaky"),           values_from_json(*found),
                             found->value("edited", true), found->value("table_line", ""),
                             found->value("unusual", ""),  found->value("at_its_worst", false)};
    if (Judgement& judgement = report.counterexample->result.judgement;
        judgement.verdict == Verdict::differs)
      judgement.verdict = verdict_named(found->value("failure", "wrong_answer"));
  }
  if (const auto obstacle = optional_at<Json>(object, "obstacle")) {
    report.obstacle = {obstacle->at("entrys_fault"), obstacle->at("why"),
                       object.value("compiler_output", ""), obstacle->value("forbidden", false)};
    if (const auto place = optional_at<Json>(*obstacle, "place"))
      report.obstacle->place = {place->at("line"), place->at("column"), place->at("length")};
  }
  if (object.contains("interpretation"))
    report.interpretation = interpretation_from_json(object["interpretation"]);
  if (!object.contains("doubts")) recover_doubts(object, report);
  return report;
}

}  // namespace golfjudge
