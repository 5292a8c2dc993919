// Judging from pasted tests: their sources, the comparisons, and the ways of calling.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::pasted {

class Pasted : public Cli {
 protected:
  void paste(const std::string& tests) const { write("tests.txt", tests); }

  Json judged(const std::string& file, const std::string& code, const Words& options = {}) const {
    return report(joined({"judge", "tests.txt", write(file, code)}, options));
  }

  std::string verdict_of(const std::string& file, const std::string& code,
                         const Words& options = {}) const {
    return outcome_of(judged(file, code, options));
  }

  void expect_accepted(const std::vector<std::pair<const char*, const char*>>& entries,
                       const Words& options = {}) const {
    for (const auto& [file, code] : entries)
      EXPECT_EQ(verdict_of(file, code, options), "accepted") << code;
  }

  // Rejected as it stands, with a note that names the comparison, and accepted under that.
  void expect_needs(const std::string& comparison, const std::string& file,
                    const std::string& code) const {
    const Json found = judged(file, code);
    EXPECT_EQ(found["verdict"], "wrong_answer") << code;
    EXPECT_THAT(found["notes"].dump(), HasSubstr("--compare " + comparison)) << code;
    EXPECT_EQ(verdict_of(file, code, {"--compare", comparison}), "accepted") << code;
  }
};

TEST_F(Pasted, CasesShowsWhatWasReadAndReadsBackFromEachOfItsForms) {
  paste("Some tests:\n[1, 2, 3], 2 -> [3, 1, 2]\n[123456789012345678901234567890], 0 -> []\n");
  const std::string json = golfjudge({"cases", "tests.txt", "--json"}).out;
  EXPECT_EQ(
      json,
      R"({"format":1,"compare":"value","skipped_lines":[1],"cases":[{"line":2,"input":[[1,2,3],2],"output":[3,1,2]},)"
      R"({"line":3,"input":[[123456789012345678901234567890],0],"output":[]}]})"
      "\n");
  EXPECT_THAT(golfjudge({"cases", "-"}, slurp(path("tests.txt"))).out,
              HasSubstr("Not read as cases: line 1"));
  const std::string block = golfjudge({"cases", "tests.txt", "--markdown"}).out;
  write("a.jsonl", R"({"input":[[1,2,3],2],"output":[3,1,2]})"
                   "\r\n\n"
                   R"({"input":[[123456789012345678901234567890],0],"output":[]})");
  write("own/challenge.toml", "tests = '../tests.txt'");
  const std::string page =
      "<h1>Turn</h1><p>Some tests:</p><pre>[1,2,3], 2 -&gt; "
      "[3,1,2]\n[123456789012345678901234567890], 0 -&gt; []</pre>";
  for (const std::string& source :
       {write("a.json", json), write("a.md", block), write("a.html", page),
        path("a.jsonl").string(), path("own").string()})
    EXPECT_EQ(golfjudge({"cases", source, "--markdown"}).out, block) << source;
}

TEST_F(Pasted, AColumnOfDigitStringsHasOneTypeInJson) {
  paste("0110 -> 2\n101 -> 2\n");
  EXPECT_EQ(report({"cases", "tests.txt"})["cases"][1]["input"][0], "101");
}

