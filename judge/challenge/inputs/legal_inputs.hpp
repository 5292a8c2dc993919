#pragma once

#include "generators/core/generator.hpp"

namespace golfjudge {

// Only the inputs to which a validator has no objection. A family that finds none throws
// JudgeError, with the last objection.
Generator legal_only(const Generator& source,
                     const std::function<std::optional<std::string>(const Input&)>& objection_to);

}  // namespace golfjudge
