// A right entry is never rejected for what was made of its question, and a wrong one still is.

#include "judge/tests/verdicts/kinds.hpp"

namespace golfjudge::test {
namespace {

class MisreadQuestions : public Kinds {
 protected:
  Words whole(const std::string& words, const std::string& rest) const {
    return question("This is a task for you.\n" + words + "\nThe shortest code is the best.\n\n" +
                    rest);
  }
  Words with_tests(const std::string& words, const std::string& rows) const {
    return whole("You will be given an input. " + words, "Test cases\n\n" + rows);
  }
};

TEST_F(MisreadQuestions, AFunctionAsInputCanOnlyBeGivenAsText) {
  const std::string rows = "2, x+1 -> 3\n4, x*x -> 16\n5, 0 -> 0\n";
  const std::string apply = "lambda n,f:eval(f)";
  EXPECT_EQ(verdict_of(apply, with_tests("It has a black box function in it.", rows)),
            "undecided: reading");
  EXPECT_EQ(verdict_of(apply, with_tests("", rows)), "runtime_error");
}

TEST_F(MisreadQuestions, ErrorsOfTypeOnMostCasesMayComeFromTheFormOfTheInput) {
  const Words scaled =
      with_tests("", "[2], 1 -> 2\n[3], 1.5 -> 4.5\n[4], 2.5 -> 10\n[1], 0.5 -> 0.5\n");
  EXPECT_EQ(verdict_of("lambda x,y:x*y", scaled), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda x,y:x[0]+y", scaled), "wrong_answer");
}

TEST_F(MisreadQuestions, AnErrorOfTypeMayComeFromAColumnOfMixedKinds) {
  const Words spans =
      with_tests("", "[1,2] -> 2\n[1,4] -> 4\n[3,5] -> 3\n[2,6) -> 4\n[0,9] -> 10\n");
  const std::string on_text = "lambda s:int(s[3])-int(s[1].strip())+(s[4]==']')";
  EXPECT_NE(verdict_of(on_text, spans), "runtime_error");
  EXPECT_EQ(verdict_of("lambda l:l[1]-l[0]", spans), "wrong_answer");
}

TEST_F(MisreadQuestions, AShapeThatOnlyMakesAnEntryRunIsNoGroundToRejectIt) {
  const Words least = with_tests("", "0a,ff 3c -> 0a\n1b 2c,0d -> 0d\nee,ef f0 -> ee\n");
  EXPECT_EQ(verdict_of("lambda l:min(l)|0", least), "undecided: calling");
}

TEST_F(MisreadQuestions, AQuestionThatNamesNoInputMayHaveNone) {
  const Words sums =
      whole("You are to print all the even numbers that have two digits.",
            "Examples of valid numbers:\n\n10\n48\n\nExamples of invalid numbers:\n\n7\n11\n");
  EXPECT_EQ(verdict_of("print(*range(10,99,2))", sums), "undecided: reading");
}

TEST_F(MisreadQuestions, WordsForABlankAreNoText) {
  const std::string rows = "\n1 -> .\n2 -> ..\n3 -> ...\n";
  EXPECT_EQ(verdict_of("lambda n:'.'*n", question("0 -> empty string/list" + rows)), "accepted");
  const Words dots = question("0 -> empty or falsy" + rows);
  EXPECT_EQ(verdict_of("lambda n:'.'*n", dots), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:'.'*(n%3)", dots), "wrong_answer");
  const Words upper = question("ab -> AB\nc d -> C D\nxyz -> XYZ\n[3 spaces] -> [3 spaces]\n");
  EXPECT_EQ(verdict_of("str.upper", upper), "undecided: reading");
}

TEST_F(MisreadQuestions, AnAnswerWithRowsLeftOutIsNotWhole) {
  const Words count = question(
      "Input: 3\nOutput:\n1\n2\n3\n\nInput: 2\nOutput:\n1\n2\n\nInput: 9\nOutput:\n1\n2\n...\n9\n");
  EXPECT_EQ(verdict_of("lambda n:print(*range(1,n+1),sep='\\n')", count), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:print(*range(n),sep='\\n')", count), "wrong_answer");
}

TEST_F(MisreadQuestions, WordsSetOffFromAnAnswerMayBeARemark) {
  const Words bars = question("1 -> #--   ~ only the first one\n2 -> ##-\n3 -> ###\n");
  EXPECT_EQ(verdict_of("lambda n:('#'*n).ljust(3,'-')", bars), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:'#'*n", bars), "wrong_answer");
  const Words spaced = question("one two three four -> one  two  three  four\nan ox -> an  ox\n");
  EXPECT_EQ(verdict_of("lambda s:'  '.join(s.split()[:len(s)<9 and 2 or 1])", spaced),
            "wrong_answer");
}

TEST_F(MisreadQuestions, OneItemMayHaveLostItsBrackets) {
  const Words halves = question("[2, 4] -> [1, 2]\n[6, 8, 2] -> [3, 4, 1]\n[6] -> 3\n");
  EXPECT_EQ(verdict_of("lambda l:[x/2for x in l]", halves), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda l:[x/2for x in l[:2]]", halves), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:[n*2]", doubling()), "wrong_answer");
}

TEST_F(MisreadQuestions, SortedAnswersMayBeSetsUnlessAnOrderIsNamed) {
  const std::string rows = "6 -> [1, 2, 3, 6]\n4 -> [1, 2, 4]\n7 -> [1, 7]\n";
  const std::string downwards = "lambda n:[d for d in range(n,0,-1)if n%d<1]";
  EXPECT_EQ(verdict_of(downwards, with_tests("", rows)), "undecided: comparison");
  EXPECT_EQ(verdict_of(downwards, with_tests("They are to be in ascending order.", rows)),
            "wrong_answer");
}

TEST_F(MisreadQuestions, AComplexNumberHasManyForms) {
  const Words roots =
      with_tests("The answer is a complex number.", "4 -> 2\n-4 -> 2i\n-1 -> i\n9 -> 3+0i\n");
  EXPECT_EQ(verdict_of("lambda n:n**.5", roots), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:str(n)+'i'", roots), "wrong_answer");
}

TEST_F(MisreadQuestions, AnEntryMayTakeEitherFormOfRepeatedCases) {
  const Words both = with_tests("",
                                "1 -> 10\n11 -> 110\n101 -> 1010\n\nThe same cases in decimal:\n\n"
                                "2 -> 4\n3 -> 6\n5 -> 10\n");
  EXPECT_EQ(verdict_of("lambda n:n*2", both), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:n*10", both), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:n*10%1000", both), "wrong_answer");
}

TEST_F(MisreadQuestions, ANumberInTheTestsMayOnlyMeasureTheOutput) {
  const Words stars = with_tests("", "\"ab\" -> 2\n\"cde\" -> 3\n\"f\" -> 1\n");
  EXPECT_EQ(verdict_of("lambda s:'*'*len(s)", stars), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda s:len(s)+1", stars), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda s:s[::-1]", stars), "wrong_answer");
}

TEST_F(MisreadQuestions, ATableThatWasPassedOverIsStillTried) {
  const Words two = whole("You will be given an input, and this is how it goes.",
                          "1  a\n2  b\n3  c\n4  d\n\nHere is the thing that you are to do.\n\n"
                          "f(1) = 5\nf(2) = 9\n");
  EXPECT_EQ(verdict_of("lambda n:4*n+1", two), "accepted");
  EXPECT_EQ(verdict_of("lambda n:4*n", two), "wrong_answer");
  EXPECT_EQ(verdict_of("lambda n:chr(96+n)", two), "undecided: reading");
}

TEST_F(MisreadQuestions, ATableThatOnlyHelpsDoesNotDisplaceTheTests) {
  const Words squares =
      whole("You are to square the nth prime, given n.",
            "p(1) = 2\np(2) = 3\np(3) = 5\n\nYour program is to handle all of these:\n\n"
            "1 -> 4\n2 -> 9\n3 -> 25\n4 -> 49\n");
  EXPECT_EQ(verdict_of("lambda n:[0,2,3,5,7][n]**2", squares), "accepted");
  EXPECT_EQ(verdict_of("lambda n:[0,2,3,5,7][n]", squares), "undecided: reading");
}

TEST_F(MisreadQuestions, ARuleAboutNoInputLeavesATableOfCasesAsItIs) {
  const std::string rows = "1 -> 2\n2 -> 4\n5 -> 10\n";
  for (const char* rule : {"Do not use input().", "With no input, print a 0 for it."})
    EXPECT_EQ(verdict_of("lambda n:n*2", whole(rule, rows)), "accepted") << rule;
}

TEST_F(MisreadQuestions, PaddedListsAreNotSurelyThousands) {
  const Words colours = question("red -> 255,000,000\nteal -> 100,128,128\ntan -> 210,180,140\n");
  EXPECT_EQ(verdict_of("lambda s:dict(red='255,000,000',teal='100,128,128',tan='210,180,140')[s]",
                       colours),
            "undecided: reading");
}

TEST_F(MisreadQuestions, RowsInAnotherNotationAboveTheTestsMayOnlyExplainThem) {
  const Words grades = question(
      "0 - 4 -> 1\n5 - 9 -> 2\n\nAnd here is all that you have to handle.\n\n"
      "1 -> 1\n4 -> 1\n5 -> 2\n8 -> 2\n9 -> 2\n");
  EXPECT_EQ(verdict_of("lambda s:int(s)//5+1", grades), "undecided: reading");
  EXPECT_EQ(verdict_of("lambda s:int(s)//5+1", joined(grades, {"--skip-lines", "1-2"})),
            "accepted");
}

TEST_F(MisreadQuestions, BarsAroundAPictureMayOnlyShowItsEdges) {
  const Words dots = question("n = 2:\n\n|# |\n| #|\n\nn = 3:\n\n|#  |\n| # |\n|  #|\n");
  EXPECT_EQ(verdict_of("lambda n:'\\n'.join(' '*i+'#'for i in range(n))", dots),
            "undecided: reading");
  EXPECT_EQ(verdict_of("lambda n:'#\\n'*n", dots), "wrong_answer");
}

TEST_F(MisreadQuestions, AListForEveryNumberMayAnswerAnotherQuestion) {
  const std::string rows = "2 -> 3\n3 -> 6\n4 -> 10\n";
  const std::string terms = "lambda n:[*range(1,n+1)]";
  EXPECT_EQ(verdict_of(terms, with_tests("", rows)), "undecided: comparison");
  EXPECT_EQ(verdict_of(terms, question(rows)), "wrong_answer");
}

TEST_F(MisreadQuestions, APictureThatLacksItsLastRowIsANearMiss) {
  std::string rows;
  for (int row = 0; row < 9; ++row) rows += row % 2 == 0 ? "/\\/\\\n" : "\\/\\/\n";
  const Words net = question("I would like to have this net. Can you print it?\n\n" + rows);
  const std::string program = R"(for i in range(N):print(('/\\'*3)[i%2:][:4]))";
  EXPECT_EQ(verdict_of("N=9\n" + program, net), "accepted");
  EXPECT_EQ(verdict_of("N=8\n" + program, net), "wrong_answer");
}

TEST_F(MisreadQuestions, TheSameItemsMayComeWithOtherMarks) {
  const Words sides = with_tests("", "1 -> L\n2 -> L/R\n3 -> L/R/L\n");
  EXPECT_EQ(verdict_of("lambda n:[*'LRL'[:n]]", sides), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:'/'.join('LLR'[:n])", sides), "wrong_answer");
  const Words pairs = question(
      "There is no input. Print the following pairs in any order:\n\n(0,1)\n(1,0)\n(1,1)\n");
  EXPECT_EQ(verdict_of("lambda:[(1,1),(0,1),(1,0)]", pairs), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda:[(0,1),(1,0)]", pairs), "wrong_answer");
}

TEST_F(MisreadQuestions, TextsInBracesMayBeASet) {
  const Words turns =
      with_tests("They need not be sorted.", "1 -> {'a'}\n2 -> {'b', 'a'}\n3 -> {'b', 'c', 'a'}\n");
  EXPECT_EQ(verdict_of("lambda n:[*'abc'[:n]]", turns), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda n:[*'abd'[:n]]", turns), "wrong_answer");
}

TEST_F(MisreadQuestions, AnEntryMayNameAllTheChoices) {
  const Words digits = question("1 -> 8\n9 -> 0 or 9\n4 -> 5\n");
  EXPECT_EQ(verdict_of("lambda n:-n%9 or'0 or 9'", digits), "accepted");
  EXPECT_EQ(verdict_of("lambda n:-n%9 or'0 or 8'", digits), "wrong_answer");
}

TEST_F(MisreadQuestions, ABanMayOnlyListItsCharacters) {
  const Words banned =
      with_tests("Your source code cannot use 1, 2 or 4.", "1 -> 2\n2 -> 4\n5 -> 10\n");
  EXPECT_EQ(verdict_of("lambda n:n*2", banned), "undecided: source");
}

TEST_F(MisreadQuestions, ToIgnoreTheCaseOfTheInputIsNoFreedom) {
  const Words vowels =
      with_tests("The input is case-insensitive.", "Ab -> 1\nea -> 2\nxy -> 0\nOU -> 2\n");
  EXPECT_EQ(verdict_of("lambda s:sum(c in'aeiou'for c in s)", vowels), "wrong_answer");
}

TEST_F(MisreadQuestions, PassingOneOfSeveralExamplesShowsTooLittle) {
  const Words few = question("Input: 1\n\n*\n\nInput: 2\n\n**\n\nInput: 3\nOutput: ***\n");
  EXPECT_NE(verdict_of("lambda n:'***'", few), "accepted");
}

TEST_F(MisreadQuestions, AQuestionThatGivesAnIntegerNeedsNoSignParsed) {
  const std::string rows = "0! = 1\n3! = 6\n4! = 24\n5! = 120\n";
  const std::string factorial = "f=lambda n:n<1or n*f(n-1)";
  EXPECT_EQ(verdict_of(factorial, with_tests("Given an integer, work it out.", rows)), "accepted");
  EXPECT_EQ(verdict_of(factorial, with_tests("", rows)), "undecided: calling");
}

TEST_F(MisreadQuestions, AListOfWordsMayStandForAText) {
  const Words marked = with_tests("", "a b -> a! b!\nc d e -> c! d! e!\nfg h -> fg! h!\n");
  EXPECT_EQ(verdict_of("lambda l:[word+'!'for word in l]", marked), "undecided: comparison");
  EXPECT_EQ(verdict_of("lambda s:s+'!'", marked), "wrong_answer");
}

TEST_F(MisreadQuestions, AFunctionMayTakeTheOnlyItemOfEachList) {
  EXPECT_EQ(verdict_of("lambda n:n+n", question("[1] -> 2\n[4] -> 8\n[7] -> 14\n")), "accepted");
  EXPECT_NE(verdict_of("lambda n:n+n", question("[1] -> 2\n[4, 1] -> 10\n[7] -> 14\n")),
            "accepted");
}

}  // namespace
}  // namespace golfjudge::test
