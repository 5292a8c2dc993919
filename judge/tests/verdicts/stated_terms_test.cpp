// What a question's words fix or leave open, and what only seems to.

#include <gmock/gmock.h>

#include "judge/tests/verdicts/kinds.hpp"

namespace golfjudge::test {
namespace {

class StatedTerms : public Kinds {
 protected:
  Words saying(const std::string& words, const std::string& tests) const {
    return question("Your program is given an input.\n" + words +
                    "\nThe shortest code wins.\n\nTest cases\n\n" + tests);
  }
};

const std::string first_squares = "The first terms are:\n\n0, 1, 4, 9, 16, 25, 36\n";

TEST_F(StatedTerms, AHelperDoesNotRescueTheFunctionThatUsesIt) {
  const Words tests = doubling();
  EXPECT_EQ(verdict_of("g=lambda n:n*2\nf=lambda n:g(n)+1", tests), "undecided: calling");
  EXPECT_EQ(verdict_of("g=lambda n:n*2\nlambda n:g(n)+1", tests), "undecided: calling");
  EXPECT_EQ(verdict_of("g=lambda n:n+1\nf=lambda n:g(n)*2-2", tests), "accepted");
  EXPECT_EQ(verdict_of("def f(n):return g(n)*2-2\ndef g(n):return n+1", tests), "accepted");
}

TEST_F(StatedTerms, InputsKeepTheOrderThatTheQuestionFixes) {
  const std::string tests = "9, 4 -> 5\n7, 1 -> 6\n3, 8 -> -5\n";
  const Words fixed = saying("The two inputs come in this order.", tests);
  EXPECT_EQ(verdict_of("lambda x,y:x-y", fixed), "accepted");
  EXPECT_EQ(verdict_of("lambda x,y:y-x", fixed), "undecided: calling");
  EXPECT_EQ(verdict_of("lambda x,y:y-x", joined(fixed, {"--call", "f({b},{a})"})), "accepted");
  EXPECT_EQ(verdict_of("lambda x,y:y-x", saying("There are two inputs.", tests)), "accepted");
  EXPECT_EQ(
      verdict_of("lambda x,y:y-x", saying("Order matters for the purposes of the output.", tests)),
      "undecided: calling");
}

TEST_F(StatedTerms, ASequenceIsCountedFromZeroWhereTheQuestionSaysSo) {
  const Words fixed = saying("Output the nth term, which is 0-indexed.", first_squares);
  EXPECT_EQ(verdict_of("lambda n:n*n", fixed), "accepted");
  EXPECT_EQ(verdict_of("lambda n:(n-1)**2", fixed), "undecided: calling");
  const Words free = saying("The nth term may be 0-indexed or 1-indexed.", first_squares);
  EXPECT_EQ(verdict_of("lambda n:(n-1)**2", free), "accepted");
}

TEST_F(StatedTerms, AFiniteSequenceEndsAtItsLastTerm) {
  const Words tests = question(
      "Your task is to output this sequence.\nThe standard sequence rules apply to it.\n"
      "There are 6 divisors of twelve, and they are:\n\n1, 2, 3, 4, 6, 12\n");
  EXPECT_EQ(verdict_of("for n in 1,2,3,4,6,12:print(n)", tests), "accepted");
  EXPECT_EQ(verdict_of("for n in 1,2,3,4,6,12,24:print(n)", tests), "undecided: comparison");
}

TEST_F(StatedTerms, AnEntryThatKnowsTheTermsIsNotBlamedForTheirPlaces) {
  const Words tests = saying("The nth of these is the square of n.", first_squares);
  EXPECT_EQ(verdict_of("lambda n:n**.5%1==0", tests), "undecided: reading");
}

TEST_F(StatedTerms, DigitsThatAnInputCountsAreAllMeant) {
  const Words tests = question("1 -> 0.1\n3 -> 0.143\n6 -> 0.142857\n");
  EXPECT_EQ(verdict_of("lambda n:round(1/7,n)", tests), "accepted");
  EXPECT_EQ(verdict_of("lambda n:round(1/7,n+1)", tests), "wrong_answer");
  const Words free = saying("You may give more digits.", "1 -> 0.1\n3 -> 0.143\n6 -> 0.142857\n");
  EXPECT_EQ(verdict_of("lambda n:1/7", free), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:.9**n", question("1 -> 0.9\n2 -> 0.81\n3 -> 0.729\n")),
            "accepted");
}

TEST_F(StatedTerms, OnlyALeaveMakesAnotherAnswerADoubt) {
  const std::string tests = "4 -> 2\n6 -> 2\n9 -> 3\n";
  for (const char* words :
       {"There can be more than one answer, so stop at the first set of values.",
        "Each output is one of many possible.",
        "Assuming you chose to output the least, these are the tests."})
    EXPECT_EQ(verdict_of("lambda n:n", saying(words, tests)), "undecided: answers") << words;
  for (const char* words : {"If there are multiple divisors, choose the smallest one.",
                            "The way to write it as a product is not unique.",
                            "The divisor that has the most votes is the least."})
    EXPECT_EQ(verdict_of("lambda n:n", saying(words, tests)), "wrong_answer") << words;
  const Words pairs = saying("The pair of factors is not unique.", "6 -> [2, 3]\n8 -> [2, 4]\n");
  EXPECT_EQ(verdict_of("lambda n:[1,n]", pairs), "undecided: answers");
}

TEST_F(StatedTerms, ADeniedLibertyIsNone) {
  const std::string tests = "n = 2\n##\n##\n\nn = 3\n###\n###\n###\n";
  const std::string indented = "lambda n:(' '+'#'*n+'\\n')*n";
  for (const char* words :
       {"Any leading whitespace is allowed.",
        "Draw a square of that size. I don't mind any extra leading whitespace.",
        "No need to trim: leading whitespace is allowed."})
    EXPECT_EQ(verdict_of(indented, saying(words, tests)), "undecided: comparison") << words;
  for (const char* words :
       {"No extra leading whitespace is allowed.", "You may not print any leading spaces.",
        "Remove any leading whitespace from the picture."})
    EXPECT_EQ(verdict_of(indented, saying(words, tests)), "wrong_answer") << words;
}

TEST_F(StatedTerms, TuplesMayComeInAnyOrderUnlessOneIsNamed) {
  const std::string tests = "2 -> [(0, 1), (1, 0)]\n3 -> [(0, 2), (2, 0), (1, 1)]\n";
  const std::string by_first = "lambda n:[(i,n-1-i)for i in range(n)]";
  EXPECT_EQ(verdict_of(by_first, saying("Find the pairs with that sum.", tests)),
            "undecided: comparison");
  EXPECT_EQ(verdict_of(by_first, saying("Give the pairs in the order shown.", tests)),
            "wrong_answer");
}

TEST_F(StatedTerms, AnEntryThatCrashesOnEveryTextMayWantAnotherFormat) {
  const std::string tests = "\"(+)\", 2 -> 4\n\"(*)\", 3 -> 9\n";
  const std::string bare_sign = "lambda o,n:eval(f'{n}{o}{n}')";
  EXPECT_EQ(verdict_of(bare_sign, saying("The format of the input is your choice.", tests)),
            "undecided: reading");
}

TEST_F(StatedTerms, AFewEditsShowThatTheTestsWereReadRight) {
  const Words tests = question(
      "You are given two lists of numbers.\nIt is your task to join them.\n"
      "The shortest code is the best.\n\n"
      "A = [10, 20, 30]\nB = [40, 50, 60]\nA + B = [10, 20, 30, 40, 50, 60]\n\n"
      "A = [11, 22, 33]\nB = [44, 55]\nA + B = [11, 22, 33, 44, 55]\n");
  EXPECT_EQ(verdict_of("lambda A,B:A+B", tests), "accepted");
  EXPECT_EQ(verdict_of("lambda A,B:A+B[1:]", tests), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda A,B:B[::-1]", tests), "undecided: reading");
}

TEST_F(StatedTerms, AnotherTableMayBeTheTestsOfAnEntryThatPassesIt) {
  const Words tests = question(
      "Given n, print the result of doubling one that many times.\n\n"
      "0 => 1\n1 => D(1)\n2 => D(D(1))\n3 => D(D(D(1)))\n\n"
      "input   result\n0       1\n1       2\n2       4\n3       8\n"
      "The result is to be a plain number.\n");
  EXPECT_EQ(verdict_of("lambda n:2**n", tests), "undecided: reading");
}

TEST_F(StatedTerms, ASlipOnATableThatWasNotReadIsADoubt) {
  const Words tests = question(
      "Given a number, output its last digit, but 10 for a zero.\nThe list goes like this:\n\n"
      "7; 7\n8; 8\n9; 9\n10; 10\n11; 1\n12; 2\n\nTest cases\n\nInput; Output\n64; 4\n521; 1\n");
  EXPECT_EQ(verdict_of("lambda n:~-n%10+1", tests), "accepted");
  const Json slip = judged("a.py", "lambda n:n%10", tests);
  EXPECT_EQ(outcome_of(slip), "undecided: reading");
  const Json ways = slip["doubts"][0]["settle_with"];
  EXPECT_EQ(verdict_of("lambda n:n%10", joined(tests, ways[0].get<Words>())), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:n%10", joined(tests, ways[1].get<Words>())), "accepted");
}

TEST_F(StatedTerms, LinesAndRoundedItemsMayComeInAnyOrder) {
  const std::string any_order = "The order of the output does not matter.";
  const Words thirds = saying(any_order, "2 -> [0.333, 0.667]\n3 -> [0.25, 0.5, 0.75]\n");
  const std::string falling = "lambda n:[(n-i)/-~n for i in range(n)]";
  EXPECT_EQ(verdict_of(falling, thirds), "undecided: comparison");
  const Words in_any_order = joined(thirds, {"--compare", "any-order"});
  EXPECT_EQ(verdict_of(falling, in_any_order), "accepted");
  EXPECT_EQ(verdict_of("lambda n:[1/-~n]*n", in_any_order), "wrong_answer");
  const Words hundredths =
      joined(question("[30, 33] -> [0.3, 0.33]\n[3] -> [0.03]\n"), {"--compare", "any-order"});
  EXPECT_EQ(verdict_of("lambda l:[n/100+1e-9 for n in l][::-1]", hundredths), "accepted");
  const Words lines =
      saying(any_order, "Input: ab\nOutput:\na!\nb!\n\nInput: xy\nOutput:\nx!\ny!\n");
  EXPECT_EQ(verdict_of("for c in input()[::-1]:print(c+'!')", lines), "undecided: comparison");
}

TEST_F(StatedTerms, AnotherWayToWriteTheNumbersInATextIsADoubt) {
  const Words heights =
      saying("Be accurate to at least 2 decimal places.", "1 -> 0.33 m tall\n2 -> 0.67 m tall\n");
  EXPECT_EQ(verdict_of("lambda n:f'{n/3} m tall'", heights), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:f'{n/4} m tall'", heights), "wrong_answer");
  const Words powers =
      saying("Output that power of one more than x.", "0 -> 1\n1 -> x+1\n2 -> x^2+2x+1\n");
  EXPECT_THAT(verdict_of("lambda n:[[1],[1,1],[1,2,1]][n]", powers),
              ::testing::StartsWith("undecided"));
}

TEST_F(StatedTerms, ADigitAmongBareLettersMayBeText) {
  const Words tests = saying("Join the two characters.", "[0,O] -> 0O\n[v,w] -> vw\n");
  EXPECT_THAT(verdict_of("lambda l:''.join(l)", tests), ::testing::Ne("runtime_error"));
}

TEST_F(StatedTerms, AFunctionOfNoInputThatRunsOnIsNotBlamedForATable) {
  const Words tests = question(
      "A word is nice if it has only the letter a.\nThe task is to print all of the nice words.\n\n"
      "Examples of valid words:\n\na\naa\n\nExamples of invalid words:\n\nb\nab\n");
  const std::string endless =
      "import time\ndef f():\n for n in range(30):print('a'*-~n);time.sleep(.1)";
  EXPECT_EQ(verdict_of(endless, joined(tests, {"--time-limit", "0.2"})), "undecided: reading");
}

TEST_F(StatedTerms, AnOutputIsFoundUnderTheWordsThatSetTheTask) {
  const std::string rows = "1234554321\n1234  4321\n123    321\n12      21\n1        1\n";
  const std::string arch = "for n in range(5,0,-1):s='12345'[:n].ljust(5);print(s+s[::-1])";
  for (const std::string& text :
       {"Your task is to output a little arch:\n\n" + rows +
            "\nAny input is part of the byte count.\nThe shortest code is the best.\n",
        "This is what I call an arch:\n\n" + rows +
            "\nWrite a program that prints the above pattern.\nThe shortest code is the best.\n"}) {
    EXPECT_EQ(verdict_of(arch, question(text)), "accepted") << text;
    EXPECT_EQ(verdict_of("print(1)", question(text)), "wrong_answer") << text;
  }
}

TEST_F(StatedTerms, AListOfWordsGoesOnPastThoseThatReadLikeASentence) {
  const std::string words = "one\ntwo\nthree\nfour\nfive\none and the five\ntwo and the five\n";
  const Words tests = question("Print the numbers as a robot says them.\n\nThe list\n" + words +
                               "\nThe shortest code is the best.\n");
  EXPECT_EQ(verdict_of("print('''" + words + "''')", tests), "accepted");
}

TEST_F(StatedTerms, ACalendarIsNoClock) {
  const Words tests = question("2000 -> 5\n2001 -> 0\n");
  const std::string weekday = "date(y,1,1).weekday()";
  const auto runs_again = [&](const std::string& code) {
    return shown(code, tests).find(" runs") != std::string::npos;
  };
  EXPECT_FALSE(runs_again("from datetime import*\nlambda y:" + weekday));
  EXPECT_TRUE(runs_again("from datetime import*\nlambda y:date.today().year*0+" + weekday));
}

TEST_F(StatedTerms, TrueForYesIsADoubtInAWholeQuestion) {
  const Words tests = saying("Say if it is even.", "2 -> yes\n3 -> no\n8 -> yes\n5 -> no\n");
  EXPECT_EQ(verdict_of("lambda n:n%2<1", tests), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:n<3", tests), "wrong_answer");
}

TEST_F(StatedTerms, TheLastDigitsOfADoubleAreADoubt) {
  const Words tests = saying("Give its root.", "2 -> 1.4142135629\n3 -> 1.7320508071\n");
  EXPECT_EQ(verdict_of("lambda n:n**.5", tests), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:n**.5001", tests), "wrong_answer");
}

TEST_F(StatedTerms, LinesOfDigitsMayBeGivenAsAMatrix) {
  const Words tests = question("Input:\n001\n011\nOutput: 3\n\nInput:\n010\n000\nOutput: 1\n");
  EXPECT_EQ(verdict_of("lambda m:sum(1 for r in m for c in r if c)", tests), "accepted");
  EXPECT_EQ(verdict_of("lambda m:sum(1 for c in m[0] if c)", tests), "wrong_answer");
}

TEST_F(StatedTerms, OnlyTheGreatestCasesMayNeedMoreTimeThanTheJudgeGives) {
  const Words tests = saying("Double it.", "1 -> 2\n5 -> 10\n3 -> 6\n40 -> 80\n");
  const std::string slow = "import time\nlambda n:time.sleep(7*(n==40))or n*2";
  EXPECT_EQ(verdict_of(slow, tests), "undecided: range");
  EXPECT_EQ(verdict_of(slow, joined(tests, {"--time-limit", "0.3"})), "time_limit");
  EXPECT_EQ(verdict_of("import time\nlambda n:time.sleep(7*(n==3))or n*2", tests), "time_limit");
}

TEST_F(StatedTerms, AHeadingMayBanWhatStandsUnderIt) {
  const Words tests = saying("\nDisallowed\n\nBitwise operators.\n", "1 -> 2\n5 -> 10\n");
  EXPECT_EQ(verdict_of("lambda n:n<<1", tests), "undecided: source");
}

TEST_F(StatedTerms, TheAnswersOfAnotherProgramAreNotTheEntrys) {
  const Words tests = saying("If your program is abb, then it counts its letters like this.",
                             "a -> 1\nb -> 2\nc -> 0\n");
  EXPECT_EQ(verdict_of("lambda c:'lambda c'.count(c)", tests), "undecided: answers");
}

TEST_F(StatedTerms, TheRulesUnderALostPictureAreNoOutput) {
  const Words tests = question(
      "Produce this flag in the fewest bytes possible:\n\nStriped flag\n\n"
      "    The image must be twice as wide as it is tall.\n"
      "    Each of the stripes takes up one half of the width.\n\nThe shortest code wins.\n");
  EXPECT_EQ(verdict_of("print('P1 2 1 0 1')", tests), "undecided: reading");
}

TEST_F(StatedTerms, AnotherHashIsNoOtherNotation) {
  const Words tests =
      saying("Encode it.", "a -> 7Wq0mZr4Tb9xLp2KcQ==\nb -> Hd81nVs5Ue3yMo6JfA==\n");
  EXPECT_EQ(verdict_of("lambda s:s+'+Rk3vX/t8Gn1wYe5B=='", tests), "wrong_answer");
}

TEST_F(StatedTerms, ABannedBuiltInIsADoubtWhereTheCodeSeemsToNameIt) {
  const Words tests = saying("You may not use any built-in sorting function.",
                             "[2, 1] -> [1, 2]\n[3, 5, 4] -> [3, 4, 5]\n");
  EXPECT_EQ(verdict_of("lambda l:sorted(l)", tests), "undecided: source");
  EXPECT_EQ(verdict_of("lambda l:[n for n in range(9)if n in l]", tests), "accepted");
}

TEST_F(StatedTerms, ListsThatOnlyDefineTheInputBlameNoEntry) {
  const Words tests = question(
      "A nest is a list of lists that are not empty.\nThe following are nests:\n\n"
      "[[1,2],[4]]\n[[1],[2],[3]]\n\nThe following are not nests:\n\n[1]\n[[1],[]]\n\n"
      "Your task is to join the lists of the input.\nThe shortest code is the best.\n");
  EXPECT_EQ(verdict_of("lambda l:sum(l,[])", tests), "undecided: reading");
}

TEST_F(StatedTerms, OneOfSeveralExamplesInWordsShowsTooLittle) {
  const Words tests = question(
      "Output the sum of the inputs a and b.\n\nExamples\n\n"
      "If b = 100 and a = 101 , then the output should be 201 as that is their sum.\n\n"
      "For the same b, if a = 5 then the output should be 105 as that is their sum.\n\n"
      "For the same b, if a = 7 then the output should be 107.\n");
  EXPECT_EQ(verdict_of("lambda a,b:a+b+(a<9or b<9)", tests), "undecided: reading");
}

TEST_F(StatedTerms, AStatedToleranceIsADoubt) {
  const Words tests =
      saying("The answer should be accurate to within 0.1%.", "2 -> 1.41430\n3 -> 1.73211\n");
  EXPECT_EQ(verdict_of("lambda n:n**.5", tests), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:n**.6", tests), "wrong_answer");
}

TEST_F(StatedTerms, AFixedOutputMayHaveWordsAmongItsNumbers) {
  const Words tests = question(
      "Write a program which when run displays the text below:\n\n1\n2\nFizz\n4\nBuzz\n"
      "The shortest code is the best.\n");
  EXPECT_EQ(verdict_of("print(1,2,'Fizz',4,'Buzz',sep='\\n')", tests), "accepted");
  EXPECT_EQ(verdict_of("print(1,2,'Fizz',4,'buzz',sep='\\n')", tests), "wrong_answer");
}

TEST_F(StatedTerms, AnEntryThatIsTooSlowToSearchIsNotBlamed) {
  const Words tests = question("\"abc\", 7 -> 0\n\"hello\", 10 -> 2\n\"xyz\", 100 -> 63\n");
  EXPECT_THAT(verdict_of("import time\ndef f(k,s):time.sleep(.45);return sum(s)%k", tests),
              ::testing::AnyOf("accepted", "undecided: calling"));
}

TEST_F(StatedTerms, LineBreaksThatAreOnlyForShowBlameNoEntry) {
  const Words tests = question(
      "Test cases\n\nThe linefeeds are used below for formatting purposes only.\n\n"
      "Input:\nabc\nOutput:\n3\n\nInput:\nde\nOutput:\n2\n\nInput:\nabcd\nef\nOutput:\n6\n");
  EXPECT_EQ(verdict_of("lambda s:len(s)", tests), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda s:len(s)+1", tests), "wrong_answer");
}

TEST_F(StatedTerms, AListOfOneLineDoesNotMendAFunctionOfAText) {
  const Words tests = question("abc -> no\nxy -> no\nab1 -> yes\n1 -> yes\n");
  EXPECT_EQ(verdict_of("lambda s:['no','yes']['1'in s[0]]", tests), "wrong_answer");
}

}  // namespace
}  // namespace golfjudge::test