TEST_F(Pasted, BadSourcesNameTheirFault) {
  const auto refusal = [&](const std::string& source) {
    const Finished run = golfjudge({"cases", source});
    return run.code == 2 ? run.err : "";
  };
  EXPECT_THAT(refusal(write("a.txt", "Write a program.\n")), HasSubstr("a.txt"));
  EXPECT_THAT(refusal(write("a.json", R"([{"input": 1, "output": 2}])")), HasSubstr("case 1"));
  EXPECT_THAT(refusal(write("a.jsonl", "{\"input\":[1],\"output\":2}\n{oops")),
              HasSubstr("line 2"));
  EXPECT_THAT(refusal(write("a.json", std::string(100'000, '['))), HasSubstr("nested"));
  EXPECT_THAT(refusal(write("a.json", R"({"format": 2, "cases": []})")), HasSubstr("format"));
  write("files/one.in", "1");
  EXPECT_THAT(refusal("files"), HasSubstr("one.in has no .out"));
  write("files/problem.yaml", "");
  EXPECT_THAT(refusal("files"), HasSubstr("ICPC"));
  EXPECT_THAT(refusal("missing.txt"), HasSubstr("no file"));
  paste("1 -> 2\n");
  EXPECT_THAT(golfjudge({"fuzz", "tests.txt", write("a.pl", "1")}).err, HasSubstr("no generator"));
}

TEST_F(Pasted, TextThatHappensToBeDigitsIsNotSplitToMakeAnEntryPass) {
  paste("\"a word\" -> 6\n\"ab\" -> 2\n\"00\" -> 3\n");
  EXPECT_EQ(report({"judge", "tests.txt", write("a.pl", "$_=<>;chop;print length")})["verdict"],
            "wrong_answer");
  paste("\"a word\", 1 -> 7\n\"ab\", 2 -> 4\n\"00\", 3 -> 6\n");
  EXPECT_EQ(
      report({"judge", "tests.txt", write("a.pl", "$_=<>;chop;print length()+<>")})["verdict"],
      "wrong_answer");
}

TEST_F(Pasted, AFolderOfFilesKeepsItsOwnFormat) {
  write("files/a.in", "2\n3 4\n");
  write("files/a.ans", "3  4\n");
  EXPECT_EQ(report({"judge", "files", write("a.pl", "<>;print<>=~s/ /  /r")})["verdict"],
            "accepted");
  const Json found = report({"judge", "files", write("a.pl", "<>;print<>")});
  EXPECT_EQ(found["compare"], "exact");
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_EQ(report({"judge", "files", "a.pl", "--compare", "tokens"})["verdict"], "accepted");
}

TEST_F(Pasted, AnEntryMayTellTwoReadingsApart) {
  paste("ab cd -> 4\nefg h -> 4\ni j -> 2\n");
  EXPECT_EQ(golfjudge({"cases", "tests.txt"}).code, 2);
  EXPECT_EQ(verdict_of("a.py", "lambda a,b,*_:len(a+b)", {"--columns", "in,in,out"}), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda s:0"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda a,b:len(a+b)"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "print(len(input())-1)"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda a,b:len(a)"), "wrong_answer");
}

TEST_F(Pasted, ADoubtfulReadingRejectsNobodyUntilItIsConfirmed) {
  paste("1 -> 2\n2 -> 4\n3 -> 6\n3 -> 7\n");
  const Json found = judged("a.pl", "print<>*3");
  EXPECT_EQ(outcome_of(found), "undecided: reading");
  EXPECT_THAT(found["message"].dump(), HasSubstr("--separator"));
  EXPECT_EQ(verdict_of("a.pl", "print<>*3", {"--separator=->"}), "wrong_answer");
}

TEST_F(Pasted, APostedCommandLineIsItsCodeAndFlags) {
  paste("1 -> 2\n2 -> 4\n");
  const Json found = judged("a.md", "# Perl, 5 bytes\n\n    perl -lpe '$_*=2'\n");
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["bytes"], 5);
}

TEST_F(Pasted, ArgumentsComeInAnyOrderAndTheUsualShapes) {
  paste("\"abc\", 12 -> 33\n\"\", 7 -> 7\n\"xy\", 305 -> 28\n");
  expect_accepted({{"a.py", "lambda d,s:sum(d)+10*len(s)"},
                   {"a.js", "s=>n=>eval([...n].join`+`)+s.map(c=>c.at()).length*10"},
                   {"a.rb", "->l{s,n=l;n.digits.sum+s.size*10}"},
                   {"a.py", "def g(n,s):print(sum(map(int,str(n)))+sum(c>96 for c in s)*10)"},
                   {"a.pl", "$t=10*length shift;$t+=$_ for pop=~/./g;print$t"},
                   {"a.py", "n=input();print(sum(map(int,n))+10*len(input()))"}});
}

TEST_F(Pasted, AnAnswerIsYieldedPrintedOrAnExitCode) {
  paste("[1, 2, 3] -> [2, 4, 6]\n[] -> []\n[5] -> [10]\n");
  expect_accepted({{"a.py", "def f(l):\n for x in l:yield x*2"},
                   {"a.js", "function*(l){for(x of l)yield x*2}"},
                   {"a.pl", "<>;say$_*2for<>"},
                   {"a.rb", "p eval(gets).map{_1*2}"}});
  paste("4 -> true\n7 -> false\n10 -> true\n");
  EXPECT_EQ(judged("a.pl", "exit<>%2")["found_options"], Json::array({"--answer", "success"}));
  paste("4 -> 1\n7 -> 1\n11 -> 2\n");
  EXPECT_EQ(judged("a.pl", "exit<>%3")["found_options"], Json::array({"--answer", "exit-code"}));
}

TEST_F(Pasted, AFreedomNeverDoesTheTask) {
  paste("123 -> [1, 2, 3]\n40 -> [4, 0]\n");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.pl", "print<>"), "wrong_answer");
  paste("\"ab\" -> [\"a\", \"b\"]\n\"xyz\" -> [\"x\", \"y\", \"z\"]\n");
  EXPECT_EQ(verdict_of("a.py", "lambda s:s"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda s:[*s]"), "accepted");
  paste("1 -> true\n2 -> true\n");
  EXPECT_EQ(verdict_of("a.pl", "1"), "wrong_answer");
  paste("[7], 2 -> 5\n");
  EXPECT_THAT(judged("a.py", "lambda x,y:y[0]-x")["notes"].dump(), HasSubstr("the fit is weak"));
}

TEST_F(Pasted, TheOrderOfArgumentsNeverDoesTheTask) {
  paste("1, 2 -> [2, 1]\n5, 3 -> [3, 5]\n");
  EXPECT_EQ(verdict_of("a.py", "lambda a,b:[a,b]"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.pl", "print<>"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda a,b:[b,a]"), "accepted");
  paste("ab cd -> cd ab\nx yz -> yz x\n");
  EXPECT_EQ(verdict_of("a.py", "print(input())", {"--columns", "in,in,out"}), "wrong_answer");
}

TEST_F(Pasted, FinalWhiteSpaceCountsWhereItIsTheTask) {
  paste("\"  ab \" -> \"ab\"\n\" c  \" -> \"c\"\n");
  EXPECT_EQ(verdict_of("a.py", "str.lstrip"), "wrong_answer");
  expect_accepted({{"a.py", "str.strip"}, {"a.pl", "say<>=~/\\w+/g"}});
  paste("\"ab\", 4 -> \"ab  \"\n\"c\", 2 -> \"c \"\n");
  EXPECT_EQ(verdict_of("a.py", "lambda s,n:s+' '*n"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda s,n:s.ljust(n)"), "accepted");
  paste("\"a\\n\\n\" -> \"a\"\n\"b\\n\" -> \"b\"\n");
  EXPECT_EQ(verdict_of("a.py", "lambda s:s[:-1]", {"--call", "f({a})"}), "wrong_answer");
}

TEST_F(Pasted, AListOfOneLengthMayBeTheArguments) {
  paste("[1, 2] -> 3\n[4, 7] -> 11\n");
  expect_accepted({{"a.py", "lambda a,b:a+b"}, {"a.js", "(a,b)=>a+b"}, {"a.rb", "->a,b{a+b}"}});
  EXPECT_EQ(verdict_of("a.py", "lambda a,b:a*b"), "wrong_answer");
}

TEST_F(Pasted, AVaryingAnswerIsUndecidedOnlyIfTheQuestionSpeaksOfChance) {
  const std::string tests = "Examples\n\n900000 -> 4711\n700000 -> 815\n";
  const std::string draws = "import os\nf=lambda n:int(os.urandom(9).hex(),16)%n";
  paste("Given a number, you must give a random number below it.\n\n" + tests);
  EXPECT_EQ(verdict_of("a.py", draws), "undecided: chance");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n-1"), "wrong_answer");
  paste(tests);
  EXPECT_EQ(verdict_of("a.py", draws), "wrong_answer");
}

TEST_F(Pasted, AnEntryThatGivesItsInputBackHasNotChangedItsForm) {
  paste("\"hello world\" -> [\"hello\", \"world\"]\n\"a b c\" -> [\"a\", \"b\", \"c\"]\n");
  EXPECT_EQ(verdict_of("a.py", "lambda s:s", {"--call", "f({a})"}), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "str.split"), "accepted");
  EXPECT_EQ(verdict_of("a.pl", "print<>", {"--stdin", "{a}"}), "undecided: comparison");
  paste("[\"a\", \"b\"] -> \"ab\"\n[\"x\", \"y\", \"z\"] -> \"xyz\"\n");
  EXPECT_EQ(verdict_of("a.py", "lambda l:l", {"--call", "f({a})"}), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "''.join"), "accepted");
  paste("3.14159, 2 -> 3.14\n2.71828, 1 -> 2.7\n");
  EXPECT_EQ(verdict_of("a.py", "lambda x,n:round(x,n+1)", {"--call", "f({a},{b})"}),
            "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda x,n:round(x,n)"), "accepted");
}

TEST_F(Pasted, AnAnswerMayComeInTheShapeOfTheInput) {
  paste("\"abc\" -> \"bcd\"\n\"HAL\" -> \"IBM\"\n");
  expect_accepted({{"a.py", "lambda s:[c+1for c in s]"}});
  paste("312 -> 123\n9785 -> 5789\n");
  expect_accepted({{"a.py", "lambda d:sorted(x+0for x in d)"}});
}

TEST_F(Pasted, ACallThatIgnoresTheInputIsNeverTheNearest) {
  paste("0 -> 0\n2 -> 3\n3 -> 6\n4 -> 10\n");
  EXPECT_THAT(judged("a.py", "lambda n:n and n+g(n-1)").dump(), HasSubstr("NameError"));
}

TEST_F(Pasted, ATableKeepsItsFieldsBesideAReferenceAndServesEveryCommand) {
  write("own/tests.txt", "[1, 2], 3 -> 1.0\n[4, 1], 3 -> 1.667\n");
  write("own/right.py", "lambda l,n:sum(l)/(n or 1)");
  write("own/challenge.toml", "tests = 'tests.txt'\nreference = 'right.py'");
  write("a.py", "lambda n,l:n and sum(l[:2])/n");
  EXPECT_EQ(report({"judge", "own", "a.py"})["verdict"], "accepted");
  write("a.py", "lambda l,n:(l[0]+l[1]-l[0]%2+(l[0]<2))/n");
  EXPECT_EQ(report({"fuzz", "own", "a.py", "--cases", "200", "--seed", "1"})["verdict"], "differs");
  EXPECT_THAT(golfjudge({"list", "own/tests.txt"}).out, HasSubstr("Fields: a, b, input"));
  EXPECT_EQ(golfjudge({"solve", "own/tests.txt"}, "[4,1],3").out, "1.667\n");
  const Finished exported =
      golfjudge({"export", "own/tests.txt", "--format", "icpc-legacy", "--out", "package"});
  EXPECT_EQ(exported.code, 0) << exported.err;
  EXPECT_THAT(exported.out + exported.err, HasSubstr("compares exact texts"));
}

TEST_F(Pasted, TruthIsTheLanguagesOwn) {
  paste("Truthy:\n1\n3\n\nFalsy:\n2\n4\n");
  EXPECT_EQ(judged("a.py", "lambda n:[n]*(n%2)")["compare"], "truthy");
  expect_accepted(
      {{"a.py", "lambda n:[n]*(n%2)"}, {"a.rb", "->n{n%2>0&&0}"}, {"a.pl", "print<>%2"}});
  EXPECT_EQ(verdict_of("a.js", "n=>n%2?[n]:[]"), "wrong_answer");
  EXPECT_EQ(judged("a.py", "print(1/(int(input())%2))")["found_options"],
            Json::array({"--answer", "crash"}));
  expect_needs("consistent", "a.rb", "->n{n%2*5}");
  expect_needs("consistent:true", "a.py", "lambda n:n%2 or n");
  expect_needs("consistent", "a.pl", "print<>%2?odd:even");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n%2*n", {"--compare", "consistent"}), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda n:5", {"--compare", "consistent"}), "wrong_answer");
}

TEST_F(Pasted, ADoubtSparesAnEntryOnlyOnTheCasesThatItReaches) {
  paste("1 -> 2\n2 -> 4\n3 -> 6\n-1 -> undefined\n");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n+1"), "wrong_answer");
  paste("1 -> 2\n2 -> 4\n3 -> 6\n4 -> 8\n5 -> 10\n77\n6 -> 12\n");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*2+(n==2)"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*2+(n==5)"), "undecided: reading");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*2+(n==6)"), "undecided: reading");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n+1"), "wrong_answer");
}

