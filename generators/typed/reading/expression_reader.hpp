#pragma once

// All of these throw SpecFault.

#include "generators/typed/reading/syntax.hpp"
#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// The fields that can be named so far, in the order of a `Scope`.
using Declared = std::vector<Type*>;

Expression constant(Integer number);
// Arithmetic or a condition. What needs no field is worked out at once.
Expression read_expression(const Syntax& syntax, const Declared& declared);
Expression as_real(Expression expression);
// The text between the quotes, with its escapes read.
std::string quoted_text(const Syntax& text);
void refuse_bars(const std::vector<Syntax>& children);
// The fields among a call's or a spec's children.
std::vector<const Syntax*> fields_among(const std::vector<Syntax>& children);
// The same, which must have no label and no condition, as their values.
std::vector<const Syntax*> arguments_of(const Syntax& call);

}  // namespace golfjudge::typed
