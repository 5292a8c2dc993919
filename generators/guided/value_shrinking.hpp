#pragma once

#include "generators/guided/precedent.hpp"

namespace golfjudge::guided {

// For values that no spec describes: each is one step simpler, and the boldest come first.
std::vector<Values> simpler_values(const Values& input);

// Shorter as written, and then earlier in the alphabet.
bool is_simpler(const Values& one, const Values& other);

}  // namespace golfjudge::guided
