#pragma once

#include "judge/cli/arguments.hpp"
#include "judge/engine/rank/rank.hpp"
#include "judge/report/shown_case.hpp"

namespace golfjudge {

// These write the files that --html and --junit name. A failure must not cost the report on stdout,
// so they give its cause and do not throw.
Words write_report_files(const Arguments& arguments, const Report& report);
Words write_report_files(const Arguments& arguments, const Leaderboard& board);
Words write_report_files(const Arguments& arguments, const ShownCase& shown);

// Prints the causes on stderr. Gives `code` if there are none.
int exit_code_after(const Words& failures, int code);

}  // namespace golfjudge
