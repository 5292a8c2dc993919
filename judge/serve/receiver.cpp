#include "judge/serve/receiver.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <mutex>

#include "judge/base/pattern.hpp"
#include "judge/base/value_json.hpp"
#include "judge/challenge/forms/problem_folder.hpp"
#include "judge/challenge/forms/problem_tests.hpp"
#include "judge/serve/guard.hpp"
#include "judge/serve/listening.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// It sends each problem to all of these. Those of the most used tools are left to the last.
const std::vector<int> extension_ports{6174, 4244, 10042, 10043, 1327, 10045, 27121};

// The extension can be given no secret. But a browser names the site that sends a request, and lets
// none send JSON to another without asking first, which is refused here.
std::optional<HttpReply> refusal_to_receive(const HttpRequest& request, int port) {
  if (!is_sent_to_loopback(request, port))
    return HttpReply{403, "problems are taken only as 127.0.0.1 or localhost"};
  if (request.headers.contains("origin") &&
      !pattern_matches("^(chrome|moz|safari-web)-extension://", only_header(request, "origin")))
    return HttpReply{403, "only a browser's extension may send a problem, and no site"};
  if (request.method != "POST") return HttpReply{405, "a problem must be sent by POST"};
  if (request.path != "/") return HttpReply{404, "a problem must be sent to /"};
  if (!pattern_matches("^application/json *(;|$)", lowercase(only_header(request, "content-type"))))
    return HttpReply{415, "a problem must be sent as application/json"};
  return refusal_of_length(request);
}

void require_home(const fs::path& home) {
  std::error_code error;
  fs::create_directories(home, error);
  if (!error && access(home.c_str(), W_OK | X_OK) != 0) error.assign(errno, std::system_category());
  if (error) throw UserError(fmt::format("can't write in {}: {}", home.string(), error.message()));
}

}  // namespace

void receive_problems(const fs::path& home, std::optional<int> port, const Reception& reception,
                      const std::stop_token& stop) {
  // A contest's problems come together, and the extension waits half a second for each.
  constexpr std::size_t threads = 8;
  require_home(home);
  int bound = 0;
  std::mutex turn;
  const auto take = [&](const HttpRequest& request) -> HttpReply {
    const std::lock_guard lock(turn);
    try {
      const Tests problem = problem_tests(read_json(request.body), std::nullopt);
      reception.received(write_problem_folder(home, problem), problem);
      return {};
    } catch (const std::runtime_error& error) {
      reception.refused(error.what());
      return {400, error.what()};
    }
  };
  const auto guard = [&](const HttpRequest& request) {
    auto refusal = refusal_to_receive(request, bound);
    // The extension shows no reply, so nobody else would say why nothing came.
    if (refusal && request.method == "POST") {
      const std::lock_guard lock(turn);
      reception.refused(refusal->body);
    }
    return refusal;
  };
  listen_on_loopback({.ports = port ? std::vector{*port} : extension_ports,
                      .threads = threads,
                      .headers = {{"X-Content-Type-Options", "nosniff"},
                                  {"Content-Security-Policy", "default-src 'none'"}},
                      .listening =
                          [&](int taken) {
                            bound = taken;
                            reception.listening(taken, contains(extension_ports, taken));
                          },
                      .refusal = guard,
                      .reply = take,
                      .stop = stop});
}

}  // namespace golfjudge
