// Questions that are no table: fixed and endless outputs, quines, rules on the source, and chance.

#include <gmock/gmock.h>

#include "judge/tests/verdicts/kinds.hpp"

namespace golfjudge::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string python_quine = "s='s=%r;print(s%%s)';print(s%s)\n";

TEST_F(Kinds, AFixedOutputIsPrintedOrReturned) {
  const Words options = output("\xEF\xBB\xBF 1 a\r\n2\xC2\xA0z\r\n");
  EXPECT_EQ(verdict_of(R"(print(' 1 a\n2\xa0z'))", options), "accepted");
  EXPECT_EQ(verdict_of(R"(lambda:' 1 a\n2\xa0z')", options), "accepted");
  EXPECT_EQ(verdict_of(R"(lambda _:[' 1 a','2\xa0z'])", options), "accepted");
  EXPECT_EQ(verdict_of(R"(print('1 a\n2\xa0z'))", options), "wrong_answer");
  EXPECT_EQ(verdict_of(R"(lambda:' 1 a\n2 z')", options), "wrong_answer");
  EXPECT_EQ(verdict_of("print(1/0)", options), "runtime_error");
  EXPECT_EQ(verdict_of("lambda:1+''", options), "runtime_error");
  EXPECT_EQ(outcome_of(judged("a.c", R"(f(){puts(" 1 a\n2\u00a0z");})", options)), "accepted");
}

TEST_F(Kinds, AnEntryGetsNoInputAndCannotReadTheOutput) {
  const Words options = output("0\n");
  EXPECT_EQ(judged("a.py", "print(len(open(0).read()))", options)["found_options"], Json::array());
  if (judged("a.py", "print(0)", options)["isolation"] == "limits-only") return;
  EXPECT_EQ(verdict_of("print(open('" + options[1] + "').read())", options), "runtime_error");
}

TEST_F(Kinds, BadOptionsNameTheirCause) {
  write("a.py", "print(1)");
  const auto error_of = [&](const Words& words) {
    const Finished run = golfjudge(joined({"judge"}, words));
    EXPECT_EQ(run.code, 2);
    return run.err;
  };
  EXPECT_THAT(error_of({"--output", "gone.txt", "a.py"}), HasSubstr("--output: "));
  EXPECT_THAT(error_of(joined(output("1"), {"--quine", "a.py"})), HasSubstr("can't go with"));
  EXPECT_THAT(error_of({"mirror", "--quine", "a.py"}), HasSubstr("has inputs of its own"));
  EXPECT_THAT(error_of({"--quine", "--forbid", "[a", "a.py"}), HasSubstr("missing terminating ]"));
  EXPECT_THAT(error_of({"--quine", "--runs", "0", "a.py"}), HasSubstr("--runs"));
  EXPECT_THAT(error_of({"--quine", "--", "true"}), HasSubstr("a command has none"));
  EXPECT_THAT(error_of({"--endless", "a.py"}), HasSubstr("is missing"));
}

