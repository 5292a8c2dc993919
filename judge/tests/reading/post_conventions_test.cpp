// What a post's words, links and day say about how its code runs and counts; and installing.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::post_conventions {

class PostConventions : public Cli {
 protected:
  Json scored(const std::string& post) const { return report({"score", write("post.md", post)}); }

  Json judged(const std::string& file, const std::string& text) const {
    return report({"judge", testdata() / "language-tests/double.txt", write(file, text)});
  }

  void add_language(const std::string& settings) const {
    write("golfjudge/languages/own.toml", "format = 1\nextensions = ['.own']\n" + settings);
  }
};

TEST_F(PostConventions, ALookalikeIsItsOwnLanguage) {
  const std::map<std::string, std::string> ids{
      {"Perl 4", "perl-4"},       {"C--", "c--"},          {"Shell (zsh)", "zsh"},
      {"Bash+coreutils", "bash"}, {"Python-3", "python3"}, {"Factor + math.unicode", "factor"}};
  for (const auto& [heading, id] : ids)
    EXPECT_EQ(scored("# " + heading + ", 1 byte\n\n    1\n")["language"], id);
  const Json found = judged("post.md", "# Perl 4, 9 bytes\n\n    print<>*2\n");
  EXPECT_EQ(found["verdict"], "unavailable");
  EXPECT_EQ(found["bytes"], 9);
}

TEST_F(PostConventions, TheSitesHighlightingHintsNameALanguage) {
  const std::map<std::string, std::string> ids{
      {"rb", "ruby"}, {"pl", "perl"}, {"bsh", "bash"}, {"rs", "rust"}, {"mma", "mathematica"}};
  for (const auto& [hint, id] : ids)
    EXPECT_EQ(scored("<!-- language: lang-" + hint + " -->\n\n    1\n")["language"], id);
}

TEST_F(PostConventions, FlagsInProseAreUsedUnlessTheyDoHarm) {
  for (const char* post : {"# Perl, 7 bytes\n\nIncludes +2 for `-p0`\n\n    $_*=2\n",
                           "# Ruby using `-p`, 12 bytes\n\n    $_=$_.to_i*2\n",
                           "# Perl, 9 bytes\n\n    print<>*2\n\nAn older one needs `-p`.\n"}) {
    const Json found = judged("post.md", post);
    EXPECT_EQ(found["verdict"], "accepted") << post;
    EXPECT_EQ(found["claim_agrees"], true) << post;
  }
  EXPECT_THAT(judged("a.pl", "$_*=2")["notes"].dump(), HasSubstr("--flags=-p"));
}

TEST_F(PostConventions, AShebangsFlagsApplyOnce) {
  // Applied twice, -l would take the record separator that -0 has set.
  const Finished run = golfjudge({"judge", testdata() / "language-tests/double.txt",
                                  write("a.pl", "#!perl -lp0\n$_*=ord($\\)/5"), "--no-guess"});
  EXPECT_EQ(run.code, 0) << run.out;
}

