#pragma once

#include "judge/base/files.hpp"

namespace golfjudge {

// Throws UserError if writing `path` would replace one of a command's inputs, or a file in a folder
// among them that is not an earlier report.
void require_not_among(const std::vector<fs::path>& inputs, const fs::path& path);

}  // namespace golfjudge
