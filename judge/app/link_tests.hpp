#pragma once

#include "judge/engine/run/session.hpp"
#include "judge/engine/verdict/results.hpp"
#include "judge/post/links/link_formats.hpp"

namespace golfjudge {

// All of a link but its language: the entry as it was run, with a header and a footer that run the
// challenge's examples. They are tried here first. `warnings` say what the link does not run.
LinkContents link_with_tests(const Session& session, const Report& report, Words& warnings);

}  // namespace golfjudge
