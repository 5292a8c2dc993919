// How a Program is written out and compiled.

#include <fmt/format.h>

#include <cstring>

#include "judge/base/pattern.hpp"
#include "judge/entry/building/build_cache.hpp"
#include "judge/entry/building/precompiled_header.hpp"
#include "judge/entry/program.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

constexpr Limits compiler_limits{60, 2048 * mebibyte, 16 * mebibyte};

void Program::write_source() {
  for (const auto& [name, companion] : entry_.companions) {
    if (fs::is_regular_file(companion)) write_file(folder_.path() / name, read_file(companion));
  }
  for (const auto& [name, content] : entry_.files) {
    write_file(folder_.path() / name, content);
    fs::permissions(folder_.path() / name, fs::perms::owner_exec, fs::perm_options::add);
  }
  Words parts{entry_.header, entry_.code, entry_.footer};
  std::erase(parts, "");
  write_file(build_folder() / entry_.language->source, join(parts, "\n"));
}

// Compiling is dear, so the likelier of a program and a function is built first, and often alone.
void Program::build(const std::stop_token& stop) {
  const Language& language = *entry_.language;
  const auto as_program = [&] {
    return language.compile.empty() ? std::nullopt : compile(language.compile, stop);
  };
  if (entry_.is_for_contest && !entry_.options.calling.call) {
    failure_ = as_program();
    return;
  }
  if (!language.builds_functions()) {
    failure_ = as_program();
    if (!failure_ && language.function) failure_ = build_function(stop);
    return;
  }
  const bool seems_a_program =
      !entry_.options.calling.call && (!entry_.footer.empty() || entry_.options.header ||
                                       pattern_matches(language.program_sign, entry_.code));
  if (seems_a_program) {
    failure_ = as_program();
    if (!failure_ || !failure_->is_entrys_fault || !entry_.footer.empty() || build_function(stop))
      return;
    failure_.reset();
  } else if (auto as_function = build_function(stop)) {
    if (entry_.options.calling.call || as_program()) failure_ = std::move(as_function);
    return;
  }
  is_only_a_function_ = !language.compile.empty();
}

std::optional<BuildFailure> Program::build_function(const std::stop_token& stop) {
  const FunctionSupport& function = *entry_.language->function;
  for (const Words* command : {&function.build, &function.run, &function.warm, &function.naming}) {
    if (auto missing = admit_tools(*command)) return missing;
  }
  const std::string& footer = entry_.footer.empty() ? entry_.optional_footer : entry_.footer;
  for (const auto& [name, text] :
       {std::pair{"header", entry_.header}, {"code", entry_.code}, {"footer", footer}}) {
    const auto names_it = [&, mark = "{" + std::string(name) + "}"](const Words& words) {
      return contains(words, mark);
    };
    if (names_it(function.build) || names_it(function.run))
      write_file(build_folder() / ("golfjudge-" + std::string(name)), text);
  }
  auto failure = function.build.empty() ? std::nullopt : compile(function.build, stop);
  takes_functions_ = !failure;
  return failure;
}

// Changes with what a compiler may take from outside the build's folder.
std::string Program::stamp_of_libraries() const {
  // The system's own are too many to look at for each build, but a package manager keeps a record.
  Words paths{"/var/lib/dpkg/status", "/var/lib/rpm", "/var/lib/pacman/local", "/etc/ld.so.cache",
              "/usr/local/include"};
  const std::string source = entry_.header + entry_.code + entry_.footer;
  std::error_code missing;
  for (const auto& item : fs::directory_iterator("/usr/include", missing)) {
    if (source.find("<" + item.path().filename().native()) != std::string::npos)
      paths.push_back(item.path());
  }
  for (const fs::path& library : files_in("/usr/local/lib")) paths.push_back(library);
  for (const std::string& path : entry_.language->reads) paths.push_back(with_paths(path));
  for (const std::string& path : interpreter_.readable) {
    if (path.ends_with("/include") && !fs::equivalent(path, "/usr/include", missing))
      paths.push_back(path);
  }
  // Such as -I/usr/share/library.
  for (const std::string& flag : entry_.flags) {
    const fs::path named = flag.substr(std::min(flag.find('/'), flag.size()));
    if (fs::weakly_canonical(named, missing).native().starts_with("/usr/")) paths.push_back(named);
  }
  std::string stamp;
  for (const std::string& path : paths) stamp += stamp_of(path);
  return stamp;
}

