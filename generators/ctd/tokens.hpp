#pragma once

// What INT, FLOAT, FLOATP and REGEX take from an input.

#include "generators/ctd/memory.hpp"

namespace golfjudge::ctd {

// A token command with its arguments worked out.
struct Demand {
  // Throws Fault.
  Demand(const Command& of, Memory& memory);

  const Command& command;
  Scalar low;
  Scalar high;
  std::optional<std::pair<std::size_t, std::size_t>> decimals;  // the fewest and the most
  const regular::Regex* regex = nullptr;
};

struct Token {
  std::size_t length = 0;
  Scalar value;
  std::string objection;  // empty if it is fine
};

Token scan_token(const Demand& demand, std::string_view rest);
// "expected `what` but found ..."
std::string mismatch(const std::string& what, std::string_view rest);
std::string name_of_text(std::string_view text);

}  // namespace golfjudge::ctd
