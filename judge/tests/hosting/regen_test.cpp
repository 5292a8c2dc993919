#include "judge/base/digest.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::regeneration {

// Works on a copy of the build and of mirror's data.
class Regen : public Cli {
 protected:
  Finished regen(const Words& options = {}) const {
    return execute(joined({copy, "regen", "mirror"}, options));
  }

  void write_recipe(const std::string& family, const std::string& sizes) const {
    write_file(data / "recipe.toml",
               "format = 1\n[[cases]]\nfamily = '" + family + "'\nsizes = [" + sizes + "]\n");
  }

  const std::string copy = copy_build(path("build"), "mirror");
  const fs::path data = path("build/data/testdata/mirror");
};

TEST_F(Regen, TheStoredSetsMatchTheirRecipes) {
  const Finished finished = golfjudge({"regen", "--check"});
  EXPECT_EQ(finished.code, 0) << finished.out;
  EXPECT_EQ(split_lines(finished.out).size(), 5U);
}

TEST_F(Regen, TheBytesAreTheSameAtAnyJobCount) {
  golfjudge({"regen", "--out", "one", "--jobs", "1"});
  golfjudge({"regen", "--out", "many", "--jobs", "7"});
  EXPECT_GT(contents_of(path("one")).size(), 400U);
  EXPECT_TRUE(contents_of(path("one")) == contents_of(path("many")));
}

TEST_F(Regen, CheckNamesEachDifferenceAndChangesNothingAndRegenRepairs) {
  const auto whole = contents_of(data);
  const std::vector<fs::path> files = files_in(data / "cases");
  fs::remove(files[0]);
  write_file(files[1], "changed");
  const auto damaged = contents_of(data);
  const Finished checked = regen({"--check"});
  EXPECT_EQ(checked.code, 1);
  EXPECT_THAT(checked.out, HasSubstr(files[0].filename().string() + " is missing"));
  EXPECT_THAT(checked.out, HasSubstr(files[1].filename().string() + " differs"));
  EXPECT_TRUE(contents_of(data) == damaged);
  EXPECT_EQ(regen().code, 0);
  EXPECT_TRUE(contents_of(data) == whole);
}

TEST_F(Regen, ANewRecipeReplacesOnlyGeneratedFiles) {
  const auto examples = contents_of(data / "examples");
  write_file(data / "cases/mine.in", small_room);
  write_recipe("square", "10");
  EXPECT_EQ(regen().code, 0);
  const auto files = contents_of(data / "cases");
  EXPECT_EQ(files.size(), 4U);
  EXPECT_EQ(files.at("mine.in"), small_room);
  EXPECT_THAT(files.at("manifest.toml"), HasSubstr(sha256(files.at("001-square.in"))));
  EXPECT_EQ(contents_of(data / "examples"), examples);
}

TEST_F(Regen, ASeedMakesAPrivateSetThatJudgeReads) {
  const auto stored = contents_of(data);
  EXPECT_EQ(regen({"--seed", "5"}).code, 2);
  regen({"--seed", "5", "--out", "five"});
  regen({"--seed", "5", "--out", "again"});
  regen({"--seed", "6", "--out", "six"});
  EXPECT_TRUE(contents_of(path("five")) == contents_of(path("again")));
  EXPECT_FALSE(contents_of(path("five")) == contents_of(path("six")));
  EXPECT_EQ(slurp(path("five/mirror/example-1.in")), small_room);
  EXPECT_TRUE(contents_of(data) == stored);
  const std::string entry = bundled_entry("mirror", "accepted/golfed.c");
  EXPECT_EQ(golfjudge({"judge", "mirror", entry, "--tests", "five/mirror"}).code, 0);
}

TEST_F(Regen, AFailingWriteLeavesTheOldSetWhole) {
  write_recipe("longest-beam", "0, 100, 100, 100");
  const auto before = contents_of(data);
  const Finished finished = execute({"prlimit", "--fsize=400", copy, "regen", "mirror"});
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.err, HasSubstr("File too large"));
  EXPECT_TRUE(contents_of(data) == before);
}

TEST_F(Regen, AnInterruptedWriteLeavesOneSetWhole) {
  std::string sizes;
  for (int i = 0; i < 2000; ++i) sizes += "100,";
  write_recipe("top-wall", sizes);
  const auto old_set = contents_of(data / "cases");
  for (const int signal : {SIGINT, SIGKILL}) {
    write(".out", "");
    const pid_t process = start({copy, "regen", "mirror"});
    eventually([&] {
      const auto is_draft = [](const fs::path& item) { return item.filename().native()[0] == '.'; };
      return std::ranges::any_of(fs::directory_iterator(data), is_draft) ||
             !slurp(path(".out")).empty();
    });
    kill(process, signal);
    finish(process);
    // On a fast disk the signal may come too late, and then the new set must be whole.
    EXPECT_TRUE(contents_of(data / "cases") == old_set || regen({"--check"}).code == 0) << signal;
  }
}

TEST_F(Regen, ADraftThatAKilledRunLeftIsRemovedByTheNext) {
  const auto whole = contents_of(data);
  write_file(data / ".regen-aB3dE9/set/001.in", "half");
  EXPECT_EQ(regen().code, 0);
  EXPECT_TRUE(contents_of(data) == whole);
}

TEST_F(Regen, ALargeFamilyThatARecipeNamesIsStoredUnlessItIsOnRequest) {
  write("own/challenge.toml",
        "reference = 'n.pl'\ninput = 'n: int(1..9999); a: list(int(0..9), n)'");
  write("own/n.pl", "print scalar <>");
  const std::string large = "[[cases]]\nfamily = 'large'\n";
  write("own/recipe.toml", large + "sizes = [100]");
  EXPECT_EQ(golfjudge({"regen", "own"}).code, 0);
  EXPECT_GT(slurp(path("own/cases/001-large.in")).size(), 1000U);
  write("own/recipe.toml", "large-on-request = true\n" + large + "sizes = [100]");
  EXPECT_EQ(golfjudge({"regen", "own"}).code, 0);
  EXPECT_FALSE(fs::exists(path("own/cases/001-large.in")));
  write("own/recipe.toml", "[[cases]]\nfamily = 'varied'");
  EXPECT_GT(report({"regen", "own"})["sets"][0]["distinct_cases"], 20);
}

TEST_F(Regen, AFaultyRecipeIsRefusedWithItsLine) {
  write_recipe("sqare", "1");
  EXPECT_THAT(regen().err, HasSubstr("recipe.toml: line 3: unknown family 'sqare'"));
  write_recipe("square", "101");
  EXPECT_THAT(regen().err, HasSubstr("recipe.toml: line 4"));
}

TEST_F(Regen, GenRepeatsItselfAndWritesCasesThatJudgeReads) {
  const Words arguments{"gen", "mirror", "--seed", "4", "--size", "50", "--family", "square"};
  const std::string input = golfjudge(arguments).out;
  EXPECT_EQ(golfjudge(arguments).out, input);
  EXPECT_EQ(split_words(input).at(0), split_words(input).at(1));
  golfjudge({"gen", "mirror", "--seed", "4", "--count", "12", "--out", "made"});
  const Json result =
      report({"judge", "mirror", bundled_entry("mirror", "accepted/golfed.c"), "--tests", "made"});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["cases"].size(), 12U);
}

}  // namespace golfjudge::test::regeneration
