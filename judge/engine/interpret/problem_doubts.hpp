#pragma once

// What the samples of a contest's problem can't show.

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// `failure` is null if every case passed.
void doubt_samples(const Subject& subject, const CaseResult* failure, Report& report);

}  // namespace golfjudge
