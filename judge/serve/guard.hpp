#pragma once

// The page runs code, so only the browser that was given its address may use it.

#include "judge/serve/http/site.hpp"

namespace golfjudge {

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
