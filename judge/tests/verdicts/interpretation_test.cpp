// One interpretation, settled once: what may replace the plain one, and what is only a doubt.

#include "judge/post/links/link_formats.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::interpreting {

class Interpreting : public Cli {
 protected:
  Json judged(const std::string& tests, const std::string& file, const std::string& code,
              const Words& options = {}) const {
    return report(joined({"judge", write("tests.txt", tests), write(file, code)}, options));
  }

  std::string outcome(const std::string& tests, const std::string& code,
                      const Words& options = {}) const {
    return outcome_of(judged(tests, "a.py", code, options));
  }

  Json fuzzed(const std::string& entry, const std::string& other, const std::string& spec,
              const Words& options = {}) const {
    return report(joined({"fuzz", write("a.py", entry), "--against", write("b.py", other),
                          "--input", spec, "--seed", "1", "--cases", "60"},
                         options));
  }

  // Under no rules that anybody named, under golf's, and under a contest's.
  std::string under_each_rules(const std::string& entry, const std::string& other,
                               const std::string& spec) const {
    Words outcomes;
    for (const Words& options : {Words(), Words{"--rules", "golf"}, Words{"--rules", "contest"}})
      outcomes.push_back(outcome_of(fuzzed(entry, other, spec, options)));
    return join(outcomes, ", ");
  }
};

const std::string lengths = "[1,2,3] -> 3\n[5,-4] -> 2\n[7] -> 1\n";
const std::string drops_zeros = "lambda l:len([*filter(None,l)])";
const std::string divisors = "12, 18 -> 6\n7, 0 -> 7\n5, 5 -> 5\n9, 6 -> 3\n";

TEST_F(Interpreting, NumbersAreNotMadeTextToMendAFailure) {
  write("tests.txt", lengths);
  const Json found =
      report({"fuzz", "tests.txt", write("a.py", drops_zeros), "--against", write("b.py", "len"),
              "--input", "a: list(int(0..3), 1..5)", "--seed", "1", "--cases", "60"});
  EXPECT_EQ(outcome_of(found), "wrong_answer");
  EXPECT_EQ(found["counterexample"]["call"], "f([0])");
  EXPECT_EQ(outcome(lengths + "[0] -> 1\n", drops_zeros), "wrong_answer");
  EXPECT_EQ(outcome_of(judged(lengths + "[0] -> 1\n", "a.md", "# Python 3\n\n    " + drops_zeros)),
            "undecided: calling");
}

TEST_F(Interpreting, ACommonAnswerDoesNotOpenTheWayToARescue) {
  EXPECT_EQ(outcome("[5] -> 1\n[7] -> 1\n[0] -> 1\n[1,2] -> 2\n", drops_zeros), "wrong_answer");
  EXPECT_EQ(outcome_of(fuzzed("lambda n:n and 1", "lambda n:1", "n: int(0..9)")), "wrong_answer");
}

TEST_F(Interpreting, AProgramMayWantTheBareValuesThoughBracketsMostlyDoNoHarm) {
  EXPECT_EQ(
      outcome("[1 2] -> 2\n[3 4 5] -> 3\n[6 6] -> 1\n[7] -> 1\n", "print(len({*input().split()}))"),
      "accepted");
}

TEST_F(Interpreting, AListThatComesBackAsItsOneItemIsStillReusable) {
  EXPECT_EQ(outcome_of(judged("[2,1] -> [1,2]\n[7] -> [7]\n", "a.pl", "sub{sort{$a<=>$b}@_}",
                              {"--strict-reuse"})),
            "accepted");
}

TEST_F(Interpreting, EachWayToSettleADoubtSettlesIt) {
  const std::string code = "f=lambda a,b:a%b and f(b,a%b)or b";
  const Json found = judged(divisors, "a.py", code);
  ASSERT_EQ(outcome_of(found), "undecided: calling");
  const Json ways = found["doubts"][0]["settle_with"];
  EXPECT_EQ(outcome(divisors, code, ways.at(0)), "accepted");
  EXPECT_EQ(outcome(divisors, code, ways.at(1)), "runtime_error");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("--call 'f({b},{a})'"));
}

TEST_F(Interpreting, TestsThatCannotTellTwoOrdersApartBlameNobody) {
  write("tests.txt", "1, 1 -> 2\n2, 2 -> 6\n3, 3 -> 12\n");
  EXPECT_EQ(outcome_of(report({"fuzz", "tests.txt", write("a.py", "lambda y,x:x*x+y"), "--against",
                               write("b.py", "lambda x,y:x*x+y"), "--input",
                               "a: int(0..99), b: int(0..99)", "--seed", "1", "--cases", "60"})),
            "undecided: calling");
}

