#pragma once

// A host's inputs: from its spec, or from its generator and validator programs.

#include "judge/challenge/hosted/definition.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

using DefinitionPtr = std::shared_ptr<const Definition>;
// Throws JudgeError unless an edited input gets an answer within that time.
using TryEdit = std::function<void(const Input&, double seconds)>;

// Throws InputError.
InputPtr hosted_input(const DefinitionPtr& definition, std::string_view given);
// It has no families if the host gave nothing to make inputs with.
Generator hosted_generator(const DefinitionPtr& definition, const TryEdit& try_edit);
Cases cases_of_many_sizes(const DefinitionPtr& definition);

}  // namespace golfjudge
