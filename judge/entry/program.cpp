#include "judge/entry/program.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/entry/building/installing.hpp"
#include "judge/entry/program_worker.hpp"
#include "judge/process/installation.hpp"
#include "judge/process/isolation.hpp"
#include "judge/process/warm_protocol.hpp"
#include "judge/process/worker.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// An interpreter that is a script usually has its modules beside it. A folder that also holds the
// entry or the user's home is not the interpreter's own.
void add_script_folders(LocatedCommand& interpreter, const fs::path& entry_file) {
  const char* home = std::getenv("HOME");
  const std::vector<fs::path> private_paths{
      home != nullptr ? home : "/", temporary_root(),
      entry_file.empty() ? fs::current_path() : fs::absolute(entry_file)};
  for (const std::string& word : interpreter.words) {
    if (!word.starts_with('/') || !fs::is_regular_file(word)) continue;
    const fs::path folder = fs::canonical(word).parent_path();
    const auto lies_inside = [&](const fs::path& path) { return is_within(folder, path); };
    if (folder.filename() != "bin" && std::ranges::none_of(private_paths, lies_inside)) {
      interpreter.readable.push_back(folder);
    }
  }
}

std::string missing_interpreter_message(const Entry& entry) {
  if (!entry.command.empty()) return "can't find or run the command " + quote(entry.command[0]);
  if (entry.options.interpreter) {
    return "can't find or run the interpreter " + shell_quote(*entry.options.interpreter);
  }
  const Language& language = *entry.language;
  if (!language.can_run())
    return "entries in " + language.name + " are scored, but can't be run here";
  const std::string advice = install_advice(language);
  return fmt::format(
      "{} is not installed: no working {} is on PATH. {}{}Name another with --interpreter.",
      language.name, join(language.programs, " or "), advice, advice.empty() ? "" : " ");
}

// Some compilers refuse to be told the same thing twice, as rustc does its edition.
Words not_overruled(Words ours, const Words& entrys) {
  const auto name_of = [](const std::string& flag) {
    return flag.starts_with("-O") ? "-O" : flag.substr(0, flag.find('='));
  };
  for (const std::string& flag : entrys)
    std::erase_if(ours, [&](const std::string& own) { return name_of(own) == name_of(flag); });
  return ours;
}

// The loader splits a path at these signs, and these flags make a program that it can't serve.
bool can_load_native_server(const Words& flags) {
  const fs::path server = installation().native_server();
  return fs::exists(server) && server.native().find_first_of(" :") == std::string::npos &&
         !pattern_matches("(^| )-(static(-pie)?|mx?32|nostdlib)( |$)", join(flags, " "));
}

Words native_server_settings(const Language& language, const std::string& runtime) {
  Words settings{"LD_PRELOAD=" + installation().native_server().native()};
  if (!language.is_native_runtime) return settings;
  settings.push_back(std::string(native_runtime_setting) + runtime);
  if (language.warm_takes_arguments) settings.emplace_back(native_wrapped_setting);
  return settings;
}

bool must_run_cold(const Entry& entry) {
  const std::string& sign = entry.language->cold_sign;
  if (sign.empty()) return false;
  Words parts{entry.header, entry.code, entry.footer};
  for (const auto& [name, content] : entry.files) parts.push_back(content);
  return pattern_matches(sign, join(parts, "\n"));
}

}  // namespace

Program::Program(Entry entry, Isolation isolation, const Words& secrets,
                 const std::stop_token& stop)
    : entry_(std::move(entry)), secrets_(secrets), sandbox_(system_sandbox(isolation)) {
  find_interpreter();
  if (failure_) return;
  append(sandbox_.hidden, secrets);
  sandbox_.hidden.push_back(build_cache_folder());
  admit(interpreter_);
  for (const std::string& path : entry_.options.allow_read) {
    if (!fs::exists(path)) throw UserError("--allow-read: there is no " + path);
    sandbox_.readable.push_back(fs::absolute(path));
  }
  if (entry_.language == nullptr) return;

  const Language& language = *entry_.language;
  append(sandbox_.readable, {folder_.path(), language.folder});
  must_run_cold_ = must_run_cold(entry_);
  can_load_native_server_ = language.is_native && can_load_native_server(entry_.flags);
  if (can_load_native_server_) sandbox_.readable.push_back(installation().native_server());
  for (const std::string& path : language.reads) sandbox_.readable.push_back(with_paths(path));
  for (const Words* command : {&language.compile, &language.run, &language.warm, &language.check}) {
    if (!failure_) failure_ = admit_tools(*command);
  }
  write_source();
  if (!failure_) build(stop);
}

