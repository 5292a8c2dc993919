// Faults that users of other judges have reported, about output, limits and processes.

#include <sched.h>

#include <set>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::faults {

using Faults = OneRoom;

bool has_control_characters(std::string_view text) {
  return std::ranges::any_of(text,
                             [](unsigned char c) { return (c < ' ' && c != '\n') || c == 127; });
}

TEST_F(Faults, ADiffShowsInvisibleCharacters) {
  EXPECT_THAT(golfjudge(judging(R"(print"+-/\xe2\x80\x8b-+")")).out, HasSubstr("+-/\\u200b-+"));
  EXPECT_THAT(golfjudge(judging(R"(print"+-\t/\0-+")")).out, HasSubstr("+-\\t/\\x00-+"));
}

TEST_F(Faults, ControlCharactersNeverReachTheTerminal) {
  const std::string noisy = R"($_="\e[2J\a\r\x7f\xc2\x9b1";print;warn;)";
  write("noisy\x1b.pl", noisy);
  write("noisy.c", "#error \x1b[2J");
  for (const std::string challenge : {"bagatelle", "knight", "mirror", "pallets", "robozzle"}) {
    for (const Words& arguments :
         {Words{"judge", challenge, "noisy\x1b.pl", "--no-guess"},
          Words{"judge", challenge, "noisy.c"},
          Words{"fuzz", challenge, "noisy\x1b.pl", "--no-guess", "--seed", "1"}}) {
      const Finished finished = golfjudge(arguments);
      EXPECT_EQ(finished.code, 1);
      EXPECT_FALSE(has_control_characters(finished.out + finished.err)) << finished.out;
      EXPECT_THAT(finished.out, Not(HasSubstr("\xc2\x9b")));
    }
  }
  EXPECT_FALSE(has_control_characters(golfjudge({"solve", "mirror"}, "5 4 2 0 \x1b[2J").err));
}

TEST_F(Faults, CrlfOutputPassesOnEveryChallenge) {
  for (const std::string challenge : {"bagatelle", "knight", "mirror", "pallets", "robozzle"}) {
    const std::string input = golfjudge({"gen", challenge, "--seed", "1"}).out;
    write(challenge + "/case.in", input);
    write("answer",
          replace_all(golfjudge({"solve", challenge}, input).out, "\n", " \r\n") + "\r\n");
    EXPECT_EQ(report({"judge", challenge, "--tests", challenge, "--", "cat", "answer"})["verdict"],
              "accepted")
        << challenge;
  }
}

TEST_F(Faults, APictureFailsWhenOnlyItsSpacingDiffers) {
  for (const std::string& picture :
       {replace_all(small_room_picture, "\n", " "), replace_all(small_room_picture, "\n", "\n\n"),
        replace_all(small_room_picture, " ", "  "), " " + small_room_picture,
        "\n" + small_room_picture}) {
    EXPECT_EQ(golfjudge({"check", "mirror", "room/small.in", "-"}, picture).code, 1) << picture;
  }
}

TEST_F(Faults, OutputThatIsNotUtf8GetsAVerdictAndValidJson) {
  const Json result = judged(R"(print"\xff\xc3";print STDERR"\xed\xa0\x80")");
  EXPECT_EQ(result["verdict"], "wrong_answer");
  EXPECT_THAT(result["cases"][0]["output"].get<std::string>(), HasSubstr("\uFFFD"));
}

TEST_F(Faults, TheFirstDifferenceIsShownEvenOnLine1000) {
  write("tall/room.in", "3 1200 1 0 /\n");
  std::string picture = golfjudge({"solve", "mirror", "tall/room.in"}).out;
  picture.at(999 * 4 + 1) = '?';
  write("answer", picture);
  const Words arguments{"judge", "mirror", "--tests", "tall", "--no-guess", "--", "cat", "answer"};
  EXPECT_THAT(golfjudge(arguments).out, HasSubstr("output 1000 │|?|"));
  const Json difference = report(arguments)["cases"][0]["difference"];
  EXPECT_EQ(difference["line"], 1000);
  EXPECT_EQ(difference["column"], 2);
}

TEST_F(Faults, ARightAnswerFollowedByAHangFails) {
  for (const std::string hang : {"sleep 20", "close STDOUT;sleep 20", "1while time<$^T+20"}) {
    const Json result = judged(print_small_room + hang, {"--time-limit", "0.2"});
    EXPECT_EQ(result["verdict"], "time_limit") << hang;
    EXPECT_THAT(result["message"].get<std::string>(), HasSubstr("--time-limit"));
  }
}

TEST_F(Faults, ARightAnswerFollowedByTooMuchWhiteSpaceFails) {
  EXPECT_EQ(verdict_of(print_small_room + "print$/x1e6", {"--output-limit", "1"}), "accepted");
  EXPECT_EQ(verdict_of(print_small_room + "print$/x2e6", {"--output-limit", "1"}), "output_limit");
}

TEST_F(Faults, AFloodOfOutputIsStoppedAndLittleOfItIsKept) {
  const Finished finished =
      golfjudge(judging("print'y'x1e6 for 1..300;warn'finished'", {"--json"}));
  EXPECT_EQ(finished.json()["verdict"], "output_limit");
  EXPECT_EQ(finished.json()["cases"][0]["stderr"], "");
  EXPECT_LT(finished.out.size(), 2U << 20);
}

TEST_F(Faults, StderrIsDrainedAndItsEndIsKept) {
  const std::string flood = "print STDERR 'e'x3e6,'the end';";
  EXPECT_EQ(verdict_of(flood + print_small_room, {"--output-limit", "1"}), "accepted");
  const std::string kept = judged(flood)["cases"][0]["stderr"];
  EXPECT_TRUE(kept.ends_with("the end"));
  EXPECT_LT(kept.size(), 100'000U);
}

TEST_F(Faults, AChildThatKeepsStdoutOpenMakesNobodyLateAndIsEnded) {
  EXPECT_EQ(verdict_of(take_title() + "fork or sleep(20),exit;" + print_small_room), "accepted");
  EXPECT_EQ(processes_titled(title()), 0);
}

TEST_F(Faults, ClearingUpIsNotCountedAsTheEntrysTime) {
  write("room/second.in", small_room);
  const std::string litter = "open F,'>',$_ for 1..500;fork or sleep(20),exit for 1..30;";
  EXPECT_EQ(verdict_of(litter + print_small_room, {"--time-limit", "1", "--jobs", "1"}),
            "accepted");
}

TEST_F(Faults, ABusyProcessorMakesNobodyLate) {
  // Twelve cases share one core. Each needs under half its limit, in short-lived children.
  for (int copy = 1; copy < 12; ++copy) write("room/" + std::to_string(copy) + ".in", small_room);
  const std::string work =
      "use Time::HiRes qw(clock_gettime CLOCK_PROCESS_CPUTIME_ID);for(1..20){"
      "fork?wait:do{1while clock_gettime(CLOCK_PROCESS_CPUTIME_ID)<.005;exit}}";
  const Finished finished =
      execute(joined({"taskset", "-c", std::to_string(sched_getcpu()), program},
                     judging(work + print_small_room, {"--time-limit", "0.7", "--jobs", "12"})));
  EXPECT_EQ(finished.code, 0) << finished.out;
}

TEST_F(Faults, AnUnreadInputNeitherBlocksTheJudgeNorCountsAsMemory) {
  std::string board;
  for (int row = 0; row < 100'000; ++row) board += "|                    |\n";
  write("large/board.in", board + "----------------------\n\n7\n");
  const Finished finished = golfjudge(
      {"judge", "bagatelle", "--tests", "large", "--memory-limit", "4", "--", "echo", "7"});
  EXPECT_EQ(finished.code, 0) << finished.out;
}

TEST_F(Faults, EveryCheckerSurvivesJunkAndHugeNumbers) {
  std::string bytes;
  for (int i = 0; i < 4096; ++i) bytes += static_cast<char>(i * 37);
  for (const std::string challenge : {"bagatelle", "knight", "mirror", "pallets", "robozzle"}) {
    write("case.in", golfjudge({"gen", challenge, "--seed", "1"}).out);
    for (const std::string& junk :
         {bytes, std::string(100'000, '9'), std::string(100'000, '['), std::string("-1 -1 -1"),
          std::string("4294967296 18446744073709551616 9"), std::string("\xff\xfe\x00\xd8", 4)}) {
      const Finished finished = golfjudge({"check", challenge, "case.in", "-", "--json"}, junk);
      EXPECT_EQ(finished.code, 1) << challenge << ": " << junk.substr(0, 40);
      EXPECT_LT(finished.json()["message"].get<std::string>().size(), 1000U);
    }
  }
}

TEST_F(Faults, CtrlCEndsEveryEntryAndGivesNoVerdict) {
  write("room/second.in", small_room);
  const pid_t judge =
      start(joined({program}, judging(take_title() + "$SIG{INT}=$SIG{TERM}='IGNORE';fork;sleep 30",
                                      {"--json", "--jobs", "2", "--time-limit", "60"})));
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 4; }));
  kill(judge, SIGINT);
  const Finished finished = finish(judge);
  EXPECT_EQ(finished.code, 128 + SIGINT);
  EXPECT_EQ(outcome_of(finished.json()), "undecided: interrupted");
  EXPECT_EQ(processes_titled(title()), 0);
}

