#include "judge/serve/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <nlohmann/json.hpp>

#include "judge/report/html_parts.hpp"
#include "judge/serve/guard.hpp"
#include "judge/serve/job_runner.hpp"
#include "judge/serve/jobs.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

// The files in assets/ and CodeMirror's, which the build embeds.
extern const std::string_view served_page;
extern const std::string_view served_style;
extern const std::string_view served_script;
extern const std::string_view editor_script;

namespace {

constexpr const char* loopback = "127.0.0.1";

void refuse(httplib::Response& response, const Refusal& refusal) {
  response.status = refusal.status;
  response.set_content(refusal.reason + "\n", "text/plain; charset=utf-8");
}

int bind_port(httplib::Server& server, std::optional<int> port) {
  // A browser keeps a page's text by its port, so the same one is best.
  constexpr int usual_port = 8654;
  // The library's own options would let a second server share the port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  if (port != 0 && server.bind_to_port(loopback, port.value_or(usual_port)))
    return port.value_or(usual_port);
  const int any = port.value_or(0) == 0 ? server.bind_to_any_port(loopback) : -1;
  if (any < 0)
    throw UserError(
        fmt::format("can't listen on port {}: {}", port.value_or(0), std::strerror(errno)));
  return any;
}

void add_guard(httplib::Server& server, const Guard& guard) {
  const auto is_refused = [&guard](const httplib::Request& request, httplib::Response& response) {
    std::multimap<std::string, std::string> headers;
    for (const auto& [name, value] : request.headers) headers.emplace(lowercase(name), value);
    const auto refusal = guard.refusal_of(request.method, request.path, headers);
    if (refusal) refuse(response, *refusal);
    return refusal.has_value();
  };
  // Both come before a request's body is read.
  server.set_expect_100_continue_handler([=](const auto& request, auto& response) {
    return is_refused(request, response) ? response.status : 100;
  });
  server.set_pre_routing_handler([=](const auto& request, auto& response) {
    using Outcome = httplib::Server::HandlerResponse;
    return is_refused(request, response) ? Outcome::Handled : Outcome::Unhandled;
  });
  // Or the body of a refused request would be read as the next one.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'none'; script-src 'self'; style-src 'self'; "
                               "connect-src 'self'; img-src data:; "
                               "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
                              {"Referrer-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
}

void add_file(httplib::Server& server, const std::string& path, const std::string& type,
              std::string content) {
  server.Get(path, [type, content = std::move(content)](const auto& /*request*/,
                                                        httplib::Response& response) {
    // From a provider it is not compressed, which would take far longer than sending it.
    response.set_content_provider(
        content.size(), (type + "; charset=utf-8").c_str(),
        [&content](std::size_t from, std::size_t size, httplib::DataSink& sink) {
          return from <= content.size() && size <= content.size() - from &&
                 sink.write(content.data() + from, size);
        });
  });
}

void add_files(httplib::Server& server, const std::string& root) {
  server.Get(root.substr(0, root.size() - 1),
             [root](const auto& /*request*/, httplib::Response& response) {
               response.set_redirect(root);
             });
  add_file(server, root, "text/html", std::string(served_page));
  add_file(server, root + "style.css", "text/css", std::string(page_style).append(served_style));
  add_file(server, root + "editor.js", "text/javascript", std::string(editor_script));
  add_file(server, root + "page.js", "text/javascript",
           std::string(page_script).append(served_script));
  add_file(server, root + "choices.json", "application/json", json_document(page_choices()));
}

void add_form(httplib::Server& server, const std::string& path,
              const std::function<void(const Form&, httplib::Response&)>& handle) {
  server.Post(path, [handle](const httplib::Request& request, httplib::Response& response) {
    try {
      handle(Form(request.body), response);
    } catch (const UserError& error) {
      refuse(response, {400, error.what()});
    }
  });
}

void add_jobs(httplib::Server& server, const std::string& root, JobRunner& runner) {
  add_form(server, root + "run", [&runner](const Form& form, httplib::Response& response) {
    const std::shared_ptr<void> place = runner.admit(form.text("id"));
    if (!place)
      return refuse(response,
                    {429, fmt::format("{} jobs are running, which is the most; stop one first",
                                      JobRunner::most_jobs)});
    response.set_chunked_content_provider(
        "application/x-ndjson",
        [&runner, form, place](std::size_t /*sent*/, httplib::DataSink& sink) {
          runner.run(form,
                     [&](const std::string& line) { return sink.write(line.data(), line.size()); });
          sink.done();
          return true;
        });
  });
  add_form(server, root + "stop", [&runner](const Form& form, httplib::Response& /*response*/) {
    runner.stop(form.text("id"));
  });
}

}  // namespace

void serve(std::optional<int> port, const Request& settings,
           const std::function<void(const std::string& address)>& announce,
           const std::stop_token& stop) {
  JobRunner runner(settings, stop);
  httplib::Server server;
  server.set_tcp_nodelay(true);
  const Guard guard(bind_port(server, port));
  // Each running job holds a thread, and a Stop must still find one.
  server.new_task_queue = [] { return new httplib::ThreadPool(3 * JobRunner::most_jobs); };
  add_guard(server, guard);
  add_files(server, guard.root());
  add_jobs(server, guard.root(), runner);
  announce(guard.address());
  // It is polled, since a signal's handler makes the stop and may call nothing.
  const std::jthread stopper([&](const std::stop_token& has_ended) {
    while (!has_ended.stop_requested() && !(stop.stop_requested() && server.is_running()))
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    server.stop();
  });
  server.listen_after_bind();
}

}  // namespace golfjudge
