#pragma once

// Changes to several files of a folder that a kill or a power cut leaves all made or all unmade.

#include <map>
#include <optional>

#include "judge/base/files.hpp"

namespace golfjudge {

// By their paths in the folder. One with no content is to be removed.
using FileChanges = std::map<std::string, std::optional<std::string>>;

// What they must outlast once it has returned. A power cut takes a wait for the disk.
enum class Outlasting { kill, power_cut };

// Throws UserError, also for a path that leads outside.
void commit(const fs::path& folder, const FileChanges& changes,
            Outlasting mishap = Outlasting::power_cut);
// Finishes one that was cut short. It must come before any reading of the folder.
void finish_commit(const fs::path& folder, Outlasting mishap = Outlasting::power_cut);

}  // namespace golfjudge