TEST_F(Kinds, AnEndlessOutputMustStartRightAndGoOn) {
  const Words options = joined(output("0\n1\n2\n"), {"--endless"});
  EXPECT_EQ(verdict_of("for i in range(10**7):print(i)", options), "accepted");
  EXPECT_EQ(verdict_of("def f():\n for i in range(10**7):print(i)", options), "accepted");
  EXPECT_EQ(verdict_of("for i in range(3):print(i)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("for i in range(99):print(i)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("for i in range(10**7):print(i*i*5if i>1else i)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda:[*range(99)]", options), "wrong_answer");
  const std::string recursion = "f=lambda n:print(n)or f(n+1)\nf(0)";
  EXPECT_EQ(verdict_of(recursion, options), "runtime_error");
  EXPECT_EQ(verdict_of(recursion, joined(options, {"--excuse", "recursion"})), "accepted");
  EXPECT_EQ(verdict_of("for i in range(10**7):print(i,end=', ')",
                       joined(options, {"--compare", "value"})),
            "accepted");
}

TEST_F(Kinds, OneLineOfAnEndlessOutputMayBeCutAnywhere) {
  const Words options = joined(output("0.333\n"), {"--endless"});
  EXPECT_EQ(verdict_of("print('0.'+'3'*2**21)", options), "accepted");
  EXPECT_EQ(verdict_of("print('0.'+'34'*2**21)", options), "wrong_answer");
}

TEST_F(Kinds, AQuinePrintsItsCodeWithoutReadingIt) {
  EXPECT_EQ(verdict_of(python_quine, {"--quine"}), "accepted");
  EXPECT_EQ(verdict_of("s='s=%r;print(s%%s)';print(s%s) \n", {"--quine"}), "wrong_answer");
  EXPECT_EQ(verdict_of("print(1)", {"--quine"}), "wrong_answer");
  EXPECT_EQ(verdict_of("print(open(__file__).read().strip())", {"--quine"}), "forbidden_source");
  EXPECT_EQ(verdict_of("print(next(open(__file__)))", {"--quine"}), "forbidden_source");
  EXPECT_EQ(verdict_of("lambda s='lambda s=%r:s%%s':s%s", {"--quine"}), "accepted");
}

TEST_F(Kinds, RulesOnTheSourceRejectAtTheirPlace) {
  const Words options = joined(doubling(), {"--forbid", "import", "--forbid", R"(\d)"});
  EXPECT_EQ(verdict_of("lambda n:n+n", options), "accepted");
  const Json found = judged("a.py", "f=\\\nlambda n:n*2", options);
  EXPECT_EQ(found["verdict"], "forbidden_source");
  EXPECT_EQ(found["obstacle"]["place"], (Json{{"line", 2}, {"column", 12}, {"length", 1}}));
  EXPECT_THAT(shown("lambda n:n*2", options),
              HasSubstr("│lambda n:n*2\n" + std::string(19, ' ') + "^\n"));
  EXPECT_EQ(golfjudge(joined({"judge", "a.py"}, {"--quine", "--forbid", "2"})).code, 1);
  EXPECT_EQ(verdict_of("lambda n:n+n", joined(doubling(), {"--require", "[*]"})),
            "forbidden_source");
  EXPECT_EQ(verdict_of("lambda n:n+n", joined(doubling(), {"--forbid", "[0-9]*"})), "accepted");
  EXPECT_EQ(verdict_of("lambda è:è+è", joined(doubling(), {"--forbid", "[é]"})), "accepted");
  EXPECT_EQ(outcome_of(judged("a.pl", "say<>*2#\xFF", joined(doubling(), {"--forbid", "[^ -~]"}))),
            "forbidden_source");
}

TEST_F(Kinds, RunsGiveTheShareThatPassed) {
  const Words options = joined(doubling(), {"--runs", "20"});
  const Json right = judged("a.py", "lambda n:n+n", options);
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_EQ(right["passed_runs"], 80);
  const Json lucky = judged("a.py", "import os\nf=lambda n:n+n+(os.urandom(1)[0]<99)", options);
  EXPECT_EQ(outcome_of(lucky), "wrong_answer");
  EXPECT_EQ(lucky["runs"], 80);
  EXPECT_THAT(lucky["passed_runs"].get<int>(),
              ::testing::AllOf(::testing::Gt(10), ::testing::Lt(80)));
  EXPECT_FALSE(judged("a.py", "lambda n:n+n", doubling()).contains("runs"));
}

TEST_F(Kinds, AnEntryThatDrawsOnChanceIsRunAgain) {
  EXPECT_EQ(verdict_of("from random import*\nf=lambda n:n+n+(random()<.15)", doubling()),
            "wrong_answer");
  const Json right = judged("a.py", "from random import*\nf=lambda n:n+n+(random()<0)", doubling());
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_GT(right["runs"], 4);
  EXPECT_EQ(verdict_of("import time\nprint(int(time.time())%3//2)", output("0")), "wrong_answer");
}

TEST_F(Kinds, AnOrderThatEachStartDrawsIsTriedOnEveryCase) {
  std::string rows;
  for (int n = 1; n <= 40; ++n) rows += std::to_string(n) + " -> " + std::to_string(2 * n) + "\n";
  // It is right for one order in nine, and only rows 21 to 30 show that.
  const std::string code = "lambda n:2*n+(20<n<31 and[*{*'abcdefghi'}][0]>'a')";
  EXPECT_EQ(verdict_of(code, question(rows)), "wrong_answer");
  const Json right = judged("a.py", "lambda n:n*len({*'ab'})", question(rows));
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_FALSE(right.contains("runs"));
  write("a.py", code);
  write("right.py", "lambda n:2*n");
  EXPECT_EQ(report({"fuzz", "a.py", "--against", "right.py", "--input", "n: int(1..40)", "--cases",
                    "40"})["verdict"],
            "wrong_answer");
}

TEST_F(Kinds, ACheckerAloneJudgesAnEntryWithNoInput) {
  const Words options{"--checker", "lambda out: 0 < out < 7"};
  EXPECT_EQ(verdict_of("import random\nprint(random.randint(1,6))", options), "accepted");
  EXPECT_EQ(verdict_of("import random\nprint(random.randint(4,7))", options), "wrong_answer");
}

TEST_F(Kinds, ASecondEntryIsNotTakenForTheQuestion) {
  const Finished run = golfjudge(joined(joined({"judge"}, output("1")),
                                        {write("a.py", "print(2)"), write("b.py", "print(1)")}));
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("stands where the question should"));
}

