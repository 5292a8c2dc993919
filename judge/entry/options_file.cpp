// Reads ENTRY.toml.

#include "judge/base/settings.hpp"
#include "judge/entry/entry.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Keys are the options' names, and may have '_' for '-'.
std::string spelled(const Settings& file, const std::string& key) {
  const std::string other = replace_all(key, "-", "_");
  return file.has(other) ? other : key;
}

std::string rooted_command(const Settings& file, const fs::path& folder) {
  Words words = shell_split(file.text("interpreter"));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool may_be_path = i > 0 || words[i].find('/') != std::string::npos;
    std::error_code missing;
    if (may_be_path && fs::is_regular_file(folder / words[i], missing))
      words[i] = folder / words[i];
  }
  return shell_join(words);
}

}  // namespace

EntryOptions with_options_file(EntryOptions given, const fs::path& path) {
  const Settings file = Settings::read(path);
  Words keys;
  for (const char* key :
       {"lang",       "interpreter", "flags",        "call",         "prints",
        "answer",     "stdin",       "argv",         "style",        "no-guess",
        "header",     "footer",      "time-limit",   "memory-limit", "output-limit",
        "allow-read", "strict-exit", "strict-reuse", "excuse",       "count-final-newline"}) {
    keys.push_back(spelled(file, key));
  }
  file.allow_only(keys);
  const fs::path folder = fs::absolute(path).parent_path();
  const auto may_use = [&](const char* key) {
    if (!file.has(spelled(file, key))) return false;
    if (!given.trusts_options_file) given.ignored_keys.emplace_back(key);
    return given.trusts_options_file;
  };
  const auto fill_text_option = [&](std::optional<std::string>& option, const char* key) {
    if (!option && file.has(key)) option = file.text(key);
  };
  fill_text_option(given.language, "lang");
  fill_text_option(given.flags, "flags");
  if (!given.interpreter && may_use("interpreter"))
    given.interpreter = rooted_command(file, folder);

  // The command line's way of calling wins whole, since the parts of two need not go together.
  CallingOptions& calling = given.calling;
  const bool given_as_function = calling.call.has_value();
  if (!calling.stdin_layout && !calling.argv_layout) fill_text_option(calling.call, "call");
  if (!given_as_function) {
    fill_text_option(calling.stdin_layout, "stdin");
    fill_text_option(calling.argv_layout, "argv");
  }
  if (calling.styles.names.empty()) calling.styles.names = file.texts("style");
  fill_text_option(calling.answer, "answer");
  calling.prints |= file.flag("prints");
  given.no_guess |= file.flag(spelled(file, "no-guess"));

  if (!given.header && may_use("header")) given.header = folder / file.text("header");
  if (!given.footer && may_use("footer")) given.footer = folder / file.text("footer");
  if (!given.time_limit) {
    given.time_limit =
        file.number(spelled(file, "time-limit"), shortest_time_limit, longest_time_limit);
  }
  const auto fill_size = [&](std::optional<std::int64_t>& option, const char* key) {
    if (!option) option = file.integer(spelled(file, key), 1, largest_size_limit_mib);
  };
  fill_size(given.memory_limit_mib, "memory-limit");
  fill_size(given.output_limit_mib, "output-limit");
  if (may_use("allow-read")) {
    for (const std::string& allowed : file.texts(spelled(file, "allow-read")))
      given.allow_read.push_back(folder / allowed);
  }
  // An excuse is the host's to grant.
  if (may_use("excuse")) append(given.excuses, file.texts("excuse"));
  given.strict_reuse |= file.flag(spelled(file, "strict-reuse"));
  given.strict_exit |= file.flag(spelled(file, "strict-exit"));
  given.count_final_newline |= file.flag(spelled(file, "count-final-newline"));
  return given;
}

}  // namespace golfjudge