TEST_F(Pasted, APostIsNotBlamedForAGuessedComparison) {
  paste("Truthy:\n1\n3\n\nFalsy:\n2\n4\n");
  const std::string swapped = "# Python 3, 14 bytes\n\n    lambda n:n%2<1\n";
  const Json found = judged("a.md", swapped);
  EXPECT_EQ(outcome_of(found), "undecided: comparison");
  EXPECT_THAT(found["message"].dump(), HasSubstr("--compare consistent"));
  EXPECT_EQ(verdict_of("a.md", swapped, {"--compare", "truthy"}), "wrong_answer");
  EXPECT_EQ(verdict_of("a.md", "# Python 3, 12 bytes\n\n    lambda n:n<3\n"), "wrong_answer");
}

TEST_F(Pasted, AFreedomInTheProseLeavesAnEntryThatUsesItUndecided) {
  const std::string tests = "\n\nTest cases\n\n2 -> [0, 1]\n3 -> [0, 1, 2]\n";
  paste("List the numbers below n. You may give them in any order." + tests);
  EXPECT_EQ(verdict_of("a.py", "lambda n:range(n)[::-1]"), "undecided: comparison");
  EXPECT_EQ(verdict_of("a.py", "lambda n:range(1,n)"), "wrong_answer");
  paste("List the numbers below n. You must give them in rising order." + tests);
  EXPECT_EQ(verdict_of("a.py", "lambda n:range(n)[::-1]"), "wrong_answer");
}

