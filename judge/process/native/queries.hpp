#pragma once

#include "judge/process/native/system_call.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <optional>

namespace golfjudge::native {

// Makes a call that changes nothing, and whose answer a new process would get too.
std::optional<long> answer_query(const SystemCall& call);
// The same for what a language's runtime asks for its own bookkeeping. A compiled entry that made
// these calls itself would depend on the answers.
std::optional<long> answer_runtimes_query(const SystemCall& call);

}  // namespace golfjudge::native

#endif
