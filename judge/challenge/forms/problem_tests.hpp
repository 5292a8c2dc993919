#pragma once

#include "judge/challenge/forms/tests.hpp"

namespace golfjudge {

// A problem as Competitive Companion sends it or cph keeps it, or the one of a list of them that
// `chosen` names. Throws UserError, with the field and the cause.
Tests problem_tests(const Value& whole, const std::optional<std::string>& chosen);

// Objects for its list of "tests", each on one line.
std::vector<std::string> samples_to_add(const Value& whole, const std::vector<TableCase>& added);

}  // namespace golfjudge
