#include "judge/serve/jobs.hpp"

#include <nlohmann/json.hpp>

#include "judge/app/evaluate.hpp"
#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/engine/interpret/subject.hpp"
#include "judge/entry/language/sites.hpp"
#include "judge/entry/naming.hpp"
#include "judge/report/html/html.hpp"
#include "judge/report/html/html_cases.hpp"
#include "judge/report/leaderboard.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string lines_not_read(const Tests& tests) {
  constexpr std::size_t most_lines = 200;
  if (tests.skipped_lines.empty()) return "";
  const std::string text = decode_text(tests.bytes);
  const auto lines = split_lines(text);
  std::string listed;
  // A page's lines are not those of its source.
  for (std::size_t i = 0;
       i < std::min(tests.skipped_lines.size(), most_lines) && tests.source == "tests"; ++i) {
    const auto number = static_cast<std::size_t>(tests.skipped_lines[i]);
    if (number <= lines.size())
      listed += std::to_string(number) + ": " + std::string(lines[number - 1]) + "\n";
  }
  const std::string summary = "Not read as cases: " + line_ranges(tests.skipped_lines);
  return listed.empty()
             ? html_paragraph("quiet", summary)
             : html_folded(summary, html_element("div", "wraps", html_listing("Lines", listed)));
}

// Its link's id for the language, where that names another version than the usual one.
std::string version_id(const Entry& entry) {
  const SiteLanguage* linked = site_language(entry.site, entry.site_id);
  const bool is_special = linked != nullptr &&
                          linked != site_language_for(entry.site, *entry.language) &&
                          &language_by_id(entry.site_id) == entry.language;
  return is_special ? entry.site_id : entry.language->id;
}

class PageJob {
 public:
  PageJob(const Form& form, const Request& settings, Progress& progress,
          const std::stop_token& stop)
      : form_(form), request_(form.request(settings)), progress_(progress), stop_(stop) {}

  Json read() {
    const Challenge challenge =
        open_challenge(named_challenge(), hosting(), request_.challenge_options);
    if (challenge.lacks_samples()) throw UserError(without_samples);
    if (!challenge.tests) {
      return {{"html", html_paragraph("message", challenge.rules->info.summary) +
                           html_folded("The statement",
                                       html_element("div", "wraps",
                                                    html_listing(challenge.rules->info.title,
                                                                 read_file(challenge.folder /
                                                                           "statement.md"))))}};
    }
    const Tests& tests = *challenge.tests;
    const std::string summary = count_of(std::ssize(tests.cases), "case") + " · " + tests.about +
                                " · compare: " + challenge.rules->info.comparison;
    return {{"html", html_paragraph("quiet", summary) + html_notes(tests.warnings) +
                         lines_not_read(tests) + html_element("div", "tests", tests_html(tests))},
            {"skipped_lines", tests.source == "tests" ? tests.skipped_lines : std::vector<int>()},
            {"spec", modelled_spec_of(challenge)}};
  }

  Json score() {
    Entry entry = form_.entry().load();
    charge_for_name(entry, hosting().isolation, stop_);
    Json result{{"score", language_and_score(describe_entry(entry))},
                {"is_posted", entry.is_posted},
                {"highlighting", entry.language != nullptr && !entry.is_posted
                                     ? entry.language->posting.highlighting
                                     : ""}};
    if (entry.is_posted && entry.language != nullptr &&
        is_utf8(entry.header + entry.code + entry.optional_footer)) {
      // The last newline of typed code is not counted.
      result["parts"] = {{"entry", entry.code + (entry.code.ends_with('\n') ? "\n" : "")},
                         {"language", version_id(entry)},
                         {"site", contains(link_sites, entry.site) ? entry.site : ""},
                         {"kind", ""},
                         {"flags", shell_join(entry.flags)},
                         {"header", entry.header},
                         {"footer", entry.optional_footer}};
    }
    return result;
  }

  Json judge() {
    constexpr int failures_listed = 10;
    named_challenge();
    request_.work = JudgeRequest{
        .entry = form_.entry(), .all = !form_.given("challenge"), .most_failures = failures_listed};
    return verdict();
  }

