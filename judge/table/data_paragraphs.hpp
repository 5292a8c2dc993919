#pragma once

#include "judge/table/page.hpp"

namespace golfjudge::pasted {

// The paragraphs less the prose around them, and less lone rules, which only stand between cases.
std::vector<Lines> data_paragraphs(Lines lines);

}  // namespace golfjudge::pasted
