#include "judge/base/option.hpp"

#include <fmt/format.h>

#include <charconv>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::int64_t integer_option(std::string_view label, std::string_view text, std::int64_t low,
                            std::int64_t high) {
  const auto value = to_integer(text);
  if (value && *value >= low && *value <= high) return *value;
  throw UserError(
      fmt::format("{} takes a whole number from {} to {}, not {}", label, low, high, quote(text)));
}

double number_option(std::string_view label, std::string_view text, double low, double high) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end() && value >= low && value <= high) return value;
  throw UserError(
      fmt::format("{} takes a number from {} to {}, not {}", label, low, high, quote(text)));
}

}  // namespace golfjudge
