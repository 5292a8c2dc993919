// Fuzzing one entry against another.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::duels {

const std::string numbers = "a: list(int(-99..99), 1..50)";

class Duels : public Cli {
 protected:
  Words against(const std::string& entry, const std::string& other, const Words& options) const {
    const bool has_count = contains(options, "--cases");
    return joined(joined({"fuzz", entry, "--against", other, "--seed", "1"}, options),
                  has_count ? Words() : Words{"--cases", "80"});
  }

  Json fought(const std::string& entry, const std::string& other, const std::string& spec) const {
    return report(against(write("a.py", entry), write("b.py", other), {"--input", spec}));
  }

  Words on_table(const std::string& entry, const std::string& other,
                 const Words& options = {}) const {
    Words words = against(entry, other, options);
    words.insert(words.begin() + 1, "tests.txt");
    return words;
  }
};

TEST_F(Duels, TheSmallestInputIsGivenAsValuesACallAndATestAtAnyJobs) {
  write("short.py", "lambda a:len({*a})+(sum(a)>150)");
  write("long.pl", "my%s=map{$_,1}split' ',<>;print 0+keys%s");
  const Words command = against("short.py", "long.pl", {"--input", numbers});
  const Json found = report(joined(command, {"--jobs", "1"}));
  EXPECT_EQ(found["verdict"], "wrong_answer");
  const Json values = found["counterexample"]["values"];
  ASSERT_EQ(values[0].size(), 2U);
  EXPECT_EQ(values[0][0].get<int>() + values[0][1].get<int>(), 151);
  EXPECT_EQ(found["counterexample"]["call"], "f(" + replace_all(values[0].dump(), ",", ", ") + ")");
  EXPECT_EQ(report(joined(command, {"--jobs", "4"}))["counterexample"]["values"], values);
  EXPECT_EQ(execute({"sh", "-c", found["replay"]}).code, 1);
  write("tests.txt", found["counterexample"]["table_line"].get<std::string>() + "\n");
  EXPECT_EQ(report({"cases", "tests.txt"})["cases"][0]["input"], values);
}

TEST_F(Duels, LargeNumbersAndIndentsGetNoTolerance) {
  EXPECT_EQ(fought("lambda n:n//100", "lambda n:n/100", "n: int(10000..99999)")["verdict"],
            "wrong_answer");
  EXPECT_EQ(fought("lambda n:n//2", "lambda n:n/2", "n: int(10^6..10^7)")["verdict"],
            "wrong_answer");
  EXPECT_EQ(report(against(write("a.pl", "print<>"), write("b.pl", "printf'%5s',<>"),
                           {"--input", "s: string(\"a-z\", 1..3)", "--rules", "golf"}))["verdict"],
            "wrong_answer");
}

TEST_F(Duels, TheOtherIsNotCalledSoThatItGivesNonsense) {
  EXPECT_EQ(fought("lambda l:min(l)", "lambda*a:max(a+a)", numbers)["verdict"], "wrong_answer");
  const auto verdict_against = [&](const std::string& file, const std::string& other) {
    return report(against(write("a.py", "lambda l:sum(l)"), write(file, other),
                          {"--input", numbers}))["verdict"];
  };
  EXPECT_EQ(verdict_against("b.pl", "sub{$s=0;$s+=$_ for@_;$s}"), "accepted");
  EXPECT_EQ(verdict_against("b.pl", "sub{$s=0;$s+=$_ for@{+pop};$s}"), "accepted");
  EXPECT_EQ(report(against(write("a.pl", "sub{sort{$a<=>$b}@_}"), write("b.py", "sorted"),
                           {"--input", "a: list(int(0..99), 0..5)"}))["verdict"],
            "accepted");
}

TEST_F(Duels, AHostsFractionsAllowForTheOrderOfTheWork) {
  write("own/challenge.toml", "reference = 'mean.py'\ninput = 'a: list(int(-99..99), 1..6)'");
  write("own/mean.py", "lambda a:sum(a)/len(a)");
  const auto verdict_of = [&](const std::string& code) {
    return report({"fuzz", "own", write("a.py", code), "--seed", "1", "--cases", "100"})["verdict"];
  };
  EXPECT_EQ(verdict_of("lambda a:sum(x/len(a)for x in a)"), "accepted");
  EXPECT_EQ(verdict_of("lambda a:round(sum(a)/len(a),4)"), "wrong_answer");
}

