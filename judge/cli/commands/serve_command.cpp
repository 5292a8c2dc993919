#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/serve/server.hpp"

namespace golfjudge {
namespace {

int run_serve(const Arguments& arguments) {
  const auto port = arguments.integer("port", 0, 65535);
  given_isolation(arguments);  // refuses or warns now, and not only at the first job
  catch_interrupts();
  serve(
      port, given_request(arguments),
      [&](const std::string& address) {
        print(
            arguments.has("json")
                ? json_document({{"address", address}})
                : address +
                      "\nOpen that in a browser. Whoever has it can run code here. Ctrl-C ends.\n");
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
             jobs_option,
             isolation_option,
             json_option}}},
          {"golfjudge serve", "golfjudge serve --port 8000"},
          run_serve};
}

}  // namespace golfjudge
