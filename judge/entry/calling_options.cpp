#include "judge/entry/calling_options.hpp"

namespace golfjudge {

Words CallingOptions::as_words() const {
  Words options;
  if (call) append(options, {"--call", *call});
  if (prints) options.emplace_back("--prints");
  if (answer) append(options, {"--answer", *answer});
  if (stdin_layout) append(options, {"--stdin", *stdin_layout});
  if (argv_layout) append(options, {"--argv", *argv_layout});
  for (const std::string& style : styles.names) append(options, {"--style", style});
  return options;
}

}  // namespace golfjudge
