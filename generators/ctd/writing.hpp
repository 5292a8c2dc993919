#pragma once

// Runs a program to write an input. Where an ASSERT fails, it goes back to the token to blame.

#include "generators/ctd/reading.hpp"
#include "generators/ctd/token_drawer.hpp"

namespace golfjudge::ctd {

// A recorded input with some changes. It is followed as far as the program allows.
struct Plan {
  const Round* whole = nullptr;
  std::map<const Item*, std::string> texts;  // an empty number is drawn afresh
  std::map<const Item*, std::vector<const Round*>> rounds;
};

// A valid input, or none if this try came to nothing.
std::optional<std::string> write_input(const Program& program, const Manner& manner,
                                       const Plan& plan, std::size_t most_steps, Random& random);

}  // namespace golfjudge::ctd
