#pragma once

// Changes to several files of a folder that a kill or a power cut leaves all made or all unmade.

#include <map>
#include <optional>

#include "judge/base/files.hpp"

namespace golfjudge {

// By their paths in the folder. One with no content is to be removed.
using FileChanges = std::map<std::string, std::optional<std::string>>;

// They are on the disk when it returns. Throws UserError, also for a path that leads outside.
void commit(const fs::path& folder, const FileChanges& changes);
// Finishes one that was cut short. It must come before any reading of the folder.
void finish_commit(const fs::path& folder);

}  // namespace golfjudge
