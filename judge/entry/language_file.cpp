// Reads the language files.

#include <cstdlib>
#include <mutex>

#include "judge/entry/language_tables.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Language read_language(const fs::path& path) {
  const Settings file = Settings::read(path);
  file.allow_only({"name",
                   "extensions",
                   "aliases",
                   "recognise",
                   "programs",
                   "also_look_in",
                   "locate",
                   "install",
                   "source",
                   "compile",
                   "contest_flags",
                   "check",
                   "run",
                   "warm",
                   "warm_arguments",
                   "warm_batches",
                   "environment",
                   "unbuffered",
                   "out_of_memory",
                   "out_of_stack",
                   "crash",
                   "missing_library",
                   "abrupt_exit",
                   "chance_sign",
                   "function_sign",
                   "other_language_errors",
                   "flags_in_arguments",
                   "unscored_flags",
                   "function",
                   "code_page",
                   "self_test",
                   "site_ids",
                   "older_sites",
                   "reads",
                   "start_seconds",
                   "program_sign",
                   "reads_shebang",
                   "bare_flags",
                   "unscored",
                   "free_flags",
                   "get",
                   "literals",
                   "implicit_input",
                   "printed",
                   "flag_guesses",
                   "post"});
  Language language;
  language.id = lowercase(path.stem().string());
  language.name = file.text("name", language.id);
  language.folder = fs::absolute(path).parent_path();
  for (const std::string& extension : file.texts("extensions")) {
    language.extensions.push_back((extension.starts_with('.') ? "" : ".") + lowercase(extension));
  }
  language.aliases = file.texts("aliases");
  language.recognise = read_pattern(file, "recognise");
  language.programs = file.texts("programs");
  if (language.programs.empty() &&
      (file.has("run") || file.has("self_test") || file.has("function")))
    file.fail("programs", "'programs' is missing");
  language.also_look_in = file.texts("also_look_in");
  language.locate = file.texts("locate");
  language.install = file.text("install");
  language.source =
      file.text("source", "entry" + (language.extensions.empty() ? "" : language.extensions[0]));
  language.compile = file.texts("compile");
  language.contest_flags = file.texts("contest_flags");
  language.run = file.has("run") ? file.texts("run") : Words{"{program}", "{flags}", "{source}"};
  if (language.run.empty()) file.fail("run", "'run' is empty");
  language.warm = file.texts("warm");
  language.warm_takes_arguments = file.flag("warm_arguments");
  language.warm_takes_batches = file.flag("warm_batches");
  language.environment = file.texts("environment");
  language.unbuffered = file.texts("unbuffered");
  language.crash = read_pattern(file, "crash");
  language.check = file.texts("check");
  language.missing_library = read_pattern(file, "missing_library");
  language.abrupt_exit = read_pattern(file, "abrupt_exit");
  language.function_sign = read_pattern(file, "function_sign");
  language.chance_sign = read_pattern(file, "chance_sign");
  language.out_of_stack = file.texts("out_of_stack");
  language.out_of_memory = file.texts("out_of_memory");
  const Settings errors = file.table("other_language_errors");
  for (const std::string& key : errors.keys())
    language.other_language_errors[key] = errors.text(key);
  language.flags_in_arguments = file.flag("flags_in_arguments");
  language.unscored_flags = read_pattern(file, "unscored_flags");
  if (file.has("function")) language.function = read_function_support(file.table("function"));
  language.code_page = read_code_page(file.table("code_page"));
  const Settings test = file.table("self_test");
  test.allow_only({"code", "input", "output", "arguments"});
  language.self_test = {test.text("code"), test.text("input"), test.text("output"),
                        test.texts("arguments")};
  language.site_ids = file.texts("site_ids");
  language.older_sites = file.texts("older_sites");
  language.reads = file.texts("reads");
  language.start_seconds = file.number("start_seconds", 0, 60).value_or(0);
  language.program_sign = read_pattern(file, "program_sign");
  language.reads_shebang = file.flag("reads_shebang");
  language.has_bare_flags = file.flag("bare_flags");
  language.free_flags = read_pattern(file, "free_flags");
  language.unscored = file.text("unscored");
  language.sources = read_sources(file.table("get"));
  read_conventions(file, language);
  language.posting = read_posting(file.table("post"), language.folder);
  return language;
}

struct LanguageFile {
  fs::path path;
  std::string id;
  bool is_built_in;
  std::string text;  // of a built-in one
  std::optional<Language> language;
};

std::vector<LanguageFile> find_language_files() {
  std::vector<LanguageFile> files;
  // The user's come first, and so win an extension too.
  for (const bool is_built_in : {false, true}) {
    for (const fs::path& path :
         files_in(is_built_in ? installation().languages : user_languages_folder())) {
      const std::string id = lowercase(path.stem().string());
      if (path.extension() == ".toml" && std::ranges::count(files, id, &LanguageFile::id) == 0)
        files.push_back({path, id, is_built_in, is_built_in ? id + '\n' + read_file(path) : ""});
    }
  }
  return files;
}

std::vector<Language> read_named_languages() {
  std::vector<Language> all;
  for (const std::string& name :
       Settings::read(installation().languages / "names/others.toml").texts("names"))
    all.push_back({.id = replace_all(lowercase(name), " ", "-"), .name = name});
  return all;
}

fs::path user_folder(const char* variable, const char* usual) {
  const char* chosen = std::getenv(variable);
  const char* home = std::getenv("HOME");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  return fs::path(home != nullptr ? home : "/") / usual;
}

}  // namespace

fs::path user_languages_folder() {
  return user_folder("XDG_CONFIG_HOME", ".config") / "golfjudge/languages";
}

fs::path build_cache_folder() {
  return fs::absolute(user_folder("XDG_CACHE_HOME", ".cache")) / "golfjudge/builds";
}

fs::path installation_folder(const Language& language) {
  return user_folder("XDG_DATA_HOME", ".local/share") / "golfjudge-interpreters" / language.id;
}

const std::vector<Language>& named_languages() {
  static const std::vector<Language> all = read_named_languages();
  return all;
}

LanguageList languages(std::string_view word) {
  static std::mutex guard;
  const std::lock_guard lock(guard);
  static std::vector<LanguageFile> files = find_language_files();
  LanguageList found;
  for (LanguageFile& file : files) {
    if (file.is_built_in && file.text.find(word) == std::string::npos) continue;
    if (!file.language) file.language = read_language(file.path);
    found.emplace_back(*file.language);
  }
  return found;
}

}  // namespace golfjudge
