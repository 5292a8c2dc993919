#include "judge/tests/harness.hpp"

namespace golfjudge::test::hosting {

// The challenge is to print any one of a line's largest or smallest numbers, or with no checker,
// the largest.
class Hosting : public Cli {
 protected:
  void define(const std::string& more) const {
    write("own/challenge.toml", "reference = 'reference.pl'\ngenerator = 'generator.pl'\n" + more);
  }

  void SetUp() override {
    define("");
    write("own/reference.pl", "<>; print((sort {$b <=> $a} split ' ', <>)[0])");
    write("own/generator.pl",
          "($seed, $size) = split ' ', <STDIN>; srand $seed;"
          "@n = map {int rand 900} 0..$size; print scalar(@n), qq(\\n@n\\n)");
    write("own/validator.pl",
          R"($_ = join '', <>; /\A(\d+)\n(\d+(?: \d+)*)\n\z/ or die "bad layout\n";)"
          R"($1 == (@n = split ' ', $2) or die "bad count\n")");
  }

  Json fuzz(const std::string& code) const {
    return report({"fuzz", "own", write("entry.pl", code), "--seed", "1", "--cases", "40"});
  }

  const std::string largest = "<>; print((sort {$b <=> $a} split ' ', <>)[0])";
  const std::string smallest = R"(<>; print((sort {$a <=> $b} split ' ', <>)[0], " \r\n"))";
  const std::string last_as_text = "<>; print((sort split ' ', <>)[-1])";
};

TEST_F(Hosting, TheStarterWorksWithEveryCommand) {
  ASSERT_EQ(golfjudge({"new", "spread"}).code, 0);
  EXPECT_EQ(golfjudge({"regen", "spread"}).code, 0);
  EXPECT_EQ(golfjudge({"regen", "spread", "--check"}).code, 0);
  EXPECT_EQ(golfjudge({"solve", "spread"}, "\xEF\xBB\xBF\r\n7 2  \r\n\r\n").out, "5\n");
  EXPECT_EQ(golfjudge({"solve", "spread"}, golfjudge({"gen", "spread"}).out).code, 0);
  const Json board = report({"rank", "spread", "spread/entries", "--cases", "20"});
  EXPECT_EQ(board["entries"][0]["found_options"], Json::array({"--call", "f({list})"}));
  EXPECT_EQ(board["entries"][0]["verdict"], "accepted");
  EXPECT_EQ(board["entries"][1]["counterexample"]["input"].get<std::string>().size(), 5U);
  EXPECT_THAT(golfjudge({"new", "spread"}).err, HasSubstr("already exists; nothing was written"));
}

TEST_F(Hosting, ItsProgramsReachOutOfTheFolderOnlyWithConsent) {
  const fs::path secret = fs::absolute(write("private.pl", "print 'secret';"));
  write("own/reference.pl", "print 1");
  write("own/part.pl", "print 'own';");
  const auto expect_refusal = [&](const Words& words) {
    const Finished refused = golfjudge(words, "1\n");
    EXPECT_EQ(refused.code, 2) << refused.out;
    EXPECT_THAT(refused.err, HasSubstr("needs your consent: --trust-options"));
  };
  for (const char* line : {"allow-read = '..'", "interpreter = 'perl'", "footer = '../private.pl'",
                           "header = '../private.pl'"}) {
    write("own/reference.pl.toml", line);
    expect_refusal({"solve", "own"});
    expect_refusal({"fuzz", "own", "own/part.pl", "--cases", "1"});
    expect_refusal({"gen", "--generator", "own/reference.pl"});
  }
  EXPECT_EQ(golfjudge({"solve", "own", "--trust-options"}, "1\n").out, "secret1\n");
  EXPECT_EQ(golfjudge({"gen", "--generator", "own/reference.pl", "--trust-options"}).out,
            "secret1\n");
  EXPECT_EQ(golfjudge({"fuzz", "own", "own/reference.pl", "--cases", "1", "--trust-options"}).code,
            0);

  write("own/reference.pl.toml", "header = 'part.pl'\nallow-read = 'part.pl'");
  EXPECT_EQ(golfjudge({"solve", "own"}, "1\n").out, "own1\n");
  const fs::path link = secret.parent_path() / "own/link.pl";
  fs::create_symlink(secret, link);
  expect_refusal({"solve", "own"});
  fs::remove(link);
  write("own/challenge.toml", "reference = '../private.pl'");
  expect_refusal({"solve", "own"});
}

TEST_F(Hosting, ShrinksAsFarAsTheValidatorAllows) {
  define("validator = 'validator.pl'");
  EXPECT_THAT(fuzz(last_as_text)["counterexample"]["input"].get<std::string>(),
              ::testing::AnyOf("2\n2 10\n", "2\n10 2\n"));
  const Finished refused = golfjudge({"solve", "own"}, "3\n1 2\n");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("the validator validator.pl refuses this input: bad count"));
}

TEST_F(Hosting, WithoutAValidatorUsesOnlyWhatTheGeneratorMakes) {
  write("own/generator.pl", "print qq(0\\n), join(' ', (500) x $ARGV[1]), qq(\\n)");
  const Json found = fuzz("<>; @n = split ' ', <>; print @n > 2 ? 0 : $n[0]")["counterexample"];
  EXPECT_EQ(found["input"], "0\n500 500 500\n");
}