TEST_F(Interpreting, ACrashMeansFalseOnlyInAnEntryThatAlwaysSaysItSo) {
  const std::string odd = "lambda n:n%2>0";
  EXPECT_EQ(outcome_of(fuzzed("n=int(input())\nprint(n%2>0 if n<9 or n%2 else prnt)", odd,
                              "n: int(0..20)")),
            "runtime_error");
  const Json always = fuzzed("print(1/(int(input())%2))", odd, "n: int(0..20)");
  EXPECT_EQ(outcome_of(always), "accepted");
  EXPECT_EQ(always["found_options"], Json::array({"--answer", "crash"}));
  EXPECT_EQ(outcome_of(fuzzed("n=int(input());print(1/(n%2)*(n!=57))", odd, "n: int(0..59)")),
            "wrong_answer");
}

TEST_F(Interpreting, PassingSomeOfYesAndNoShowsNoWayToBeMeant) {
  const std::string same =
      "[1,1,1] -> true\n[1,2] -> false\n[6,9,6] -> false\n[6] -> true\n[7,7] -> true\n[4,2] -> "
      "false\n";
  EXPECT_EQ(outcome_of(judged(same, "a.js", R"(d=>/^(.)\1*$/.test(d))")), "accepted");
  EXPECT_EQ(outcome(same, "print(len({*map(int,input().split())})<2)"), "accepted");
}

TEST_F(Interpreting, AFunctionThatRefusesMostInputsStillGetsEachOne) {
  EXPECT_EQ(outcome_of(fuzzed("lambda n:n*7", "lambda n:[n//5][n%5]", "n: int(0..99)")),
            "wrong_answer");
}

TEST_F(Interpreting, TwoProgramsAreJudgedUnderBothSetsOfRules) {
  const std::string only_golf = "undecided: rules, accepted, ";
  const std::string scaled = "print(int(input())*10**6)";
  EXPECT_EQ(under_each_rules("print('%g'%(int(input())*1e6))", scaled, "n: int(1..9)"),
            only_golf + "wrong_answer");
  EXPECT_EQ(under_each_rules(scaled + ";exit(3)", scaled, "n: int(1..9)"),
            only_golf + "runtime_error");
  EXPECT_EQ(under_each_rules(scaled, scaled, "n: int(1..9)"), "accepted, accepted, accepted");
  EXPECT_EQ(under_each_rules("print(int(input())%9*1e6)", scaled, "n: int(1..9)"),
            "wrong_answer, wrong_answer, wrong_answer");
  const std::string list = "n: int(2..5); a: list(int(1..9), n)";
  const std::string sorts = "print(*sorted(map(int,input().split())))";
  EXPECT_EQ(
      under_each_rules("input();print(sorted(map(int,input().split())))", "input();" + sorts, list),
      only_golf + "wrong_answer");
  EXPECT_EQ(under_each_rules(sorts, "input();" + sorts, list), only_golf + "wrong_answer");
  EXPECT_EQ(under_each_rules("print(['Even','Odd'][int(input())%2])",
                             "print(['EVEN','ODD'][int(input())%2])", "n: int(1..9)"),
            "undecided: rules, wrong_answer, accepted");
}

TEST_F(Interpreting, TwoProgramsMayAgreeOnALayoutThatIsNotTheSpecs) {
  const std::string adds = "a,b=map(int,input().split());print(a+b)";
  const std::string spec = "a: int(0..99); b: int(0..99)";
  EXPECT_EQ(under_each_rules(adds, adds, spec), "accepted, accepted, undecided: reference");
  EXPECT_EQ(outcome_of(fuzzed(replace_all(adds, "a+b", "a+b+1"), adds, spec)), "wrong_answer");
  EXPECT_EQ(outcome_of(fuzzed(adds + ";1/0", adds, spec)), "undecided: rules");
  EXPECT_EQ(outcome_of(fuzzed("print(int(input())*2)", "lambda n:n*2", "n: int(1..99)",
                              {"--rules", "contest"})),
            "accepted");
}

TEST_F(Interpreting, AFunctionIsNotTakenForAProgramThatSaysFalseBySilence) {
  EXPECT_EQ(outcome_of(fuzzed("lambda n:n%50==37", "lambda n:n==37", "n: int(0..59)")), "accepted");
  EXPECT_EQ(outcome("1 -> false\n2 -> false\n", "lambda n:True"), "wrong_answer");
  EXPECT_EQ(outcome("1 -> false\n2 -> true\n3 -> false\n4 -> true\n", "lambda n:x"),
            "runtime_error");
}

