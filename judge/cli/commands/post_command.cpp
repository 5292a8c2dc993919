#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/printable.hpp"

namespace golfjudge {
namespace {

int run_post(const Arguments& arguments) {
  const Words& operands = arguments.operands;
  const auto earlier = arguments.text("earlier");
  Request request = given_request(arguments);
  request.challenge = operands.size() > 1 ? std::optional(operands[1]) : std::nullopt;
  request.work = PostRequest{{operands[0], {}, given_entry_options(arguments)},
                             arguments.text("site"),
                             earlier ? std::optional(read_entry_file(*earlier)) : std::nullopt};
  const Evaluation evaluation = evaluate_in_terminal(request);
  const FinishedPost& post = *evaluation.post;
  if (!arguments.has("json")) {
    print(post.markdown);
    for (const std::string& warning : post.warnings)
      TerminalProgress().warn(printable_message(warning, "  "));
    return exit_success;
  }
  const auto& report = std::get<Report>(evaluation.result);
  const bool was_judged = request.challenge || evaluation.tests || report.obstacle;
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  print_json({{"post", post.markdown},
              {"site", or_null(post.site)},
              {"link", or_null(post.link)},
              {"warnings", post.warnings},
              {"report", was_judged ? report_json(report) : Json()}});
  return exit_success;
}

}  // namespace

Command post_command() {
  return {
      "post",
      "Print an answer to post, with its score and a link that runs the tests",
      {"ENTRY", "[CHALLENGE]"},
      {{"The post",
        {{"site", "SITE", "ato or tio (default: that of its own link, else the first to have it)"},
         {"earlier", "POST", "A saved post whose scores are to be struck out"},
         jobs_option,
         json_option}},
       test_options(),
       checker_options(),
       kind_options(),
       entry_options(),
       limit_options()},
      {"golfjudge post answer.py tests.txt", "golfjudge post answer.pl --flags=-p --site tio",
       "golfjudge post shorter.rb tests.txt --earlier answer.md"},
      run_post};
}

}  // namespace golfjudge
