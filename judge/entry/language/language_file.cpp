// Reads the language files.

#include <cstdlib>
#include <mutex>
#include <utility>

#include "judge/entry/language/language_tables.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void read_names(KeyReader& keys, Language& language) {
  keys.read("name", language.name);
  keys.read("extensions", language.extensions);
  for (std::string& extension : language.extensions)
    extension = (extension.starts_with('.') ? "" : ".") + lowercase(extension);
  keys.read("aliases", language.aliases);
  keys.read("site_ids", language.site_ids);
  keys.read("older_sites", language.older_sites);
  keys.read_pattern("recognise", language.recognise);
}

void read_wrapper(KeyReader& keys, Language& language) {
  keys.read("wrapper", language.wrapper);
  if (language.wrapper.empty()) return;
  const auto command = [&](const char* start, const char* kind) {
    Words words = language.wrapper;
    for (std::string& word : words)
      word = replace_all(replace_all(word, "{start}", start), "{kind}", kind);
    return words;
  };
  if (keys.has("wrapper")) {
    language.run = command("cold", "program");
    language.warm = command("warm", "program");
  }
  if (language.function ? keys.has("wrapper") : keys.has("function")) {
    FunctionSupport& function =
        language.function ? *language.function : language.function.emplace();
    function.run = command("cold", "function");
    function.warm = command("warm", "function");
  }
}

void read_commands(KeyReader& keys, Language& language) {
  keys.read("programs", language.programs);
  keys.read("also_look_in", language.also_look_in);
  keys.read("locate", language.locate);
  keys.read("install", language.install);
  keys.read("reads", language.reads);
  keys.read("start_seconds", language.start_seconds, 0, 60);
  keys.read("source", language.source);
  keys.read("compile", language.compile);
  keys.read("contest_flags", language.contest_flags);
  keys.read("optimise_flags", language.optimise_flags);
  keys.read("sanitize_flags", language.sanitize_flags);
  keys.read("trace_flags", language.trace_flags);
  keys.read("trace", language.trace);
  keys.read("contest_run_flags", language.contest_run_flags);
  keys.read("contest_overhead_mib", language.contest_overhead_mib, 0, 4096);
  keys.read("mutations", language.mutations);
  keys.read("check", language.check);
  read_wrapper(keys, language);
  keys.read("run", language.run);
  if (language.run.empty()) keys.refuse("run", "'run' is empty");
  keys.read("warm", language.warm);
  keys.read("warm_arguments", language.warm_takes_arguments);
  keys.read("warm_batches", language.warm_takes_batches);
  keys.read("warm_series", language.warm_takes_series);
  keys.read("warm_native", language.is_native);
  keys.read("warm_runtime", language.is_native_runtime);
  language.is_native = language.is_native || language.is_native_runtime;
  if (language.is_native && language.warm.empty()) language.warm = language.run;
  keys.read("head_start", language.takes_head_start);
  keys.read("parses_first", language.parses_first);
  keys.read("precompiled_headers", language.precompiled_headers);
  keys.read("environment", language.environment);
  keys.read("unbuffered", language.unbuffered);
}

void read_signs(KeyReader& keys, Language& language) {
  keys.read("out_of_memory", language.out_of_memory);
  keys.read("out_of_stack", language.out_of_stack);
  keys.read_pattern("crash", language.crash);
  keys.read_pattern("missing_library", language.missing_library);
  keys.read_pattern("version_errors", language.version_errors);
  keys.read_pattern("abrupt_exit", language.abrupt_exit);
  keys.read_pattern("cold_sign", language.cold_sign);
  keys.read_pattern("chance_sign", language.chance_sign);
  keys.read_pattern("clock_sign", language.clock_sign);
  keys.read_pattern("order_sign", language.order_sign);
  keys.read("order_watch", language.order_watch);
  keys.read_pattern("generator_sign", language.generator_sign);
  keys.read_pattern("function_sign", language.function_sign);
  keys.read_pattern("program_sign", language.program_sign);
}

void read_flag_rules(KeyReader& keys, Language& language) {
  keys.read("flags_in_arguments", language.flags_in_arguments);
  keys.read("bare_flags", language.has_bare_flags);
  keys.read("reads_shebang", language.reads_shebang);
  keys.read_pattern("free_flags", language.free_flags);
  keys.read_pattern("unscored_flags", language.unscored_flags);
  keys.read("unscored", language.unscored);
}

void read_language_keys(KeyReader& keys, Language& language);

