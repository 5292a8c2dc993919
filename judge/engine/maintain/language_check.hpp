#pragma once

#include "judge/engine/verdict/verdict.hpp"
#include "judge/execute/self_test_run.hpp"

namespace golfjudge {

// Runs the small program in a language's file. On success the message is the interpreter's path.
Judgement check_language(const Language& language, const std::optional<std::string>& interpreter,
                         Isolation isolation, Start start, const std::stop_token& stop);

}  // namespace golfjudge
