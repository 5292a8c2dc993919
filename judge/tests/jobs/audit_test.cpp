#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::auditing {

const std::string weak_tests = "Clamp n to 10\n\n1 -> 1\n2 -> 2\n5 -> 5\n";
const std::string clamp_spec = "n: int(0..30)";

class Auditing : public Cli {
 protected:
  Auditing() {
    write("tests.txt", weak_tests);
    write("ref.py", "def f(n):\n    if n > 10:\n        return 10\n    return n\n");
    write("wrong/same.py", "lambda n:n");
  }

  Finished audit(const Words& words) const {
    return golfjudge(joined(joined({"audit"}, words), {"--seed", "1"}));
  }
  Finished audit_table(const Words& options = {}) const {
    return audit(joined({"tests.txt", "ref.py", "--input", clamp_spec}, options));
  }
  std::string verdict_on(const std::string& tests, const std::string& entry) const {
    return outcome_of(report({"judge", tests, entry}));
  }
  std::size_t count_in(const std::string& tests) const {
    return report({"cases", tests})["cases"].size();
  }
};

TEST_F(Auditing, TheReviewShowsTheEditAndItsInputAndChangesNoFile) {
  const Finished finished = audit_table({"--wrong", "wrong", "--html", "review.html"});
  EXPECT_EQ(finished.code, 1) << finished.err;
  EXPECT_THAT(finished.out, ::testing::StartsWith("weak  "));
  for (const char* part : {"Wrong entries that pass (1)", "wrong/same.py", "ref.py:", "      - ",
                           "input    ", "expected 10", "closed by case", "Cases to add"})
    EXPECT_THAT(finished.out, HasSubstr(part));
  EXPECT_LT(split_lines(finished.out).size(), 90U);
  EXPECT_THAT(slurp(path("review.html")), HasSubstr("- if n &gt; 10:"));
  EXPECT_EQ(slurp(path("tests.txt")), weak_tests);
}

TEST_F(Auditing, JsonAddsUpAndItsCasesAreTests) {
  const Json found = audit_table({"--json", "--max-cases", "2"}).json();
  const Json& mutants = found["mutants"];
  EXPECT_EQ(found["format"], 1);
  EXPECT_GT(mutants["exposed"], 0);
  EXPECT_EQ(mutants["made"], mutants["caught"].get<int>() + mutants["exposed"].get<int>() +
                                 mutants["alike"].get<int>());
  ASSERT_EQ(found["added"].size(), 2U);
  for (const Json& one : found["added"]) {
    EXPECT_EQ(one["output"], std::min(10, one["input"][0].get<int>()));
    EXPECT_NE(one["why"], "");
  }
}

TEST_F(Auditing, KeepExtendsTheTableAndASecondAuditFindsNoGap) {
  EXPECT_EQ(audit_table({"--keep"}).code, 1);
  EXPECT_THAT(slurp(path("tests.txt")), ::testing::StartsWith(weak_tests));
  EXPECT_EQ(verdict_on("tests.txt", "ref.py"), "accepted");
  EXPECT_EQ(verdict_on("tests.txt", "wrong/same.py"), "wrong_answer");
  const Finished second = audit_table({"--keep"});
  EXPECT_EQ(second.code, 0) << second.out;
}

TEST_F(Auditing, EachFormOfOutReadsBackAsTheOldCasesAndTheNew) {
  for (const char* out : {"all.jsonl", "all.txt", "all.md", "all"}) {
    const Json found = audit_table({"--out", out, "--json"}).json();
    EXPECT_EQ(count_in(out), 3 + found["added"].size()) << out;
    EXPECT_EQ(verdict_on(out, "ref.py"), "accepted") << out;
  }
  EXPECT_EQ(slurp(path("tests.txt")), weak_tests);
}

TEST_F(Auditing, MinimizeLeavesOutOldCasesThatAddNothing) {
  write("tests.txt", "1 -> 1\n2 -> 2\n3 -> 3\n4 -> 4\n5 -> 5\n6 -> 6\n7 -> 7\n8 -> 8\n");
  const Json found = audit_table({"--out", "few.txt", "--minimize", "--json"}).json();
  EXPECT_GT(found["needless"].size(), 0U);
  EXPECT_EQ(count_in("few.txt"), 8 - found["needless"].size() + found["added"].size());
}