TEST_F(Pasted, AnEndlessSequenceIsKnownOnATableWithGaps) {
  paste("The standard rules for a sequence apply here.\n\n0 => 3\n1 => 6\n2 => 9\n9 => 30\n");
  const std::string endless = "alarm 9;print$n+=3,$/while 1";
  const Json found = judged("a.pl", endless, {"--time-limit", "0.5"});
  EXPECT_EQ(outcome_of(found), "undecided: comparison");
  EXPECT_THAT(found["message"].dump(), HasSubstr("--compare sequence"));
  EXPECT_EQ(verdict_of("a.pl", endless, {"--compare", "sequence"}), "accepted");
}

TEST_F(Pasted, AnEndlessSequenceIsSeenWithoutBeingFlushed) {
  paste("1, 4, 9, 16, 25, 36\n");
  expect_accepted({{"a.py", "import time\nfor i in range(1,99):print(i*i);time.sleep(.1*(i>9))"},
                   {"a.rb", "1.upto(99){p _1*_1;sleep 0.1if _1>9}"},
                   {"a.pl", "say$_*$_ for 1..20;sleep 9"}});
}

TEST_F(Pasted, AFitThatHidesAFailureIsUndecided) {
  paste("\"abc\" -> \"cba\"\n\"de\" -> \"ed\"\n\"x \" -> \" x\"\n");
  EXPECT_EQ(verdict_of("a.py", "print(input()[::-1].strip())"), "undecided: calling");
  EXPECT_EQ(verdict_of("a.py", "print(eval(input())[::-1])"), "accepted");
  paste("[3,1,2] -> [1,2,3]\n[10,9,1] -> [1,9,10]\n[5,5,2] -> [2,5,5]\n");
  const std::string drops_repeats = "a=>[...new Set(a.sort((x,y)=>x-y))]";
  EXPECT_EQ(verdict_of("a.js", drops_repeats), "undecided: calling");
  EXPECT_EQ(verdict_of("a.js", drops_repeats, {"--call", "f({a:changed})"}), "accepted");
  paste("[1,1,2] -> [1,2]\n[3,3] -> [3]\n[4,5] -> [4,5]\n");
  EXPECT_EQ(verdict_of("a.rb", "->a{a.uniq!}"), "accepted");
}

