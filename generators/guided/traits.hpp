#pragma once

#include <functional>
#include <string_view>

#include "reference/core/input.hpp"

namespace golfjudge {

// Hears a sentence in two parts, such as "an item of a" and "is negative".
using TraitListener = std::function<void(std::string_view subject, std::string_view predicate)>;

// An input that has no fields is read as the words of its first line, its second, and the rest.
Fields fields_or_words(const Input& input);

// Which of a few plainly different answers it is. A trait may matter anew with each.
std::string_view outcome_in_words(const Value& answer);

// What a tester would notice about an input and its answer, which may be null. A trait may be told
// more than once.
void tell_traits(const Input& input, const Value* answer, const TraitListener& hear);

}  // namespace golfjudge
