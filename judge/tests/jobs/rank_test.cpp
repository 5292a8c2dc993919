#include "judge/tests/harness.hpp"

namespace golfjudge::test::ranking {

class Rank : public Cli {
 protected:
  void SetUp() override {
    const std::string perl = slurp(bundled_entry("bagatelle", "accepted/golfed.pl"));
    write("all/short.pl", perl);
    write("all/same <b>|_.pl", perl);
    write("all/long.pl", std::string(trim_end(perl)) + ";#" + std::string(500, '.'));
    write("all/middle.c", slurp(bundled_entry("bagatelle", "accepted/golfed.c")));
    write("all/overflow.c",
          slurp(bundled_entry("bagatelle", "wrong_answer/total-overflows-byte.c")));
    write("all/README.md", "Answers to the challenge\n");
  }

  const Words command{"rank", "bagatelle", "all", "--cases", "30"};
};

TEST_F(Rank, OrdersByScoreAndGoesOnPastBrokenEntries) {
  write("all/broken.c", "main(){");
  write("all/mystery.xyz", "?");
  write("all/options.pl", "print 1");
  write("all/options.pl.toml", "lnag = 'perl'");
  const Json board = report(command);
  std::map<std::string, Json> entries;
  for (const Json& entry : board["entries"]) entries[entry["entry"]] = entry;
  ASSERT_EQ(entries.size(), 8U);
  EXPECT_EQ(board["ignored"], Json::array({"README.md"}));
  EXPECT_EQ(entries["short.pl"]["rank"], 1);
  EXPECT_EQ(entries["same <b>|_.pl"]["rank"], 1);
  EXPECT_EQ(entries["middle.c"]["rank"], 3);
  EXPECT_EQ(entries["middle.c"]["language_rank"], 1);
  EXPECT_EQ(entries["long.pl"]["rank"], 4);
  EXPECT_EQ(entries["long.pl"]["seed"], board["seed"]);
  EXPECT_EQ(entries["long.pl"]["cases_run"], 30);
  EXPECT_EQ(entries["overflow.c"]["rank"], nullptr);
  EXPECT_EQ(entries["overflow.c"]["counterexample"]["minimal"], true);
  EXPECT_EQ(entries["broken.c"]["verdict"], "compile_error");
  EXPECT_EQ(entries["mystery.xyz"]["verdict"], "unavailable");
  EXPECT_THAT(entries["options.pl"]["message"].get<std::string>(),
              HasSubstr("did you mean 'lang'"));
}

TEST_F(Rank, PrintsTablesAndCounterexamplesWithNamesAsText) {
  const Finished plain = golfjudge(command);
  EXPECT_EQ(plain.code, 0);
  EXPECT_THAT(plain.out, HasSubstr("By language"));
  EXPECT_THAT(plain.out, HasSubstr("wrong_answer  overflow.c"));
  Words markdown = command;
  markdown.emplace_back("--markdown");
  const std::string post = golfjudge(markdown).out;
  EXPECT_THAT(post, HasSubstr("| Perl | same &lt;b&gt;\\|\\_.pl |"));
  EXPECT_THAT(post, HasSubstr("\n    ----------------------\n"));
}

TEST_F(Rank, ComparesMoreEntriesThanItKeepsRunning) {
  constexpr int right_ones = 26;
  write("t.txt", "1 -> 2\n4 -> 8\n9 -> 18\n");
  for (int number = 0; number < right_ones; ++number)
    write("many/m" + std::to_string(number) + ".pl", "print<>*2#" + std::to_string(number));
  for (const std::string name : {"a.pl", "z.pl"}) write("many/" + name, "$_=<>;print$_-6?$_*2:0");
  const Json board = report({"rank", "t.txt", "many", "--cases", "30", "--input", "n: int(1..30)"});
  for (const Json& entry : board["entries"]) {
    const bool is_right = entry["entry"].get<std::string>().starts_with('m');
    EXPECT_EQ(entry["verdict"], is_right ? "accepted" : "differs") << entry["entry"];
  }
  EXPECT_EQ(board["entries"].size(), right_ones + 2U);
}

TEST_F(Rank, RefusesAFolderWithNoEntries) {
  write("none/README.md", "");
  EXPECT_THAT(golfjudge({"rank", "mirror", "none"}).err, HasSubstr("none has no entries"));
  EXPECT_EQ(golfjudge({"rank", "mirror", "absent"}).code, 2);
}

}  // namespace golfjudge::test::ranking
