#pragma once

#include "judge/engine/maintain/verification.hpp"
#include "judge/report/json.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

std::string terminal_verification(const Verification& found, const Palette& palette);
Json verification_json(const Verification& found);

}  // namespace golfjudge
