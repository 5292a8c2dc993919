#include <csignal>
#include <nlohmann/json.hpp>

#include "judge/base/kept_inputs.hpp"
#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/audit/audit_report.hpp"
#include "judge/report/audit/review.hpp"

namespace golfjudge {
namespace {

// A post and a question are both Markdown, but tests alone can't be audited.
bool starts_with_an_entry(const Arguments& arguments) {
  constexpr std::size_t longest_shebang = 200;
  const std::string& first = arguments.operands[0];
  if (is_answer_link(first)) return true;
  std::error_code unreadable;
  if (fs::is_directory(first, unreadable)) return false;
  const bool has_inputs =
      arguments.has("input") || arguments.has("generator") || arguments.has("validator");
  if (arguments.operands.size() == 1 && has_inputs &&
      (arguments.has("lang") || fs::path(first).extension() == ".md"))
    return true;
  const bool may_be_a_script =
      !fs::path(first).has_extension() && fs::is_regular_file(first, unreadable);
  return fs::exists(first + ".toml", unreadable) ||
         language_of_file(
             first, may_be_a_script ? read_file(first).substr(0, longest_shebang) : "") != nullptr;
}

AuditRequest given_audit(const Arguments& arguments, bool names_challenge) {
  constexpr std::int64_t most_cases = 10'000;
  AuditRequest work{.options = given_shared_options(arguments),
                    .inputs = given_inputs(arguments),
                    .seed = given_seed(arguments).value_or(random_seed()),
                    .keep = arguments.has("keep"),
                    .out = arguments.text("out"),
                    .minimizes = arguments.has("minimize")};
  if (const auto most = arguments.integer("max-cases", 0, most_cases)) work.most_added = *most;
  for (std::size_t at = names_challenge ? 1 : 0; at < arguments.operands.size(); ++at) {
    work.right.push_back({arguments.operands[at],
                          {},
                          work.right.empty() ? given_entry_options(arguments) : work.options});
  }
  for (const std::string& path : arguments.texts("wrong")) work.wrong.emplace_back(path);
  return work;
}

void print_audit(const Arguments& arguments, const Audited& audited) {
  if (arguments.has("json")) return print_json(audit_json(audited));
  if (!arguments.has("markdown")) return print(terminal_audit(audited, stdout_palette()));
  if (!audited.audit.old_cases.empty()) return print(markdown_audit(audited));
  // With no tests to review, the block is all that there is to post.
  std::fputs(terminal_audit(audited, Palette::for_stream(fileno(stderr))).c_str(), stderr);
  if (const std::string caveat = caveat_of_block(audited); !caveat.empty())
    std::fputs((caveat + "\n").c_str(), stderr);
  print(audited.block);
}

int run_audit(const Arguments& arguments) {
  if (arguments.has("json") && arguments.has("markdown"))
    throw UserError("choose one of --json and --markdown");
  if (arguments.operands.empty())
    throw UserError("give a CHALLENGE, or an ENTRY with --input  (--help says more)");
  if (const auto out = arguments.text("out")) {
    require_not_among(paths_read_by(arguments), *out);
    if (const auto html = arguments.text("html"); html && is_within(*out, *html))
      throw UserError("--html would write over what --out writes; give each its own path");
  }
  const bool names_challenge = !starts_with_an_entry(arguments);
  Request request = given_request(arguments);
  request.challenge = names_challenge ? std::optional(arguments.operands[0]) : std::nullopt;
  request.work = given_audit(arguments, names_challenge);
  std::signal(SIGXFSZ, SIG_IGN);  // a size limit is then an error like a full disk
  const Evaluation evaluation = evaluate_in_terminal(request);
  const auto& audited = std::get<Audited>(evaluation.result);
  Words failures = write_if_asked(arguments, "html", [&] { return html_document(audited); });
  if (evaluation.trouble) failures.push_back(*evaluation.trouble);
  print_audit(arguments, audited);
  return exit_code_after(failures,
                         lets_something_through(audited.audit) ? exit_rejected : exit_success);
}

}  // namespace

Command audit_command() {
  OptionGroup first_entry = entry_options();
  first_entry.title = "The first entry (all but the last may also stand in ENTRY.toml)";
  return {
      "audit",
      "Show what the tests would let through, and write the cases that they lack",
      {"[CHALLENGE]", "[ENTRY...]"},
      {{"Auditing (each ENTRY is right; default: the challenge's reference or accepted ones)",
        {{"wrong", "PATH",
          "Wrong entries to catch: a file, a folder or a thread (default: the challenge's own)",
          true},
         {"max-cases", "N", "Add at most N cases (default: 20)"},
         {"keep", "", "Add them to the challenge, in its own form"},
         {"out", "PATH",
          "Write the old cases and the new: .jsonl, .json, a text block or a folder"},
         {"minimize", "", "Leave out of that the old cases that add nothing"},
         {"seed", "N",
          "Repeats an audit, unless slow entries meet its limits of time (default: a new one)"},
         cold_option}},
       checked_input_options(),
       test_options(),
       checker_options(),
       first_entry,
       limit_options(),
       {"The run",
        {jobs_option,
         large_option,
         disputed_option,
         effort_option,
         {"markdown", "", "Print the review as Markdown, with a block of all the tests to post"},
         html_option,
         json_option}}},
      {"golfjudge audit tests.txt ref.py", "golfjudge audit tests.txt ref.py other.js --keep",
       "golfjudge audit ref.py --input 'n: int(1..3999)' --markdown",
       "golfjudge audit PACKAGE --max-cases 60 --keep"},
      run_audit};
}

}  // namespace golfjudge
