#pragma once

#include "judge/entry/entry.hpp"
#include "judge/report/json.hpp"

namespace golfjudge {

// The error that stopped an entry or its compiler, with its line in `typed`, which is the text
// that the entry came from. Null if there was none.
Json crash_json(const Report& report, const std::string& field, const std::string& typed);
// The same from what it wrote.
Json crash_json(const Entry& entry, const std::string& errors, const std::string& field,
                const std::string& typed);

}  // namespace golfjudge