TEST_F(Duels, RankShowsASplitWithNoMajority) {
  write("tests.txt", "[2, 1] -> [1, 2]\n[3, 5, 4] -> [3, 4, 5]\n");
  for (const std::string name : {"all/a", "all/b"}) {
    write(name + "1.py", "lambda l:sorted(l)");
    write(name + "2.py", "lambda l:sorted(l,key=str)");
  }
  EXPECT_THAT(report({"rank", "tests.txt", "all", "--input", "a: list(int(8..11), 2..2)", "--cases",
                      "16"})["notes"]
                  .dump(),
              HasSubstr("all/a1.py, all/b1.py give"));
}

TEST_F(Duels, ValuesKeepEveryDigitThroughShards) {
  write("a.py", "lambda n:n%7+(n>10**25)");
  write("b.py", "lambda n:n%7");
  for (const char* shard : {"1", "2"})
    write(shard, golfjudge(against("a.py", "b.py",
                                   {"--input", "n: int(0..10^30)", "--json", "--shard",
                                    shard + std::string("/2")}))
                     .out);
  EXPECT_THAT(golfjudge({"merge", "1", "2", "--json"}).out,
              HasSubstr(R"("values":[10000000000000000000000001])"));
  EXPECT_THAT(golfjudge({"gen", "--input", "n: int(10^30), s: string('a', 2)", "--json"}).out,
              HasSubstr(R"("values":[1000000000000000000000000000000,"aa"])"));
}

TEST_F(Duels, SpellingAndTheLastDigitsOfAFractionAreNoDisagreement) {
  EXPECT_EQ(fought("lambda a:sorted(a)", "input();print(*sorted(map(int,input().split())))",
                   "n: int(1..5); a: list(int(0..9), n)")["verdict"],
            "accepted");
  EXPECT_EQ(
      fought("lambda a:sum(x/len(a)for x in a)", "lambda a:sum(a)/len(a)", numbers)["verdict"],
      "accepted");
  EXPECT_EQ(fought("lambda n:n%3", "lambda n:n%3>0", "n: int(0..9)")["verdict"], "accepted");
}

TEST_F(Duels, NoFreedomOfCallingHidesABug) {
  EXPECT_EQ(fought("lambda x,y:y-x", "lambda x,y:x-y", "a: int(0..99), b: int(0..99)")["verdict"],
            "wrong_answer");
  EXPECT_EQ(fought("lambda q,p:p-q", "lambda x,y:x-y", "a: int(0..9), b: int(0..3)")["verdict"],
            "accepted");
  const Json inexact = report(against(write("a.js", "n=>n*n"), write("b.py", "lambda n:n*n"),
                                      {"--input", "n: int(0..10^9)"}));
  EXPECT_EQ(inexact["verdict"], "wrong_answer");
}

TEST_F(Duels, TheOthersFailureIsNeverTheEntrysFault) {
  const Json crashing = fought("lambda n:n and 9//n", "lambda n:9//n", "n: int(0..9)");
  EXPECT_EQ(outcome_of(crashing), "undecided: reference");
  EXPECT_THAT(crashing["notes"].dump(), HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(
      fought("lambda n:9//n*(n<6)", "lambda n:9//n", "n: int(0..9)")["counterexample"]["values"],
      Json{6});
  EXPECT_EQ(outcome_of(fought("lambda n:n", "print(", "n: int(0..9)")), "undecided: reference");
  write("slow.pl", "$n=<>;sleep 2 if$n==3;print$n");
  EXPECT_EQ(report({"fuzz", write("a.pl", "print<>"), "--against", "slow.pl", "--input",
                    "n: int(0..4)", "--time-limit", "0.3"})["undecided_cases"],
            1);
}

TEST_F(Duels, AWrongTreeProgramShrinksToFourVertices) {
  const std::string reading = "n=int(input());e=[w for _ in range(n-1)for w in input().split()]\n";
  const Json found =
      fought("n=int(input());print(min(n,2))", reading + "print(sum(e.count(v)==1 for v in e))",
             "n: int(2..200); edges: tree(n)");
  EXPECT_EQ(found["counterexample"]["input"], "4\n1 2\n1 3\n1 4\n");
}

TEST_F(Duels, OnModelledInputsADisagreementOnlyDiffersAndCanBeKept) {
  const std::string table = "[1,2,3] => 3\n[5] => 5\n[4,1,7,3] => 7\n";
  write("tests.txt", table);
  write("short.py", "lambda a:int(max(map(str,a)))");
  write("long.py", "print(max(eval(input())))");
  const Json given =
      report(on_table("short.py", "long.py", {"--input", "a: list(int(0..20), 1..3)"}));
  EXPECT_EQ(given["verdict"], "wrong_answer");
  const Finished modelled = golfjudge(on_table("short.py", "long.py", {"--keep"}));
  EXPECT_EQ(modelled.code, 3);
  EXPECT_THAT(modelled.out, ::testing::AllOf(HasSubstr("differs"),
                                             HasSubstr("--input 'a: list(int(1..14), 1..7)'")));
  EXPECT_THAT(slurp(path("tests.txt")),
              ::testing::AnyOf(table + "[2,10] => 10\n", table + "[10,2] => 10\n"));
  EXPECT_EQ(golfjudge({"judge", "tests.txt", "short.py"}).code, 1);
}

TEST_F(Duels, TheTableJudgesBothFirst) {
  write("tests.txt", "1 -> 2\n2 -> 4\n5 -> 10\n");
  write("right.py", "lambda n:2*n");
  write("wrong.py", "lambda n:2**n");
  EXPECT_EQ(report(on_table("wrong.py", "right.py"))["verdict"], "wrong_answer");
  const Json found = report(on_table("right.py", "wrong.py"));
  EXPECT_EQ(outcome_of(found), "undecided: reference");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("wrong.py can't give the answers"));
}

