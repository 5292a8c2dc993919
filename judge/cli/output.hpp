#pragma once

#include "judge/app/evaluate.hpp"
#include "judge/cli/arguments.hpp"
#include "judge/cli/shards.hpp"
#include "judge/report/json.hpp"
#include "judge/report/terminal/palette.hpp"
#include "judge/report/terminal/progress_bar.hpp"

namespace golfjudge {

enum ExitCode { exit_success = 0, exit_rejected = 1, exit_bad_input = 2, exit_cannot_say = 3 };

int exit_code(Verdict verdict);
// As a shell reports a death by that signal.
int interrupted_exit_code();

// Throws UserError if stdout can't take it.
void print(std::string_view text);
void print_json(const Json& object);
const Palette& stdout_palette();

// Warnings and a progress bar on stderr. Once the work starts, Ctrl-C gives the best found so far.
class TerminalProgress final : public Progress {
 public:
  void warn(const std::string& warning) override;
  void start() override;
  void show(const ProgressStep& step) override { bar_.show(step); }

 private:
  ProgressBar bar_;
};

Evaluation evaluate_in_terminal(const Request& request);
// The command line again, with the calling that was found and without what only reports.
std::string replay_command(const Arguments& arguments, const Report& report, Words without,
                           Words with);
// Its operands, and what its options name.
std::vector<fs::path> paths_read_by(const Arguments& arguments);
// These write the files that options such as --html name. A failure must not cost the report on
// stdout, so they give its cause and do not throw.
Words write_if_asked(const Arguments& arguments, const std::string& option,
                     const std::function<std::string()>& document);
template <typename Result>
Words write_report_files(const Arguments& arguments, const Result& result);
// Prints the causes on stderr. Gives `code` if there are none.
int exit_code_after(const Words& failures, int code);

// Prints it in the forms asked for, and gives the exit code.
int deliver(const Arguments& arguments, const Report& report,
            const std::optional<ShardLabel>& label = {});
// A leaderboard is a success whatever its entries did.
int deliver(const Arguments& arguments, const Leaderboard& board,
            const std::optional<ShardLabel>& label = {});

}  // namespace golfjudge
