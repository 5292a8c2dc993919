#pragma once

#include <map>

#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

using FolderContents = std::map<std::string, std::string>;  // by file name

struct RegenPlan {
  std::optional<std::uint64_t> seed;  // in place of the recipe's
  bool stands_alone = false;          // then it has the examples and regressions too
  Tiers tiers;
  FolderContents recorded;  // the files of audit.toml, if the set is to have them too
};

struct GeneratedSet {
  FolderContents files;  // with manifest.toml
  FuzzSummary coverage;
};

GeneratedSet generate_set(const Challenge& challenge, const RegenPlan& plan, int jobs,
                          const std::stop_token& stop);

void add_manifest(FolderContents& files, std::string_view command, const Challenge& challenge,
                  std::uint64_t seed);
// Whether its manifest lists every case in the folder, which need not exist.
bool holds_only_a_set(const fs::path& folder);

// Throws UserError for a zip.
fs::path folder_of_generated_cases(const Challenge& challenge);

// A line for each.
Words missing_or_changed(const fs::path& folder, const FolderContents& files);
// Also for each file that is no longer generated.
Words differences_from(const fs::path& folder, const FolderContents& files);

// Swaps the folder for one with these files, in one step. Files that its old manifest doesn't list
// are someone's own, and are carried over.
void replace_set(const fs::path& folder, const FolderContents& files, const std::stop_token& stop);

}  // namespace golfjudge
