#pragma once

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// Settles, once, how the tests are read and how an entry is built and called: the plainest way that
// fits most examples. There is a session for each reading, the likeliest first. Throws UserError.
Subject interpret(std::span<const Session> readings, const Entry& given, const KnownCases& known);

}  // namespace golfjudge
