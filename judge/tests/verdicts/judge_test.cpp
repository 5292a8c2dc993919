// The commands as a user meets them: verdicts, exit codes, JSON and what a terminal shows.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::commands {

using ::testing::StartsWith;
using Commands = OneRoom;

const std::string right_entry = bundled_entry("bagatelle", "accepted/golfed.pl");
const std::string wrong_entry = bundled_entry("bagatelle", "wrong_answer/total-overflows-byte.c");

TEST_F(Commands, SuccessIsOneLineWithTheScore) {
  const Finished finished = golfjudge({"judge", "bagatelle", right_entry});
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, StartsWith("accepted"));
  EXPECT_THAT(finished.out, HasSubstr(count_of(fs::file_size(right_entry) - 1, "byte")));
  EXPECT_EQ(split_lines(finished.out).size(), 1U);
}

TEST_F(Commands, JsonHasTheDocumentedKeysAndTheExamplesComeFirst) {
  const Json result = report({"judge", "bagatelle", right_entry});
  EXPECT_EQ(result["format"], 1);
  EXPECT_EQ(result["challenge"], "bagatelle");
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["language"], "perl");
  EXPECT_EQ(result["bytes"], result["chars"]);
  EXPECT_TRUE(contains(Words{"namespaces", "landlock", "limits-only"},
                       result["isolation"].get<std::string>()));
  ASSERT_GT(result["cases"].size(), 40U);
  const Json& first = result["cases"][0];
  EXPECT_EQ(first.at("name"), "example-1");
  EXPECT_EQ(first.at("verdict"), "accepted");
  EXPECT_EQ(first.at("message"), "");
  for (const char* key : {"wall_ms", "cpu_ms", "peak_kib"}) EXPECT_GT(first.at(key), 0) << key;
}

TEST_F(Commands, ItStopsAtTheFirstFailureInOrderUnlessAllAreWanted) {
  const Json all = report({"judge", "bagatelle", wrong_entry, "--all"})["cases"];
  const auto failure = std::find_if(all.begin(), all.end(),
                                    [](const Json& one) { return one["verdict"] != "accepted"; });
  ASSERT_GT(all.end() - failure, 1);
  for (const char* jobs : {"1", "7"}) {
    const Json cases = report({"judge", "bagatelle", wrong_entry, "--jobs", jobs})["cases"];
    EXPECT_EQ(std::ssize(cases), failure - all.begin() + 1);
    EXPECT_EQ(cases.back()["name"], failure->at("name"));
  }
}

TEST_F(Commands, TheExitStatusMattersOnlyWithAWrongOutputOrStrictExit) {
  EXPECT_EQ(verdict_of(print_small_room + "die"), "accepted");
  EXPECT_EQ(verdict_of(print_small_room + "die", {"--strict-exit"}), "runtime_error");
  EXPECT_EQ(verdict_of("print 1;die"), "runtime_error");
  EXPECT_EQ(verdict_of("print 1;warn"), "wrong_answer");
  EXPECT_EQ(verdict_of(""), "wrong_answer");
}

TEST_F(Commands, AFailureShowsTheInputTheDifferenceAndStderr) {
  const Finished finished = golfjudge(judging(R"(warn"oops\n";print"+-/-+\n|/ \\|\n")"));
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, HasSubstr("  " + small_room));
  EXPECT_THAT(finished.out, HasSubstr("  expected    2 │|/ /|\n"
                                      "    output    2 │|/ \\|\n"
                                      "                    ^\n"));
  EXPECT_THAT(finished.out, HasSubstr("oops"));
}

TEST_F(Commands, AMissingInterpreterIsNotTheEntrysFault) {
  const Finished finished = golfjudge(judging("", {"--interpreter", "no-such-perl", "--json"}));
  EXPECT_EQ(finished.code, 3);
  EXPECT_EQ(finished.json()["verdict"], "unavailable");
  EXPECT_EQ(golfjudge({"judge", "mirror", "--", "./absent"}).code, 3);
}

TEST_F(Commands, ACommandIsJudgedUnscoredWithTheFilesThatItNames) {
  write("my answer", small_room_picture);
  const Json result =
      report({"judge", "mirror", "--tests", "room", "--", "cat", "-u", "my answer"});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_TRUE(result["bytes"].is_null());
}