TEST_F(Faults, NearbySeedsGiveUnlikeCases) {
  for (const std::string challenge : {"bagatelle", "knight", "mirror", "pallets", "robozzle"}) {
    std::set<std::string> inputs;
    for (int seed = 1; seed <= 10; ++seed) {
      inputs.insert(
          golfjudge({"gen", challenge, "--seed", std::to_string(seed), "--size", "80"}).out);
    }
    EXPECT_GE(inputs.size(), 9U) << challenge;
  }
}

TEST_F(Faults, WhereNamespacesAreRefusedLandlockIsUsed) {
  if (report(judging("", {"--isolation", "landlock"})).contains("error")) {
    GTEST_SKIP() << "this system has no Landlock";
  }
  // Two tight containers: one that allows no further namespace, and root with no capability.
  const Words confined{
      "unshare", "-Ur", "sh", "-c", "echo 0 >/proc/sys/user/max_user_namespaces && exec \"$@\"",
      "sh"};
  const Words powerless{"setpriv", "--bounding-set=-all", "--inh-caps=-all"};
  const std::string secret = write("secret", "private");
  const Words arguments =
      joined({program}, judging("die if open F,'" + secret + "';" + print_small_room, {"--json"}));
  if (execute(joined(confined, {"true"})).code != 0) GTEST_SKIP() << "no container can be made";
  const Finished demanded =
      execute(joined(joined(confined, arguments), {"--isolation=namespaces"}));
  EXPECT_EQ(demanded.code, 3);
  EXPECT_THAT(demanded.err, HasSubstr("--isolation namespaces is not possible here"));
  for (const Words& container : {confined, joined(confined, powerless)}) {
    const Json result = execute(joined(container, arguments)).json();
    EXPECT_EQ(result.at("isolation"), "landlock");
    EXPECT_EQ(result.at("verdict"), "accepted");
  }
}

}  // namespace golfjudge::test::faults