  Json fuzz() {
    constexpr std::int64_t longest_seconds = 600;
    const auto seconds =
        std::clamp<std::int64_t>(to_integer(form_.text("seconds")).value_or(1), 1, longest_seconds);
    if (!request_.challenge && !form_.given("spec"))
      throw UserError("say what the inputs are, or paste some tests to model them on");
    request_.work =
        FuzzRequest{.entry = form_.entry(),
                    .plan = {.seed = random_seed(), .seconds = static_cast<double>(seconds)},
                    .against = form_.second_version(),
                    .inputs = {form_.given("spec")}};
    return verdict();
  }

  Json rank() {
    named_challenge();
    RankRequest work{.entries = "the thread", .pasted = form_.text("thread")};
    work.plan.seed = random_seed();
    work.plan.inputs.spec = form_.given("spec");
    request_.work = work;
    const auto board = std::get<Leaderboard>(evaluate(request_, progress_, stop_).result);
    return {{"html", html_fragment(board, drawing_rules().get())},
            {"markdown", markdown_leaderboard(board)}};
  }

  Json post() {
    // A pasted post has its own earlier scores.
    const bool has_claim = form_.entry().load().claimed_score.has_value();
    request_.work = PostRequest{form_.entry(), form_.given("site"),
                                has_claim ? std::nullopt : form_.given("earlier")};
    const FinishedPost post = *evaluate(request_, progress_, stop_).post;
    return {{"html", html_notes(post.warnings)},
            {"post", post.markdown},
            {"link", post.link},
            {"site", post.site}};
  }

 private:
  const std::string& named_challenge() const {
    if (!request_.challenge) throw UserError("paste some tests, or choose a challenge");
    return *request_.challenge;
  }

  Hosting hosting() const {
    return {[this] { return choose_isolation(request_.isolation, progress_); }, stop_};
  }

  std::shared_ptr<const Rules> drawing_rules() const {
    return form_.given("challenge") ? open_challenge(named_challenge(), hosting()).rules : nullptr;
  }

  std::string modelled_spec_of(const Challenge& challenge) const {
    try {
      return with_inputs(challenge, {}, hosting()).input_spec.value_or("");
    } catch (const UserError&) {
      return "";  // a search says why
    }
  }

  Json verdict() {
    const Evaluation evaluation = evaluate(request_, progress_, stop_);
    const auto& report = std::get<Report>(evaluation.result);
    Json result{{"verdict", verdict_name(report.verdict())},
                {"verdict_html", html_verdict(report.verdict())},
                {"html", html_fragment(report, drawing_rules().get(), evaluation.tests.get())}};
    if (const auto& found = report.counterexample; found && !form_.given("challenge")) {
      const std::string tests = evaluation.tests ? found->extended_tests : found->table_line + "\n";
      if (!tests.empty() && is_utf8(tests)) result["tests"] = tests;
    }
    return result;
  }

  const Form& form_;
  Request request_;
  Progress& progress_;
  const std::stop_token& stop_;
};

}  // namespace

Json page_choices() {
  Json choices;
  for (const std::string& id : built_in_challenge_ids())
    choices["challenges"].push_back(
        {{"id", id}, {"name", open_challenge(id, {}).rules->info.title}});
  LanguageList all = languages();
  std::ranges::sort(all, {}, [](const Language& language) { return lowercase(language.name); });
  for (const Language& language : all)
    choices["languages"].push_back({{"id", language.id}, {"name", language.name}});
  return choices;
}

Json do_job(const Form& form, const Request& settings, Progress& progress,
            const std::stop_token& stop) {
  const std::map<std::string, Json (PageJob::*)()> jobs{
      {"read", &PageJob::read}, {"score", &PageJob::score}, {"judge", &PageJob::judge},
      {"fuzz", &PageJob::fuzz}, {"rank", &PageJob::rank},   {"post", &PageJob::post}};
  const auto job = jobs.find(form.text("job"));
  if (job == jobs.end()) throw UserError("there is no job " + quote(form.text("job")));
  return (PageJob(form, settings, progress, stop).*job->second)();
}

}  // namespace golfjudge
