#include "judge/entry/building/precompiled_header.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "judge/base/detached_shell.hpp"
#include "judge/base/digest.hpp"
#include "judge/base/pattern.hpp"
#include "judge/entry/building/build_cache.hpp"
#include "judge/entry/building/command.hpp"
#include "judge/process/installation.hpp"
#include "judge/process/posix.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_kept_headers = 5;  // of some 130 MB each

// Given the folder, the header's name and the compiler's command. What is there under its final
// name is whole. The plain header serves a source that the precompiled one does not suit.
constexpr std::string_view precompiling_script = R"sh(
folder=$1 name=$2; shift 2
cd "$folder" && rm -rf include && mkdir -p "include/$(dirname "$name")" && : >begun &&
echo "#include_next <$name>" >"include/$name" &&
echo "#include <$name>" >usual.h && "$@" -x c++-header usual.h -MD -MF sources -o unfinished &&
mv unfinished "include/$name.gch"
)sh";

fs::path users_header_shelf() { return build_cache_folder().parent_path() / "headers"; }
fs::path own_header_shelf() { return installation().worker.parent_path() / "headers"; }

// Of the flags that bear on a header. Absent if one of the entry's own is not known to be harmless.
std::optional<Words> flags_for_header(const Entry& entry) {
  const std::string level_or_standard = "-O[0-3sg]?|-std=(c|gnu)\\+\\+[0-9][0-9a-z]";
  Words all = entry.language->compile;
  if (entry.is_for_contest) append(all, entry.language->contest_flags);
  for (const std::string& flag : entry.flags) {
    if (pattern_matches("^(" + level_or_standard + ")$", flag)) {
      all.push_back(flag);
    } else if (!pattern_matches("^-([DUl].|W[a-z-]+$|w$)", flag)) {
      return std::nullopt;
    }
  }
  append(all, entry.build_flags);
  // The last level and the last standard win. Probes are added after parsing.
  std::map<std::string, std::string> by_name;
  for (const std::string& flag : all) {
    if (!pattern_matches("^-([OfDUgm]|std=)", flag) || flag.starts_with("-fsanitize-coverage"))
      continue;
    by_name[flag.starts_with("-O") ? "-O" : flag.starts_with("-std=") ? "-std" : flag] = flag;
  }
  Words flags{"-w"};
  for (const auto& [name, flag] : by_name) flags.push_back(flag);
  return flags;
}

bool has_unchanged_sources(const fs::path& folder) {
  struct stat begun = {};
  if (stat((folder / "begun").c_str(), &begun) < 0) return false;
  std::istringstream rule(read_file(folder / "sources"));
  for (std::string word; rule >> word;) {
    struct stat source = {};
    if (word.starts_with('/') &&
        (stat(word.c_str(), &source) < 0 || source.st_ctime >= begun.st_mtime))
      return false;
  }
  return true;
}

void drop_least_used_headers(const fs::path& shelf) {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const auto& kept : fs::directory_iterator(shelf))
    newest_first.emplace(kept.last_write_time(), kept);
  for (std::size_t count = 0; const auto& [time, kept] : newest_first) {
    if (++count > most_kept_headers) fs::remove_all(kept);
  }
}

// The shell holds the folder's lock for as long as it works. False if another has it, or on
// failure.
bool run_precompiler(const std::string& script, const fs::path& folder, const Words& arguments) {
  fs::create_directories(folder);
  drop_least_used_headers(folder.parent_path());
  const Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (flock(lock.get(), LOCK_EX | LOCK_NB) < 0) return false;

  Words words{"golfjudge-precompiling", folder};
  append(words, arguments);
  const pid_t shell = start_detached_shell(script, words, lock.get());
  int status = 0;
  return shell != 0 && waitpid(shell, &status, 0) == shell && status == 0;
}

}  // namespace

std::optional<PrecompiledHeader> PrecompiledHeader::wanted_by(const Entry& entry,
                                                              const Words& compiler) {
  const Words& names = entry.language->precompiled_headers;
  const std::string source = entry.header + '\n' + entry.code;
  const auto name = std::ranges::find_if(
      names, [&](const std::string& one) { return source.find(one) != std::string::npos; });
  // It is made outside any sandbox, so only by the language's own compiler.
  if (name == names.end() || entry.options.interpreter) return std::nullopt;
  std::error_code missing;
  const std::string real_name = fs::canonical(compiler.front(), missing).filename();
  const auto flags = flags_for_header(entry);
  if (!flags || !pattern_matches("(^|-)g\\+\\+", real_name)) return std::nullopt;

  PrecompiledHeader header;
  header.name_ = *name;
  header.command_ = compiler;
  append(header.command_, *flags);
  header.key_ = sha256(*name + shell_join(header.command_) + stamp_of(compiler.front()) +
                       stamp_of("/usr/local/include"));
  // A file that we include first would come between. If the source opens with the header, that can
  // be included earlier still.
  const std::string comments = R"(([[:space:]]|//[^\)"
                               "\n]*\n"
                               R"(|/\*([^*\]|\*+[^*/\])*\*+/)*)";
  const std::string_view start = start_of(source, source.find(*name));
  header.must_be_forced_ =
      contains(entry.build_flags, "-include") &&
      pattern_matches("^" + comments + "#[ \t]*(include|import)[ \t]*<$", start);
  return header;
}

std::optional<fs::path> PrecompiledHeader::find() const try {
  for (const fs::path& shelf : {own_header_shelf(), users_header_shelf()}) {
    const fs::path folder = shelf / key_;
    std::error_code unreachable;
    if (!fs::exists(folder / "include" / (name_ + ".gch"), unreachable) ||
        !has_unchanged_sources(folder))
      continue;
    fs::last_write_time(folder, fs::file_time_type::clock::now(), unreachable);
    return folder / "include";
  }
  return std::nullopt;
} catch (const UserError&) {
  return std::nullopt;
}

Words PrecompiledHeader::flags_to_use(const fs::path& folder) const {
  Words flags{"-isystem", folder};
  if (must_be_forced_) append(flags, {"-include", name_});
  return flags;
}

void PrecompiledHeader::make_in_background() const try {
  if (find()) return;
  Words arguments{name_};
  append(arguments, command_);
  run_precompiler("(" + std::string(precompiling_script) + ") &", users_header_shelf() / key_,
                  arguments);
} catch (const fs::filesystem_error&) {
  return;  // builds only take longer
}

bool PrecompiledHeader::make_in(const fs::path& shelf) const {
  if (const auto found = find(); found && is_within(shelf, *found)) return true;
  Words arguments{name_};
  append(arguments, command_);
  return run_precompiler(std::string(precompiling_script), shelf / key_, arguments);
}

void precompile_usual_headers() try {
  for (const Language& language : languages("precompiled_headers")) {
    for (const std::string& name : language.precompiled_headers) {
      const auto compiler = locate_interpreter(language, language);
      for (const bool is_for_contest : {false, true}) {
        const Entry entry{.language = &language, .code = name, .is_for_contest = is_for_contest};
        const auto header =
            compiler ? PrecompiledHeader::wanted_by(entry, compiler->words) : std::nullopt;
        if (header && !header->make_in(own_header_shelf()))
          throw JudgeError("can't precompile <" + name + "> in " + own_header_shelf().string());
      }
    }
  }
} catch (const fs::filesystem_error& error) {
  throw JudgeError("can't write to " + own_header_shelf().string() + ": " + error.code().message());
}

}  // namespace golfjudge
