// `show` in a terminal, and the files of --html and --junit as text. Pages are opened in
// pages_test.cpp.

#include <csignal>
#include <thread>

#include "judge/tests/harness.hpp"
#include "reference/core/encoding.hpp"

namespace golfjudge::test::pictures {

using ::testing::AllOf;
using ::testing::EndsWith;

std::string example(const std::string& challenge, const std::string& name) {
  return testdata() / challenge / "examples" / (name + ".in");
}

int occurrences(const std::string& text, const std::string& part) {
  return static_cast<int>((text.size() - replace_all(text, part, "").size()) / part.size());
}

class Show : public Cli {
 protected:
  Finished show(const std::string& challenge, const std::string& input, const std::string& output,
                const Words& options = {}) const {
    Words arguments{"show", challenge, write("case.in", input), write("case.out", output)};
    append(arguments, options);
    return golfjudge(arguments);
  }

  Words on_a_terminal(const std::string& arguments) const {
    return {"script", "-qefc",
            "stty cols 80 rows 24; echo $$ >pid; unset NO_COLOR; TERM=xterm exec " +
                shell_quote(program) + " show " + arguments,
            "/dev/null"};
  }
};

TEST_F(Show, DrawsTheBeamAsTheAnswerDoes) {
  const Finished shown = golfjudge({"show", "mirror", "-"}, "9 6 2 0 /");
  EXPECT_EQ(shown.code, 0);
  const std::string answer = golfjudge({"solve", "mirror"}, "9 6 2 0 /").out;
  EXPECT_THAT(shown.out, HasSubstr(trim_end(replace_all("\n" + answer, "\n", "\n  "))));
  EXPECT_THAT(shown.out, Not(HasSubstr("\x1b")));
}

TEST_F(Show, MarksEveryWrongTileOfARoom) {
  const Finished shown = show("mirror", "4 3 1 0 \\", "+\\-+\n|/ |\n+--+x\n");
  EXPECT_EQ(shown.code, 1);
  EXPECT_THAT(shown.out, HasSubstr("  +\\-+\n  |XX|\n  +--X\n"));
}

TEST_F(Show, FollowsABallPastAPin) {
  const std::string empty = "|                    |\n";
  const Finished shown =
      show("bagatelle",
           empty + "|  \\                 |\n" + empty + std::string(22, '-') + "\n\n2\n", "2");
  EXPECT_THAT(shown.out,
              AllOf(HasSubstr("|  ·                 |"), HasSubstr("|  \\·                |"),
                    HasSubstr("|012o4567899876543210|"), HasSubstr("The total of 1 ball is 3"),
                    HasSubstr("'2'")));
}

TEST_F(Show, GivesTheRobotsRoutinesAndCallStack) {
  Words rows(12, std::string(16, '#'));
  rows[0].replace(0, 3, "..*");
  rows.resize(24, std::string(16, 'R'));
  const Finished shown = show("robozzle", join_lines(rows) + "0 0 0\n_F_2|gL_F||||\n", "0");
  EXPECT_THAT(shown.out, AllOf(HasSubstr("r> r  r*"), HasSubstr("r· r· X>"), HasSubstr("gL [_F]"),
                               HasSubstr("Call stack  1.2 [2.2]"), HasSubstr("the answer is 1")));
}

TEST_F(Show, NumbersTheKnightsPathInItsStyleAndMarksAnIllegalMove) {
  const std::string board = "###\n###\n###\n";
  EXPECT_THAT(show("knight", board, "1 0 3 7").out,
              HasSubstr("   . X1  .\n   .  .  .\n   .  .  2\n"));
  EXPECT_THAT(show("knight", board, "1 0 1", {"--style", "row-col"}).out,
              HasSubstr("   .  . X2\n   1  .  .\n"));
}

TEST_F(Show, StopsThePalletsAtTheFirstIllegalMove) {
  const Finished shown = show("pallets", "2 2\n1\n", "3E 2S 1S");
  EXPECT_EQ(shown.code, 1);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("  @1  2\n   3  D\n"), HasSubstr("  @1 X2\n   .  3\n"),
                               HasSubstr("command 2 (2S)")));
}

TEST_F(Show, TurnsTheWarehouseForAnEntryWhoseDoorIsFirst) {
  EXPECT_THAT(show("pallets", "2 2\n3\n", "2W", {"--style", "door-first"}).out,
              AllOf(HasSubstr("   D @2\n   3  4\n"), HasSubstr("accepted")));
}

