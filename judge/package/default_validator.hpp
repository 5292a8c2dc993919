#pragma once

#include "judge/base/shell_words.hpp"
#include "reference/core/check.hpp"

namespace golfjudge {

// The comparison that a package gets if it has no output validator of its own.
class DefaultValidator {
 public:
  // Throws UserError for a flag that it does not have.
  explicit DefaultValidator(const Words& flags);

  Check check(std::string_view answer, std::string_view output) const;

 private:
  bool is_alike(std::string_view wanted, std::string_view given) const;

  bool minds_case_ = false;
  bool minds_space_ = false;
  std::optional<double> absolute_;
  std::optional<double> relative_;
};

// Absent unless strtod reads all of it as a finite number.
std::optional<double> read_float(std::string_view token);

}  // namespace golfjudge