void Program::admit(const LocatedCommand& command) {
  append(sandbox_.readable, command.readable);
  append(search_path_, command.search_path);
}

std::optional<BuildFailure> Program::admit_tools(const Words& pattern) {
  constexpr std::string_view opening = "{run:";
  for (const std::string& word : pattern) {
    if (!word.starts_with(opening) || tools_.contains(word)) continue;
    const Language& tool =
        language_by_id(word.substr(opening.size(), word.size() - opening.size() - 1));
    const auto found = locate_interpreter(tool, *entry_.language);
    if (!found) {
      return BuildFailure{false,
                          fmt::format("this {} entry needs {} too, which is not installed. {}",
                                      entry_.language->name, tool.name, install_advice(tool))};
    }
    admit(*found);
    for (const std::string& path : tool.reads) sandbox_.readable.push_back(with_paths(path));
    tools_[word] = found->words;
  }
  return std::nullopt;
}

Words Program::environment() const {
  Words folders = search_path_;
  append(folders, {"/usr/local/bin", "/usr/bin", "/bin"});
  Words settings{"PATH=" + join(folders, ":"), "LANG=C.UTF-8"};
  for (const std::string& setting :
       entry_.language != nullptr ? entry_.language->environment : Words())
    settings.push_back(with_paths(setting));
  return settings;
}

Words Program::unbuffered_environment() const {
  Words settings = entry_.language != nullptr ? entry_.language->unbuffered : Words();
  for (std::string& setting : settings) setting = with_paths(setting);
  return settings;
}

void Program::find_interpreter() {
  if (entry_.command.empty() && entry_.language == nullptr) {
    if (entry_.unknown_language.empty()) {
      throw UserError("can't tell the language of " + entry_.name +
                      "; name it with --lang ('golfjudge list' shows them)");
    }
    failure_ = {false,
                fmt::format("the language {} is not known here; name one with --lang, or add "
                            "a file for it to {}",
                            quote(entry_.unknown_language), user_languages_folder().string())};
    return;
  }
  const auto& chosen = entry_.options.interpreter;
  const auto found = !entry_.command.empty() ? locate_command(entry_.command)
                     : chosen                ? locate_command(shell_split(*chosen))
                              : locate_interpreter(*entry_.language, *entry_.language);
  if (!found) {
    failure_ = {false, missing_interpreter_message(entry_)};
    return;
  }
  interpreter_ = *found;
  if (entry_.command.empty()) add_script_folders(interpreter_, entry_.file);
}

fs::path Program::build_folder() const {
  return entry_.subfolder.empty() ? folder_.path() : folder_.path() / entry_.subfolder;
}

// Anything but the source might be looked for during the start, and in a contest its time counts.
bool Program::can_take_head_start() const {
  return entry_.language != nullptr && entry_.language->takes_head_start &&
         entry_.language->compile.empty() && !entry_.options.interpreter && entry_.flags.empty() &&
         entry_.files.empty() && entry_.companions.empty() && entry_.subfolder.empty() &&
         !entry_.runs_among_its_files && !entry_.is_for_contest;
}

Captured Program::run_tool(const Words& pattern, const std::stop_token& stop) const {
  Captured captured;
  captured.facts = ProgramWorker(*this).run(
      {.argv = expand(pattern, true), .environment = environment()},
      {.output = [&](std::string_view chunk) { captured.output += chunk; }, .stop = stop});
  return captured;
}

bool Program::has_valid_syntax(const std::stop_token& stop) const {
  if (entry_.language == nullptr || entry_.language->check.empty()) return true;
  const RunFacts facts = run_tool(entry_.language->check, stop).facts;
  return facts.ending != Ending::exited || facts.code == 0;
}

std::string Program::with_paths(std::string word) const {
  if (word.find('{') == std::string::npos) return word;
  const Language& language = *entry_.language;
  const char* home = std::getenv("HOME");
  const std::string build = build_folder();
  const std::vector<std::pair<const char*, std::string>> paths{
      {"{source}", build + "/" + language.source},
      {"{header}", build + "/golfjudge-header"},
      {"{code}", build + "/golfjudge-code"},
      {"{footer}", build + "/golfjudge-footer"},
      {"{build}", build},
      {"{languages}", language.folder},
      {"{program_folder}", fs::path(interpreter_path()).parent_path()},
      {"{script_folder}", fs::path(interpreter_.words.back()).parent_path()},
      {"{home}", home != nullptr ? home : "/"},
      {"{types}", entry_.types}};
  for (const auto& [placeholder, path] : paths)
    word = replace_all(std::move(word), placeholder, path);
  return word;
}