TEST_F(Pasted, AnAnswerInAFormThatQuestionsOftenAllowIsUndecided) {
  const auto expect_open = [&](const std::string& tests, const std::string& other_form,
                               const std::string& wrong) {
    paste(tests);
    EXPECT_EQ(verdict_of("a.py", other_form), "undecided: comparison") << tests;
    EXPECT_EQ(verdict_of("a.py", other_form, {"--compare", "value"}), "wrong_answer") << tests;
    EXPECT_EQ(verdict_of("a.py", wrong), "wrong_answer") << tests;
  };
  expect_open("3 -> 3/2\n4 -> 2\n5 -> 5/2\n", "lambda n:n/2", "lambda n:n//2");
  expect_open("1 -> Odd\n2 -> Not odd\n3 -> Odd\n", "lambda n:n%2>0", "lambda n:n<2");
  expect_open("4 -> 2\n5 -> None\n6 -> 3\n", "lambda n:-(n%2)or n//2", "lambda n:n//2");
  expect_open("Give it in binary. You may give a list of bits.\n\nTests\n\n2 -> 10\n6 -> 110\n",
              "lambda n:[*map(int,f'{n+0:b}')]", "lambda n:[n+0,0]");
}

TEST_F(Pasted, ArgumentsMayBeCurriedInTwoSteps) {
  paste("1, 2, 3 -> 5\n4, 5, 6 -> 26\n");
  expect_accepted({{"a.js", "(a,b)=>g=c=>a*b+c"}});
}

