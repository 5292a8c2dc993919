#pragma once

// The page runs code, so only the browser that was given its address may use it.

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace golfjudge {

constexpr std::int64_t largest_request_mib = 8;

struct Refusal {
  int status;
  std::string reason;
};

class Guard {
 public:
  // With a new secret.
  explicit Guard(int port);

  // "/SECRET/", under which everything is served.
  const std::string& root() const { return root_; }
  std::string address() const;
  // From a request's first line and its headers, whose names are in lower case.
  std::optional<Refusal> refusal_of(const std::string& method, const std::string& path,
                                    const std::multimap<std::string, std::string>& headers) const;

 private:
  int port_;
  std::string root_;
};

}  // namespace golfjudge