Words Program::expand(const Words& pattern, bool with_flags) const {
  Words words;
  for (const std::string& word : pattern) {
    if (word == "{program}") {
      append(words, interpreter_.words);
    } else if (word == "{flags}") {
      if (!with_flags) continue;
      if (entry_.is_for_contest)
        append(words, not_overruled(entry_.language->contest_flags, entry_.flags));
      append(words, entry_.flags);
      for (const std::string& flag : entry_.build_flags) words.push_back(with_paths(flag));
    } else if (word == "{more_sources}") {
      for (const std::string& name : entry_.more_sources) words.push_back(folder_.path() / name);
    } else if (tools_.contains(word)) {
      append(words, tools_.at(word));
    } else {
      words.push_back(with_paths(word));
    }
  }
  if (!words.empty() && !words[0].starts_with('/')) {
    if (const auto found = locate_command({words[0]})) words[0] = found->words[0];
  }
  return words;
}

const Words& Program::command_for(bool as_function, bool warm) const {
  const Language& language = *entry_.language;
  const Words& cold = as_function ? language.function->run : language.run;
  const Words& server = as_function ? language.function->warm : language.warm;
  return !warm || (language.is_native && server.empty()) ? cold : server;
}

bool Program::uses_native_server(bool as_function) const {
  return entry_.language->is_native &&
         command_for(as_function, true) == command_for(as_function, false);
}

bool Program::takes_series(bool as_function) const {
  return has_warm_mode(as_function) &&
         (uses_native_server(as_function) || entry_.language->warm_takes_series);
}

bool Program::has_warm_mode(bool as_function) const {
  const Language* language = entry_.language;
  if (language == nullptr || (as_function ? !takes_functions() : is_only_a_function_)) return false;
  if (must_run_cold_) return false;
  if (uses_native_server(as_function)) return can_load_native_server_;
  const Words& command = command_for(as_function, true);
  // A flag may change how the interpreter runs its main file, which few servers imitate.
  if (language->reads_shebang && shebang_words(entry_.code).size() > 1) return false;
  return !command.empty() && (entry_.flags.empty() || contains(command, "{flags}"));
}

Launch Program::launch(bool as_function, bool warm) const {
  Launch launch{.argv = interpreter_.words, .environment = environment(), .warm = warm};
  if (entry_.runs_among_its_files) launch.folder = build_folder();
  if (const Language* language = entry_.language) {
    const Words& pattern = command_for(as_function, warm);
    launch.argv = is_only_a_function_ && !as_function ? Words{"/bin/true"}
                                                      : expand(pattern, language->compile.empty());
    if (warm && uses_native_server(as_function)) {
      // A script may stand between the command and its interpreter.
      const std::string runtime = language->compile.empty() ? interpreter_path() : launch.argv[0];
      append(launch.environment, native_server_settings(*language, runtime));
    }
  }
  return launch;
}

Launch Program::held_to(Launch launch, const Limits& limits) const {
  launch.limits = limits;
  if (!entry_.is_for_contest || entry_.language == nullptr) return launch;
  launch.limits.stack_bytes = std::max(limits.stack_bytes, limits.memory_bytes);
  launch.limits.memory_bytes += entry_.language->contest_overhead_mib * mebibyte;
  Words flags = entry_.language->contest_run_flags;
  for (std::string& flag : flags)
    flag = replace_all(flag, "{memory}", std::to_string(limits.memory_bytes / mebibyte));
  launch.argv.insert(launch.argv.begin() + 1, flags.begin(), flags.end());
  return launch;
}

bool Program::can_be_optimised() const {
  if (entry_.language == nullptr || entry_.is_for_contest) return false;
  const Words& flags = entry_.language->optimise_flags;
  return !flags.empty() && not_overruled(flags, entry_.flags) == flags;
}

std::unique_ptr<Program> Program::optimised(const std::stop_token& stop) const {
  Entry entry = entry_;
  const Words& flags = entry_.language->optimise_flags;
  entry.flags.insert(entry.flags.begin(), flags.begin(), flags.end());
  auto built = std::make_unique<Program>(std::move(entry), sandbox_.isolation, secrets_, stop);
  if (built->failure_ || built->takes_functions_ != takes_functions_) built.reset();
  return built;
}

std::string Program::tidy(std::string message) const {
  if (message.empty()) return message;
  return replace_all(std::move(message), build_folder().native() + "/", "");
}

}  // namespace golfjudge
