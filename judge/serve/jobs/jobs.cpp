#include "judge/serve/jobs/jobs.hpp"

#include <nlohmann/json.hpp>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/engine/interpret/subject.hpp"
#include "judge/entry/naming.hpp"
#include "judge/post/markup/markdown.hpp"
#include "judge/process/stop.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "judge/serve/jobs/case_data.hpp"
#include "judge/serve/jobs/crash.hpp"
#include "judge/serve/jobs/pasting.hpp"
#include "judge/serve/jobs/report_data.hpp"
#include "judge/serve/jobs/version_keeping.hpp"
#include "judge/serve/questions/entry_form.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void tidy_texts(Json& data, const Bench& bench) {
  if (data.is_string()) data = bench.tidy(data);
  if (!data.is_structured()) return;
  for (Json& part : data) tidy_texts(part, bench);
}

std::string entry_named_by(const Form& form) {
  std::string entry = form.text("entry").empty() ? "entry" : form.text("entry");
  if (!contains(entry_fields(), entry)) throw unknown_name("entry", entry, entry_fields());
  return entry;
}

class PageJob {
 public:
  PageJob(const Form& form, const Workplace& place, Progress& progress, const std::stop_token& stop)
      : form_(form),
        place_(place),
        progress_(progress),
        stop_(stop),
        id_(form.text("question")),
        entry_(entry_named_by(form)),
        bench_(PageQuestion(form.fields), place.store, id_) {}

  Json outcome_of(Json (PageJob::*job)()) {
    Json outcome;
    try {
      outcome["result"] = (this->*job)();
    } catch (const UserError& error) {
      outcome = refusal(error.what());
    } catch (const JudgeError& error) {
      outcome = refusal(error.what());
    }
    tidy_texts(outcome, bench_);
    return outcome;
  }

  Json read() {
    const std::vector<Challenge> all = readings();
    Json result{{"readings", Json::array()}, {"spec", ""}, {"statement_html", ""}};
    if (bench_.is_built_in()) {
      result["statement_html"] = markdown_to_show(read_file(all[0].folder / "statement.md"));
      return result;
    }
    if (all[0].lacks_samples()) throw UserError(without_samples);
    for (const Challenge& reading : all) {
      if (reading.tests) result["readings"].push_back(reading_data(reading, bench_));
    }
    try {
      result["spec"] = with_inputs(all[0], {}, hosting()).input_spec.value_or("");
    } catch (const UserError&) {
      result["spec"] = "";  // a search says why
    }
    return result;
  }

  Json add() {
    const auto tests = request().challenge ? only_reading() : nullptr;
    return {{"set", with_cases_added(tests.get(), form_.cases, bench_)}};
  }
  Json correct() { return {{"set", with_correction(*only_reading(), form_.texts, bench_)}}; }
  Json leave_out() {
    return {{"set", with_case_left_out(*only_reading(), form_.text("case"), bench_)}};
  }

  Json paste() {
    const std::string field = form_.text("field");
    const auto [kind, text] = pasted_into(field, form_.text("text"), form_.text("html"));
    Json result{{"kind", kind}, {"text", text}};
    if (kind == "question") result["title"] = PageQuestion({{"tests", text}}).title();
    if (kind != "post" || !contains(entry_fields(), field)) return result;
    // It is another entry, so what was set for the last one does not hold.
    const Bench alone(question().with_parts(field, {{"", text}}), place_.store, "");
    Texts fields = unpacked_post(alone.source(field).load(), alone.question(), field);
    if (fields.empty()) return result;
    for (const auto& [part, old] : question().parts_of(field)) fields.emplace(field + part, "");
    result["unpack"] = fields;
    return result;
  }

  Json score() {
    Entry entry = bench_.source(entry_).load();
    charge_for_name(entry, hosting().isolation, stop_);
    const Report described = describe_entry(entry);
    const Texts unpacked = unpacked_post(entry, question(), entry_);
    const bool shows_code = entry.language != nullptr && !entry.is_posted;
    Json result = score_data(described);
    result.update({{"unit", described.score() == 1 ? "byte" : "bytes"},
                   {"highlighting", shows_code ? entry.language->posting.highlighting : ""},
                   {"is_posted", entry.is_posted},
                   {"unpack", unpacked.empty() ? Json() : Json(unpacked)},
                   {"doubts", doubts_of_language(entry)}});
    return result;
  }

