#pragma once

// Every version that has passed, each in a folder versions/SCORE-DIGEST where the commands can
// judge it. None is ever removed.

#include "judge/report/json.hpp"
#include "judge/serve/questions/question.hpp"

namespace golfjudge {

struct PassedVersion {
  std::string id;
  double score = 0;
  std::string score_text;
  std::string language;
  std::string language_name;
  std::int64_t time = 0;
  Texts parts;  // as `PageQuestion::parts_of` gives them
  // Whether it passes, by the digest of the tests that it was judged on.
  std::map<std::string, bool> results;

  std::optional<bool> passes(const std::string& digest_of_tests) const;
};

// Shortest first.
std::vector<PassedVersion> passed_versions(const fs::path& folder);
// For an entry that has just passed. It has its earlier results, if it is kept already.
PassedVersion version_of(const Texts& parts, const EntrySummary& summary,
                         const std::vector<PassedVersion>& kept);
// Keeps it with that result. Throws UserError.
void record_result(const fs::path& folder, PassedVersion& version, const PageQuestion& question,
                   bool passes);

Json versions_json(const std::vector<PassedVersion>& versions, const PageQuestion& question);
// Of the shortest that is not known to fail. Empty if there is none.
std::string best_score_in(const fs::path& folder, const PageQuestion& question);

}  // namespace golfjudge
