// Every entry under testdata/CHALLENGE/entries/VERDICT/ gets that verdict, from the stored set and
// from fuzzing. This is the proof of the sets' and the generators' strength.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::corpus {

// As paths from testdata/, such as "mirror/entries/accepted/golfed.c".
Words entries_with(const Words& verdicts) {
  Words entries;
  // This runs at the start of every test, so it looks at no more than it must.
  for (const auto& challenge : fs::directory_iterator(testdata())) {
    if (!fs::is_directory(challenge.path() / "entries")) continue;
    for (const auto& folder : fs::directory_iterator(challenge.path() / "entries")) {
      if (!verdicts.empty() && !contains(verdicts, folder.path().filename().string())) continue;
      for (const auto& file : fs::directory_iterator(folder)) {
        const std::string& name = file.path().native();
        if (!name.ends_with(".toml"))
          entries.push_back(name.substr(testdata().native().size() + 1));
      }
    }
  }
  std::ranges::sort(entries);
  return entries;
}

class Bundled : public Cli, public ::testing::WithParamInterface<std::string> {
 protected:
  bool lacks_interpreter(const Json& result) const {
    return result.at("verdict") == "unavailable" && !has_language(result.at("language"));
  }

  const fs::path entry = testdata() / GetParam();
  const std::string challenge = *fs::path(GetParam()).begin();
  const std::string verdict = entry.parent_path().filename();
};

class Stored : public Bundled {};
class Fuzzed : public Bundled {};

TEST_P(Stored, GivesTheVerdictOfItsFolder) {
  const Json result = report({"judge", challenge, entry, "--jobs", "1"});
  if (lacks_interpreter(result)) GTEST_SKIP() << result.at("message");
  EXPECT_EQ(result.at("verdict"), verdict) << result.at("message") << result.at("found_options");
}

TEST_P(Fuzzed, BreaksWithinAThousandCases) {
  const Json result =
      report({"fuzz", challenge, entry, "--seed", "1", "--cases", "1000", "--jobs", "1"});
  if (lacks_interpreter(result)) GTEST_SKIP() << result.at("message");
  ASSERT_TRUE(result.contains("counterexample"))
      << result.at("verdict") << result.at("found_options");
  EXPECT_EQ(result["counterexample"]["flaky"], false);
}

std::string entry_name(const ::testing::TestParamInfo<std::string>& entry) {
  std::string name = replace_all(entry.param, "/entries/", "/");
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(EntryCorpus, Stored, ::testing::ValuesIn(entries_with({})), entry_name);
INSTANTIATE_TEST_SUITE_P(EntryCorpus, Fuzzed,
                         ::testing::ValuesIn(entries_with({"wrong_answer", "runtime_error"})),
                         entry_name);

}  // namespace golfjudge::test::corpus
