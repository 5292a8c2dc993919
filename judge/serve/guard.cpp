#include "judge/serve/guard.hpp"

#include <fmt/format.h>
#include <nettle/memops.h>
#include <sys/random.h>

#include "judge/process/posix.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

Guard::Guard(int port) : port_(port) {
  std::array<unsigned char, 16> secret{};
  checked(getrandom(secret.data(), secret.size(), 0), "getrandom");
  root_ = fmt::format("/{:02x}/", fmt::join(secret, ""));
}

std::string Guard::address() const { return fmt::format("http://127.0.0.1:{}{}", port_, root_); }

std::optional<HttpReply> Guard::refusal_of(const HttpRequest& request) const {
  constexpr std::int64_t largest_request_mib = 8;
  const auto& [method, path, headers, body] = request;
  const auto only = [&](const char* name) {
    return request.headers.count(name) == 1 ? request.headers.find(name)->second : "";
  };
  // Another site's name may be made to lead here, and its pages would then count as our own.
  const std::string host = lowercase(only("host"));
  const std::string port = port_ == 80 ? "" : ":" + std::to_string(port_);
  if (host != "127.0.0.1" + port && host != "localhost" + port)
    return HttpReply{403, "this page is served only as 127.0.0.1 or localhost"};
  if (headers.contains("origin") && only("origin") != "http://" + host)
    return HttpReply{403, "another site may not use this page"};
  const std::string whole = path + "/";
  if (whole.size() < root_.size() || memeql_sec(whole.data(), root_.data(), root_.size()) == 0)
    return HttpReply{403,
                     "open the address that 'golfjudge serve' printed; each start makes a new one"};

  if (method != "GET" && method != "HEAD" && method != "POST")
    return HttpReply{405, "only GET and POST are served"};
  // The size of these can't be known before they are read.
  if (headers.contains("transfer-encoding") || headers.contains("content-encoding"))
    return HttpReply{411, "a request must be plain, and say its length"};
  if (method != "POST" && !headers.contains("content-length")) return std::nullopt;
  const auto length = to_integer(only("content-length"));
  if (!length || *length < 0) return HttpReply{411, "a request must say its length"};
  if (*length > largest_request_mib << 20)
    return HttpReply{
        413, fmt::format("the page takes at most {} MiB of text; the command line takes more",
                         largest_request_mib)};
  return std::nullopt;
}

}  // namespace golfjudge
