#pragma once

// The versions of an entry that have passed, as plain copies named SCORE-DIGEST.EXTENSION.

#include "judge/base/files.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

struct Version {
  fs::path file;
  double score = 0;
};

// Throws UserError.
Version keep_version(const fs::path& entry, const std::string& bytes, const EntrySummary& summary);
// The shortest first. They passed some tests at some time, which need not be today's.
std::vector<Version> kept_versions(const fs::path& entry);

}  // namespace golfjudge
