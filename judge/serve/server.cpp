#include "judge/serve/server.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/serve/guard.hpp"
#include "judge/serve/jobs/job_runner.hpp"
#include "judge/serve/jobs/setting_words.hpp"
#include "judge/serve/keeping.hpp"
#include "judge/serve/listening.hpp"
#include "judge/serve/page_files.hpp"

namespace golfjudge {

namespace {

HttpReply json_reply(const Json& object) {
  return {200, json_document(object), "application/json"};
}

HttpReply file_named(const std::string& name, const QuestionStore& store) {
  if (auto file = page_file(name)) return std::move(*file);
  if (name != "choices.json") return {404, "there is no such page"};
  Json choices = page_choices();
  choices["folder"] = store.root();
  return json_reply(choices);
}

HttpReply started_job(const Form& form, JobRunner& runner) {
  const std::shared_ptr<void> place = runner.admit(form.text("id"));
  if (!place)
    return {429, fmt::format("{} jobs are running, which is the most; stop one first",
                             JobRunner::most_jobs)};
  return {
      .type = "application/x-ndjson",
      .stream = [&runner, form, place](const HttpReply::Send& send) { runner.run(form, send); }};
}

HttpReply reply_to(const HttpRequest& request, const std::string& root, JobRunner& runner,
                   const QuestionStore& store) {
  if (request.path.size() < root.size()) return {.status = 302, .location = root};
  const std::string name = request.path.substr(root.size());
  try {
    if (request.method != "POST") return file_named(name, store);
    const Form form(request.body);
    if (name == "run") return started_job(form, runner);
    if (const auto answer = answer_about_questions(name, form, store)) return json_reply(*answer);
    if (name != "stop") return {404, "there is no such page"};
    runner.stop(form.text("id"));
    return {};
  } catch (const NoSuchQuestion& error) {
    return {404, error.what()};
  } catch (const UserError& error) {
    return {400, error.what()};
  } catch (const fs::filesystem_error& error) {
    return {500, "can't use " + error.path1().string() + ": " + error.code().message()};
  }
}

}  // namespace

void serve(std::optional<int> port, const fs::path& questions, const Request& settings,
           const std::function<void(const std::string& address)>& announce,
           const std::stop_token& stop) {
  // A browser keeps what is not yet saved by its port, so the same one is best.
  constexpr int usual_port = 8654;
  languages();  // a faulty file is reported here, and not to the browser
  const Workplace place{settings, QuestionStore(questions)};
  JobRunner runner(place, stop);
  std::optional<Guard> guard;
  const HttpSite site{
      .ports = port ? std::vector{*port} : std::vector{usual_port, 0},
      // Each running job holds one, and a Stop must still find one.
      .threads = 3 * JobRunner::most_jobs,
      .headers = {{"Content-Security-Policy",
                   "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                   "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
                  {"Referrer-Policy", "same-origin"},
                  {"X-Content-Type-Options", "nosniff"},
                  {"Cross-Origin-Resource-Policy", "same-origin"},
                  {"Cache-Control", "no-store"}},
      .listening = [&](int bound) { announce(guard.emplace(bound).address()); },
      .refusal = [&](const HttpRequest& request) { return guard->refusal_of(request); },
      .reply =
          [&](const HttpRequest& request) {
            return reply_to(request, guard->root(), runner, place.store);
          },
      .stop = stop};
  listen_on_loopback(site);
}

}  // namespace golfjudge
