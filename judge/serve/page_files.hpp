#pragma once

#include "judge/serve/http/site.hpp"

namespace golfjudge {

// One of the files that the build embeds, by its path under assets/. No file is read.
std::optional<HttpReply> page_file(const std::string& name);

}  // namespace golfjudge