TEST_F(Pasted, FloatsAgreeToTheDigitsShown) {
  paste("3 -> 0.333\n6 -> 0.1667\n1 -> 1\n");
  EXPECT_EQ(judged("a.py", "lambda n:1/n")["verdict"], "accepted");
  expect_needs("float:0.001", "a.py", "lambda n:1/n-.0005");
  EXPECT_EQ(verdict_of("a.py", "lambda n:1/n+.1", {"--compare", "float:0.01"}), "wrong_answer");
  paste("3 -> 1.5\n5 -> 2.5\n");
  EXPECT_EQ(verdict_of("a.pl", "print<>+0,'/2'"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n/2+.09", {"--call", "f({a})"}), "wrong_answer");
}

TEST_F(Pasted, OrderAndAlternativesAreFreeOnlyWhereThatIsSaid) {
  paste("2 -> [0, 1]\n3 -> [0, 1, 2] or [2, 1, 0]\n");
  expect_accepted({{"a.py", "lambda n:range(n)[::1-n%2*2]"}});
  expect_needs("any-order", "a.py", "lambda n:range(n)[::-1]");
  EXPECT_EQ(verdict_of("a.py", "lambda n:[0,*range(n)]", {"--compare", "any-order"}),
            "wrong_answer");
}

TEST_F(Pasted, ASequenceMayBeGivenInAnyOneWay) {
  paste("1, 4, 9, 16, 25, 36\n");
  expect_accepted({{"a.py", "lambda n:n*n"},
                   {"a.py", "lambda n:~n*~n"},
                   {"a.py", "lambda n:[~i*~i for i in range(n)]"},
                   {"a.py", "def f(i=0):\n while i<1e9:i+=1;yield i*i"},
                   {"a.pl", "alarm 9;say++$i**2while 1"}});
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*n if n<3 else~n*~n"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.pl", "alarm 9;say++$i**2+($i>5)while 1"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.pl", "say$_*$_ for 1..7", {"--style", "endless"}),
            "undecided: comparison");
}

TEST_F(Pasted, AFailureShowsTheCallAndMarksTheDifference) {
  paste("[1, 2] -> [[1], [2, true]]\n[3, 4] -> [[3], [4, true]]\n");
  const Json failure = judged("a.py", "lambda l:[[l[0]*1.],[l[1],l[0]<2]]")["cases"][1];
  EXPECT_EQ(failure["given"], "f([3,4])\n");
  EXPECT_EQ(failure["difference"]["output"], "[[3], [4, false]]");
  EXPECT_EQ(failure["difference"]["column"], 11);
}

TEST_F(Pasted, TestTextStaysTextInEveryWrapper) {
  write(
      "tests.json",
      R"([{"input": ["'\"\\#{1}${x}@a `b` \u0000é\n{a}"], "output": "<'\"\\#{1}${x}@a `b` \u0000é\n{a}>"}])");
  for (const auto& [file, code] : {std::pair{"a.py", "lambda s:'<'+s+'>'"},
                                   {"a.js", "s=>'<'+s+'>'"},
                                   {"a.rb", "->s{?<+s+?>}"},
                                   {"a.pl", "sub{\"<@_>\"}"}})
    EXPECT_EQ(report({"judge", "tests.json", write(file, code), "--call", "f({a})"})["verdict"],
              "accepted")
        << file;
}

