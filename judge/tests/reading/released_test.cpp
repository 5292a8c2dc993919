// format-1/ holds files as release 1.0.0 wrote or read them. They are never regenerated.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::released {

class Released : public Cli {
 protected:
  Released() {
    fs::copy(fs::path(GOLFJUDGE_SOURCE_DIR) / "judge/tests/format-1", path(""),
             fs::copy_options::recursive);
  }

  Json stored(const std::string& name) const {
    return Json::parse(slurp(path("reports/" + name + ".json")));
  }

  // Every key is still there with the same type, and the same value unless that may vary.
  static void expect_kept(const Json& old, const Json& now, const std::string& key = "") {
    const Words varying{"wall_ms", "cpu_ms", "peak_kib", "isolation", "replay", "notes"};
    if (!old.is_number() || !now.is_number()) {
      ASSERT_EQ(old.type(), now.type()) << key;
    }
    if (contains(varying, key)) return;
    if (old.is_object()) {
      for (const auto& [name, value] : old.items())
        expect_kept(value, now.value(name, Json("absent")), name);
    } else if (old.is_array() && old.size() == now.size()) {
      for (std::size_t i = 0; i < old.size(); ++i) expect_kept(old[i], now[i], key);
    } else {
      EXPECT_EQ(old, now) << key;
    }
  }
};

TEST_F(Released, ATestSetAndItsManifestStillMatchTheirRecipe) {
  EXPECT_EQ(golfjudge({"regen", "own", "--check"}).code, 0);
}

TEST_F(Released, AVerdictThatWasTakenBackStaysSo) {
  for (const auto& [command, verdict] : {std::pair("judge", "undecided"), {"fuzz", "differs"}}) {
    Words merge{"merge"};
    for (const char* shard : {"-1", "-2"}) {
      Json old = stored(command + std::string(shard));
      if (old["verdict"] != "accepted") old["verdict"] = verdict;
      if (old.contains("counterexample")) old["counterexample"]["verdict"] = verdict;
      merge.push_back(write(command + std::string(shard), old.dump()));
    }
    EXPECT_EQ(outcome_of(report(merge)), verdict + std::string(": unrecorded"));
  }
}

TEST_F(Released, ReportsStillMerge) {
  for (const std::string command : {"judge", "fuzz", "rank"}) {
    // Keys may be added, but none is lost or changed.
    const Json merged =
        report({"merge", "reports/" + command + "-1.json", "reports/" + command + "-2.json"});
    for (const Json& change : Json::diff(stored(command), merged))
      EXPECT_EQ(change["op"], "add") << change;
  }
}

TEST_F(Released, ChallengesEntriesAndLanguagesGiveTheSameReports) {
  expect_kept(stored("judge"), report({"judge", "own", "entries/wrong.pl", "--all"}));
  expect_kept(stored("fuzz"),
              report({"fuzz", "own", "entries/wrong.pl", "--seed", "1", "--cases", "50"}));
  expect_kept(stored("rank"), report({"rank", "own", "entries", "--seed", "1", "--cases", "20"}));
}

TEST_F(Released, EveryCommandStillHasItsOptions) {
  const std::string listing = slurp(path("options.txt"));
  for (const std::string_view line : split_lines(listing)) {
    const auto words = split_words(line);
    const std::string help = golfjudge({std::string(words[0]), "--help"}).out;
    for (std::size_t i = 1; i < words.size(); ++i) {
      // docs/changelog.md gives this upgrade step.
      const std::string option(words[i] == "--prints" ? "--answer" : words[i]);
      EXPECT_THAT(help, HasSubstr(option + " ")) << words[0];
    }
  }
}

}  // namespace golfjudge::test::released