// Absent where a build may depend on the time or on unknown files, or could have written to the
// cache.
std::optional<std::string> Program::cache_key(const Words& pattern) const try {
  if (sandbox_.isolation == Isolation::limits_only || !entry_.options.allow_read.empty())
    return std::nullopt;
  if (pattern_matches("__(DATE|TIME)", entry_.header + entry_.code + entry_.footer))
    return std::nullopt;
  Words recipe = expand(pattern, true);
  append(recipe, environment());
  // A compiler is known by its files, since asking for its version can take as long as a build.
  Words programs = interpreter_.words;
  for (const auto& [placeholder, words] : tools_) append(programs, words);
  for (const std::string& word : programs) {
    if (word.starts_with('/')) recipe.push_back(stamp_of(word));
  }
  recipe.push_back(stamp_of(entry_.language->folder));
  append(recipe, {stamp_of(installation().languages), stamp_of_libraries()});
  return BuildCache::key_of(replace_all(shell_join(recipe), folder_.path().native(), "{build}"),
                            folder_.path());
} catch (const std::runtime_error&) {
  return std::nullopt;
}

std::optional<BuildFailure> Program::compile(const Words& pattern, const std::stop_token& stop) {
  const BuildCache cache(build_cache_folder());
  const auto key = cache_key(pattern);
  if (key && cache.restore(*key, folder_.path())) return std::nullopt;
  auto failure = compile_anew(pattern, stop);
  if (key && !failure) cache.keep(*key, folder_.path());
  return failure;
}

std::optional<BuildFailure> Program::compile_anew(const Words& pattern,
                                                  const std::stop_token& stop) {
  const bool may_use_header = &pattern == &entry_.language->compile && pattern[0] == "{program}" &&
                              sandbox_.isolation != Isolation::limits_only;
  const auto header =
      may_use_header ? PrecompiledHeader::wanted_by(entry_, interpreter_.words) : std::nullopt;
  if (const auto folder = header ? header->find() : std::nullopt) {
    auto failure = run_compiler(pattern, stop, header->flags_to_use(*folder), *folder);
    // A damaged or vanished file of ours must not be taken for the entry's error.
    const std::string said = failure ? failure->compiler_output : "";
    if (!failure || (pattern_matches(":[0-9]+: error: |undefined reference", said) &&
                     !pattern_matches("PCH|precompiled|internal compiler error", said) &&
                     said.find(folder->native()) == std::string::npos))
      return failure;
    failure = run_compiler(pattern, stop);
    if (std::error_code read_only; !failure) fs::remove_all(*folder, read_only);
    return failure;
  }
  auto failure = run_compiler(pattern, stop);
  if (header) header->make_in_background();
  return failure;
}

std::optional<BuildFailure> Program::run_compiler(const Words& pattern, const std::stop_token& stop,
                                                  const Words& helping_flags,
                                                  const fs::path& helping_folder) {
  constexpr int cannot_tell = 3;
  Sandbox sandbox = sandbox_;
  sandbox.writable.push_back(folder_.path());
  sandbox.scratch_bytes = 256 * mebibyte;
  if (!helping_folder.empty()) sandbox.readable.push_back(helping_folder);
  Worker worker(sandbox);
  Words command = expand(pattern, true);
  if (!helping_flags.empty()) {
    command.insert(command.begin() + std::ssize(interpreter_.words), helping_flags.begin(),
                   helping_flags.end());
  }
  const auto [facts, output] = run_and_capture(
      worker, {.argv = command, .environment = environment(), .limits = compiler_limits}, stop);
  if (facts.ending == Ending::not_started)
    return BuildFailure{false,
                        fmt::format("can't start {}: {}", command[0], std::strerror(facts.code))};
  const std::string said = tidy(std::string(start_of(output, 8192)) + facts.stderr_tail);
  if (facts.ending != Ending::exited && facts.ending != Ending::signalled) {
    return BuildFailure{
        true,
        fmt::format("the compiler passed its limits of {} s and {} MiB", compiler_limits.seconds,
                    compiler_limits.memory_bytes / mebibyte),
        said};
  }
  if (!facts.ended_well() &&
      pattern_matches("File size limit exceeded|No space left on device", said))
    return BuildFailure{false, "the compiler needs more room for its files than it gets here",
                        said};
  const std::string& missing_library = entry_.language->missing_library;
  if (!facts.ended_well() && !missing_library.empty() && pattern_matches(missing_library, said))
    return BuildFailure{
        false,
        "it needs a library or a feature that this " + entry_.language->name + " does not have",
        said};
  if (facts.ending == Ending::exited && facts.code == cannot_tell &&
      &pattern != &entry_.language->compile)
    return BuildFailure{true,
                        "it seems to be a function, but no call of it compiles; give it a --header "
                        "and --footer that read the input and call it",
                        said, true};
  if (!facts.ended_well()) return BuildFailure{true, "it does not compile", said};
  // Under Landlock the compiler can't mark its output as a program.
  for (const fs::path& made : files_in(build_folder())) {
    if (!fs::is_symlink(made)) fs::permissions(made, fs::perms::owner_exec, fs::perm_options::add);
  }
  return std::nullopt;
}

}  // namespace golfjudge
