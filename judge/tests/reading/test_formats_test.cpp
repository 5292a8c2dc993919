// The same tests in each form that they are saved, piped or printed in.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::test_formats {

class TestFormats : public Cli {};

TEST_F(TestFormats, JsonIsReadAsJsonWhateverItIsCalled) {
  const std::string block = "```\n1, 2 -> 3\n4, 5 -> 9\n```\n";
  const std::string first = R"({"output": 3, "input": [1, 2]})";
  const std::string second = R"({"input": [4, 5], "output": 9})";
  const std::string list = "[\n  " + first + ",\n  " + second + "\n]\n";
  const Words texts{list, "[" + first + "," + second + "]", first + "\n" + second,
                    "{\n \"cases\": " + list + "}"};
  for (const std::string& text : texts) {
    EXPECT_EQ(golfjudge({"cases", "-", "--markdown"}, text).out, block) << text;
    for (const char* name : {"a.json", "a.jsonl", "a.txt", "a"})
      EXPECT_EQ(golfjudge({"cases", write(name, text), "--markdown"}).out, block) << name << text;
  }
  EXPECT_THAT(golfjudge({"cases", "-"}, "[" + first + ",\n{oops").err, HasSubstr("line 2"));
}

TEST_F(TestFormats, AnInputThatIsAnObjectDoesNotMakeJsonOfATable) {
  const std::string rows = "{\"input\": 1} -> 2\n{\"input\": 3} -> 4\n";
  EXPECT_EQ(golfjudge({"cases", "-", "--markdown"}, rows).out, "```\n" + rows + "```\n");
}

TEST_F(TestFormats, AnEmptyLastColumnIsNotTheAnswer) {
  write("a.csv", "a,b,sum,\n1,2,3,\n4,5,9,\n7,1,8,\n");
  EXPECT_EQ(report({"judge", "a.csv", write("right.py", "lambda a,b:a+b")})["verdict"], "accepted");
  EXPECT_EQ(report({"judge", "a.csv", write("wrong.py", "lambda a,b:a*b-7")})["verdict"],
            "wrong_answer");
}

TEST_F(TestFormats, GeneratedFilesReadBackFromEachPrintedForm) {
  write("own/challenge.toml",
        "reference = 'reference.py'\ninput = 'n: int(2..9); l: list(int(0..9), 3)'\n");
  const std::string reference = write("own/reference.py", "lambda n,l:[n*x for x in l]");
  ASSERT_EQ(golfjudge({"gen", "own", "--count", "3", "--seed", "1", "--out", "made"}).code, 0);
  const std::string block = golfjudge({"cases", "made", "--markdown"}).out;
  for (const std::string& printed :
       {write("a.md", block), write("a.json", golfjudge({"cases", "made", "--json"}).out)}) {
    EXPECT_EQ(golfjudge({"cases", printed, "--markdown"}).out, block) << printed;
    EXPECT_EQ(report({"judge", printed, reference})["verdict"], "accepted") << printed;
  }
}

}  // namespace golfjudge::test::test_formats
