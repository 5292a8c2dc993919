#include "judge/base/pattern.hpp"

#include <regex.h>

#include <map>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

class CompiledPattern {
 public:
  explicit CompiledPattern(const std::string& pattern) {
    if (regcomp(&compiled_, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0)
      throw UserError(quote(pattern) + " is not a regular expression");
  }
  CompiledPattern(const CompiledPattern&) = delete;
  ~CompiledPattern() { regfree(&compiled_); }

  bool matches(const std::string& text) const {
    return regexec(&compiled_, text.c_str(), 0, nullptr, 0) == 0;
  }

 private:
  regex_t compiled_;
};

}  // namespace

bool pattern_matches(const std::string& pattern, std::string_view text) {
  // Threads that shared one would wait for its lock.
  thread_local std::map<std::string, CompiledPattern> compiled;
  return compiled.try_emplace(pattern, pattern).first->second.matches(std::string(text));
}

}  // namespace golfjudge
