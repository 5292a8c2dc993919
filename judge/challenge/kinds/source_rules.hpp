#pragma once

// Rules on an entry's source, as Perl's regular expressions.

#include "judge/challenge/kinds/terms.hpp"

namespace golfjudge {

// In bytes, from 1.
struct PlaceInCode {
  std::size_t line = 1;
  std::size_t column = 1;
  std::size_t length = 0;
};

struct Breach {
  std::string message;
  std::optional<PlaceInCode> place;
};

// Throws UserError, with the cause and its place.
void require_valid_source_rule(const std::string& pattern);

// The first rule that the code breaks. Throws JudgeError if a pattern takes too long on it.
std::optional<Breach> breach_of(const Terms& terms, std::string_view code);

}  // namespace golfjudge
