#include "judge/serve/http/site.hpp"

#include <httplib.h>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

HttpRequest plain_request(const httplib::Request& request) {
  HttpRequest plain{request.method, request.path, {}, request.body};
  for (const auto& [name, value] : request.headers) {
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(), to_lower);
    plain.headers.emplace(lower, value);
  }
  return plain;
}

// From a provider it is not compressed, which would take far longer than sending it.
void fill_response(httplib::Response& response, HttpReply reply) {
  response.status = reply.status;
  if (!reply.location.empty()) response.set_header("Location", reply.location);
  const char* type = reply.type.append("; charset=utf-8").c_str();
  if (reply.stream) {
    response.set_chunked_content_provider(
        type, [stream = reply.stream](std::size_t /*sent*/, httplib::DataSink& sink) {
          stream([&](const std::string& text) { return sink.write(text.data(), text.size()); });
          sink.done();
          return true;
        });
  } else if (!reply.body.empty()) {
    const std::size_t size = reply.body.size();
    response.set_content_provider(
        size, type,
        [body = std::move(reply.body)](std::size_t from, std::size_t length,
                                       httplib::DataSink& sink) {
          return sink.write(&body[from], length);
        });
  }
}

int bind_first_port(httplib::Server& server, const std::vector<int>& ports) {
  constexpr const char* loopback = "127.0.0.1";
  // The library's own options would let a second server share the port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  for (const int port : ports) {
    if (port == 0) return server.bind_to_any_port(loopback);
    if (server.bind_to_port(loopback, port)) return port;
  }
  return -1;
}

void add_handlers(httplib::Server& server, const HttpSite& site) {
  using Outcome = httplib::Server::HandlerResponse;
  const auto is_refused = [&site](const httplib::Request& request, httplib::Response& response) {
    const auto refusal = site.refusal(plain_request(request));
    if (!refusal) return false;
    response.status = refusal->status;
    response.set_content(refusal->body, "text/plain; charset=utf-8");
    return true;
  };
  server.set_expect_100_continue_handler([=](const auto& request, auto& response) {
    return is_refused(request, response) ? response.status : 100;
  });
  server.set_pre_routing_handler([=](const httplib::Request& request, auto& response) {
    // Replies are always whole. The library has no other way to be told so.
    const_cast<httplib::Request&>(request).ranges.clear();
    return is_refused(request, response) ? Outcome::Handled : Outcome::Unhandled;
  });
  const httplib::Server::Handler answer = [&site](const auto& request, auto& response) {
    fill_response(response, site.reply(plain_request(request)));
  };
  // Short, as the library matches by recursion.
  constexpr const char* any_path = ".{1,100}";
  server.Get(any_path, answer).Post(any_path, answer);
}

}  // namespace

int golfjudge_serve_http(const HttpSite& site) {
  httplib::Server server;
  server.set_tcp_nodelay(true);
  const int port = bind_first_port(server, site.ports);
  if (port < 0) return errno;
  server.new_task_queue = [&] { return new httplib::ThreadPool(site.threads); };
  // Or the body of a refused request would be read as the next one.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers({site.headers.begin(), site.headers.end()});
  add_handlers(server, site);
  site.listening(port);
  // It is polled, since a signal's handler makes the stop and may call nothing.
  const std::jthread stopper([&](const std::stop_token& has_ended) {
    while (!has_ended.stop_requested() && !(site.stop.stop_requested() && server.is_running()))
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    server.stop();
  });
  server.listen_after_bind();
  return 0;
}

}  // namespace golfjudge
