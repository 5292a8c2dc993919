#pragma once

// The only user of cpp-httplib. It is a module that `serve` loads, since that library brings
// OpenSSL, whose loading would triple the time of every other command's start.

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace golfjudge {

struct HttpRequest {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> headers;  // their names are in lower case
  std::string_view body;
};

struct HttpReply {
  // Gives false once the other side has gone.
  using Send = std::function<bool(const std::string&)>;

  int status = 200;
  std::string body;
  std::string type = "text/plain";
  std::string location;
  std::function<void(const Send&)> stream;  // in place of the body
};

struct HttpSite {
  std::vector<int> ports;  // the first that can be had; 0 is any
  std::size_t threads = 1;
  std::map<std::string, std::string> headers;  // of every reply
  std::function<void(int port)> listening;
  // Asked before a request's body is read.
  std::function<std::optional<HttpReply>(const HttpRequest&)> refusal;
  std::function<HttpReply(const HttpRequest&)> reply;
  std::stop_token stop;
};

// Serves on loopback until the stop. Gives 0, or the errno for which no port could be had.
extern "C" int golfjudge_serve_http(const HttpSite& site);

}  // namespace golfjudge