TEST_F(Duels, EachSideGivesASequenceInItsOwnStyle) {
  write("tests.txt", "1, 4, 9, 16, 25, 36, 49, 64\n");
  write("all.py", "lambda n:[~i*~i for i in range(n)]");
  write("next.py", "lambda n:~n*~n");
  write("late.py", "lambda n:n*n%100");
  EXPECT_EQ(report(on_table("all.py", "next.py", {"--cases", "16"}))["verdict"], "accepted");
  EXPECT_EQ(report(on_table("late.py", "all.py"))["counterexample"]["values"], Json{10});
}

TEST_F(Duels, AGeneratorProgramCanGiveTheInputs) {
  write("gen.pl", "srand$ARGV[0];print 1+int rand$ARGV[1]*9");
  const Json found = report(
      against(write("a.py", "lambda n:n%64"), write("b.pl", "print<>"), {"--generator", "gen.pl"}));
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_GE(std::stoi(found["counterexample"]["input"].get<std::string>()), 64);
}

TEST_F(Duels, AHostsSpecMakesChecksAndNamesItsInputs) {
  write("own/challenge.toml",
        "reference = 'ref.py'\ninput = 'n: int(1..9); a: list(int(0..99), n)'\n");
  write("own/ref.py", "lambda n,a:sum(a)");
  EXPECT_EQ(golfjudge({"regen", "own"}).code, 0);
  EXPECT_EQ(golfjudge({"regen", "own", "--check"}).code, 0);
  EXPECT_EQ(report({"judge", "own", write("a.py", "lambda a:sum(a)")})["verdict"], "accepted");
  EXPECT_EQ(golfjudge({"solve", "own"}, "2\n3 4\n").out, "7\n");
  EXPECT_EQ(golfjudge({"solve", "own"}, "2\n3 400\n").code, 2);
}

TEST_F(Duels, RankShowsWhereAnAnswerOfAThreadLeavesTheMajority) {
  write("tests.txt", "[1, 2] -> 2\n[7, 3, 5] -> 7\n[4] -> 4\n");
  Json thread;
  std::string page =
      "<html><body><div class=\"question\"><div class=\"js-post-body\"><pre>[4] -&gt; "
      "4</pre></div></div>";
  int id = 10;
  for (const std::string code :
       {"lambda a:max(a)", "lambda a:sorted(a)[-1]", "lambda a:max(a,key=str)", "lambda a:a[0]",
        "lambda a:-min(-x for x in a if x&gt;0)"}) {
    const std::string html = "<h1>Python 3</h1>\n<pre><code>" + code + "\n</code></pre>";
    thread["items"].push_back({{"answer_id", ++id}});
    thread["items"].back()[id % 2 == 0 ? "body" : "body_markdown"] =
        id % 2 == 0 ? html : "# Python 3\r\n\r\n    " + code;
    page += "<div class=\"answer\" data-answerid=\"" + std::to_string(id) +
            R"("><div class="s-prose js-post-body">)" + html + "</div></div>";
  }
  const auto verdicts = [&](const std::string& file, const char* cases) {
    std::map<int, std::string> by_id;
    const Json board = report({"rank", "tests.txt", file, "--seed", "1", "--cases", cases});
    for (const Json& entry : board["entries"]) by_id[entry["answer_id"]] = entry["verdict"];
    return by_id;
  };
  std::map<int, std::string> expected{
      {11, "accepted"}, {12, "accepted"}, {13, "differs"}, {14, "wrong_answer"}, {15, "accepted"}};
  EXPECT_EQ(verdicts(write("thread.json", thread.dump()), "50"), expected);
  expected[13] = "accepted";
  EXPECT_EQ(verdicts(write("thread.html", page), "0"), expected);
}

}  // namespace golfjudge::test::duels
