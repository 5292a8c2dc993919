#pragma once

#include "judge/challenge/inputs/modelled_type.hpp"
#include "judge/challenge/tests/table_source.hpp"

namespace golfjudge {

// A spec of inputs like those of the tests, under these names. It may have more fields, for lengths
// that go together. Throws UserError.
std::string modelled_spec(const Tests& tests, const std::vector<std::string>& names,
                          Reach reach = Reach::tests);

}  // namespace golfjudge