TEST_F(Interpreting, AChallengeMayNameItsRules) {
  write("own/one.in", "2\n");
  write("own/one.out", "YES 4\n");
  write("own/challenge.toml", "rules = 'contest'");
  const auto outcome_with = [&](const std::string& code, const Words& options = {}) {
    return outcome_of(report(joined({"judge", "own", write("a.py", code)}, options)));
  };
  EXPECT_EQ(outcome_with("print('yes\\n4')"), "accepted");
  EXPECT_EQ(outcome_with("print('YES 4');1/0"), "runtime_error");
  EXPECT_EQ(outcome_with("lambda n:'YES 4'"), "wrong_answer");
  EXPECT_EQ(outcome_with("lambda n:'YES 4'", {"--rules", "golf"}), "accepted");
  EXPECT_THAT(golfjudge({"judge", "own", "a.py", "--rules", "contst"}).err, HasSubstr("contest"));
}

TEST_F(Interpreting, TooFewCasesShowNothing) {
  write("slow.pl", "select$x,$x,$x,.3;print<>");
  const Words fuzz{"fuzz", "--input", "n: int(0..10^9)", "--seconds", "0.2", "--jobs", "1"};
  EXPECT_EQ(outcome_of(report(joined(fuzz, {"slow.pl", "--against", write("a.pl", "print<>")}))),
            "undecided: too_few");
}

TEST_F(Interpreting, RankSaysSoWhenNothingWasCompared) {
  write("tests.txt", lengths);
  for (const char* name : {"all/a.py", "all/b.py", "all/c.py"}) write(name, "lambda l:len(l+[])");
  const Json board =
      report({"rank", "tests.txt", "all", "--input", "n: int(0..9)", "--cases", "9"});
  EXPECT_EQ(board["fuzz_cases"], 0);
  EXPECT_THAT(board["notes"].dump(), HasSubstr("nothing was compared"));
}

TEST_F(Interpreting, AStrangersFlagsAreShownAndHoldNoProgram) {
  write("tests.txt", "abc -> ABC\nxy -> XY\n");
  write("all/empty.pl", "");
  write("all/empty.pl.toml", "flags = '-Esay -Euc -Ereadline -ESTDIN'");
  write("all/fair.pl", "$_=uc");
  write("all/fair.pl.toml", "flags = '-p'");
  const Json entries = report({"rank", "tests.txt", "all"})["entries"];
  EXPECT_EQ(entries[0]["entry"], "fair.pl");
  EXPECT_THAT(entries[0]["notes"].dump(), HasSubstr("the flags '-p'"));
  EXPECT_EQ(outcome_of(entries[1]), "undecided: options");
}

TEST_F(Interpreting, ACutAnswerSparesOnlyAnEntryThatGivesWhatWasCut) {
  const std::string timed = "2 -> 4 seconds\n3 -> 9 seconds\n5 -> 25 seconds\n7 -> 49 seconds\n";
  EXPECT_EQ(outcome(timed, "lambda n:n*3"), "wrong_answer");
  EXPECT_EQ(outcome(timed, "lambda n:n*n"), "accepted");
  EXPECT_EQ(outcome(timed, "lambda n:f'{n*n} seconds'"), "accepted");
  EXPECT_EQ(outcome(timed, "lambda n:[n*n,'seconds']"), "undecided: reading");
  EXPECT_EQ(outcome(timed, "lambda n:'seconds'"), "wrong_answer");
}

TEST_F(Interpreting, AnAnswerThatDiffersOnlyInFormIsADoubt) {
  for (const auto& [tests, code] :
       {std::pair("[1,2] -> 1.5\n[4,6] -> 5\n", "l=eval(input());print(f'{sum(l)}/{len(l)}')"),
        std::pair("\"ab\" -> \"b\"\n\"zx\" -> \"z\"\n", "lambda s:ord(max(s))")}) {
    EXPECT_EQ(outcome(tests, code), "undecided: comparison") << code;
    EXPECT_EQ(outcome(tests, code, {"--compare", "any-form"}), "accepted") << code;
  }
  EXPECT_EQ(outcome("\"ab\" -> \"b\"\n\"zx\" -> \"z\"\n", "lambda s:ord(s[-1])"), "wrong_answer");
}