  Json judge() {
    const Evaluation evaluation = judged(bench_, entry_);
    Json result = report_data(evaluation, bench_, entry_, "judge");
    if (id_.empty()) return result;
    result["command"] = bench_.command(entry_, place_.store.folder_of(id_));
    if (entry_ != "second")
      result.update(keeper().after_judging(entry_, std::get<Report>(evaluation.result)));
    return result;
  }

  // Finds the best version anew, once the tests have changed.
  Json best() {
    const Entry entry = bench_.source(entry_).load();
    return keeper().after_rejudging(entry_, describe_entry(entry), [&](const Texts& parts) {
      const Bench bench(question().with_parts("entry", parts), place_.store, id_);
      const auto report = std::get<Report>(judged(bench, "entry", false).result);
      if (report.interrupted) throw Stopped();
      return report.verdict() == Verdict::accepted;
    });
  }

  Json fuzz() {
    constexpr std::int64_t longest_seconds = 600;
    const auto seconds =
        std::clamp<std::int64_t>(to_integer(form_.text("seconds")).value_or(1), 1, longest_seconds);
    FuzzRequest work{.entry = bench_.source(entry_),
                     .plan = {.seed = random_seed(), .seconds = static_cast<double>(seconds)},
                     .inputs = bench_.inputs()};
    if (question().has("second")) work.against = bench_.source("second");
    Json result = report_data(evaluated(bench_, work), bench_, entry_, "fuzz");
    for (Json& doubt : result["doubts"]) {
      if (doubt["cause"] == cause_name(Cause::reference))
        add_seconds_trouble(doubt["text"], result["crash"], doubt["choices"]);
    }
    return result;
  }

  Json audit() {
    const AuditRequest work{.right = {bench_.source(question().has("second") ? "second" : entry_)},
                            .inputs = bench_.inputs(),
                            .seed = random_seed()};
    return audit_data(std::get<Audited>(evaluated(bench_, work).result), bench_);
  }

  Json rank() {
    require_cases(request());
    RankRequest work{.entries = "the thread", .pasted = question().text("thread")};
    work.plan.seed = random_seed();
    work.plan.inputs = bench_.inputs();
    return ranking_data(std::get<Leaderboard>(evaluated(bench_, work).result), bench_);
  }

  Json post() {
    const auto given = [&](const std::string& field) {
      return question().has(field) ? std::optional(question().text(field)) : std::nullopt;
    };
    FinishedPost post = *evaluated(bench_, PostRequest{bench_.source(entry_), given("site"),
                                                       given(entry_ + ".earlier")})
                             .post;
    for (std::string& warning : post.warnings) warning = plain_words(warning);
    return {{"post", post.markdown},
            {"link", post.link},
            {"site", post.site},
            {"notes", post.warnings}};
  }

 private:
  const PageQuestion& question() const { return bench_.question(); }
  Request request() const { return bench_.request(place_.settings); }
  VersionKeeper keeper() const { return {place_.store, id_, question(), progress_}; }

  Hosting hosting() const {
    return {[this] { return choose_isolation(place_.settings.isolation, progress_); }, stop_};
  }

  void require_cases(const Request& request) const {
    if (request.challenge) return;
    const std::string& source = question().text("source");
    throw UserError(source == "output"    ? "give the output that an entry must print"
                    : source == "samples" ? "add a sample"
                                          : "paste some tests, or choose a challenge");
  }

  std::vector<Challenge> readings() const {
    const Request asked = request();
    require_cases(asked);
    return open_readings(*asked.challenge, hosting(), asked.challenge_options);
  }

  std::shared_ptr<const Tests> only_reading() const {
    const std::vector<Challenge> all = readings();
    if (all.size() > 1) throw ambiguity_of(all);
    if (!all[0].tests) throw UserError("the cases of this challenge can't be changed");
    return all[0].tests;
  }

