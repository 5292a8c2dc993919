#pragma once

#include "judge/cli/arguments.hpp"

namespace golfjudge {

Command judge_command();
Command cases_command();
Command fuzz_command();
Command audit_command();
Command rank_command();
Command post_command();
Command serve_command();
Command receive_command();
Command verify_command();
Command score_command();
Command solve_command();
Command check_command();
Command show_command();
Command gen_command();
Command regen_command();
Command new_command();
Command merge_command();
Command export_command();
Command list_command();
Command doctor_command();
Command install_command();

std::vector<Command> all_commands();

// The whole program. `words` starts with the name that it was called by.
int run_command_line(const Words& words);

}  // namespace golfjudge
