#pragma once

// Plans that change a recorded input: at random, or to make it simpler.

#include "generators/core/generator.hpp"
#include "generators/ctd/writing.hpp"

namespace golfjudge::ctd {

void add_edit(Plan& plan, const Record& record, const Record& other, const Dictionary& dictionary,
              Random& random);

using Change = std::function<void(Plan&)>;
// Boldest first. They point into the record.
std::vector<Change> simplifications(const Record& record);

}  // namespace golfjudge::ctd
