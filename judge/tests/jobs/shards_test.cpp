#include "judge/tests/harness.hpp"

namespace golfjudge::test::shards {

// Without what may differ between two runs of the same thing.
Json settled(Json value) {
  if (value.is_object()) {
    for (const char* key : {"wall_ms", "cpu_ms", "peak_kib"}) value.erase(key);
  }
  if (value.is_structured()) {
    for (Json& item : value) item = settled(item);
  }
  return value;
}

class Shards : public Cli {
 protected:
  std::string shard(Words arguments, const std::string& part, const std::string& name) const {
    arguments.insert(arguments.begin() + 1, {"--shard", part});
    return write(name, report(arguments).dump());
  }

  Json expect_merge_equals_whole(const Words& arguments) const {
    Words merge{"merge"};
    for (const std::string number : {"3", "1", "2"})
      merge.push_back(shard(arguments, number + "/3", number + ".json"));
    Json whole = report(arguments);
    EXPECT_EQ(settled(report(merge)), settled(whole));
    EXPECT_EQ(golfjudge(merge).code,
              arguments[0] == "rank" || whole["verdict"] == "accepted" ? 0 : 1);
    return whole;
  }

  const std::string right = bundled_entry("bagatelle", "accepted/golfed.pl");
  const std::string wrong = bundled_entry("bagatelle", "wrong_answer/total-overflows-byte.c");
};

TEST_F(Shards, JudgingMergesToTheUnshardedResult) {
  EXPECT_EQ(expect_merge_equals_whole(
                {"judge", "bagatelle", right, "--fresh", "5", "--seed", "2"})["verdict"],
            "accepted");
  EXPECT_EQ(expect_merge_equals_whole({"judge", "bagatelle", wrong})["verdict"], "wrong_answer");
  EXPECT_GT(expect_merge_equals_whole({"judge", "bagatelle", wrong, "--all"})["cases"].size(), 50U);
  EXPECT_EQ(
      expect_merge_equals_whole({"judge", "bagatelle", write("broken.c", "main(){")})["verdict"],
      "compile_error");
}

TEST_F(Shards, FuzzingMergesToTheUnshardedResult) {
  EXPECT_EQ(expect_merge_equals_whole(
                {"fuzz", "bagatelle", right, "--seed", "4", "--cases", "200"})["cases_run"],
            200);
  EXPECT_TRUE(
      expect_merge_equals_whole({"fuzz", "bagatelle", wrong, "--seed", "4", "--cases", "1000"})
          .contains("counterexample"));
}

TEST_F(Shards, RankingMergesToTheUnshardedResult) {
  write("all/a.pl", slurp(right));
  write("all/b.c", slurp(wrong));
  EXPECT_EQ(expect_merge_equals_whole(
                {"rank", "bagatelle", "all", "--seed", "4", "--cases", "20"})["entries"]
                .size(),
            2U);
}

TEST_F(Shards, MergeRefusesWhatIsNotOneWholeRun) {
  const Words run{"fuzz", "bagatelle", right, "--cases", "6", "--seed", "1"};
  const Words other_seed{"fuzz", "bagatelle", right, "--cases", "6", "--seed", "2"};
  const Words other_entry{
      "fuzz", "bagatelle", write("longer.pl", slurp(right) + ";"), "--cases", "6", "--seed", "1"};
  const std::string first = shard(run, "1/2", "first.json");
  const std::string second = shard(run, "2/2", "second.json");
  const std::vector<std::pair<Words, std::string>> refusals{
      {{first}, "missing shards: 2/2"},
      {{first, second, first}, "shard 1/2 is repeated"},
      {{first, shard(run, "2/3", "third.json")}, "mismatched"},
      {{first, shard(other_seed, "2/2", "seed.json")}, "mismatched"},
      {{first, shard(other_entry, "2/2", "entry.json")}, "mismatched"},
      {{first, write("cut.json", slurp(second).substr(0, 90))}, "cut.json: not a whole"},
      {{write("whole.json", report(run).dump())}, "not made with --shard"}};
  for (auto [files, cause] : refusals) {
    files.insert(files.begin(), "merge");
    const Finished merged = golfjudge(files);
    EXPECT_EQ(merged.code, 2);
    EXPECT_THAT(merged.err, HasSubstr(cause));
  }
}

TEST_F(Shards, NeedOptionsThatFixTheCases) {
  EXPECT_THAT(golfjudge({"fuzz", "bagatelle", right, "--shard", "1/2", "--cases", "5"}).err,
              HasSubstr("needs --seed"));
  EXPECT_THAT(golfjudge({"fuzz", "bagatelle", right, "--shard", "1/2", "--seed", "5"}).err,
              HasSubstr("needs --cases"));
  EXPECT_THAT(golfjudge({"judge", "bagatelle", right, "--shard", "0/2"}).err,
              HasSubstr("from 1 to N"));
}

TEST_F(Shards, TheParallelRecipeGivesTheUnshardedReport) {
  const Words run{"fuzz",    "bagatelle",  write("it's {a}.c", slurp(wrong)),
                  "--stdin", "{input}\\n", "--seed",
                  "4",       "--cases",    "1000"};
  const std::string script = GOLFJUDGE_SOURCE_DIR "/scripts/cluster/parallel.sh";
  Words recipe{"env", "GOLFJUDGE=" + program, "HOME=" + path("").string(), script, "3"};
  append(recipe, run);
  const Finished sharded = execute(recipe);
  EXPECT_EQ(sharded.code, 1) << sharded.err;
  EXPECT_EQ(sharded.out, golfjudge(run).out);
}

}  // namespace golfjudge::test::shards
