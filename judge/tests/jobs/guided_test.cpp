// The guided search, as a user meets it.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::guided_search {

class GuidedSearch : public Cli {
 protected:
  // With tests.txt as the challenge, unless the options give a spec.
  Json fuzzed(const std::string& entry, const std::string& other, const Words& options = {},
              const std::string& extension = ".py") const {
    Words words{"fuzz", write("a" + extension, entry), "--against", write("b.py", other), "--seed",
                "1"};
    if (!contains(options, "--input")) words.insert(words.begin() + 1, "tests.txt");
    if (!contains(options, "--cases")) append(words, {"--cases", "3000"});
    return report(joined(words, options));
  }
};

TEST_F(GuidedSearch, ItSaysWhatIsUnusualAndPrefersWhatIsNot) {
  write("tests.txt", "[1, 2, 3] -> 3\n[5] -> 5\n[4, 1, 7] -> 7\n");
  const std::string right = "lambda a:max(a,default=0)";
  const Json negative = fuzzed("lambda a:max([0]+a)", right);
  EXPECT_EQ(outcome_of(negative), "differs: input");
  EXPECT_EQ(negative["counterexample"]["call"], "f([-1])");
  EXPECT_EQ(negative["counterexample"]["unusual"], "an item of a is negative, unlike in the tests");
  const Json both = fuzzed("lambda a:max(a)+(a==[9,11,9])", right)["counterexample"];
  EXPECT_EQ(both["call"], "f([])");
  const Json usual = fuzzed("lambda a:max(a)+(a[:2]==[11,11])", right)["counterexample"];
  EXPECT_EQ(usual["call"], "f([11, 11])");
  EXPECT_FALSE(usual.contains("unusual"));
}

TEST_F(GuidedSearch, CoverageLeadsThroughConditionsThatChanceWouldNotMeet) {
  const Words options{"--input", "a: int(0..10^6), b: int(0..10^6)", "--cases", "40000"};
  const Json python =
      fuzzed("lambda a,b:a+b+(a*3+5==370376 and b*7-a==4419739)", "lambda a,b:a+b", options);
  EXPECT_EQ(python["counterexample"]["values"], Json({123457, 649028}));
  const Json c =
      fuzzed("f(a,b){int c=a*3+5;return a+b+(c==370376);}", "lambda a,b:a+b", options, ".c");
  EXPECT_EQ(c["counterexample"]["values"], Json({123457, 0}));
}

TEST_F(GuidedSearch, TheResultIsTheSameAtAnyJobsAndShardsDivideTheWork) {
  write("tests.txt", "\"ab\" -> 2\n\"hello\" -> 5\n\"xyz\" -> 3\n");
  const auto found = [&](const std::string& entry, const Words& options) {
    return fuzzed(entry, "lambda s:len(s)", options);
  };
  const std::string wrong = "lambda s:len(s.replace('  ',' '))";
  const Json alone = found(wrong, {"--jobs", "1"});
  const Json together = found(wrong, {"--jobs", "4"});
  EXPECT_EQ(alone["counterexample"]["call"], R"(f("  "))");
  EXPECT_EQ(alone["counterexample"]["index"], together["counterexample"]["index"]);
  EXPECT_EQ(alone["families"], together["families"]);
  for (const std::string& entry : {wrong, std::string("len")}) {
    for (const std::string shard : {"1", "2"})
      write(shard, found(entry, {"--shard", shard + "/2"}).dump());
    const Json merged = report({"merge", "1", "2"});
    EXPECT_EQ(merged["verdict"], entry == wrong ? "differs" : "accepted");
    if (entry == wrong) {
      EXPECT_EQ(execute({"sh", "-c", merged["replay"]}).code, 3);
    } else {
      EXPECT_EQ(merged["cases_run"], 3000);
    }
  }
}

