#include "judge/cli/output.hpp"

#include <unistd.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "judge/base/kept_inputs.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/report/html/html.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/leaderboard.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

Json labelled(Json object, const std::optional<ShardLabel>& label) {
  if (!label) return object;
  object["shard"] = {{"number", label->shard.number},
                     {"count", label->shard.count},
                     {"command", label->command},
                     {"run", label->run},
                     {"all", label->goes_past_failures}};
  return object;
}

// Only built-in challenges draw, and a report names no other one's folder.
std::shared_ptr<const Rules> drawing_rules(const Arguments& arguments, const std::string& id) {
  return contains(built_in_challenge_ids(), id) ? named_challenge(arguments, id).rules : nullptr;
}

}  // namespace

int exit_code(Verdict verdict) {
  if (verdict == Verdict::accepted) return exit_success;
  return is_rejection(verdict) ? exit_rejected : exit_cannot_say;
}

int interrupted_exit_code() { return 128 + interrupting_signal(); }

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw UserError(std::string("can't write to stdout: ") + std::strerror(errno));
  }
}

void print_json(const Json& object) { print(json_document(object)); }

const Palette& stdout_palette() {
  static const Palette palette = Palette::for_stream(STDOUT_FILENO);
  return palette;
}

void TerminalProgress::warn(const std::string& warning) {
  bar_.make_way();
  std::fputs(("golfjudge: warning: " + warning + "\n").c_str(), stderr);
}

void TerminalProgress::start() {
  catch_interrupts();
  bar_.show({"starting"});
}

Evaluation evaluate_in_terminal(const Request& request) {
  TerminalProgress progress;
  return evaluate(request, progress, interrupt_token());
}

std::string replay_command(const Arguments& arguments, const Report& report, Words without,
                           Words with) {
  append(without, {"json", "html", "junit", "shard", "jobs", "seed"});
  if (!report.found_options.empty()) append(without, {"call", "answer", "stdin", "argv", "style"});
  append(with, report.found_options);
  if (report.seed) append(with, {"--seed", std::to_string(*report.seed)});
  return arguments.repeated(without, with);
}

std::vector<fs::path> paths_read_by(const Arguments& arguments) {
  Words inputs = arguments.operands;
  for (const char* option : {"tests", "header", "footer", "against", "wrong", "generator",
                             "checker", "validator", "output"})
    append(inputs, arguments.texts(option));
  return {inputs.begin(), inputs.end()};
}

Words write_if_asked(const Arguments& arguments, const std::string& option,
                     const std::function<std::string()>& document) try {
  const auto path = arguments.text(option);
  if (!path) return {};
  require_not_among(paths_read_by(arguments), *path);
  write_file(*path, document());
  return {};
} catch (const std::exception& error) {
  return {"--" + option + ": " + error.what()};
}

template <typename Result>
Words write_report_files(const Arguments& arguments, const Result& result) {
  Words failures = write_if_asked(arguments, "junit", [&] { return junit_document(result); });
  append(failures, write_if_asked(arguments, "html", [&] {
           return html_document(result, drawing_rules(arguments, result.challenge).get());
         }));
  return failures;
}
template Words write_report_files(const Arguments&, const Report&);

int exit_code_after(const Words& failures, int code) {
  for (const std::string& cause : failures)
    std::fputs(("golfjudge: " + printable(cause) + "\n").c_str(), stderr);
  return failures.empty() ? code : exit_bad_input;
}

int deliver(const Arguments& arguments, const Report& report,
            const std::optional<ShardLabel>& label) {
  const Words failures = write_report_files(arguments, report);
  if (arguments.has("json")) {
    print_json(labelled(report_json(report), label));
  } else {
    print(terminal_report(report, stdout_palette()));
  }
  const bool was_cut_short = report.interrupted && !is_rejection(report.verdict());
  return exit_code_after(failures,
                         was_cut_short ? interrupted_exit_code() : exit_code(report.verdict()));
}

int deliver(const Arguments& arguments, const Leaderboard& board,
            const std::optional<ShardLabel>& label) {
  const Words failures = write_report_files(arguments, board);
  if (arguments.has("json")) {
    print_json(labelled(leaderboard_json(board), label));
  } else {
    print(arguments.has("markdown") ? markdown_leaderboard(board)
                                    : terminal_leaderboard(board, stdout_palette()));
  }
  return exit_code_after(failures, board.interrupted ? interrupted_exit_code() : exit_success);
}

}  // namespace golfjudge
