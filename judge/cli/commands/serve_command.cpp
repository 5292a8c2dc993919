#include <csignal>
#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/serve/questions/store.hpp"
#include "judge/serve/server.hpp"

namespace golfjudge {
namespace {

int run_serve(const Arguments& arguments) {
  const auto port = arguments.integer("port", 0, 65535);
  const fs::path questions = arguments.text("questions").value_or(usual_questions_folder());
  if (questions.empty()) throw UserError("--questions needs a folder");
  given_isolation(arguments);  // refuses or warns now, and not only at the first job
  catch_interrupts();
  std::signal(SIGXFSZ, SIG_IGN);  // a size limit is then an error like a full disk
  serve(
      port, questions, given_request(arguments),
      [&](const std::string& address) {
        print(arguments.has("json")
                  ? json_document({{"address", address}, {"questions", fs::absolute(questions)}})
                  : address +
                        "\nOpen that in a browser. Whoever has it can run code here. Ctrl-C ends.\n"
                        "Your questions are kept in " +
                        questions.string() + "\n");
      },
      interrupt_token());
  return exit_success;
}

}  // namespace

Command serve_command() {
  return {"serve",
          "Judge, fuzz, rank and post on a page that only this machine can open",
          {},
          {{"Options",
            {{"port", "N", "0 for any that is free (default: 8654 if it is free)"},
             {"questions", "DIR", "Keep them there (default: ~/.local/share/golfjudge-questions)"},
             jobs_option,
             isolation_option,
             json_option}}},
          {"golfjudge serve", "golfjudge serve --port 8000 --questions ~/golf"},
          run_serve};
}

}  // namespace golfjudge
