#pragma once

// What the page calls each option.

#include "judge/report/json.hpp"
#include "judge/serve/questions/question.hpp"

namespace golfjudge {

// "Time limit" for time-limit.
std::string label_of_setting(const std::string& name);
// Those that can be offered in a list.
Words usual_values_of(const std::string& name);
// For a button that gives the setting that value.
std::string words_for_setting(const std::string& name, const std::string& value);

// The challenges, the languages and the settings to choose from.
Json page_choices();

}  // namespace golfjudge
