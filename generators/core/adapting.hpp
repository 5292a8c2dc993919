#pragma once

#include "generators/core/generator.hpp"

namespace golfjudge {

// Gives the input to use in place of a generated one. Throws std::runtime_error if there is none.
using Adapter = std::function<InputPtr(const InputPtr&)>;

// The same cases in another form, which shrink as the originals do. A simpler case that the adapter
// refuses is left out; for a case of a family, the refusal is passed on.
Generator adapted(Generator source, Adapter adapter);

// Only the inputs that pass a test, which may be dear. A family tries again, then falls back on a
// seed, and with none of those throws JudgeError, which names `tester`.
Generator restricted(Generator source, std::function<bool(const Input&)> is_valid,
                     const std::string& tester);

}  // namespace golfjudge
