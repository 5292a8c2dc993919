#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace golfjudge {

struct Option {
  std::string name;
  std::string value;  // what the help calls it; empty for a switch
  std::string about;
  bool repeats = false;
};

// These throw UserError, which calls the option by `label`.
std::int64_t integer_option(std::string_view label, std::string_view text, std::int64_t low,
                            std::int64_t high);
double number_option(std::string_view label, std::string_view text, double low, double high);

}  // namespace golfjudge
