// Whole questions, whose cases stand among words, working and other tables.

#include <gmock/gmock.h>

#include "judge/tests/verdicts/kinds.hpp"

namespace golfjudge::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class WholeQuestions : public Kinds {
 protected:
  // The options of the first doubt's way that starts so.
  Words way_named(const std::string& option, const std::string& code, const Words& options) const {
    const Json ways = judged("a.py", code, options)["doubts"][0]["settle_with"];
    for (const Json& way : ways) {
      if (way[0] == option) return joined(options, way.get<Words>());
    }
    ADD_FAILURE() << "no way starts with " << option << " in " << ways;
    return options;
  }
};

const std::string three_sentences =
    "This is a task for you.\nYou will be given an input.\nThe shortest code is the best.\n\n";

TEST_F(WholeQuestions, WorkingUnderACaseExcusesOnlyAnEntryThatGivesIt) {
  const Words sums = question(
      "Examples\n\nInput: 3\nOutput: 2\n\n1+2\n2+1\n\nInput: 4\nOutput: 3\n\n1+3\n2+2\n3+1\n");
  EXPECT_EQ(verdict_of("lambda n:n-1", sums), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n", sums), "wrong_answer");
  EXPECT_EQ(verdict_of("def f(n):\n print(n-1)\n for i in range(1,n):print(f'{i}+{n-i}')", sums),
            "undecided: reading");
}

TEST_F(WholeQuestions, ADoubtNamesTheLinesOfAMisreadCaseToSkip) {
  const Words tests = question("1 -> 2\n2 -> 4\n3 -> 6\n4 -> 8\nsix (any) -> 12\n7 -> 14\n");
  const Words skipping = joined(tests, {"--skip-lines", "5"});
  EXPECT_EQ(verdict_of("lambda n:n*2", skipping), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n+2", skipping), "wrong_answer");
  const Words orders = question(
      "Test cases\n\nAscending order:\n[1, 2, 3] -> [2, 4, 6]\n[4, 5, 7] -> [8, 10, 14]\n\n"
      "Descending order:\n[3, 2, 1] -> [2, 4, 6]\n[7, 5, 4] -> [8, 10, 14]\n");
  const std::string ascending = "lambda l:[x*2for x in l]";
  EXPECT_EQ(verdict_of(ascending, orders), "undecided: reading");
  EXPECT_EQ(verdict_of(ascending, way_named("--skip-lines", ascending, orders)), "accepted");
}

TEST_F(WholeQuestions, BadLinesToSkipAreRefused) {
  write("a.py", "lambda n:n*2");
  const auto error_of = [&](const Words& tests, const std::string& lines) {
    return golfjudge(joined(joined({"judge"}, tests), {"a.py", "--skip-lines", lines})).err;
  };
  EXPECT_THAT(error_of(doubling(), "3-2"), HasSubstr("takes lines such as 7,20-25, not '3-2'"));
  EXPECT_THAT(error_of(doubling(), "x"), HasSubstr("takes lines such as"));
  EXPECT_THAT(error_of(doubling(), "2,9"), HasSubstr("names line 9, but the text has 4 lines"));
  EXPECT_THAT(error_of({write("t.json", R"([{"input": [1], "output": 2}])")}, "1"),
              HasSubstr("is for pasted text"));
}

TEST_F(WholeQuestions, AFolderKeepsTheLinesToSkip) {
  write("own/tests.txt", "1 -> 2\n2 -> 5\n3 -> 6\n4 -> 8\n");
  write("own/challenge.toml", "tests = \"tests.txt\"\nskip-lines = [\"2\"]\n");
  EXPECT_EQ(verdict_of("lambda n:n*2", {"own"}), "accepted");
}

TEST_F(WholeQuestions, AnotherBlockOfTheQuestionMayBeItsTests) {
  const Words two = question(
      "You may output either sequence, given n.\n\nWithout the zeros, the first terms are\n\n"
      "1, 4, 9, 16, 25, 36\n\nWith them, the first terms are\n\n0, 0, 0, 1, 4, 9, 16\n");
  EXPECT_EQ(verdict_of("lambda n:n*n", two), "undecided: reading");
  const Words first = way_named("--skip-lines", "lambda n:n*n", two);
  EXPECT_EQ(verdict_of("lambda n:n*n", first), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n*n%31", first), "wrong_answer");
}

TEST_F(WholeQuestions, AnExampleInWordsIsACaseThatBlamesOnlyANearMiss) {
  const Words box = question(three_sentences +
                             "For input 4, the output is this box:\n\n####\n#  #\n#  #\n####\n");
  EXPECT_EQ(verdict_of("lambda n:['#'*n,*['#'+' '*(n-2)+'#']*(n-2),'#'*n]", box), "accepted");
  EXPECT_EQ(verdict_of("lambda n:print('####\\n#  #\\n#  |\\n####')", box), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:n", box), "undecided: reading");
  const Words letters = question(
      three_sentences +
      "When it takes this as its input:\n\nba\ndc\n\nIt has to give all of this:\n\nabcd\n");
  EXPECT_EQ(verdict_of("lambda s:''.join(sorted(s)).strip()", letters), "accepted");
  EXPECT_EQ(verdict_of("lambda s:len(s)", letters), "undecided: reading");
}

TEST_F(WholeQuestions, TheTermsOfAQuestionOfYesOrNoAreItsTrueCases) {
  const Words squares = question(
      "Given a number, output a truthy value if it is a square.\n\nThe first few are:\n\n"
      "1, 4, 9, 16, 25, 36\n");
  EXPECT_EQ(verdict_of("lambda n:n**.5%1==0", squares), "accepted");
  EXPECT_EQ(verdict_of("lambda n:n**.5%1==0<n%5", squares), "wrong_answer");
  const std::string too_kind = "lambda n:n%4<2";
  EXPECT_EQ(verdict_of(too_kind, squares), "undecided: reading");
  EXPECT_EQ(verdict_of(too_kind, way_named("--separator", too_kind, squares)), "wrong_answer");
}

TEST_F(WholeQuestions, PassingTheOnlySideThatCouldBeReadShowsTooLittle) {
  const Words even =
      question("Truthy:\n\n2\n4\n10\n\nFalsy:\n\n(Any number that is not in the list above)\n");
  EXPECT_EQ(verdict_of("lambda n:1", even), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:n<9", even), "wrong_answer");
}

TEST_F(WholeQuestions, OneAnswerThatComesAgainDoesNotBearOutAPictureReadAsColumns) {
  const Words hills = question(three_sentences + "x    x\nx    x\nxx   x\n");
  EXPECT_EQ(verdict_of("lambda s:s", hills), "undecided: reading");
}

TEST_F(WholeQuestions, ALoneAnswerOfTheRightFormIsWrong) {
  const Words sorting = question(
      three_sentences + "Example:\n\nInput:\n\nox,ant,eel by length\n\nOutput:\n\nant,eel,ox\n");
  EXPECT_EQ(verdict_of("lambda s:s.split()[0]", sorting), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda s:len(s)", sorting), "undecided: reading");
}

TEST_F(WholeQuestions, AFunctionMayTakeTheNumbersOrTheLinesOfAnInput) {
  const std::string rows = "1:05 -> 65\n0:30 -> 30\n10:00 -> 600\n2:59 -> 179\n3:01 -> 181\n";
  const std::string leave = "You may take the input in any convenient format.\n\nTests\n\n";
  EXPECT_EQ(verdict_of("lambda m,s:m*60+s", question(rows)), "undecided: calling");
  EXPECT_EQ(
      verdict_of("lambda m,s:m*60+s", question("Your task is to parse a time.\n" + leave + rows)),
      "undecided: calling");
  const Words times = question(leave + rows);
  EXPECT_EQ(verdict_of("lambda m,s:m*60+s", times), "accepted");
  EXPECT_EQ(judged("a.c", "f(m,s){return m*60+s;}", times)["verdict"], "accepted");
  EXPECT_EQ(verdict_of("lambda t:t[0]*60+t[1]", times), "accepted");
  EXPECT_EQ(verdict_of("lambda m,s:m%10*60+s", times), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda m,s:m+s", times), "undecided: calling");
  EXPECT_EQ(verdict_of("lambda p:p//10", question(leave + "10% -> 1\n50% -> 5\n100% -> 10\n")),
            "accepted");
  EXPECT_EQ(verdict_of("lambda a,b:b+a", question("Input:\n\nab c\nde\n\nOutput:\n\ndeab c\n")),
            "accepted");
}

TEST_F(WholeQuestions, AnEntryMayGiveEveryColumnOfTheAnswer) {
  const Words halves = question("Input, Output low, Output high\n3, 1, 2\n4, 2, 2\n9, 4, 5\n");
  EXPECT_EQ(verdict_of("lambda n:(n//2,n-n//2)", halves), "accepted");
  EXPECT_EQ(verdict_of("lambda n:(n//2,n//2)", halves), "wrong_answer");
}

TEST_F(WholeQuestions, OtherFormsOfAnAnswerAreNoMistake) {
  EXPECT_EQ(verdict_of("lambda n:1/n", question("1, 1/2, 1/3, 1/4, 1/5, 1/6\n")),
            "undecided: comparison");
  EXPECT_EQ(
      verdict_of("lambda n:['cat','dog'][:n%3]", question("1 -> cat\n2 -> cat, dog\n4 -> cat\n")),
      "undecided: comparison");
}

TEST_F(WholeQuestions, AnotherNotationIsADoubtOnlyInAWholeQuestion) {
  const std::string rows = "1 -> 2x + 1\n2 -> 4x + 2\n5 -> 10x + 5\n";
  const Words whole = question(three_sentences + "Test cases\n\n" + rows);
  EXPECT_EQ(verdict_of("lambda n:f'{n}*(2*x+1)'", whole), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:f'{n*3}x + {n+1}'", whole), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:0", whole), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:f'{n}*(2*x+1)'", question(rows)), "wrong_answer");
}

TEST_F(WholeQuestions, AFractionMayBeAPairInAnyTerms) {
  const Words halves = question("2 -> 1\n1 -> 1/2\n3 -> 3/2\n");
  EXPECT_EQ(verdict_of("lambda n:(n*2,4)", halves), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:(n,3)", halves), "wrong_answer");
}

TEST_F(WholeQuestions, AnApproximateAnswerExcusesOnlyANumberNearIt) {
  const Words roots = question("2 -> ~1.42\n3 -> ~1.73\n");
  EXPECT_EQ(verdict_of("lambda n:n**.5", roots), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:n/2", roots), "wrong_answer");
}

TEST_F(WholeQuestions, WholeAnswersToRoundedInputsAreNotExact) {
  const Words squares = question("1.4142 -> 2\n1.7321 -> 3\n2 -> 4\n");
  EXPECT_EQ(verdict_of("lambda x:x*x", squares), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda x:x+x", squares), "wrong_answer");
}

TEST_F(WholeQuestions, APasteLosesTheEmptyLinesOverAPicture) {
  const Words bars = question("n = 1:\n\n#\n#\n\nn = 2:\n\n##\n##\n\nn = 3:\n\n###\n###\n");
  EXPECT_EQ(verdict_of("lambda n:'\\n'*(n-1)+('#'*n+'\\n')*2", bars), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:'\\n'*(n-1)+('#'*n+'\\n')*3", bars), "wrong_answer");
}

TEST_F(WholeQuestions, TwoFreedomsMayBeUsedAtOnce) {
  const Words places = question(
      "The order of the places does not matter.\nYou may use 0-based or 1-based places.\n\n"
      "Tests\n\n2 -> [1, 2]\n3 -> [1, 2, 3]\n4 -> [1, 2, 3, 4]\n");
  EXPECT_EQ(verdict_of("lambda n:[*range(n)][::-1]", places), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:[*range(n)][:3]", places), "wrong_answer");
}

TEST_F(WholeQuestions, OptionalParametersTakeListsOfSeveralLengths) {
  EXPECT_EQ(
      verdict_of("lambda a,b=1,c=1:a*b*c+0.", question("f(4) = 4\nf(2, 3) = 6\nf(2, 3, 5) = 30\n")),
      "accepted");
}

TEST_F(WholeQuestions, PassingAFewOfManyCasesShowsTooLittle) {
  const Words sums = question(
      "Input\tOutput\n[1]\t1\n\n[2]\t2\n\n[3, 4]\t7\n\n[[1],\n [2]]\n3\n\n[[4],\n [5]]\n9\n\n"
      "[[6],\n [1]]\n7\n\n[[8],\n [1]]\n9\n");
  EXPECT_EQ(verdict_of("lambda l:sum(l)", sums), "undecided: reading");
}

TEST_F(WholeQuestions, AnEndlessSequenceThatStartsWrongFailsAtThatTerm) {
  const Json wrong =
      judged("a.py", "n=7\nwhile n<1e7:print(n);n+=1", question("0, 1, 4, 9, 16, 25\n"));
  EXPECT_EQ(outcome_of(wrong), "wrong_answer");
  EXPECT_THAT(wrong["message"].get<std::string>(), HasSubstr("term 1: expected 0"));
}

TEST_F(WholeQuestions, AnErrorOfTypeOnEveryCaseMayComeFromTheFormOfTheInput) {
  const std::string rows = "[2, 5], [1, 2] -> 15\n[2, 7], [3, 1] -> 28\n[1, 2], [4] -> 8\n";
  const std::string without_count = "lambda x,l:sum(l)*1.0*x";
  EXPECT_EQ(verdict_of(without_count, question(three_sentences + "Tests\n\n" + rows)),
            "undecided: calling");
  EXPECT_EQ(verdict_of("lambda x,l:1/0", question(three_sentences + "Tests\n\n" + rows)),
            "runtime_error");
}

TEST_F(WholeQuestions, SampleAnswersShowNothingOfHowToCallAnEntryThatCrashes) {
  const Words samples = question("Input: d\nPossible output: 9\nInput: abc\nPossible output: 7\n");
  EXPECT_EQ(verdict_of("lambda s:len(s[1:][0])", samples), "undecided: reading");
}

TEST_F(WholeQuestions, ANamedCountIsNoItemOfItsList) {
  const Words sums = question("n=2, 1, 2 -> 3\nn=2, 9, 4 -> 13\nn=3, 1, 2, 5 -> 8\n");
  EXPECT_EQ(verdict_of("lambda n,l:sum(l[:n])", sums), "accepted");
  EXPECT_EQ(verdict_of("lambda n,l:sum(l[:2])", sums), "wrong_answer");
}

TEST_F(WholeQuestions, ACaptionIsAPartOfAnExactText) {
  const Words sign = question(
      "Write a program that takes no input and prints this exact text:\n\n/\\\n||\n==\nWarning: "
      "wet floor\n");
  EXPECT_EQ(verdict_of(R"(print("/\\\n||\n==\nWarning: wet floor"))", sign), "accepted");
  EXPECT_NE(verdict_of(R"(print("/\\\n||\n=="))", sign), "accepted");
}

TEST_F(WholeQuestions, PassesWhereTheAnswerIsTheInputDoNotConfirmTheColumns) {
  const Words inverse = question("n | 1 | 2 | 3 | 4 | 5 | 6\nC | 1 | 2 | 5 | 14 | 42 | 132\n");
  EXPECT_EQ(verdict_of("lambda c:[0,1,2,5,14,42,132].index(c)", inverse), "undecided: reading");
}

TEST_F(WholeQuestions, ARoughAnswerExcusesAFractionAndARoundOneAnEstimate) {
  EXPECT_EQ(
      verdict_of("lambda n:f'1/{n}'", question("2 -> 0.5\n4 -> 0.25\n5 -> 0.2\n7 -> ~0.15\n")),
      "undecided: reading");
  const Words squares = question("2 -> 4\n3 -> 9\n4 -> 16\n35 -> ~1000\n");
  EXPECT_EQ(verdict_of("lambda n:n*n", squares), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:n*n%100", squares), "wrong_answer");
}

TEST_F(WholeQuestions, AnyAnswerMayDoWhereItDoesNotMatterWhich) {
  const Words factor =
      question("Output a factor of it. It does not matter which.\n\nInput: 15\nOutput: 5\n");
  EXPECT_THAT(verdict_of("lambda n:n//5", factor), StartsWith("undecided"));
}

TEST_F(WholeQuestions, AListOfNumbersNeedNotBeAskedForByPlace) {
  const std::string squares = "\n\nHere are the first 8 of them:\n\n1, 4, 9, 16, 25, 36, 49, 64\n";
  const std::string nearest = "lambda n:round(n**.5)**2";
  EXPECT_EQ(verdict_of(nearest, question("Given an integer, output the closest square." + squares)),
            "undecided: reading");
  EXPECT_EQ(verdict_of(nearest, question("Given an integer n, output the nth square." + squares)),
            "wrong_answer");
}

TEST_F(WholeQuestions, AskingForACorrespondingAnswerAllowsOthers) {
  const Words roots =
      question("Given a square, output a corresponding root.\n\n4 -> 2\n9 -> 3\n1 -> 1\n");
  EXPECT_EQ(verdict_of("lambda n:-n**.5", roots), "undecided: answers");
}

TEST_F(WholeQuestions, VotesLeaveTheAnswersOpen) {
  const Words contest = question("The most votes wins this one.\n\n1 -> ab\n2 -> cd\n3 -> ef\n");
  EXPECT_EQ(verdict_of("lambda n:'xy'*n", contest), "undecided: answers");
}

TEST_F(WholeQuestions, OnlyARuleIsABan) {
  const Words tests = question(
      "If you don't use the characters shown, say so.\nShould not contain any "
      "symbols.\n\nTests\n\n1 -> 2\n2 -> 4\n5 -> 10\n");
  EXPECT_EQ(verdict_of("lambda n:n*2", tests), "accepted");
  EXPECT_EQ(
      verdict_of("lambda n:n*2", question("You are to output twice the input without using "
                                          "multiplication.\n\nTests\n\n1 -> 2\n2 -> 4\n5 -> 10\n")),
      "undecided: source");
}

TEST_F(WholeQuestions, AQuestionWithASpecIsStillGolf) {
  write("right.py", "print(' '*int(input())+'x')");
  const Words options =
      joined(question(three_sentences), {"--input", "n: int(1..5)", "--against", "right.py"});
  EXPECT_EQ(verdict_of("print(' '*int(input())+' x')", options), "wrong_answer");
}

}  // namespace
}  // namespace golfjudge::test
