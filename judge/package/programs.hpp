#pragma once

// A package's programs, each a file or a folder, as entries.

#include "judge/entry/entry.hpp"
#include "judge/package/package.hpp"

namespace golfjudge {

// The entry has no language if that can't be told, or is not one of ours.
Entry validator_at(const ProblemPackage& package, const fs::path& path);
// `language` and `entry_point` may be empty.
Entry submission_at(const ProblemPackage& package, const fs::path& path,
                    const std::string& language, const std::string& entry_point);
// Anyone's entry, with the files that the package includes.
Entry as_submission(const ProblemPackage& package, Entry entry);

}  // namespace golfjudge