TEST_F(Hosting, SpeaksEachCheckerProtocol) {
  const std::string decide =
      "open I, $ARGV[0]; <I>; @n = sort {$a <=> $b} split ' ', <I>; $ok = $said eq qq($n[0]\\n) || "
      "$said eq qq($n[-1]\\n);";
  const std::map<std::string, std::string> checkers{
      {"icpc", "$said = <STDIN>;" + decide +
                   "open M, '>', qq($ARGV[2]judgemessage.txt); print M 'no extreme'; close M; "
                   "exit($ok ? 42 : 43)"},
      {"testlib",
       "open O, $ARGV[1]; $said = <O>;" + decide + "print STDERR 'no extreme'; exit($ok ? 0 : 2)"},
      {"oj", "open O, $ARGV[1]; $said = <O>;" + decide + "print 'no extreme'; exit($ok ? 0 : 1)"}};
  for (const auto& [protocol, code] : checkers) {
    SCOPED_TRACE(protocol);
    define("checker = 'checker.pl'\nprotocol = '" + protocol + "'");
    write("own/checker.pl", code);
    EXPECT_EQ(fuzz(smallest)["verdict"], "accepted");
    const Json rejected = fuzz("print -1");
    EXPECT_EQ(rejected["verdict"], "wrong_answer");
    EXPECT_EQ(rejected["message"], "no extreme");
  }
}

TEST_F(Hosting, AFailingHelperIsNamedAndIsNeverTheEntrysFault) {
  const std::vector<std::tuple<std::string, std::string, std::string>> faults{
      {"reference.pl", "die 'oops'", "the reference reference.pl exited with status"},
      {"reference.pl", "sleep 3", "the reference reference.pl ran for more than 0.5 s"},
      {"generator.pl", "exit 9", "the generator generator.pl exited with status 9"},
      {"validator.pl", "die 'oops'", "the validator validator.pl refuses"},
      {"checker.pl", "exit 3", "the checker checker.pl exited with status 3"},
      {"checker.pl", "exit 1", "the checker checker.pl rejects the reference's own answer"}};
  for (const auto& [file, code, named] : faults) {
    SetUp();
    write("own/checker.pl", "exit 0");
    define(
        "validator = 'validator.pl'\nchecker = 'checker.pl'\nprotocol = "
        "'testlib'\nhelper-time-limit = 0.5");
    write("own/" + file, code);
    const Finished judged = golfjudge({"judge", "own", write("entry.pl", largest), "--json"});
    EXPECT_EQ(judged.code, 3) << named;
    EXPECT_EQ(outcome_of(judged.json()), "undecided: reference");
    EXPECT_THAT(judged.json()["message"].get<std::string>(), HasSubstr(named));
  }
}

TEST_F(Hosting, ACheckerThatCrashesOnOneOutputGivesUndecided) {
  define("checker = 'checker.py'\nprotocol = 'testlib'");
  write("own/checker.py", "import sys\nint(open(sys.argv[2]).read())");
  EXPECT_EQ(outcome_of(fuzz("print 'junk'")), "undecided: reference");
}

TEST_F(Hosting, HelpersAndEntriesAreIsolatedFromWhatIsNotTheirs) {
  if (report({"doctor", "perl"})["isolation"] == "limits-only") GTEST_SKIP() << "no isolation here";
  write("own/reference.pl", "print open(F, '" + write("secret", "x") + "') ? 'seen' : 'unseen'");
  EXPECT_EQ(fuzz("print open(F, '" + path("own/reference.pl").string() +
                 "') ? 'peeked' : 'unseen'")["verdict"],
            "accepted");
}

TEST_F(Hosting, ABadDefinitionIsRefusedWithItsLine) {
  for (const auto& [line, cause] : std::map<std::string, std::string>{
           {"valdiator = 'validator.pl'",
            "line 3: unknown key 'valdiator'; did you mean 'validator'?"},
           {"validator = 'absent.pl'", "line 3: there is no file"},
           {"checker = 'validator.pl'", "line 3: a checker needs a 'protocol'"},
           {"fields = ['n:nubmer']", "did you mean 'number'?"},
           {"format = 2", "needs a newer golfjudge"}}) {
    define(line);
    const Finished refused = golfjudge({"gen", "own"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

// In the tutorial, a block after a line ending in "`NAME`:" is that file, a `sh` block is run, and
// a `text` block is part of what it printed.
TEST_F(Hosting, TheTutorialEndsInTheCounterexampleThatItShows) {
  const std::string page = slurp(GOLFJUDGE_SOURCE_DIR "/docs/tutorial.md");
  const std::string search_path = "PATH=" + build_folder.string() + ":/usr/bin:/bin";
  std::size_t lines_written = 0;
  std::string printed;
  int outputs_checked = 0;
  for (std::size_t open = 0; (open = page.find("\n```", open)) != std::string::npos;) {
    const std::size_t start = page.find('\n', open + 1) + 1;
    const std::size_t close = page.find("\n```", start);
    const std::string kind = page.substr(open + 4, start - open - 5);
    const std::string block = page.substr(start, close + 1 - start);
    if (kind == "sh") {
      printed = execute({"env", search_path, "sh", "-c", block}).out;
    } else if (kind == "text") {
      EXPECT_THAT(printed, HasSubstr(block));
      ++outputs_checked;
    } else {
      const std::size_t name_end = page.rfind("`:", open);
      const std::size_t name_start = page.rfind('`', name_end - 1) + 1;
      write(page.substr(name_start, name_end - name_start), block);
      lines_written += split_lines(block).size();
    }
    open = close + 4;
  }
  EXPECT_GE(outputs_checked, 2);
  EXPECT_LT(lines_written, 40U);
}

}  // namespace golfjudge::test::hosting