TEST_F(Commands, TheRerunCommandRunsThatCaseAlone) {
  const std::string awkward = write("it's $(a) name.c", slurp(wrong_entry));
  for (const Words& arguments :
       {Words{"judge", "bagatelle", awkward, "--time-limit", "4"},
        Words{"judge", "bagatelle", "--no-guess", "--", "perl", "-e", "print '9'"},
        Words{"judge", "mirror", write("entry.pl", print_small_room), "--tests", "room", "--fresh",
              "5", "--no-guess"}}) {
    const Json first = report(arguments);
    const Finished again =
        execute({"sh", "-c", replace_all(first.at("replay"), " judge ", " judge --json ")});
    ASSERT_EQ(again.code, 1) << first["replay"] << again.err;
    ASSERT_EQ(again.json()["cases"].size(), 1U);
    EXPECT_EQ(again.json()["cases"][0]["input"], first["cases"].back()["input"]);
  }
}

TEST_F(Commands, ATerminalGetsColourUnlessNoColorIsSetAndAProgressBar) {
  write("room/second.in", small_room);
  const Words arguments = judging("select$a,$a,$a,.12;" + print_small_room, {"--jobs", "1"});
  const auto on_terminal = [&](const Words& settings) {
    const Words command = joined(joined(joined({"env"}, settings), {program}), arguments);
    return execute({"script", "-qec", shell_join(command), "/dev/null"}).out;
  };
  const std::string coloured = on_terminal({"TERM=xterm", "NO_COLOR="});
  EXPECT_THAT(coloured, HasSubstr("\x1b[1;32maccepted"));
  EXPECT_THAT(coloured, HasSubstr("█"));
  const std::string plain = on_terminal({"TERM=xterm", "NO_COLOR=1"});
  EXPECT_THAT(plain, HasSubstr("accepted"));
  EXPECT_THAT(plain, Not(HasSubstr("\x1b")));
  const Finished piped = golfjudge(arguments);
  EXPECT_EQ((piped.out + piped.err).find_first_of("\x1b\r"), std::string::npos);
}

TEST_F(Commands, SolveAndCheckAgreeOnEveryChallenge) {
  for (const std::string challenge : {"bagatelle", "knight", "mirror", "pallets", "robozzle"}) {
    write("case.in", golfjudge({"gen", challenge, "--seed", "3"}).out);
    const Finished solved = golfjudge({"solve", challenge, "case.in"});
    EXPECT_EQ(solved.code, 0);
    write("case.out", solved.out);
    EXPECT_EQ(report({"check", challenge, "case.in", "case.out"})["verdict"], "accepted");
    EXPECT_EQ(golfjudge({"check", challenge, "case.in", "-"}, "").code, 1);
  }
  EXPECT_EQ(golfjudge({"solve", "mirror"}, small_room).out, small_room_picture);
}

TEST_F(Commands, CheckGivesTheCheckersReason) {
  const Finished finished =
      golfjudge({"check", "pallets", testdata() / "pallets/examples/example-c.in", "-"},
                "04,02,01,03,05,06,04,05,02,06,03S,05E");
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, HasSubstr("command 10 (06): square 6 is empty"));
}

TEST_F(Commands, ScoreCountsBytesAndCharactersWithoutTheFinalNewline) {
  const Json score = report({"score", write("entry.rb", "é😀\n")});
  EXPECT_EQ(score["language"], "ruby");
  EXPECT_EQ(score["bytes"], 6);
  EXPECT_EQ(score["chars"], 2);
  EXPECT_EQ(report({"score", "entry.rb", "--count-final-newline"})["bytes"], 7);
}

TEST_F(Commands, ListAndHelpNameWhatThereIs) {
  const std::string listed = golfjudge({"list"}).out;
  for (const char* name : {"bagatelle", "knight", "mirror", "pallets", "robozzle", "python3"}) {
    EXPECT_THAT(listed, HasSubstr(name));
  }
  for (const std::string command :
       {"judge", "fuzz", "regen", "gen", "solve", "check", "score", "list", "doctor"}) {
    EXPECT_THAT(golfjudge({"--help"}).out, HasSubstr("  " + command + " "));
    const Finished help = golfjudge({command, "--help"});
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out, HasSubstr("Examples:\n"));
  }
}

TEST_F(Commands, ThePublishedRubyEntryIsAccepted) {
  const fs::path entry = shared("published-entries/bagatelle.rb");
  if (!fs::exists(entry)) GTEST_SKIP() << entry << " is absent";
  const Json result = report({"judge", "bagatelle", entry});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["bytes"], 97);
}

TEST_F(Commands, ThePublishedPython2EntryIsAccepted) {
  const fs::path entry = shared("published-entries/bagatelle.py");
  if (!fs::exists(entry)) GTEST_SKIP() << entry << " is absent";
  if (!has_language("python2")) GTEST_SKIP() << "Python 2 is not installed";
  const Json result = report({"judge", "bagatelle", entry, "--lang", "python2"});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["bytes"], 159);
}

}  // namespace golfjudge::test::commands
