#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::fuzzing {

using Fuzz = OneRoom;

const std::string right_entry = bundled_entry("bagatelle", "accepted/golfed.c");
const std::string wrong_entry = bundled_entry("bagatelle", "wrong_answer/total-overflows-byte.c");

// A right bagatelle entry in Perl. The input's lines are left in @b, and the total in $s.
std::string right_perl() { return slurp(bundled_entry("bagatelle", "accepted/golfed.pl")) + ";"; }

TEST_F(Fuzz, ARightEntryPassesAndTheReportSaysWhatWasTried) {
  const Words arguments{"fuzz", "bagatelle", right_entry, "--cases", "300"};
  const Json result = report(arguments);
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["cases_run"], 300);
  EXPECT_GT(result["distinct_cases"], 250);
  EXPECT_FALSE(result.contains("counterexample"));
  EXPECT_NE(result.at("seed"), report(arguments).at("seed"));
  const Finished finished = golfjudge(joined(arguments, {"--seed", "5"}));
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, HasSubstr("seed 5"));
  EXPECT_THAT(finished.out, HasSubstr("covered"));
}

TEST_F(Fuzz, SecondsEndARun) {
  const Json result = report({"fuzz", "bagatelle", right_entry, "--seconds", "0.1"});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_GT(result["cases_run"], 0);
}

TEST_F(Fuzz, TheCounterexampleIsTheSameAtAnyJobCountAndWhenReplayed) {
  const Words arguments{"fuzz", "bagatelle", wrong_entry, "--seed", "7", "--cases", "1000"};
  const Json first = report(joined(arguments, {"--jobs", "1"}));
  const Json& found = first.at("counterexample");
  EXPECT_EQ(found.at("expected"), "128\n");
  EXPECT_EQ(trim(found.at("output").get<std::string>()), "-128");
  EXPECT_EQ(found.at("minimal"), true);
  const std::string replay = first.at("replay");
  for (const Json& other :
       {report(joined(arguments, {"--jobs", "2"})), report(joined(arguments, {"--jobs", "9"})),
        execute({"sh", "-c", replay + " --json"}).json()}) {
    EXPECT_EQ(other.at("counterexample")["input"], found["input"]);
    EXPECT_EQ(other["cases_run"], first["cases_run"]);
  }
}

TEST_F(Fuzz, AStarNoticedLateShrinksToOneStarAndOneInstruction) {
  const std::string input =
      report({"fuzz", "robozzle",
              bundled_entry("robozzle", "wrong_answer/last-star-noticed-late.py"), "--seed", "1",
              "--cases", "1000"})
          .at("counterexample")["input"];
  EXPECT_EQ(std::ranges::count(input, '*'), 1);
  EXPECT_EQ(split_lines(input).back(), "_F|||||");
}

TEST_F(Fuzz, ATableOfStoredAnswersFailsFreshCases) {
  std::string table = "undef$/;%t=(";
  for (const char* folder : {"examples", "cases"}) {
    for (fs::path file : files_in(testdata() / "bagatelle" / folder)) {
      if (file.extension() != ".in") continue;
      table += "'" + replace_all(slurp(file), "\\", "\\\\") + "',";
      table += slurp(file.replace_extension(".out")) + ",";
    }
  }
  write("table.pl", table + ");print$t{<STDIN>.''}");
  EXPECT_EQ(report({"judge", "bagatelle", "table.pl"})["verdict"], "accepted");
  EXPECT_EQ(report({"judge", "bagatelle", "table.pl", "--fresh", "20"})["verdict"], "wrong_answer");
}

TEST_F(Fuzz, AFlakyEntryIsCalledFlaky) {
  // With no isolation it can count its runs in a file, and it is wrong just once.
  const std::string count = "open F,'>>','" + path("runs").string() + "';syswrite F,1;";
  write("flaky.pl", right_perl() + count + "print 0 if 12==-s F");
  const Json result = report({"fuzz", "bagatelle", "flaky.pl", "--seed", "1", "--cases", "50",
                              "--cold", "--jobs", "1", "--isolation", "limits-only"});
  EXPECT_EQ(result["verdict"], "wrong_answer");
  EXPECT_EQ(result.at("counterexample")["flaky"], true);
}