TEST_F(Show, SaysWhenAPictureIsCutAndKeepsTheFaultInIt) {
  std::string output = golfjudge({"solve", "mirror"}, "500 400 1 0 \\").out;
  output[350 * 501 + 450] = '?';
  const Finished shown = show("mirror", "500 400 1 0 \\", output);
  EXPECT_THAT(shown.out,
              AllOf(HasSubstr("columns 300 to 499 and rows 200 to 399"), HasSubstr("cut to fit")));
  EXPECT_EQ(occurrences(shown.out, "X"), 2) << "one in the picture and one in its key";
}

TEST_F(Show, JudgesMovesBeyondThoseThatItDraws) {
  std::string moves;
  for (int i = 0; i < 2'000'001; ++i) moves += "3,4,";
  const Finished shown = show("pallets", "2 2\n1\n", moves + "1");
  EXPECT_THAT(shown.out, AllOf(HasSubstr("the first 4,000,000 of 4,000,002 legal moves"),
                               HasSubstr("command 4,000,003"), Not(HasSubstr("X"))));
}

TEST_F(Show, DrawsAnyBytesAsAnOutputWithoutObeyingThem) {
  for (const auto& [challenge, name] : {std::pair("bagatelle", "example-1"),
                                        {"mirror", "example-1"},
                                        {"robozzle", "example-1"},
                                        {"knight", "example-1"},
                                        {"pallets", "worked"}}) {
    for (const std::string output : {"", "\x1b[2J\xff\n\n9999999999999 -1"}) {
      const Finished shown = show(challenge, slurp(example(challenge, name)), output);
      EXPECT_EQ(shown.code, 1) << challenge << shown.err;
      EXPECT_THAT(shown.out, AllOf(HasSubstr("Step "), Not(HasSubstr("\x1b"))));
      EXPECT_TRUE(is_utf8(shown.out));
    }
  }
}

TEST_F(Show, ShowsAHostsOwnChallengeAsText) {
  ASSERT_EQ(golfjudge({"new", "own"}).code, 0);
  const std::string input = golfjudge({"gen", "./own", "--seed", "1"}).out;
  const Finished shown =
      golfjudge({"show", "./own", "-", "--animate", "--html", "own.html"}, input);
  EXPECT_EQ(shown.code, 0) << shown.err;
  EXPECT_THAT(shown.out, AllOf(HasSubstr(split_lines(input).at(0)), HasSubstr("Answer")));
  EXPECT_THAT(slurp(path("own.html")),
              AllOf(HasSubstr(split_lines(input).at(0)), Not(HasSubstr("<script"))));
}

TEST_F(Show, RefusesBadArguments) {
  EXPECT_THAT(golfjudge({"show", "mirror", "-", "-"}).err, HasSubstr("can't both be stdin"));
  EXPECT_THAT(golfjudge({"show", "mirror", "-"}, "2 2").err, HasSubstr("stdin: line 1"));
  const Finished shown = show("pallets", "2 2\n3\n", "3E", {"--html", "case.out"});
  EXPECT_EQ(shown.code, 2);
  EXPECT_EQ(slurp(path("case.out")), "3E");
}

TEST_F(Show, AnimatesAsAFewPlainFramesOnAPipe) {
  const Finished shown = golfjudge({"show", "pallets", "-", "--animate"}, "5 5\n1\n");
  EXPECT_EQ(occurrences(shown.out, "Step "), 12);
  EXPECT_THAT(shown.out,
              AllOf(HasSubstr("Step 0 of 29"), HasSubstr("Step 29 of 29"), Not(HasSubstr("\x1b"))));
}

TEST_F(Show, LeavesTheLastFrameOnATerminal) {
  write("case.in", "100 100\n1\n");
  const Finished shown = execute(on_a_terminal("pallets case.in --speed 5000"));
  EXPECT_EQ(shown.code, 0);
  EXPECT_THAT(shown.out.substr(shown.out.find("\x1b[?25h")), HasSubstr("Step 789 of 789"));
}

TEST_F(Show, RestoresTheCursorAfterCtrlC) {
  write("case.in", "5 5\n1\n");
  write(".out", "");
  const pid_t terminal = start(on_a_terminal("pallets case.in --speed 1"));
  for (int tries = 0; tries < 2000 && occurrences(slurp(path(".out")), "Step ") == 0; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(kill(std::stoi(slurp(path("pid"))), SIGINT), 0);
  const Finished shown = finish(terminal);
  EXPECT_EQ(shown.code, 130);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("\x1b[?25l"), EndsWith("\x1b[?1049l\x1b[?25h")));
}

