#include "judge/package/default_validator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::string_view white_space = " \f\n\r\t\v";

std::string_view take_up_to(std::string_view& text, std::size_t end) {
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::optional<double> read_float(std::string_view token) {
  const std::string written(token);
  char* end = nullptr;
  const double number = std::strtod(written.c_str(), &end);
  const bool is_whole = !token.empty() && end == written.c_str() + written.size();
  return is_whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

DefaultValidator::DefaultValidator(const Words& flags) {
  const Words known{"case_sensitive", "space_change_sensitive", "float_tolerance",
                    "float_absolute_tolerance", "float_relative_tolerance"};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    if (!contains(known, name))
      throw unknown_name("flag of the default output validator", name, known);
    minds_case_ |= name == known[0];
    minds_space_ |= name == known[1];
    if (!name.starts_with("float_")) continue;
    const auto tolerance = ++flag != flags.end() ? read_float(*flag) : std::nullopt;
    if (!tolerance || *tolerance < 0) throw UserError(name + " must be followed by a tolerance");
    if (name != "float_relative_tolerance") absolute_ = tolerance;
    if (name != "float_absolute_tolerance") relative_ = tolerance;
  }
}

bool DefaultValidator::is_alike(std::string_view wanted, std::string_view given) const {
  if (wanted == given) return true;
  if (const auto right = absolute_ || relative_ ? read_float(wanted) : std::nullopt) {
    const auto number = read_float(given);
    return number && std::abs(*number - *right) <=
                         std::max(absolute_.value_or(0), relative_.value_or(0) * std::abs(*right));
  }
  return !minds_case_ && lowercase(wanted) == lowercase(given);
}

Check DefaultValidator::check(std::string_view answer, std::string_view output) const {
  for (std::ptrdiff_t line = 1;;) {
    const auto wanted_space = take_up_to(answer, answer.find_first_not_of(white_space));
    const auto given_space = take_up_to(output, output.find_first_not_of(white_space));
    if (minds_space_ && wanted_space != given_space)
      return {Outcome::wrong, fmt::format("line {}: the white space differs", line), "spacing"};
    line += std::ranges::count(given_space, '\n');
    const auto wanted = take_up_to(answer, answer.find_first_of(white_space));
    const auto given = take_up_to(output, output.find_first_of(white_space));
    if (wanted.empty() && given.empty()) return {};
    if (given.empty()) return {Outcome::wrong, "the output ends before " + quote(wanted), "short"};
    if (wanted.empty())
      return {Outcome::wrong, fmt::format("line {}: {} follows the answer", line, quote(given)),
              "long"};
    if (!is_alike(wanted, given))
      return {Outcome::wrong,
              fmt::format("line {}: expected {}, got {}", line, quote(wanted), quote(given)),
              "different"};
  }
}

}  // namespace golfjudge
