#include "judge/entry/building/command.hpp"

#include <glob.h>
#include <unistd.h>

#include <fstream>
#include <mutex>

#include "judge/process/worker.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool is_program(const fs::path& path) {
  std::error_code unreachable;
  return fs::is_regular_file(path, unreachable) && access(path.c_str(), X_OK) == 0;
}

std::vector<fs::path> programs_named(const std::string& name) {
  std::vector<fs::path> found;
  if (name.find('/') != std::string::npos) {
    if (is_program(name)) found.push_back(fs::absolute(name));
    return found;
  }
  const char* path = std::getenv("PATH");
  const std::string folders = replace_all(path != nullptr ? path : "/usr/bin:/bin", ":", "\n");
  for (const fs::path folder : split_lines(folders)) {
    if (!folder.empty() && is_program(folder / name)) found.push_back(fs::absolute(folder / name));
  }
  return found;
}

std::vector<fs::path> programs_matching(const std::string& pattern) {
  glob_t matches{};
  glob(pattern.c_str(), GLOB_TILDE, nullptr, &matches);
  std::vector<fs::path> found(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
  return found;
}

Words script_interpreter(const fs::path& program) {
  std::string start(256, '\0');
  start.resize(std::ifstream(program).read(start.data(), 256).gcount());
  return shebang_words(start);
}

// Only the parts that hold software, since a prefix such as ~/.local holds the user's data too.
void add_installation(const fs::path& program, Words& readable) {
  readable.push_back(program);
  const fs::path prefix = program.parent_path().parent_path();
  if (program.parent_path().filename() != "bin" || !fs::exists(prefix / "lib")) return;
  readable.push_back(prefix / "lib");
  const char* home = std::getenv("HOME");
  std::error_code ignored;
  if (prefix.filename() == ".local" || (home != nullptr && fs::equivalent(prefix, home, ignored))) {
    return;
  }
  for (const char* part : {"bin", "lib64", "libexec", "lib_pypy", "lib-python", "include", "share",
                           "conf", "pyvenv.cfg"}) {
    readable.push_back(prefix / part);
  }
}

// The real program on the first line, and other paths that it needs on the rest.
std::optional<Words> ask_where(const fs::path& program, const Words& question) {
  Launch launch{.argv = {program}, .limits = {.seconds = 30}};
  append(launch.argv, question);
  for (char** line = environ; *line != nullptr; ++line) launch.environment.emplace_back(*line);
  Worker worker({});
  const Captured answer = run_and_capture(worker, launch);
  const auto lines = split_lines(answer.output);
  if (!answer.facts.ended_well() || lines.empty()) return std::nullopt;
  Words paths(lines.begin(), lines.end());
  if (fs::is_directory(paths[0])) paths[0] = fs::path(paths[0]) / "bin" / program.filename();
  return is_program(paths[0]) ? std::optional(paths) : std::nullopt;
}

std::optional<LocatedCommand> inspect_program(const fs::path& found, const Language* language) {
  Words paths{found};
  const Words interpreter = script_interpreter(found);
  const fs::path target = fs::canonical(found);
  const bool may_stand_in =
      !interpreter.empty() || (fs::is_symlink(found) && !target.native().starts_with("/usr/")) ||
      fs::exists(found.parent_path().parent_path() / "pyvenv.cfg") ||
      (fs::hard_link_count(found) > 1 && !fs::exists(found.parent_path().parent_path() / "lib"));
  if (language != nullptr && !language->locate.empty() && may_stand_in) {
    const auto answer = ask_where(found, language->locate);
    if (!answer) return std::nullopt;
    paths = *answer;
  }
  const fs::path program = paths[0];
  LocatedCommand command{{program}, paths, {program.parent_path()}};
  add_installation(program, command.readable);
  add_installation(fs::canonical(program), command.readable);
  if (program != found || interpreter.empty() ||
      fs::path(interpreter[0]).filename() == found.filename()) {
    return command;
  }
  if (const auto inner = locate_command({interpreter[0]})) {
    append(command.readable, inner->readable);
    command.search_path.insert(command.search_path.begin(), inner->search_path.front());
  }
  return command;
}

std::optional<LocatedCommand> first_working(const std::vector<fs::path>& programs,
                                            const Language* language) {
  static std::recursive_mutex guard;
  static std::map<fs::path, std::optional<LocatedCommand>> known;
  const std::lock_guard lock(guard);
  for (const fs::path& program : programs) {
    // The entry is made first, so that scripts that name each other can't loop.
    if (known.try_emplace(program).second) known[program] = inspect_program(program, language);
    if (known[program]) return known[program];
  }
  return std::nullopt;
}

bool names_a_path(const std::string& word) {
  std::error_code missing;
  if (fs::is_regular_file(word, missing))
    return !word.starts_with("/dev/") && !word.starts_with("/proc/");
  const bool looks_like_one = word == "." || word.find('/') != std::string::npos;
  return looks_like_one && fs::is_directory(word, missing) && fs::canonical(word) != "/";
}

std::optional<LocatedCommand> installed_for(const Language& language, const Language& user) {
  const fs::path folder = installation_folder(user);
  if (std::error_code unreachable; !fs::exists(folder, unreachable)) return std::nullopt;
  std::optional<LocatedCommand> command;
  const fs::path script = folder / "source" / language.sources.script;
  if (&language == &user && fs::is_regular_file(script)) {
    command = locate_interpreter(language_by_id(language.sources.host), user);
    if (command) command->words.push_back(script);
  }
  for (const std::string& pattern : language.also_look_in) {
    if (!command && !pattern.starts_with('/') && !pattern.starts_with('~'))
      command = first_working(programs_named(folder / pattern), nullptr);
  }
  for (const std::string& name : language.programs) {
    for (const char* place : {"bin", "env/bin"}) {
      if (!command) command = first_working(programs_named(folder / place / name), nullptr);
    }
  }
  // Debian's libraries are for Debian's interpreter, whichever is first on PATH.
  for (const std::string& name : language.programs) {
    if (!command && &language != &user && !user.sources.debian.empty())
      command = first_working(programs_named("/usr/bin/" + name), nullptr);
  }
  if (command) append(command->readable, {folder, fs::canonical(folder)});
  return command;
}

}  // namespace

std::optional<LocatedCommand> locate_command(const Words& words) {
  if (words.empty()) return std::nullopt;
  auto command = first_working(programs_named(words[0]),
                               language_by_program(fs::path(words[0]).filename().native()));
  for (std::size_t i = 1; command && i < words.size(); ++i) {
    const bool is_path = names_a_path(words[i]);
    command->words.push_back(is_path ? fs::absolute(words[i]).string() : words[i]);
    if (is_path) command->readable.push_back(command->words.back());
  }
  return command;
}

std::optional<LocatedCommand> locate_interpreter(const Language& language, const Language& user) {
  if (auto own = installed_for(language, user)) return own;
  for (const std::string& name : language.programs) {
    if (auto found = first_working(programs_named(name), &language)) return found;
  }
  for (const std::string& pattern : language.also_look_in) {
    if (auto found = first_working(programs_matching(pattern), &language)) return found;
  }
  return std::nullopt;
}

}  // namespace golfjudge