// A dialect takes all but the names. A user's change to a built-in language keeps those too.
void take_from_original(const KeyReader& keys, Language& language) {
  const std::string like = keys.table.text("like");
  if (like.starts_with("shared/")) {
    const fs::path root = installation().languages;
    return KeyReader::read_all(Settings::read(root / (like + ".toml")), {root, keys.places.own},
                               language, read_language_keys);
  }
  const Language blank = std::exchange(language, language_it_is_like(keys.table));
  language.folder = blank.folder;
  if (language.id == blank.id) return;
  language.id = language.name = blank.id;
  language.extensions = language.aliases = language.site_ids = language.older_sites = {};
  language.recognise.clear();
  language.other_language_errors.clear();
}

void read_language_keys(KeyReader& keys, Language& language) {
  if (keys.has("like")) take_from_original(keys, language);
  read_names(keys, language);
  read_commands(keys, language);
  read_signs(keys, language);
  read_flag_rules(keys, language);
  read_language_tables(keys, language);
}

Language read_language(const std::string& id, const Settings& file,
                       const KeyReader::Places& places) {
  Language language{.id = id, .name = id, .folder = places.all};
  KeyReader::read_all(file, places, language, read_language_keys);
  if (!language.can_run() && (file.has("run") || file.has("self_test") || file.has("function")))
    file.fail("programs", "'programs' is missing");
  if (file.has("like") && places.all != installation().languages)
    language.reads.push_back(installation().languages);
  if (language.source.empty())
    language.source = "entry" + (language.extensions.empty() ? "" : language.extensions[0]);
  return language;
}

struct LanguageFile {
  fs::path root;
  fs::path path;
  std::string id;
  std::string text;  // of a built-in one, once it has been searched
  std::optional<Language> parsed;

  const Language& language() {
    if (!parsed) parsed = read_language(id, Settings::read(path), {root, path.parent_path()});
    return *parsed;
  }

  bool mentions(std::string_view word) {
    if (text.empty() && !word.empty()) text = id + '\n' + read_file(path);
    return text.find(word) != std::string::npos;
  }
};

std::recursive_mutex language_files_guard;

std::vector<LanguageFile> find_users_files() {
  const fs::path root = fs::absolute(user_languages_folder());
  std::vector<LanguageFile> files;
  for (const fs::path& path : files_in(root)) {
    if (path.extension() == ".toml") files.push_back({root, path, lowercase(path.stem().string())});
  }
  return files;
}

std::vector<LanguageFile> find_built_in_files() {
  const fs::path root = installation().languages;
  std::vector<LanguageFile> files;
  for (const fs::path& folder : fs::directory_iterator(root)) {
    if (const fs::path path = folder / "language.toml"; fs::exists(path))
      files.push_back({root, path, folder.filename()});
  }
  std::ranges::sort(files, {}, &LanguageFile::id);
  return files;
}

std::vector<LanguageFile>& built_in_files() {
  static std::vector<LanguageFile> files = find_built_in_files();
  return files;
}

fs::path scored_list() { return installation().languages / "scored.toml"; }

struct ScoredLanguages {
  std::vector<Language> described;
  std::vector<Language> named;
};

ScoredLanguages read_scored_languages() {
  const Settings file = Settings::read(scored_list());
  const fs::path root = installation().languages;
  ScoredLanguages all;
  for (const std::string& id : file.keys()) {
    if (id != "format" && id != "names")
      all.described.push_back(read_language(id, file.table(id), {root, root}));
  }
  for (const std::string& name : file.texts("names"))
    all.named.push_back({.id = replace_all(lowercase(name), " ", "-"), .name = name});
  return all;
}

const ScoredLanguages& scored_languages() {
  const std::lock_guard lock(language_files_guard);
  static const ScoredLanguages all = read_scored_languages();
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

fs::path user_data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

fs::path installation_folder(const Language& language) {
  return user_data_folder() / "golfjudge-interpreters" / language.id;
}

const std::vector<Language>& named_languages() { return scored_languages().named; }

const Language* built_in_language(std::string_view id) {
  const std::lock_guard lock(language_files_guard);
  const auto file = std::ranges::find(built_in_files(), id, &LanguageFile::id);
  return file != built_in_files().end() ? &file->language() : nullptr;
}

LanguageList languages(std::string_view word) {
  const std::lock_guard lock(language_files_guard);
  static std::vector<LanguageFile> users_files = find_users_files();
  static const std::string scored_text = read_file(scored_list());
  LanguageList found;
  const auto add = [&](const Language& language) {
    const auto has_its_id = [&](const Language& other) { return other.id == language.id; };
    if (std::ranges::none_of(found, has_its_id)) found.emplace_back(language);
  };
  // The user's come first, and so win an extension too.
  for (LanguageFile& file : users_files) add(file.language());
  for (LanguageFile& file : built_in_files()) {
    if (file.mentions(word)) add(file.language());
  }
  if (scored_text.find(word) != std::string::npos)
    std::ranges::for_each(scored_languages().described, add);
  return found;
}

}  // namespace golfjudge