TEST_F(Interpreting, ACrashInEveryCallIsADoubtOnlyIfItIsAboutTheInput) {
  EXPECT_EQ(outcome(lengths, "lambda l:l.size"), "undecided: calling");
  EXPECT_EQ(outcome(lengths, "lambda l:len(l)+''"), "runtime_error");
  EXPECT_EQ(outcome(lengths, "lambda l:l[len(l)]"), "runtime_error");
  EXPECT_EQ(outcome(lengths, "f=lambda l:l[0]+f"), "runtime_error");
  EXPECT_EQ(outcome(lengths, "print(len(input())+'')"), "runtime_error");
  EXPECT_EQ(outcome_of(judged(lengths, "a.js", "s=>s.has(1)")), "undecided: calling");
  EXPECT_EQ(outcome_of(judged(lengths, "a.js", "s=>s[99].length")), "runtime_error");
  EXPECT_EQ(outcome_of(judged(lengths, "a.rb", "->m{m.row_count}")), "undecided: calling");
  EXPECT_EQ(outcome_of(judged(lengths, "a.rb", "->m{m.size+''}")), "runtime_error");
}

TEST_F(Interpreting, AnEndlessFunctionIsTooSlow) {
  EXPECT_EQ(outcome(lengths, "import time\ndef f(a):time.sleep(9)", {"--time-limit", "0.2"}),
            "time_limit");
}

TEST_F(Interpreting, AFailedAssertionIsNotCuredByWithholdingTheInput) {
  const Json found =
      judged("3 -> 9\n4 -> 16\n5 -> 25\n", "a.cpp",
             "#include <array>\n#include <cstdio>\nint main(){int n=0;scanf(\"%d\",&n);"
             "std::array<int,2> a{};printf(\"%d\",a[n]);}",
             {"--flags=-D_GLIBCXX_ASSERTIONS"});
  EXPECT_EQ(outcome_of(found), "runtime_error");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("Assertion"));
  EXPECT_EQ(found["found_options"], Json::array());
}

TEST_F(Interpreting, ALinksHeaderAndFlagsMayBothBeItsHarness) {
  write("tests.txt", "1 -> 2\n2 -> 4\n");
  const std::string link = write_tio_link({.language_id = "perl5",
                                           .header = "@ARGV=();close STDIN;",
                                           .code = "print<>*2",
                                           .options = {"-n"},
                                           .option_list = "options"});
  const Json found = report({"judge", "tests.txt", link});
  EXPECT_EQ(outcome_of(found), "accepted");
  EXPECT_THAT(found["notes"].dump(), HasSubstr("without the link's header and flags"));
}

TEST_F(Interpreting, FuzzingSettlesTwoReadingsAsJudgingDoes) {
  write("tests.txt", "ab cd -> 4\nefg h -> 4\ni j -> 2\n");
  write("a.py", "lambda a,b:len(a+b)");
  EXPECT_EQ(outcome_of(report({"fuzz", "tests.txt", "a.py", "--against", "a.py", "--cases", "30"})),
            "accepted");
}

TEST_F(Interpreting, ExplainNamesEachChoiceWhoMadeItAndTheRunnersUp) {
  const std::string code = "lambda y,x:x-y";
  const std::string tests = "5, 3 -> 2\n9, 1 -> 8\n";
  const Json choices =
      judged(tests, "a.py", code, {"--explain", "--compare", "value"})["interpretation"];
  EXPECT_EQ(choices["calling"]["value"], "--call 'f({b},{a})'");
  EXPECT_EQ(choices["calling"]["by"], "guess");
  EXPECT_EQ(choices["calling"]["runners_up"][0]["result"], "fails line-1");
  EXPECT_EQ(choices["comparison"]["by"], "user");
  EXPECT_EQ(choices["rules"]["value"], "golf");
  EXPECT_THAT(golfjudge({"judge", "tests.txt", "a.py", "--explain"}).out,
              HasSubstr("not --call 'f({a},{b})', which fails line-1"));
  EXPECT_FALSE(judged(tests, "a.py", code).contains("interpretation"));
}

TEST_F(Interpreting, ACaseThatWasNeverEditedSaysSo) {
  const Json found =
      report({"fuzz", write("a.pl", "print<>%7"), "--against", write("b.pl", "print<>"),
              "--generator", write("g.pl", "srand$ARGV[0];print 7+int rand 99"), "--seed", "1"});
  EXPECT_EQ(found["counterexample"]["edited"], false);
}

TEST_F(Interpreting, MergeNamesTheFaultOfABrokenFile) {
  EXPECT_THAT(golfjudge({"merge", write("1.json", "{")}).err, HasSubstr("is cut short"));
  EXPECT_THAT(golfjudge({"merge", write("1.json", "{}")}).err, HasSubstr("a key is missing"));
}

}  // namespace golfjudge::test::interpreting
