#include "judge/cli/report_files.hpp"

#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/html/html.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// Only built-in challenges draw, and a report names no other one's folder.
std::shared_ptr<const Rules> drawing_rules(const Arguments& arguments, const std::string& id) {
  return contains(built_in_challenge_ids(), id) ? named_challenge(arguments, id).rules : nullptr;
}

// An operand, or a file in a folder that the command reads, unless it is an earlier report.
bool may_be_an_input(const Arguments& arguments, const fs::path& path) {
  if (!fs::is_regular_file(path)) return false;
  const bool is_report = path.extension() == ".html" || path.extension() == ".xml";
  Words inputs = arguments.operands;
  for (const char* option : {"tests", "header", "footer", "against", "generator"})
    append(inputs, arguments.texts(option));
  return std::ranges::any_of(inputs, [&](const std::string& input) {
    std::error_code absent;
    return fs::equivalent(input, path, absent) ||
           (!is_report && fs::is_directory(input, absent) && is_within(input, path));
  });
}

void write_if_asked(const Arguments& arguments, const std::string& option, Words& failures,
                    const std::function<std::string()>& document) {
  const auto path = arguments.text(option);
  if (!path) return;
  try {
    if (may_be_an_input(arguments, *path)) {
      throw UserError(*path + " is one of this command's inputs, so it is not replaced");
    }
    write_file(*path, document());
  } catch (const std::exception& error) {
    failures.push_back("--" + option + ": " + error.what());
  }
}

template <typename Result>
Words write_both_files(const Arguments& arguments, const Result& result) {
  Words failures;
  write_if_asked(arguments, "junit", failures, [&] { return junit_document(result); });
  write_if_asked(arguments, "html", failures, [&] {
    return html_document(result, drawing_rules(arguments, result.challenge).get());
  });
  return failures;
}

}  // namespace

Words write_report_files(const Arguments& arguments, const Report& report) {
  return write_both_files(arguments, report);
}

Words write_report_files(const Arguments& arguments, const Leaderboard& board) {
  return write_both_files(arguments, board);
}

Words write_report_files(const Arguments& arguments, const ShownCase& shown) {
  Words failures;
  write_if_asked(arguments, "html", failures, [&] { return html_document(shown); });
  return failures;
}

int exit_code_after(const Words& failures, int code) {
  for (const std::string& cause : failures) {
    std::fputs(("golfjudge: " + printable(cause) + "\n").c_str(), stderr);
  }
  return failures.empty() ? code : exit_bad_input;
}

}  // namespace golfjudge