TEST_F(Fuzz, ShrinkingATimeoutTakesABoundedNumberOfThem) {
  const std::string count = "open F,'>>','" + path("hangs").string() + "';syswrite F,1;";
  write("slow.pl", right_perl() + "if($s>200){" + count + "sleep 20}");
  const Json result =
      report({"fuzz", "bagatelle", "slow.pl", "--seed", "1", "--cases", "1000", "--cold", "--jobs",
              "1", "--time-limit", "0.1", "--no-guess", "--isolation", "limits-only"});
  EXPECT_EQ(result["verdict"], "time_limit");
  EXPECT_GT(result.at("counterexample")["shrink_steps"], 0);
  EXPECT_GT(std::stoi(result["counterexample"]["expected"].get<std::string>()), 200);
  EXPECT_LE(fs::file_size(path("hangs")), 40U);
}

TEST_F(Fuzz, ShrinkingKeepsTheKindOfFailure) {
  write("both.pl", "@all=<>;die if@all>12;print-1");
  write("tall/board.in",
        golfjudge({"gen", "bagatelle", "--seed", "1", "--size", "100", "--family", "fullest"}).out);
  const Json found =
      report({"judge", "bagatelle", "both.pl", "--tests", "tall", "--shrink", "--no-guess"})
          .at("counterexample");
  EXPECT_EQ(found["verdict"], "runtime_error");
  EXPECT_EQ(split_lines(found["input"].get<std::string>()).size(), 13U);
}

TEST_F(Fuzz, SavedFilesAreReadByJudge) {
  const Json result =
      report({"fuzz", "bagatelle", wrong_entry, "--seed", "7", "--save", "new/found"});
  EXPECT_EQ(result.at("counterexample")["input"], slurp(path("new/found/counterexample.in")));
  EXPECT_EQ(golfjudge({"judge", "bagatelle", wrong_entry, "--tests", "new/found"}).code, 1);
  EXPECT_EQ(golfjudge({"judge", "bagatelle", right_entry, "--tests", "new/found"}).code, 0);
  EXPECT_EQ(golfjudge({"fuzz", "bagatelle", wrong_entry, "--save", "room/small.in"}).code, 2);
}

TEST_F(Fuzz, AKeptCaseIsJudgedFromThenOnAndSurvivesRegen) {
  const std::string copy = copy_build(path("build"), "bagatelle");
  const Words keep{copy, "fuzz", "bagatelle", wrong_entry, "--seed", "7", "--keep"};
  EXPECT_EQ(execute(keep).code, 1);
  EXPECT_EQ(execute(keep).code, 1);
  EXPECT_EQ(execute({copy, "regen", "bagatelle"}).code, 0);
  EXPECT_EQ(files_in(path("build/data/testdata/bagatelle/regressions")).size(), 2U);
  const Json cases = execute({copy, "judge", "bagatelle", wrong_entry, "--json"}).json()["cases"];
  EXPECT_THAT(cases.back()["name"].get<std::string>(), ::testing::StartsWith("kept-"));
}

TEST_F(Fuzz, CtrlCReportsTheBestFoundSoFar) {
  // Wrong on tall boards. It then stalls on the first short one that shrinking tries.
  const std::string failed = "'" + path("failed").string() + "'";
  write("entry.pl", right_perl() + "if(@b>40){open F,'>'," + failed + ";print 0}elsif(-e" + failed +
                        "){" + take_title() + "sleep 20}");
  const pid_t judge =
      start({program, "fuzz", "bagatelle", "entry.pl", "--seed", "1", "--cases", "1000", "--cold",
             "--jobs", "1", "--isolation", "limits-only", "--json"});
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 1; }));
  kill(judge, SIGINT);
  const Finished finished = finish(judge);
  EXPECT_EQ(finished.code, 1);
  EXPECT_EQ(finished.json()["interrupted"], true);
  EXPECT_EQ(finished.json().at("counterexample")["verdict"], "wrong_answer");
  EXPECT_EQ(finished.json()["counterexample"]["minimal"], false);
  EXPECT_EQ(processes_titled(title()), 0);
}

TEST_F(Fuzz, CtrlCBeforeAnyFailureAcceptsNothingAndGivesTheSeed) {
  write("entry.pl", right_perl() + "if(@b>40){" + take_title() + "sleep 20}");
  const pid_t judge = start({program, "fuzz", "bagatelle", "entry.pl", "--seed", "1", "--cases",
                             "1000", "--time-limit", "60", "--json"});
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) > 0; }));
  kill(judge, SIGINT);
  const Finished finished = finish(judge);
  EXPECT_EQ(finished.code, 128 + SIGINT);
  EXPECT_EQ(outcome_of(finished.json()), "undecided: interrupted");
  EXPECT_EQ(finished.json()["seed"], 1);
}

}  // namespace golfjudge::test::fuzzing
