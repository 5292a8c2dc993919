#pragma once

#include <optional>

#include "judge/entry/language/language.hpp"

namespace golfjudge {

// A command made fit for a sandbox, where there is another working folder and a plain PATH.
struct LocatedCommand {
  Words words;        // the program and the files named are absolute paths
  Words readable;     // those, and the program's installation
  Words search_path;  // folders to put first on PATH
};

// Absent if the program is not here. A version manager's stand-in is replaced by the real program:
// it costs ten times as much to start, and needs the user's home.
std::optional<LocatedCommand> locate_command(const Words& words);
// What was installed for `user` comes first: the language itself, or one that runs on it.
std::optional<LocatedCommand> locate_interpreter(const Language& language, const Language& user);

}  // namespace golfjudge
