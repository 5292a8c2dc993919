#pragma once

#include "judge/base/files.hpp"

namespace golfjudge {

// Both throw UserError for anything that would lead outside the folder.
void unzip(const fs::path& archive, const fs::path& folder);
void require_links_inside(const fs::path& folder);

}  // namespace golfjudge