TEST_F(Kinds, ACheckerOfOnlyAnAnswerSaysThatThereIsNoInput) {
  const Words options =
      joined(question("Print any prime that you like, and do what you like with the input.\n"),
             {"--checker", "lambda n: n in (2, 3, 5)"});
  EXPECT_EQ(verdict_of("print(3)", options), "accepted");
  EXPECT_EQ(verdict_of("print(4)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("print(input())", options), "undecided: reading");
}

TEST_F(Kinds, ACheckerOfInputsIsNotRunWithoutAny) {
  const Finished run = golfjudge(
      {"judge", "--checker", "lambda n, d: d == 2 * n", write("a.py", "print(2*int(input()))")});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("--input SPEC"));
}

TEST_F(Kinds, ACheckerMaySearchTheTextOfANumber) {
  const Words options{"--checker", "lambda out: '3' in out"};
  EXPECT_EQ(verdict_of("print(12345)", options), "accepted");
  EXPECT_EQ(verdict_of("print(1245)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("print(0)", {"--checker", "lambda out: out != 0"}), "wrong_answer");
}

TEST_F(Kinds, NoCallThatWithholdsTheInputSatisfiesAChecker) {
  const Words options{"--input", "n: int(1..9)", "--checker", "lambda n, out: out <= n"};
  EXPECT_EQ(verdict_of("def f(n):print(n+1)", options), "wrong_answer");
  EXPECT_EQ(verdict_of("def f(_):print(int(input())-1)", options), "accepted");
}

TEST_F(Kinds, ACheckerGetsEveryByteOfABinaryOutput) {
  const Words options{"--checker", R"(lambda out: out == '\x89P \r\n\0\xff\n')"};
  const std::string writing = R"(open(1,'wb').write(b'\x89P \r\n\0\xff\n'))";
  EXPECT_EQ(verdict_of(writing, options), "accepted");
  EXPECT_EQ(verdict_of(replace_all(writing, "xff", "xfe"), options), "wrong_answer");
}

TEST_F(Kinds, AGeneratorWithoutEndIsNotBlamedForTime) {
  const Words options{"--checker", "lambda out: out[:2] == [1, 1]", "--time-limit", "0.3"};
  EXPECT_EQ(verdict_of("def f():\n for _ in range(10**9):yield 1", options), "undecided: calling");
}

TEST_F(Kinds, ASpecTakesThePlaceOfCasesThatAreMissingOrMisread) {
  const std::string task = "Given a number as input, your program should output its double.\n";
  const Words checked{"--input", "n: int(1..99)", "--checker", "lambda n, d: d == 2 * n"};
  const Words against{"--input", "n: int(1..99)", "--against", write("b.py", "lambda n:n+n")};
  EXPECT_THAT(golfjudge(joined(joined({"judge"}, question(task)), {"b.py"})).err,
              HasSubstr("give --input SPEC"));
  for (const std::string& text : {task, task + "\n1 -> one and one\n2 -> two and two\n"}) {
    for (const Words& options : {checked, against}) {
      EXPECT_EQ(verdict_of("print(2*int(input()))", joined(question(text), options)), "accepted");
      EXPECT_EQ(verdict_of("lambda n:2*n%190", joined(question(text), options)), "wrong_answer");
    }
  }
  EXPECT_EQ(verdict_of("lambda n:2*n", checked), "accepted");
  EXPECT_EQ(
      verdict_of("lambda n:2*n",
                 joined(question(task + "You may not use any digits in your code.\n"), checked)),
      "undecided: source");
  EXPECT_EQ(
      verdict_of(
          "lambda n:-2*n",
          joined(question(task + "If there are several answers, output any of them.\n"), against)),
      "undecided: answers");
  const Words pairs{write("pairs.jsonl", "[[1], 2]\n[[500], 1000]\n")};
  EXPECT_EQ(verdict_of("lambda n:2*n%999", joined(pairs, checked)), "wrong_answer");
}

TEST_F(Kinds, VerseUnderTheOnlyColonMayBeTheOutput) {
  const std::string verse =
      "The rain came down on the hill all night.\nThe wind came up from the sea at dawn.\nAnd the "
      "sheep stood still in the field all day.\n";
  const Words options =
      question("Use as few bytes as you can to display it.\n\nThe poem is:\n\n" + verse);
  const std::string printing = "print('''" + verse + "''')";
  EXPECT_EQ(verdict_of(printing, options), "accepted");
  EXPECT_EQ(verdict_of(replace_all(printing, "sheep", "sleep"), options), "wrong_answer");
  EXPECT_EQ(verdict_of("print(1)", options), "undecided: reading");
}

TEST_F(Kinds, AQuestionThatShowsItsOutputNeedsNoOption) {
  const Words options = question(
      "Your task is to print this exact text:\n\n001: REP ab\n002: DEL a\n\n003: END b\n"
      "The shortest program wins.\n");
  EXPECT_EQ(verdict_of(R"(print('001: REP ab\n002: DEL a\n\n003: END b'))", options), "accepted");
  EXPECT_EQ(verdict_of(R"(print('001: REP ab\n002: DEL b\n\n003: END b'))", options),
            "wrong_answer");
  EXPECT_EQ(verdict_of(R"(print('001: REP ab\n002: DEL a'))", options), "undecided: reading");
  write("read.md", golfjudge({"cases", options[0], "--markdown"}).out);
  EXPECT_EQ(report({"cases", "read.md"})["cases"][0]["output"],
            "001: REP ab\n002: DEL a\n\n003: END b");
}

TEST_F(Kinds, ASampleOfOutputIsNotTakenForCases) {
  const Words options =
      question("The program takes no input.\n\nSample\n\n001: REP ab\n002: DEL a\n003: DEL b\n");
  const Json found = judged("a.py", "print('001: DEL c')", options);
  EXPECT_EQ(outcome_of(found), "undecided: reading");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("--output FILE"));
}

TEST_F(Kinds, DotsMarkAnOutputThatIsAbridgedOrEndless) {
  const Words abridged = question("Print the following:\n\nrow 1\nrow 2\n...\nrow 99\n");
  EXPECT_EQ(verdict_of("for i in range(99):print('row',i+1)", abridged), "undecided: reading");
  EXPECT_EQ(verdict_of("for i in range(99):print('row',i)", abridged), "wrong_answer");
  const Words endless = question("Print the following, and go on forever:\n\nrow 1\nrow 2\n...\n");
  EXPECT_EQ(verdict_of("for i in range(10**7):print('row',i+1)", endless), "accepted");
  EXPECT_EQ(verdict_of("for i in range(99):print('row',i+1)", endless), "wrong_answer");
}

TEST_F(Kinds, OnlyAPlainQuineIsRecognised) {
  EXPECT_EQ(
      verdict_of(python_quine, question("Write a program that prints its own source code.\n")),
      "accepted");
  const Words variant = question("Write a program that prints its own source code in reverse.\n");
  EXPECT_THAT(judged("a.py", python_quine, variant)["error"].get<std::string>(),
              HasSubstr("--quine"));
}

TEST_F(Kinds, WhatTheCasesCannotShowIsADoubtThatAnOptionSettles) {
  const std::string cases = "\n\nTest cases\n\n6 -> 2\n15 -> 3\n35 -> 5\n";
  const std::string least = "lambda n:min(d for d in range(2,n)if n%d<1)";
  const std::string greatest = "lambda n:max(d for d in range(2,n)if n%d<1)";
  const Words checker{"--checker", "lambda n, d: 1 < d < n and n % d == 0"};

  const Words ban =
      question("Given a number, find a factor. Your code may not contain any digits." + cases);
  EXPECT_EQ(verdict_of(least, ban), "undecided: source");
  EXPECT_EQ(verdict_of(greatest, ban), "wrong_answer");
  EXPECT_EQ(verdict_of(least, joined(ban, {"--forbid", "[0-9]"})), "forbidden_source");
  EXPECT_EQ(verdict_of(least, joined(ban, {"--forbid", ""})), "accepted");
  EXPECT_EQ(verdict_of(least, question("The input will not contain any letters at all." + cases)),
            "accepted");

  const Words many =
      question("Given a number, find its factors. You may output any of them." + cases);
  EXPECT_EQ(verdict_of(least, many), "accepted");
  EXPECT_EQ(verdict_of(greatest, many), "undecided: answers");
  EXPECT_EQ(verdict_of(greatest, joined(many, checker)), "accepted");
  EXPECT_EQ(verdict_of(greatest, joined(many, {"--compare", "value"})), "wrong_answer");

  const Words chance =
      joined(question("Given a number, you must output a random factor of it." + cases), checker);
  EXPECT_EQ(verdict_of(least, chance), "undecided: chance");
  EXPECT_EQ(verdict_of(least, joined(chance, {"--runs", "1"})), "accepted");
}

TEST_F(Kinds, AChoiceThatTheQuestionLeavesOpenIsNoMistake) {
  const std::string places =
      "\n\nTest cases\n\n[5, 9], 9 -> 1\n[4, 2, 7], 7 -> 2\n[3, 1], 3 -> 0\n";
  const std::string from_one = "lambda l,x:l.index(x)+1";
  EXPECT_EQ(verdict_of(from_one, question("Given a list, find the item in it." + places)),
            "wrong_answer");
  const Words indexing = question("Your answer may be 0-indexed or 1-indexed." + places);
  EXPECT_EQ(verdict_of(from_one, indexing), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda l,x:l.index(x)or 1", indexing), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda l,i:l[i-1]",
                       question("The input may be 0-indexed or 1-indexed.\n\nTest cases\n\n"
                                "[5, 9], 1 -> 9\n[4, 2, 7], 1 -> 2\n[3, 1], 0 -> 3\n")),
            "undecided: comparison");

  const Words letters = question(
      "The output may be in upper or lower case.\n\nTest cases\n\n"
      "171 -> ab\n250 -> fa\n190 -> be\n");
  EXPECT_EQ(verdict_of("lambda n:'%X'%n", letters), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:'%X'%-~n", letters), "wrong_answer");

  const Words drawing = question(
      "Given n, draw the stairs. You may use any other character in place of the hash.\n"
      "Leading whitespace is allowed in the output.\n\n"
      "Test cases\n\nn = 2\n#\n##\n\nn = 3\n#\n##\n###\n\nn = 4\n#\n##\n###\n####\n");
  EXPECT_EQ(verdict_of("lambda n:['*'*-~i for i in range(n)]", drawing), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:[' #'+'#'*i for i in range(n)]", drawing),
            "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:['*'*(n-i)for i in range(n)]", drawing), "wrong_answer");
}

TEST_F(Kinds, ClassesMayHaveAnEntrysOwnLabels) {
  const Words signs = question(
      "Given a number, output one of three distinct values.\n\nTest cases\n\n"
      "5 -> positive\n-3 -> negative\n0 -> zero\n8 -> positive\n-1 -> negative\n");
  const Words settled = joined(signs, {"--compare", "consistent"});
  EXPECT_EQ(verdict_of("lambda n:(n>0)-(n<0)", signs), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:(n>0)-(n<0)", settled), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n>0", settled), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:n", signs), "wrong_answer");
  const Words primes = question(
      "Given a number, output a truthy or falsy value.\n\nTest cases\n\n"
      "5 -> Prime\n9 -> Not prime\n7 -> Prime\n15 -> Not prime\n");
  EXPECT_EQ(verdict_of("lambda n:all(n%d for d in range(2,n))", primes), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n%2>0", primes), "wrong_answer");
}

TEST_F(Kinds, ThePartsOfAnAnswerInAnotherFormAreADoubt) {
  const Words times = question("61 -> \"1:01\"\n135 -> \"2:15\"\n600 -> \"10:00\"\n");
  EXPECT_EQ(verdict_of("lambda n:divmod(n,60)", times), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:divmod(n,61)", times), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:'%d:%d'%divmod(n,60)", times), "wrong_answer");
}

TEST_F(Kinds, WhereThereIsNoAnswerTheQuestionMayLeaveItOpen) {
  const std::string cases =
      "\n\nTest cases\n\n[1, 4] -> 4\n[6, 3] -> 6\n[5, 7, 8] -> 8\n[2] -> 2\n[1, 3] -> -1\n";
  const std::string code = "lambda l:next(x for x in l if~x%2)";
  EXPECT_EQ(verdict_of(code, question("If there is no even item, you may throw an error." + cases)),
            "undecided: reading");
  EXPECT_EQ(verdict_of(code, question("If there is no even item, the output is -1." + cases)),
            "runtime_error");
}

TEST_F(Kinds, ATableThatNothingCallsTheTestsMustBeBorneOut) {
  const Words costs = question(
      "Each of the letters has a cost.\n\na -> 1\nb -> 4\nc -> 9\nd -> 16\n\n"
      "You are given a list of words.\nThe output is how many of them are cheap.\n");
  EXPECT_EQ(verdict_of("lambda l:sum(w>'z'for w in l)", costs), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda c:(ord(c)-96)**2%15", costs), "wrong_answer");
}

TEST_F(Kinds, AnInputThatWasReadWithTooMuchBlamesNoEntry) {
  EXPECT_EQ(verdict_of("print(int(input())%2+1)",
                       question("1 -> 2\n4 -> 1\n7 -> 2\n10 -> 1\n3 | wc -> 2\n")),
            "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n,r:n*r//100",
                       question("You only have to take the rate in one format.\n\nTests\n\n"
                                "8, 50 -> 4\n4, 200 -> 8\n6, 0.5 -> 3\n")),
            "undecided: reading");
  EXPECT_EQ(verdict_of("lambda w,h:'*'*(w//h)",
                       question("Width  Height  Ratio  Output\n6      2       3      ***\n"
                                "8      4       2      **\n5      5       1      *\n")),
            "undecided: reading");
  EXPECT_EQ(verdict_of("lambda s:len(s)>3",
                       question("Input   Output\nhello   True    (5 letters)\nab      False   "
                                "(2 letters)\nxyz     False   (3 letters)\n1  1    True    (4)\n")),
            "undecided: reading");
}

TEST_F(Kinds, ALonePictureIsTheOutputOfAQuestionWithNoInput) {
  const Words hut = question(
      "We are in need of a hut.\n\n  /\\\n /  \\\n/____\\\n|_[]_|\n\n"
      "Your task is to draw it in the fewest bytes.\n");
  const std::string roof = R"(print('  /\\\n /  \\\n/____\\\n)";
  EXPECT_EQ(verdict_of(roof + "|_[]_|')", hut), "accepted");
  EXPECT_EQ(verdict_of(roof + "|_()_|')", hut), "wrong_answer");
  EXPECT_EQ(verdict_of("print('hut')", hut), "undecided: reading");
  EXPECT_EQ(
      verdict_of("lambda n:n//3",
                 question("Output a third of a number below n.\n\n6 -> 2\n9 -> 3\n15 -> 5\n")),
      "accepted");
  EXPECT_EQ(
      verdict_of("for i in range(1,99):print(i)",
                 question("Take no input. Print this text:\n\n    1\n    2\n    3\n    ...\n")),
      "undecided: reading");
}

TEST_F(Kinds, AFolderTakesTheSameKeysInEveryCommand) {
  write("song/challenge.toml", "output = 'song.txt'\nforbid = ['3']\nruns = 3\n");
  write("song/song.txt", "la la la\n");
  write("song/entries/accepted/right.py", "print('la la la')");
  write("song/entries/forbidden_source/three.py", "print('la '*3)");
  write("song/entries/wrong_answer/two.py", "print('la '*2)");
  EXPECT_EQ(golfjudge({"verify", "song"}).code, 0);
  for (const char* part : {"1", "2"}) {
    write(std::string(part) + ".json",
          golfjudge({"rank", "song", "song/entries", "--json", "--seed", "1", "--shard",
                     std::string(part) + "/2"})
              .out);
  }
  const Json entries = report({"merge", "1.json", "2.json"})["entries"];
  ASSERT_EQ(entries.size(), 3U);
  EXPECT_EQ(entries[0]["runs"], 3);
  EXPECT_EQ(entries[1]["verdict"], "forbidden_source");
  EXPECT_THAT(golfjudge({"merge", "1.json", "2.json", "--markdown"}).out, HasSubstr("In its code"));
  golfjudge({"judge", "song", "song/entries/forbidden_source/three.py", "--junit", "j.xml"});
  EXPECT_THAT(slurp(path("j.xml")), HasSubstr("<failure type=\"forbidden_source\""));
  EXPECT_EQ(golfjudge({"export", "song", "--format", "sh", "--out", "test.sh"}).code, 2);
  write("song/challenge.toml", "quine = true\nforbid = ['(']\n");
  EXPECT_THAT(golfjudge({"verify", "song"}).err, HasSubstr("challenge.toml"));
}

TEST_F(Kinds, EachQuineOfAThreadHasItsOwnAnswer) {
  write("entries/a.py", python_quine);
  write("entries/b.py", "_='_=%r;print(_%%_)';print(_%_)\n");
  write("entries/c.py", "print(1)");
  const Json entries = report({"rank", "--quine", "entries"})["entries"];
  EXPECT_EQ(entries[0]["verdict"], "accepted");
  EXPECT_EQ(entries[1]["verdict"], "accepted");
  EXPECT_EQ(entries[2]["verdict"], "wrong_answer");
  EXPECT_EQ(report({"post", "entries/a.py", "--quine"})["report"]["verdict"], "accepted");
  EXPECT_THAT(golfjudge({"post", "entries/c.py", "--forbid", "1"}).err,
              HasSubstr("forbidden_source"));
}

TEST_F(Kinds, ADifferenceInAPictureIsShownAtItsPlace) {
  std::string picture;
  for (int row = 0; row < 200; ++row) picture += "#.#.#\n";
  const std::string code = "for i in range(200):print('#.#o#'if 149<i<152 else'#.#.#')";
  const std::string text = shown(code, joined(output(picture), {"--html", "page.html"}));
  EXPECT_THAT(text, HasSubstr("2 characters in 2 lines differ, first at line 151, column 4"));
  EXPECT_THAT(text, HasSubstr("> 152 │#.#.#     │#.#o#     │...X.\n"));
  EXPECT_THAT(text, Not(HasSubstr("Input")));
  EXPECT_THAT(slurp(path("page.html")), HasSubstr(" 152 </span>#.#<mark>o</mark>#"));
  const Words grids = question("1 -> [[1,2],[3,10]]\n2 -> [[2,2],[3,10]]\n");
  EXPECT_THAT(shown("lambda n:[[n,2],[4,10]]", grids),
              HasSubstr(">   2 │ 3 10     │ 4 10     │ X  .\n"));
}

}  // namespace
}  // namespace golfjudge::test
