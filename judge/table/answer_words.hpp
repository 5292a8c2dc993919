#pragma once

// Words that turn up among answers: for truth, for a choice of answers, and for no answer at all.

#include <optional>

#include "judge/table/scanning.hpp"

namespace golfjudge::pasted {

std::optional<bool> truth_word(std::string_view text);
// In notation, or a word for truth.
bool is_value(std::string_view text);
bool is_value_or_values(std::string_view text);
// `4 (or 5)`, and nothing if there is more than values in the brackets.
Parts split_at_bracketed_or(std::string_view text);
Parts split_at_or(std::string_view text);
// Such as `undefined` or `N/A`.
bool is_no_answer(std::string_view text);

}  // namespace golfjudge::pasted