TEST_F(PostConventions, FlagsCountOnlyByTheRuleBefore2018) {
  EXPECT_EQ(scored("# Perl `-p`, 5 bytes\n\n    $_*=2\n")["bytes"], 5);
  EXPECT_EQ(scored("# Perl, 5 + 1 (-p) = 6 bytes\n\n    $_*=2\n")["bytes"], 6);
  EXPECT_EQ(scored("# Perl, 6 bytes\n\n    #!perl -p\n    $_*=2\n")["bytes"], 6);
  const std::string body = "<h1>Perl -p, 5 bytes</h1><pre>$_*=2</pre>";
  const Json thread{{"items",
                     {{{"answer_id", 1}, {"creation_date", 1'400'000'000}, {"body", body}},
                      {{"answer_id", 2}, {"creation_date", 1'600'000'000}, {"body", body}}}}};
  const Json entries = report({"rank", testdata() / "language-tests/double.txt",
                               write("thread.json", thread.dump())})["entries"];
  EXPECT_EQ(entries[0]["answer_id"], 2);
  EXPECT_EQ(entries[0]["bytes"], 5);
  EXPECT_EQ(entries[1]["bytes"], 6);
}

TEST_F(PostConventions, ALanguageMayCountFractionsOfAByte) {
  add_language("name = 'Own'\n[code_page]\nencoding = 'ASCII'\nbytes_per_character = 0.823");
  const Json found = scored("# Own, $4\\log_{256}(96)\\approx$ 3.29 bytes\n\n    abcd\n");
  EXPECT_EQ(found["bytes"], 4);
  EXPECT_NEAR(found["exact_bytes"].get<double>(), 3.292, 1e-9);
  EXPECT_EQ(found["claim_agrees"], true);
  EXPECT_EQ(scored("# Own, 3.5 bytes\n\n    abcd\n")["claim_agrees"], false);
}

TEST_F(PostConventions, AnAnswerThatOverflowsItsTypeIsNotRejected) {
  write("tests.txt", "3 -> 6\n4 -> 24\n15 -> 1307674368000\n");
  EXPECT_EQ(outcome_of(report({"judge", "tests.txt", write("a.c", "f(n){n=n?n*f(n-1):1;}")})),
            "undecided: range");
}

TEST_F(PostConventions, LinksToVyxalAndDsoGiveTheirCode) {
  // ["s","","dd","",""] and ["pip","","a*2","","","-p 21"]
  const Json vyxal =
      report({"score", "https://vyxal.pythonanywhere.com/#WyJzIiwiIiwiZGQiLCIiLCIiXQ=="});
  EXPECT_EQ(vyxal["language"], "vyxal");
  EXPECT_EQ(vyxal["bytes"], 2);
  EXPECT_EQ(report({"score", "dso.surge.sh/#@WyJwaXAiLCIiLCJhKjIiLCIiLCIiLCItcCAyMSJd"})["bytes"],
            3);
  EXPECT_THAT(golfjudge({"score", "dso.surge.sh/#@WyJwaXAi"}).err, HasSubstr("damaged"));
}

TEST_F(PostConventions, ABrokenInterpreterIsNotTheEntrysFault) {
  add_language(
      "programs = ['sh']\nrun = ['{program}', '-c', 'cat ~/licence']\n[self_test]\ncode = "
      "'x'\noutput = 'x'");
  const Json found = judged("a.own", "x");
  EXPECT_EQ(found["verdict"], "unavailable");
  EXPECT_THAT(found["message"].dump(), HasSubstr("self-test"));
}

TEST_F(PostConventions, InstallChecksOutThePinnedCommitAndOnlyWhenAsked) {
  write("makers/run.pl", "do shift");
  const std::string commit(
      trim(execute({"sh", "-c",
                    "cd makers && git init -q && git add . && alias save='git -c user.name=a -c "
                    "user.email=a@b commit -qam'\n"
                    "save one && git rev-parse HEAD && echo die >run.pl && save two"})
               .out));
  add_language("programs = ['own-interpreter']\n[get]\ngit = 'file://" + path("makers").string() +
               "'\ncommit = '" + commit +
               "'\nscript = 'run.pl'\nhost = 'perl'\n[self_test]\ncode = 'print<>*2'\ninput = "
               "'21'\noutput = '42'");
  const auto with_data = [&](const Words& arguments) {
    return execute(joined({"env", "XDG_DATA_HOME=" + path("data").string(), program}, arguments));
  };
  EXPECT_THAT(with_data({"doctor", "own"}).out,
              HasSubstr("'golfjudge install own', which runs: git init"));
  EXPECT_THAT(with_data({"install", "own", "--dry-run"}).out, HasSubstr(commit));
  EXPECT_FALSE(fs::exists(path("data")));
  const Finished run = with_data({"install", "own"});
  EXPECT_EQ(run.code, 0) << run.out << run.err;
  EXPECT_EQ(
      with_data({"judge", testdata() / "language-tests/double.txt", write("a.own", "print 2*<>")})
          .code,
      0);
}

}  // namespace golfjudge::test::post_conventions
