// Reads ENTRY.toml.

#include "judge/base/settings.hpp"
#include "judge/entry/options/options.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct FiledOption {
  std::string name;
  Words texts;
};

// Migrates files of release 1.0, where a key could have '_' for '-', and `prints` was one.
FiledOption filed_option(const Settings& file, const std::string& key) {
  if (key == "prints") return {"answer", file.flag(key) ? Words{"printed"} : Words()};
  return {replace_all(key, "_", "-"), file.as_typed(key)};
}

std::string rooted_command(const std::string& command, const fs::path& folder) {
  Words words = shell_split(command);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool may_be_path = i > 0 || words[i].find('/') != std::string::npos;
    std::error_code missing;
    if (may_be_path && fs::is_regular_file(folder / words[i], missing))
      words[i] = folder / words[i];
  }
  return shell_join(words);
}

std::string rooted(const Option& option, const std::string& text, const fs::path& folder) {
  if (option.value == "FILE" || option.value == "PATH") return folder / text;
  return option.value == "COMMAND" ? rooted_command(text, folder) : text;
}

// The command line's way of calling wins whole, since the parts of two need not go together.
Words overruled_by(const CallingOptions& given) {
  Words names;
  if (given.call) append(names, {"stdin", "argv"});
  if (given.stdin_layout || given.argv_layout) names.emplace_back("call");
  if (!given.styles.names.empty()) names.emplace_back("style");
  return names;
}

}  // namespace

EntryOptions with_options_file(EntryOptions given, const fs::path& path) {
  const Settings file = Settings::read(path);
  const fs::path folder = fs::absolute(path).parent_path();
  const Words overruled = overruled_by(given.calling);
  const std::vector<EntryOption> known = entry_options_of(given);
  for (const std::string& key : file.keys()) {
    if (key == "format") continue;
    const auto [name, texts] = filed_option(file, key);
    const auto option = std::ranges::find(known, name, &Option::name);
    if (option == known.end())
      file.fail(key, unknown_name("key", key, names_of(known, &Option::name)).what());
    if (texts.size() > 1 && !option->repeats) file.fail(key, quote(key) + " takes one value");
    if (contains(overruled, name) || (option->is_set() && !option->repeats)) continue;
    try {
      for (const std::string& text : texts) option->set(quote(key), rooted(*option, text, folder));
    } catch (const UserError& error) {
      file.fail(key, error.what());
    }
  }
  return given;
}

}  // namespace golfjudge
