#pragma once

// The page runs code, so only the browser that was given its address may use it.

#include "judge/serve/http/site.hpp"

namespace golfjudge {

// Empty unless the request has just one of that name, which is in lower case.
std::string only_header(const HttpRequest& request, const char* name);
// Another site's name may be made to lead here, and its pages would then count as our own.
bool is_sent_to_loopback(const HttpRequest& request, int port);
// Of a body that is too long, or whose size can't be known before it is read.
std::optional<HttpReply> refusal_of_length(const HttpRequest& request);

class Guard {
 public:
  // With a new secret.
  explicit Guard(int port);

  // "/SECRET/", under which everything is served.
  const std::string& root() const { return root_; }
  std::string address() const;
  std::optional<HttpReply> refusal_of(const HttpRequest& request) const;

 private:
  int port_;
  std::string root_;
};

}  // namespace golfjudge
