#include "judge/serve/questions/passed_versions.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/digest.hpp"
#include "judge/base/settings.hpp"
#include "judge/serve/questions/commit.hpp"
#include "judge/serve/questions/layout.hpp"

namespace golfjudge {
namespace {

constexpr const char* version_record_name = "version.json";

// By their names' scores.
std::vector<fs::path> version_folders(const fs::path& folder) {
  std::vector<fs::path> folders;
  std::error_code missing;
  for (const auto& item : fs::directory_iterator(folder / "versions", missing))
    folders.push_back(item.path());
  std::ranges::sort(folders, {}, [](const fs::path& one) {
    return std::strtod(one.filename().c_str(), nullptr);
  });
  return folders;
}

// One that is damaged, or a newer golfjudge's, stays where it is.
std::optional<PassedVersion> read_version(const fs::path& folder) try {
  const Json record = Json::parse(read_file(folder / version_record_name));
  if (record.at("format") != stored_format) return std::nullopt;
  return PassedVersion{folder.filename(),     record.at("score"),         record.at("score_text"),
                       record.at("language"), record.at("language_name"), record.at("time"),
                       record.at("fields"),   record.at("results")};
} catch (const std::exception&) {
  return std::nullopt;
}

Json version_json(const PassedVersion& version) {
  return {{"score", version.score},       {"score_text", version.score_text},
          {"language", version.language}, {"language_name", version.language_name},
          {"time", version.time},         {"fields", version.parts}};
}

}  // namespace

std::optional<bool> PassedVersion::passes(const std::string& digest_of_tests) const {
  const auto result = results.find(digest_of_tests);
  return result != results.end() ? std::optional(result->second) : std::nullopt;
}

std::vector<PassedVersion> passed_versions(const fs::path& folder) {
  std::vector<PassedVersion> versions;
  for (const fs::path& one : version_folders(folder)) {
    if (auto version = read_version(one)) versions.push_back(std::move(*version));
  }
  std::ranges::sort(versions, {},
                    [](const PassedVersion& one) { return std::tie(one.score, one.time, one.id); });
  return versions;
}

PassedVersion version_of(const Texts& parts, const EntrySummary& summary,
                         const std::vector<PassedVersion>& kept) {
  const std::string id =
      summary.score_text() + "-" + sha256(json_document({{"fields", parts}})).substr(0, 12);
  if (const auto known = std::ranges::find(kept, id, &PassedVersion::id); known != kept.end())
    return *known;
  return {id,
          summary.score(),
          summary.score_text(),
          summary.language,
          summary.language_name,
          std::time(nullptr),
          parts};
}

void record_result(const fs::path& folder, PassedVersion& version, const PageQuestion& question,
                   bool passes) {
  constexpr std::size_t most_results = 20;
  const std::string tests = question.digest_of_tests();
  if (version.passes(tests) == passes) return;
  const std::string place = "versions/" + version.id + "/";
  FileChanges files;
  if (version.results.empty()) {
    const QuestionFiles layout = layout_of(PageQuestion().with_parts("entry", version.parts));
    for (const auto& [name, content] : layout.contents) {
      if (name.starts_with("entry")) files[place + name] = content;
    }
  }
  if (version.results.size() == most_results) version.results.clear();
  version.results[tests] = passes;
  Json record = version_json(version);
  record["results"] = version.results;
  files[place + version_record_name] = json_document(record);
  // The verdict waits for this, and the text itself is saved by another request.
  commit(folder, files, Outlasting::kill);
}

Json versions_json(const std::vector<PassedVersion>& versions, const PageQuestion& question) {
  const std::string tests = question.digest_of_tests();
  Json list = Json::array();
  for (const PassedVersion& version : versions) {
    list.push_back(version_json(version));
    list.back().update({{"id", version.id},
                        {"code", version.parts.contains("") ? version.parts.at("") : ""},
                        {"is_current", version.passes(tests) == true},
                        {"fails", version.passes(tests) == false}});
  }
  return list;
}

std::string best_score_in(const fs::path& folder, const PageQuestion& question) {
  const std::string tests = question.digest_of_tests();
  for (const fs::path& one : version_folders(folder)) {
    const auto version = read_version(one);
    if (version && version->passes(tests) != false) return version->score_text;
  }
  return "";
}

}  // namespace golfjudge