TEST_F(Auditing, ASpecAloneGivesABlockToPost) {
  write("sum.py", "lambda a:sum(x for x in a if x>0)");
  const Finished finished =
      audit({"sum.py", "--input", "n: int(0..6); a: list(int(-9..9), n)", "--markdown"});
  EXPECT_THAT(finished.out, ::testing::StartsWith("```\na -> output\n")) << finished.err;
  write("posted.md", finished.out);
  write("all.py", "lambda a:sum(a)");
  EXPECT_EQ(verdict_on("posted.md", "sum.py"), "accepted");
  EXPECT_EQ(verdict_on("posted.md", "all.py"), "wrong_answer");
}

TEST_F(Auditing, UsersTextStaysText) {
  write("<b>*.py", "def f(n):\n    return 10 if n > 10 else n # <img src=x> ``` \x1b[2J\n");
  const Words words{"tests.txt", "<b>*.py", "--input", clamp_spec};
  const std::string markdown = audit(joined(words, {"--markdown", "--html", "review.html"})).out;
  EXPECT_THAT(markdown, HasSubstr("&lt;b&gt;\\*.py:2"));
  EXPECT_THAT(markdown, HasSubstr("### Test cases\n\n```\n1 -> 1\n"));
  EXPECT_EQ(markdown.find('\x1b'), std::string::npos);
  EXPECT_EQ(slurp(path("review.html")).find("<img"), std::string::npos);
  EXPECT_EQ(slurp(path("review.html")).find("<b>"), std::string::npos);
}

TEST_F(Auditing, RightEntriesThatDisagreeGetNoCaseThere) {
  write("other.py", "lambda n:11 if n==11 else min(n,10)");
  const Json found =
      audit({"tests.txt", "ref.py", "other.py", "--input", clamp_spec, "--json"}).json();
  ASSERT_FALSE(found["disagreements"].empty());
  EXPECT_EQ(found["disagreements"][0]["on"]["input"][0], 11);
  for (const Json& one : found["added"]) EXPECT_NE(one["input"][0], 11);
}

TEST_F(Auditing, WhatCannotBeDoneIsRefusedFirst) {
  write("used/mine.in", "1\n");
  const std::vector<std::pair<Words, std::string>> refusals{
      {{}, "give a CHALLENGE"},
      {{"tests.txt"}, "needs an entry that is right"},
      {{"ref.py"}, "--input"},
      {{"ref.py", "--input", clamp_spec, "--keep"}, "--keep needs"},
      {{"tests.txt", "ref.py", "--minimize"}, "needs --out"},
      {{"tests.txt", "ref.py", "--out", "tests.txt"}, "one of this command's inputs"},
      {{"tests.txt", "ref.py", "--out", "ref.py"}, "one of this command's inputs"},
      {{"tests.txt", "ref.py", "--out", "used"}, "is in use"},
      {{"tests.txt", "ref.py", "--wrong", "none"}, "--wrong"}};
  for (const auto& [words, cause] : refusals) {
    const Finished finished = audit(words);
    EXPECT_EQ(finished.code, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
}

TEST_F(Auditing, AnEntryThatFailsTheTestsGivesNoAnswers) {
  write("ref.py", "lambda n:n%5");
  EXPECT_EQ(audit_table({"--keep"}).code, 3);
  EXPECT_EQ(slurp(path("tests.txt")), weak_tests);
}

TEST_F(Auditing, CtrlCChangesNoFile) {
  write("slow.pl", "$n=<>;if($n>5){$0='slow reference of " +
                       path("").parent_path().filename().string() + "';sleep 2}print$n>10?10:$n+0");
  const pid_t process = start({program, "audit", "tests.txt", "slow.pl", "--input", clamp_spec,
                               "--keep", "--out", "all.txt"});
  EXPECT_TRUE(eventually([&] {
    return processes_titled("slow reference of " + path("").parent_path().filename().string()) > 0;
  }));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).code, 128 + SIGINT);
  EXPECT_EQ(slurp(path("tests.txt")), weak_tests);
  EXPECT_FALSE(fs::exists(path("all.txt")));
}

}  // namespace golfjudge::test::auditing
