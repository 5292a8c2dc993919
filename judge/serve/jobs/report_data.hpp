#pragma once

// What `evaluate` gives, as the page shows it. Markup is under "html" or a key that ends so.

#include "judge/app/evaluate.hpp"
#include "judge/serve/jobs/bench.hpp"

namespace golfjudge {

// `score`, `score_text`, `language` and `language_name`.
Json score_data(const EntrySummary& summary);
// Of the field `entry`, from the job of that name.
Json report_data(const Evaluation& evaluation, const Bench& bench, const std::string& entry,
                 const std::string& job);
Json audit_data(Audited audited, const Bench& bench);
Json ranking_data(const Leaderboard& board, const Bench& bench);

// Null unless the question is a built-in one, which draws its cases.
std::shared_ptr<const Rules> drawing_rules(const Bench& bench);

}  // namespace golfjudge