TEST_F(Pasted, AProgramThatCannotReadAnyLayoutIsNotRejected) {
  paste("[1, 2] -> 3\n[4] -> 4\n");
  EXPECT_EQ(verdict_of("a.py", "print(int(input().split('|')[1]))"), "undecided: calling");
  EXPECT_EQ(verdict_of("a.py", "print(unknown)"), "runtime_error");
  EXPECT_EQ(verdict_of("a.js", "document.write(1)"), "unavailable");
  EXPECT_EQ(verdict_of("a.lua", "print("), "compile_error");
}

TEST_F(Pasted, AStringMayBePrintedWithEmptyLinesAfterItOrACharacterToALine) {
  paste("\"a \" -> \"a \"\n\"b\" -> \"b \"\n");
  EXPECT_EQ(verdict_of("a.pl", "print<>=~/./?\"$& \\n\\n\":0"), "accepted");
  paste("\"ab\" -> \"ba\"\n\"xyz\" -> \"zyx\"\n");
  EXPECT_EQ(verdict_of("a.pl", "print\"$_\\n\"for reverse<>=~/./g"), "accepted");
}

TEST_F(Pasted, TheTestsAreHiddenFromTheEntryAndRankNeedsNoGenerator) {
  paste("1 -> 5\n2 -> 7\n");
  write("all/honest.pl", "print<>*2+3");
  write("all/peeks.pl",
        "$n=<>+0;open F,'" + path("tests.txt").string() + "';/$n -> /&&print$'for<F>");
  const Json board = report({"rank", "tests.txt", "all"});
  EXPECT_EQ(board["entries"][0]["entry"], "honest.pl");
  EXPECT_EQ(board["entries"][1]["verdict"] == "accepted", board["isolation"] == "limits-only");
}

TEST_F(Pasted, AnEntryThatPassesAReadingThatLostIsToldItsOptions) {
  const auto way_for = [&](const std::string& code) {
    return judged("a.py", code)["doubts"][0]["settle_with"][0];
  };
  paste("6: [1, 2, 3]\n9: [4, 5]\n7: [7]\n");
  EXPECT_EQ(way_for("lambda l:sum(l)"), Json({"--separator", ":", "--columns", "out,in"}));
  EXPECT_EQ(verdict_of("a.py", "lambda n:[n,n]"), "wrong_answer");
  paste("Width  Height  Area  Output\n1      2       2     ##\n3      1       3     ###\n");
  EXPECT_EQ(way_for("lambda w,h:'#'*w*h"),
            Json({"--separator", "spaces", "--columns", "in,in,skip,out"}));
  // An arrow says which side is the input.
  paste("2 -> 4\n3 -> 6\n5 -> 10\n");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n//2"), "wrong_answer");
}

TEST_F(Pasted, AWholeNumberIsAnotherFormOfItselfOverOne) {
  paste("1 -> 1/2\n4 -> 2/1\n3 -> 3/2\n");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n/2"), "undecided: comparison");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n%4/2"), "wrong_answer");
}

TEST_F(Pasted, ANearMissByChanceDoesNotShowThatTheTestsWereReadRight) {
  paste("Throw the sticks, and say how they fell.\n\nExample Output: 1000000000001\n");
  const std::string verdict =
      verdict_of("a.py", "import random\nprint(10**12+random.randrange(2,999))");
  EXPECT_THAT(verdict, testing::StartsWith("undecided"));
}

TEST_F(Pasted, OneOfSeveralAnswersThatMayTieIsNotRejected) {
  paste("\"aa\" -> \"a\"\n\"abab\" -> \"ab\", \"ba\"\n\"bb\" -> \"b\"\n\"cc\" -> \"c\"\n");
  EXPECT_EQ(verdict_of("a.py", "lambda s:s[:len(s)//2]"), "undecided: reading");
  EXPECT_EQ(verdict_of("a.py", "lambda s:s[0]*(len(s)//2)"), "wrong_answer");
}

}  // namespace golfjudge::test::pasted
