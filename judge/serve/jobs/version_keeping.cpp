#include "judge/serve/jobs/version_keeping.hpp"

#include <nlohmann/json.hpp>

namespace golfjudge {
namespace {

using PassedVersions = std::vector<PassedVersion>;

// Shortest first, without those that are known to fail.
PassedVersions rivals_of(const Texts& parts, const std::string& language, PassedVersions versions,
                         const PageQuestion& question) {
  const std::string tests = question.digest_of_tests();
  std::erase_if(versions, [&](const PassedVersion& one) {
    return one.language != language || one.parts == parts || one.passes(tests) == false;
  });
  return versions;
}

Json standing_of(const Texts& parts, const std::string& language, const PassedVersions& versions,
                 const PageQuestion& question) {
  const std::string tests = question.digest_of_tests();
  const PassedVersions rivals = rivals_of(parts, language, versions, question);
  const auto best = std::ranges::find_if(
      rivals, [&](const PassedVersion& one) { return one.passes(tests).has_value(); });
  return {{"versions", versions_json(versions, question)},
          {"best", best != rivals.end() ? Json(best->score) : Json()},
          {"recheck", best != rivals.begin()}};
}

}  // namespace

Json VersionKeeper::after_judging(const std::string& entry, const Report& report) const {
  const Texts parts = question.parts_of(entry);
  const Verdict verdict = report.verdict();
  PassedVersions versions;
  try {
    // A pass may come before the question's first save.
    if (verdict == Verdict::accepted && !store.knows(id)) store.save(id, {}, {});
    store.with_folder(id, [&](const fs::path& folder) {
      if (!fs::exists(folder)) return;
      versions = passed_versions(folder);
      PassedVersion version = version_of(parts, report, versions);
      const bool is_kept = !version.results.empty();
      const bool is_news = verdict == Verdict::accepted || (is_kept && is_rejection(verdict));
      if (!report.bytes || !is_news) return;
      record_result(folder, version, question, verdict == Verdict::accepted);
      std::erase_if(versions, [&](const PassedVersion& one) { return one.id == version.id; });
      versions.insert(std::ranges::upper_bound(versions, version.score, {}, &PassedVersion::score),
                      version);
    });
  } catch (const UserError& error) {
    progress.warn(std::string("this version was not kept: ") + error.what());
  }
  return standing_of(parts, report.language, versions, question);
}

Json VersionKeeper::after_rejudging(const std::string& entry, const EntrySummary& summary,
                                    const std::function<bool(const Texts& parts)>& passes) const {
  const Texts parts = question.parts_of(entry);
  PassedVersions versions;
  const auto read = [&](const fs::path& folder) { versions = passed_versions(folder); };
  store.with_folder(id, read);
  for (PassedVersion& rival : rivals_of(parts, summary.language, versions, question)) {
    if (rival.passes(question.digest_of_tests()).has_value()) break;
    const bool does_pass = passes(rival.parts);
    store.with_folder(
        id, [&](const fs::path& folder) { record_result(folder, rival, question, does_pass); });
    if (does_pass) break;
  }
  store.with_folder(id, read);
  return standing_of(parts, summary.language, versions, question);
}

}  // namespace golfjudge
