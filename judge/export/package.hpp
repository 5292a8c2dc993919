#pragma once

#include <map>

#include "judge/base/shell_words.hpp"
#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

struct ExportedCase {
  std::string name;  // unique, and of letters, digits, '-' and '_'
  std::string input;
  std::string answer;  // proven right
  bool is_example = false;
};

struct ExportedFile {
  std::string content;
  bool is_executable = false;
};

using ExportedFiles = std::map<fs::path, ExportedFile>;

// An export in the making.
struct Package {
  Challenge challenge;
  std::vector<ExportedCase> cases;
  ExportedFiles files;
  Words notes;  // what the host should know about it
};

// The challenge's test set with the reference's answers, and no files yet.
Package start_package(const Challenge& challenge, Tiers tiers, Effort effort, int jobs);

// In Markdown. A challenge that has none gets its title and summary.
std::string statement_of(const Challenge& challenge);

// The program that a host's challenge.toml names for this role, from the challenge's folder.
std::optional<fs::path> host_program(const Challenge& challenge, std::string_view role);

// A host's reference, and the bundled entries, where other judges can run them as they are.
void add_submissions(Package& package);

}  // namespace golfjudge
