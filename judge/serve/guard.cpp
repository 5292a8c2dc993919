#include "judge/serve/guard.hpp"

#include <fmt/format.h>
#include <nettle/memops.h>
#include <sys/random.h>

#include "judge/process/posix.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::string only_header(const HttpRequest& request, const char* name) {
  return request.headers.count(name) == 1 ? request.headers.find(name)->second : "";
}

bool is_sent_to_loopback(const HttpRequest& request, int port) {
  const std::string host = lowercase(only_header(request, "host"));
  const std::string ending = port == 80 ? "" : ":" + std::to_string(port);
  return host == "127.0.0.1" + ending || host == "localhost" + ending;
}

std::optional<HttpReply> refusal_of_length(const HttpRequest& request) {
  constexpr std::int64_t largest_request_mib = 8;
  const auto& [method, path, headers, body] = request;
  if (headers.contains("transfer-encoding") || headers.contains("content-encoding"))
    return HttpReply{411, "a request must be plain, and say its length"};
  if (method != "POST" && !headers.contains("content-length")) return std::nullopt;
  const auto length = to_integer(only_header(request, "content-length"));
  if (!length || *length < 0) return HttpReply{411, "a request must say its length"};
  if (*length > largest_request_mib << 20)
    return HttpReply{
        413, fmt::format("a request may hold at most {} MiB of text; the command line takes more",
                         largest_request_mib)};
  return std::nullopt;
}

Guard::Guard(int port) : port_(port) {
  std::array<unsigned char, 16> secret{};
  checked(getrandom(secret.data(), secret.size(), 0), "getrandom");
  root_ = fmt::format("/{:02x}/", fmt::join(secret, ""));
}

std::string Guard::address() const { return fmt::format("http://127.0.0.1:{}{}", port_, root_); }

std::optional<HttpReply> Guard::refusal_of(const HttpRequest& request) const {
  const auto& [method, path, headers, body] = request;
  if (!is_sent_to_loopback(request, port_))
    return HttpReply{403, "this page is served only as 127.0.0.1 or localhost"};
  if (headers.contains("origin") &&
      only_header(request, "origin") != "http://" + lowercase(only_header(request, "host")))
    return HttpReply{403, "another site may not use this page"};
  const std::string whole = path + "/";
  if (whole.size() < root_.size() || memeql_sec(whole.data(), root_.data(), root_.size()) == 0)
    return HttpReply{403,
                     "open the address that 'golfjudge serve' printed; each start makes a new one"};

  if (method != "GET" && method != "HEAD" && method != "POST")
    return HttpReply{405, "only GET and POST are served"};
  return refusal_of_length(request);
}

}  // namespace golfjudge
