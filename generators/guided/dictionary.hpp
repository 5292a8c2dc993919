#pragma once

#include "generators/core/generator.hpp"

namespace golfjudge {

// The numbers and the short quoted texts in sources of any language.
Dictionary dictionary_of(const std::vector<std::string>& sources);

}  // namespace golfjudge
