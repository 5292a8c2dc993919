#pragma once

#include <map>

#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

using FolderContents = std::map<std::string, std::string>;  // by file name

struct RegenPlan {
  std::optional<std::uint64_t> seed;  // in place of the recipe's
  bool with_kept_cases = false;  // the examples and regressions too, for a set that stands alone
  Tiers tiers;
};

struct GeneratedSet {
  FolderContents files;  // with manifest.toml
  FuzzSummary coverage;
};

GeneratedSet generate_set(const Challenge& challenge, const RegenPlan& plan, int jobs,
                          const std::stop_token& stop);

// One line for each file that is missing, changed or no longer generated.
Words differences_from(const fs::path& folder, const FolderContents& files);

// Swaps the folder for one with these files, in one step. Files that its old manifest doesn't list
// are someone's own, and are carried over.
void replace_set(const fs::path& folder, const FolderContents& files, const std::stop_token& stop);

}  // namespace golfjudge