class ReportFiles : public Cli {
 protected:
  // The suite's counts, then each test that did not pass, as read by a real XML parser.
  std::string parsed_junit() const {
    const Finished parsed = execute({"python3", "-c", R"(
from xml.etree import ElementTree
suite = ElementTree.parse("report.xml").find("testsuite")
print(len(suite.findall("testcase")), *map(suite.get, ["tests", "failures", "errors"]))
for test in suite.iter("testcase"):
    for fault in test:
        print(test.get("name"), fault.tag, fault.get("type"), fault.text)
)"});
    EXPECT_EQ(parsed.err, "");
    return parsed.out;
  }
};

TEST_F(ReportFiles, JunitHasATestForEachCaseAndKeepsOutputAsText) {
  write("cases/right.in", "2 2\n3\n");
  write("cases/wrong.in", "2 2\n2\n");
  write("a<&\">\xff.pl", R"(<>;print <>==3?"3E":"]]></failure>\0\xff\xef\xbf\xbf\xed\xa0\x80&")");
  const Finished judged = golfjudge({"judge", "pallets", "a<&\">\xff.pl", "--tests", "cases",
                                     "--all", "--no-guess", "--junit", "report.xml"});
  EXPECT_EQ(judged.code, 1) << judged.err;
  EXPECT_THAT(parsed_junit(), AllOf(HasSubstr("2 2 1 0\nwrong failure wrong_answer"),
                                    HasSubstr(R"(]]></failure>\x00\xff\uffff\xed\xa0\x80&)")));
}

TEST_F(ReportFiles, JunitNeverPassesAnEntryThatWasNotJudged) {
  golfjudge({"judge", "mirror", write("a.c", "?"), "--junit", "report.xml"});
  EXPECT_THAT(parsed_junit(), HasSubstr("1 1 1 0\nentry failure compile_error"));
  golfjudge({"judge", "mirror", write("a.pl", "1"), "--interpreter", "/no/perl", "--junit",
             "report.xml"});
  EXPECT_THAT(parsed_junit(), HasSubstr(" error unavailable"));
}

TEST_F(ReportFiles, FuzzRankAndMergeWriteBoth) {
  const Words files{"--junit", "report.xml", "--html", "report.html"};
  const auto expect_files = [&](Words arguments, const std::string& test) {
    fs::remove(path("report.xml"));
    fs::remove(path("report.html"));
    append(arguments, files);
    golfjudge(arguments);
    EXPECT_THAT(parsed_junit(), HasSubstr("1 1 1 0\n" + test + " failure wrong_answer"));
    EXPECT_THAT(slurp(path("report.html")), AllOf(HasSubstr("<figure"), HasSubstr("print 0")));
  };
  write("entries/zero.pl", "print 0");
  const Words fuzz{"fuzz",    "bagatelle", "entries/zero.pl", "--seed", "1",
                   "--cases", "50",        "--no-guess"};
  expect_files(fuzz, "fuzz");
  expect_files({"rank", "bagatelle", "entries", "--cases", "0"}, "zero.pl");
  Words shard = fuzz;
  append(shard, {"--shard", "1/1", "--json"});
  expect_files({"merge", write("shard.json", golfjudge(shard).out)}, "fuzz");
}

TEST_F(ReportFiles, AFileThatCannotBeWrittenCostsNothingElse) {
  write("cases/one.in", "2 2\n3\n");
  const Finished judged =
      golfjudge({"judge", "pallets", write("a.pl", "print 3"), "--tests", "cases", "--json",
                 "--junit", "cases", "--html", "report.html"});
  EXPECT_EQ(judged.code, 2);
  EXPECT_EQ(judged.json()["verdict"], "accepted");
  EXPECT_THAT(judged.err, HasSubstr("--junit: can't write cases"));
  EXPECT_THAT(slurp(path("report.html")), HasSubstr("1 of 1 case passed"));
}

TEST_F(ReportFiles, AnOutputThatTheReportCutIsNotBlamedForEndingEarly) {
  write("cases/one.in", "2 2\n1\n");
  golfjudge({"judge", "pallets", write("a.pl", R"(print "3E,4W,"x200000,"1S")"), "--tests", "cases",
             "--no-guess", "--html", "report.html"});
  const std::string page = slurp(path("report.html"));
  EXPECT_THAT(page, AllOf(HasSubstr("command 400,001"), HasSubstr("only the start of the output")));
  EXPECT_EQ(occurrences(page, R"("faults":[])"), 2) << "the entry's picture and the reference's";
}

}  // namespace golfjudge::test::pictures
