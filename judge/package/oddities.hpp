#pragma once

#include "judge/package/submissions.hpp"

namespace golfjudge {

// What has no effect, and so is probably a slip that turns a check off: a line on each.
Words oddities_of(const ProblemPackage& package, const std::vector<Submission>& submissions);

}  // namespace golfjudge
