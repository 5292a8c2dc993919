#pragma once

#include "judge/app/progress.hpp"
#include "judge/serve/questions/passed_versions.hpp"
#include "judge/serve/questions/store.hpp"

namespace golfjudge {

// Each function gives `versions`; `best`, the score of the best other version in the entry's
// language that passes the tests as they are; and `recheck`, if a better one has yet to be tried on
// them.
struct VersionKeeper {
  // Keeps the entry if it passed. A failure to do so is only a warning.
  Json after_judging(const std::string& entry, const Report& report) const;
  // Tries those versions, shortest first, until one passes.
  Json after_rejudging(const std::string& entry, const EntrySummary& summary,
                       const std::function<bool(const Texts& parts)>& passes) const;

  const QuestionStore& store;
  const std::string& id;
  const PageQuestion& question;
  Progress& progress;
};

}  // namespace golfjudge