TEST_F(GuidedSearch, NoInputComesTwiceAndASmallSpaceIsCoveredWhole) {
  for (const int last : {40, 2500}) {
    const Json all =
        fuzzed("lambda n:n", "lambda n:n", {"--input", "n: int(1.." + std::to_string(last) + ")"});
    EXPECT_EQ(all["cases_run"], last);
    EXPECT_EQ(all["distinct_cases"], last);
  }
}

TEST_F(GuidedSearch, AFailedAssertionOfTheReferenceOnlyMeansAnIllegalInput) {
  const std::string reference = "def f(n):\n assert n%10==3\n return n//10";
  const Json found = fuzzed("lambda n:(n-3)/10", reference, {"--input", "n: int(0..99)"});
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["excused_cases"], 90);
  write("own/challenge.toml", "reference = 'ref.py'\ninput = 'n: int(0..99)'");
  write("own/ref.py", "n=int(input())\nassert n!=7\nprint(n)");
  EXPECT_EQ(report({"fuzz", "own", write("c.py", "print(input())")})["verdict"], "accepted");
}

TEST_F(GuidedSearch, AtFullSizeTheEntryIsCheckedEvenIfTheOtherIsTooSlow) {
  const Words options{"--input",      "n: int(1..100000); a: list(int(0..9), n)",
                      "--cases",      "500",
                      "--time-limit", "0.5"};
  const std::string brute = "lambda a:sum(1 for x in a for y in a*(len(a)>9000))*0+len(a)";
  const Json right = fuzzed("lambda a:len(a)", brute, options);
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_THAT(right["notes"].dump(), HasSubstr("only crashes and time"));
  const Json crashing = fuzzed("lambda a:[*range(5000)][len(a)]", brute, options);
  EXPECT_EQ(crashing["verdict"], "runtime_error");
}

TEST_F(GuidedSearch, ASlowInputIsNotShrunkToJustOverTheLimitButAnEndlessLoopIs) {
  const Words options{"--input", "n: int(0..60)", "--time-limit", "0.4"};
  const Json slow =
      fuzzed("lambda a:sum(1 for x in a for y in a*(len(a)>1001))*0", "lambda a:0",
             {"--input", "n: int(1..100000); a: list(int(0..9), n)", "--time-limit", "0.4"});
  EXPECT_EQ(slow["verdict"], "time_limit");
  EXPECT_GT(slow["counterexample"]["values"][0], 20000);
  const Json endless = fuzzed("def f(n):\n while n>50:pass\n return n", "lambda n:n", options);
  EXPECT_EQ(endless["counterexample"]["values"], Json{51});
}

TEST_F(GuidedSearch, InAContestTheRightOutputMayBeNothing) {
  const std::string right = "if int(input())==777:print('found')";
  const Words options{"--input", "n: int(1..1000)", "--rules", "contest"};
  EXPECT_EQ(fuzzed("input()", right, options)["counterexample"]["input"], "777\n");
}

TEST_F(GuidedSearch, SamplesGiveNoToleranceSoTheLastDigitsAreADoubt) {
  write("samples/1.in", "7 3\n");
  write("samples/1.out", "2.333333333\n");
  const std::string reading = "a,b=map(int,input().split())\n";
  EXPECT_EQ(
      outcome_of(report({"fuzz", "samples", write("a.py", reading + "print(a/b)"), "--against",
                         write("b.py", reading + "print('%.9f'%(a/b))"), "--rules", "contest"})),
      "undecided: comparison");
}

TEST_F(GuidedSearch, AnAnswerOfAKindThatNoTestHasIsStillAnAnswer) {
  write("tests.txt", "4 -> 2\n9 -> 3\n16 -> 4\n1 -> 1\n");
  for (const std::string none : {"'no'", "None"}) {
    const Json found =
        fuzzed("lambda n:int(n**.5)", "lambda n:int(n**.5)if n**.5%1==0 else " + none);
    EXPECT_EQ(outcome_of(found), "differs: input");
  }
}

}  // namespace golfjudge::test::guided_search
