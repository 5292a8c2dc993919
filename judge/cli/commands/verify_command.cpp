#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/report/verification.hpp"

namespace golfjudge {
namespace {

int run_verify(const Arguments& arguments) {
  Request request = given_request(arguments);
  request.challenge = arguments.operands[0];
  request.work = VerifyRequest{arguments.has("all")};
  const auto found = std::get<Verification>(evaluate_in_terminal(request).result);
  print(arguments.has("json") ? json_document(verification_json(found))
                              : terminal_verification(found, stdout_palette()));
  return found.fails() ? exit_rejected : found.is_whole() ? exit_success : exit_cannot_say;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Check a challenge's inputs, answers and own submissions",
          {"CHALLENGE"},
          {{"Options",
            {{"all", "", "Leave out no case after a submission has failed"},
             jobs_option,
             effort_option,
             isolation_option,
             trust_option,
             json_option}}},
          {"golfjudge verify problems/different", "golfjudge verify different.zip --json",
           "golfjudge verify mirror"},
          run_verify};
}

}  // namespace golfjudge
