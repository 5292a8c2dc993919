#pragma once

#include "generators/ctd/program.hpp"

namespace golfjudge::ctd {

// What a program does with each variable, as far as its text shows.
struct Role {
  int depth = 0;  // of the nest of loops that it sizes; 0 if it is no count
  std::vector<const Expression*> unique_in;  // the UNIQUEs that must hold
};

std::vector<Role> roles_in(const Program& program);

}  // namespace golfjudge::ctd
