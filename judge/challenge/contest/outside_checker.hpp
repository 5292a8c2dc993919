#pragma once

#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/execute/protocol.hpp"

namespace golfjudge {

// The checker failed on one output. Other outputs may still be judged.
class CheckerFault : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// Collects an output and has a host's checker judge it. Throws CheckerFault if that misbehaves.
// With no `answer` its answer file is empty, and one that turns out to read it throws UserError.
std::unique_ptr<Checker> make_outside_checker(HelperProgram& program, CheckerProtocol protocol,
                                              std::string input, std::optional<std::string> answer);

}  // namespace golfjudge
