#pragma once

#include "generators/typed/input_spec.hpp"

namespace golfjudge {

// A guessed spec with other bounds and nothing else changed, and the stage that brings it in.
struct WiderSpec {
  InputSpec spec;
  Stage stage;
};

// Its families keep to the guessed spec, of which `seeds` are inputs, and its edits widen by
// stages. The wider specs are in the order of their stages.
Generator widening_from(const InputSpec& guessed, const std::vector<InputPtr>& seeds,
                        const std::vector<WiderSpec>& wider);

}  // namespace golfjudge
