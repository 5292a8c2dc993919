#pragma once

// Doubts and choices, as the command line words them and as JSON.

#include "judge/report/json.hpp"

namespace golfjudge {

// Why it got its verdict, and which options would settle a doubt.
std::string message_of(const Report& report);

// One line for each choice, and under it one for each runner-up.
std::string interpretation_text(const Interpretation& interpretation);

// The keys `verdict`, `message` and `doubts`.
Json conclusion_json(const Report& report);
Json doubts_json(const Doubts& doubts);
Doubts doubts_from_json(const Json& list);
Json interpretation_json(const Interpretation& interpretation);
Interpretation interpretation_from_json(const Json& object);

}  // namespace golfjudge
