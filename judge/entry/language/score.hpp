#pragma once

#include <cstdint>

#include "judge/entry/language/language.hpp"

namespace golfjudge {

struct Score {
  std::int64_t bytes = 0;
  std::int64_t chars = 0;
  std::string remark;           // names a character that is off the language's code page
  std::optional<double> exact;  // where the language counts fractions, and `bytes` is rounded up

  void add(std::int64_t more) {
    bytes += more;
    chars += more;
    if (exact) *exact += static_cast<double>(more);
  }
};

// Without a language, in UTF-8.
Score score_code(std::string_view code, const Language* language);

// The first with which the code is another spelling than the scored one, as in verbose Charcoal.
std::optional<std::string> unscored_flag(const Words& flags, const Language* language);
// Code that is not UTF-8 is read through the language's code page, if it has one.
std::string from_code_page(std::string_view bytes, const Language& language);

}  // namespace golfjudge