  Evaluation evaluated(const Bench& bench, decltype(Request::work) work) const {
    Request asked = bench.request(place_.settings);
    asked.work = std::move(work);
    return evaluate(asked, progress_, stop_);
  }

  Evaluation judged(const Bench& bench, const std::string& entry,
                    bool lists_failures = true) const {
    constexpr int failures_listed = 10;
    if (!question().has("checker")) require_cases(request());
    return evaluated(bench, JudgeRequest{.entry = bench.source(entry),
                                         .all = lists_failures && !bench.is_built_in(),
                                         .most_failures = failures_listed});
  }

  // A language that was chosen for other code may still be set.
  Json doubts_of_language(const Entry& entry) const {
    const Language* own =
        entry.is_posted ? form_of_entry(question().text(entry_), "post", "").language : nullptr;
    if (own == nullptr || own == entry.language) return Json::array();
    return Json::array({{{"text", "The post is in " + own->name + ", but it is run as " +
                                      entry.language->name + "."},
                         {"cause", cause_name(Cause::language)},
                         {"choices", Json::array({choice_to_set("Run it as " + own->name,
                                                                {{entry_ + ".lang", ""}})})}}});
  }

  // Where a message blames the second version, shows its fault just as the entry's would be.
  void add_seconds_trouble(const std::string& message, Json& crash, Json& choices) const try {
    if (!question().has("second") || !crash.is_null()) return;
    const EntrySource second = bench_.source("second");
    if (message.find(second.place) == std::string::npos) return;
    if (!request().challenge) {
      const std::string errors = message.substr(message.find(": ") + 1);
      crash = crash_json(second.load(), errors, "second", question().text("second"));
      if (crash["line"].is_null()) crash = Json();
      return;
    }
    const Json own = report_data(judged(bench_, "second", false), bench_, "second", "judge");
    crash = own["crash"];
    for (const Json& doubt : own["doubts"])
      choices.insert(choices.begin(), doubt["choices"].begin(), doubt["choices"].end());
  } catch (const UserError&) {
    return;  // the message has said so
  }

  Json refusal(std::string message) const {
    // The folder's name is the challenge's id.
    if (message.starts_with("question: ")) message.erase(0, message.find(' ') + 1);
    if (message.starts_with("question ")) message.insert(0, "the ");
    const Adviser adviser(question(), entry_, form_.text("job"));
    Json outcome{{"error", plain_words(bench_.tidy(message))},
                 {"choices", adviser.remark(message)["choices"]},
                 {"crash", Json()}};
    if (const std::string field = bench_.field_blamed_by(message); page_setting(field) != nullptr)
      outcome["choices"].push_back(adviser.choice_to_edit(field));
    if (message.starts_with("the tests can be read in")) {
      outcome["error"] = "the tests can be read in more than one way; choose one first";
      outcome["choices"] = Json::array();
      for (const Challenge& reading : readings())
        outcome["choices"].push_back(adviser.choice_of(shell_split(reading.tests->settled_by)));
    }
    if (entry_ != "second") add_seconds_trouble(message, outcome["crash"], outcome["choices"]);
    return outcome;
  }

  const Form& form_;
  const Workplace& place_;
  Progress& progress_;
  const std::stop_token& stop_;
  std::string id_;     // of the question, if it was sent
  std::string entry_;  // the field that the job is about
  Bench bench_;
};

}  // namespace

Json do_job(const Form& form, const Workplace& place, Progress& progress,
            const std::stop_token& stop) {
  const std::map<std::string, Json (PageJob::*)()> jobs{
      {"read", &PageJob::read},       {"add", &PageJob::add},
      {"correct", &PageJob::correct}, {"leave-out", &PageJob::leave_out},
      {"paste", &PageJob::paste},     {"score", &PageJob::score},
      {"judge", &PageJob::judge},     {"best", &PageJob::best},
      {"fuzz", &PageJob::fuzz},       {"audit", &PageJob::audit},
      {"rank", &PageJob::rank},       {"post", &PageJob::post}};
  const auto job = jobs.find(form.text("job"));
  if (job == jobs.end()) throw UserError("there is no job " + quote(form.text("job")));
  return PageJob(form, place, progress, stop).outcome_of(job->second);
}

}  // namespace golfjudge
