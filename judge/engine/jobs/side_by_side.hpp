#pragma once

#include "judge/engine/run/session.hpp"

namespace golfjudge {

// Works on `count` entries, each with its share of the jobs. Most of an entry's time goes on its
// build and its starts, which more jobs would not shorten. Progress is shown in entries.
void side_by_side(const Session& session, const std::string& phase, std::size_t count,
                  const std::function<void(std::size_t at, const Session& own)>& work);

}  // namespace golfjudge
