#include <fstream>

#include "judge/tests/serving.hpp"

namespace golfjudge::test::watching {

class Watch : public Cli {
 protected:
  Watch() { write("tests.txt", doubling_tests); }

  // Gives the first report.
  Json watch(const Words& arguments) {
    watcher.reset();
    fs::remove(path("watch.log"));
    seen_ = 0;
    watcher.emplace(start(Started::with_log(
                        "watch.log", joined(joined({program}, arguments), {"--watch", "--json"}))),
                    path("watch.log"));
    return next();
  }

  Json next() { return Json::parse(watcher->line(seen_++)); }

  // By renaming a new file, as many editors do.
  Json save(const std::string& name, const std::string& text) {
    write(name, text);
    return next();
  }

  std::optional<Started> watcher;

 private:
  int seen_ = 0;
};

TEST_F(Watch, FollowsEachSaveAndKeepsWhatPasses) {
  write("a.pl", "print 2*<>");
  EXPECT_EQ(watch({"judge", "tests.txt", "a.pl"})["watch"]["change"], nullptr);
  const Json shorter = save("a.pl", "say<>*2");
  EXPECT_EQ(shorter["watch"]["change"], -3);

  std::ofstream(path("a.pl")) << "say 2";
  const Json wrong = next();
  EXPECT_EQ(wrong["verdict"], "wrong_answer");
  EXPECT_EQ(wrong["watch"]["kept"], nullptr);
  EXPECT_EQ(wrong["watch"]["best"], shorter["watch"]["kept"]);
  EXPECT_EQ(slurp(path(wrong["watch"]["best"])), "say<>*2");
  EXPECT_EQ(files_in(path(".golfjudge-versions/a.pl")).size(), 2);

  EXPECT_TRUE(save("tests.txt", "nothing to read").contains("error"));
  EXPECT_EQ(save("tests.txt", "1 -> 2\n5 -> 2\n")["verdict"], "accepted");
  EXPECT_EQ(watcher->interrupt(), 130);
}

TEST_F(Watch, FollowsAFileThatIsRemovedOrLinkedElsewhere) {
  write("folder/a.pl", "say<>*2");
  watch({"judge", "tests.txt", "folder/a.pl"});
  fs::remove_all(path("folder"));
  EXPECT_THAT(next().value("error", ""), HasSubstr("No such file"));
  EXPECT_EQ(save("folder/a.pl", "say 3")["verdict"], "wrong_answer");
  fs::remove(path("folder/a.pl"));
  fs::create_symlink(write("b.pl", "say 2*<>"), path("folder/a.pl"));
  EXPECT_EQ(next()["verdict"], "accepted");
  EXPECT_EQ(save("b.pl", "say 4")["code"], "say 4");
}

TEST_F(Watch, TriesEarlierCounterexamplesFirst) {
  write("b.pl", "say<>*2");
  write("a.pl", "$_=<>;say$_>700?0:$_*2");
  const Json first =
      watch({"fuzz", "a.pl", "--against", "b.pl", "--input", "n: int(0..999)", "--cases", "900"});
  EXPECT_EQ(first["counterexample"]["values"], Json({701}));
  const Json second = save("a.pl", "$_=<>;say$_==701?0:$_*2");
  EXPECT_EQ(second["counterexample"]["origin"], "an earlier run");
  EXPECT_EQ(second["counterexample"]["values"], Json({701}));
}

TEST_F(Watch, ADoubtfulCounterexampleStaysDoubtful) {
  write("lines.pl", "say $ARGV[0] % 90 + 3");
  write("b.py", "lambda n:int(n)");
  write("a.py", "lambda n:0");
  EXPECT_EQ(watch({"fuzz", "a.py", "--against", "b.py", "--generator", "lines.pl", "--cases",
                   "50"})["verdict"],
            "differs");
  EXPECT_EQ(save("a.py", "lambda n:1")["verdict"], "differs");
}

TEST_F(Watch, ASaveCancelsTheRunBeforeIt) {
  const std::string title = "watched in " + path("").parent_path().filename().string();
  write("a.pl", "say<>*2");
  watch({"judge", "tests.txt", "a.pl", "--time-limit", "60"});
  write("a.pl", "$0='" + title + "';sleep 30");
  ASSERT_TRUE(eventually([&] { return processes_titled(title) > 0; }));
  EXPECT_EQ(save("a.pl", "say 2*<>")["code"], "say 2*<>");
  EXPECT_TRUE(
      eventually([&] { return processes_titled(title) == 0 && fs::is_empty(path("tmp")); }));
}

TEST_F(Watch, TheBestIsTheShortestKeptVersionThatPassesTodaysTests) {
  write(".golfjudge-versions/a.pl/5-old.pl", "say 2");
  write(".golfjudge-versions/a.pl/7-old.pl", "say<>*2");
  write("a.pl", "print 2*<>");
  watcher.emplace(
      start(Started::with_log("watch.log", {program, "judge", "tests.txt", "a.pl", "--watch"})),
      path("watch.log"));
  EXPECT_TRUE(
      eventually([&] { return watcher->log().find("Best: 7, kept as") != std::string::npos; }));
  write("a.pl", "print <>*2 ");
  EXPECT_TRUE(eventually([&] {
    return watcher->log().find("11 bytes, +4 from the best (7) · accepted") != std::string::npos;
  })) << watcher->log();
  EXPECT_THAT(watcher->log(), ::testing::Not(HasSubstr("Best: 5")));
}

TEST_F(Watch, DrawsOneScreenOnATerminalAndRestoresIt) {
  write("a.pl", "say 2");
  const std::string command =
      "TERM=xterm " + shell_quote(program) + " judge tests.txt a.pl --watch & echo $! >pid; wait";
  const pid_t terminal = start({"script", "-qefc", command, "screen"});
  ASSERT_TRUE(eventually([&] {
    return fs::exists(path("screen")) &&
           slurp(path("screen")).find("expected 42") != std::string::npos;
  }));
  kill(std::stoi(slurp(path("pid"))), SIGTERM);
  const std::string screen = finish(terminal).out;
  EXPECT_THAT(screen, HasSubstr("\x1b[H\x1b[1m5 bytes"));
  EXPECT_THAT(screen.substr(screen.find("\x1b[?1049l")), HasSubstr("No version is known to pass."));
}

TEST_F(Watch, RefusesWhatCannotBeWatched) {
  write("a.pl", "say<>*2");
  for (const Words& words : std::vector<Words>{{"judge", "--watch", "tests.txt", "--", "true"},
                                               {"judge", "--watch", "-", "a.pl"},
                                               {"judge", "--watch", "tests.txt", "missing.pl"},
                                               {"judge", "--watch", "missing.txt", "a.pl"},
                                               {"fuzz", "--watch", "mirror", "a.pl", "--keep"}})
    EXPECT_EQ(golfjudge(words).code, 2) << shell_join(words);
}

}  // namespace golfjudge::test::watching
