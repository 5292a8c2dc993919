// Contest problems: ICPC packages, interactors, and `verify`.

#include <fmt/format.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::packages {

using ::testing::HasSubstr;

// The problem is to double a number.
class Packages : public Cli {
 protected:
  void define(const std::string& more = "", const std::string& limits = "time_limit: 0.3") const {
    write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {" + limits + "}\n" + more);
    add_case("sample/1", 1);
    add_case("secret/0", 1);
    write("p/input_validators/range.pl", R"(exit(<> =~ /^[1-9]\d?\n/ ? 42 : 43))");
    write("p/submissions/accepted/right.pl", "$| = 1; print <> * 2, qq(\\n)");
  }

  void add_case(const std::string& name, int number) const {
    write("p/data/" + name + ".in", fmt::format("{}\n", number));
    write("p/data/" + name + ".ans", fmt::format("{}\n", 2 * number));
  }

  void define_interactive(const std::string& first = "") const {
    define("type: interactive", "time_limit: 0.3, validation_time: 2");
    write("p/output_validator/talk.pl", "$| = 1; open F, $ARGV[0]; $n = <F>; print $n; " + first +
                                            "; exit(<STDIN> == 2 * $n ? 42 : 43)");
  }

  // The second pass asks for the double of the first one's answer.
  void define_multi_pass() const {
    define("type: multi-pass");
    write("p/output_validator/again.pl",
          R"(open F, $ARGV[0]; $said = <STDIN>; exit 43 if $said != 2 * <F>;
exit 42 if -e "$ARGV[2]seen"; open S, ">$ARGV[2]seen"; open N, ">$ARGV[2]nextpass.in"; print N $said; exit 42)");
  }

  Json judged(const std::string& code) const { return report({"judge", "p", write("a.pl", code)}); }

  static Json named(const Json& found, const std::string& name) {
    for (const Json& one : found.at("submissions")) {
      if (one.at("name") == name) return one;
    }
    return {};
  }

  void expect_a_wrong_one_among_the_accepted_to_fail() const {
    add_case("secret/1", 7);
    const Finished clean = golfjudge({"verify", "p"});
    EXPECT_EQ(clean.code, 0) << clean.out << clean.err;
    write("p/submissions/accepted/wrong.pl",
          "$| = 1; $n = <>; print $n == 7 ? 0 : 2 * $n, qq(\\n)");
    const Finished spoilt = golfjudge({"verify", "p"});
    EXPECT_EQ(spoilt.code, 1);
    EXPECT_THAT(spoilt.out, HasSubstr("fault: accepted/wrong.pl: secret/1 gets WA"));
  }
};

TEST_F(Packages, APlainOneIsVerified) {
  define();
  expect_a_wrong_one_among_the_accepted_to_fail();
}

TEST_F(Packages, OneWithItsOwnValidatorIsVerified) {
  define();
  write("p/output_validator/build",
        "#!/bin/sh\nprintf 'read a <$2; read b; [ $a = $b ] && exit 42; echo no "
        ">$3judgemessage.txt; exit 43' >run");
  expect_a_wrong_one_among_the_accepted_to_fail();
  EXPECT_EQ(judged("print 3").at("message"), "no");
}

TEST_F(Packages, AnInteractiveOneIsVerified) {
  define_interactive();
  expect_a_wrong_one_among_the_accepted_to_fail();
}

TEST_F(Packages, AMultiPassOneIsVerified) {
  define_multi_pass();
  expect_a_wrong_one_among_the_accepted_to_fail();
  EXPECT_EQ(judged("print 2").at("cases").at(0).at("output"), "< 1\n> 2\n---\n< 2\n> 2\n");
}

TEST_F(Packages, AFailedDialogueIsPutOnTheSideThatCausedIt) {
  define_interactive();
  for (const auto& [code, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"exit 1", "runtime_error"},
           {"exit 0", "wrong_answer"},
           {"$| = 1; print qq(5\\n); die", "wrong_answer"},
           {"$| = 1; print qq(5\\n); sleep 9", "wrong_answer"},
           {"$| = 1; print qq(2\\n); die", "runtime_error"},
           {"<STDIN>; print qq(2\\n); <STDIN>", "time_limit"}})
    EXPECT_EQ(judged(code).at("verdict"), verdict) << code;
  EXPECT_THAT(golfjudge({"judge", "p", write("a.pl", "print <STDIN> + 4")}).out,
              HasSubstr("  < 1\n  > 5\n"));
  define_interactive("exit 7");
  EXPECT_THAT(judged("print 2").at("message"),
              HasSubstr("the output validator exited with status 7"));
}

TEST_F(Packages, TheTimeThatAnInteractorTakesIsNotTheEntrys) {
  define_interactive("<STDIN>; 1 while (times)[0] + (times)[1] < 1.5; print qq(go\\n)");
  EXPECT_EQ(judged("$| = 1; $n = <STDIN>; print qq(ready\\n); <STDIN>; print 2 * $n").at("verdict"),
            "accepted");
}

TEST_F(Packages, NorIsTheTimeThatItSleeps) {
  define_interactive("<STDIN>; select undef, undef, undef, 1.5; print qq(go\\n)");
  EXPECT_EQ(judged("$| = 1; $n = <STDIN>; print qq(ready\\n); <STDIN>; print 2 * $n").at("verdict"),
            "accepted");
}

TEST_F(Packages, SlipsThatTurnACheckOffDrawWarnings) {
  define("", "timelimit: 1");
  add_case("secert/1", 2);
  write("p/data/sample/2.ans", "4\n");
  write("p/data/sample/test_group.yaml",
        "output_validator_arg: []\ninput_validator_args: {rang: []}");
  write("p/submissions/wrong-answer/a.pl", "print 2");
  write("p/submissions/submissions.yaml", "gone.pl: {}\naccepted: {secret/grop: {}}");
  const std::string warnings = report({"verify", "p"}).at("warnings").dump();
  for (const char* slip : {"timelimit", "secert", "2.ans", "output_validator_arg", "'rang'",
                           "wrong-answer/a.pl", "gone.pl", "secret/grop"})
    EXPECT_THAT(warnings, HasSubstr(slip));
  write("p/data/testdata.yaml", "");
  EXPECT_THAT(golfjudge({"verify", "p"}).err, HasSubstr("both testdata.yaml and test_group.yaml"));
}

TEST_F(Packages, CasesAfterASlowOneAreRunIfAnExpectationNeedsThem) {
  define("", "time_limit: 0.1");
  add_case("secret/1", 2);
  write("p/submissions/run_time_error/late.pl",
        "exit 1 if <> > 1; 1 while (times)[0] + (times)[1] < 1");
  write("p/submissions/submissions.yaml", "run_time_error: {permitted: [TLE, RTE]}");
  EXPECT_EQ(report({"verify", "p"}).at("result"), "verified");
  EXPECT_THAT(golfjudge({"export", "p", "--format", "sh", "--out", "x"}).err,
              HasSubstr("is a package already"));
}

TEST_F(Packages, AContestHasNoneOfGolfsFreedoms) {
  define();
  EXPECT_EQ(judged("print 2; exit 1").at("verdict"), "runtime_error");
  EXPECT_EQ(judged("print 2 * pop").at("verdict"), "wrong_answer");
  EXPECT_EQ(judged("print 2 *").at("verdict"), "compile_error");
}

TEST_F(Packages, FaultsOfItsDataAndSubmissionsAreEachNamed) {
  define();
  add_case("secret/large", 100);
  add_case("invalid_input/fine", 5);
  add_case("invalid_output/same", 5);
  write("p/data/invalid_output/same.out", "10");
  write("p/submissions/wrong_answer/lucky.pl", "print 2 * <>");
  write("p/submissions/time_limit_exceeded/barely.pl",
        "1 while (times)[0] + (times)[1] < 0.32; print 2 * <>");
  const Json found = report({"verify", "p"});
  EXPECT_EQ(found.at("result"), "failed");
  for (const char* fault :
       {"secret/large.in: input_validators/range.pl refuses it",
        "invalid_input/fine.in is accepted", "invalid_output/same.out is accepted"})
    EXPECT_THAT(found.at("faults").dump(), HasSubstr(fault));
  EXPECT_THAT(named(found, "wrong_answer/lucky.pl").at("message"),
              HasSubstr("no case tells it from a right one"));
  EXPECT_EQ(named(found, "time_limit_exceeded/barely.pl").at("as_expected"), true);
}

TEST_F(Packages, WhatIsNotSupportedIsNamedAndNeverPasses) {
  const auto expect_undecided = [&](const std::string& words) {
    const Finished run = golfjudge({"verify", "p"});
    EXPECT_EQ(run.code, 3) << words;
    EXPECT_THAT(run.out + run.err, HasSubstr(words));
  };
  define();
  write("p/submissions/accepted/other.ml", "");
  expect_undecided("accepted/other.ml: its language is not known");
  write("p/input_validators/format.viva", "<x>;");
  expect_undecided("does not support VIVA");
  write("p/data/sample/1.files/extra", "");
  expect_undecided("files of its own");
  define("type: submit-answer");
  expect_undecided("submit-answer");
}

TEST_F(Packages, SettingsConstantsIncludedFilesAndSeveralFilesReachTheirPrograms) {
  define("constants: {factor: 2}");
  fs::remove(path("p/submissions/accepted/right.pl"));
  write("p/data/sample/test_group.yaml",
        "output_validator_args: [float_tolerance, '0.{{factor}}']");
  write("p/data/sample/1.yaml", "args: ['0.1']");
  write("p/data/secret/0.yaml", "args: ['0.1']\noutput_validator_args: [float_tolerance, 1]");
  write("p/input_validators/range.pl", "exit(pop == 0.1 ? 42 : 43)");
  write("p/include/c/factor.h", "#define FACTOR {{factor}}");
  write("p/submissions/accepted/parts/twice.c",
        "#include \"factor.h\"\nint twice(int n){return FACTOR*n;}");
  write("p/submissions/accepted/parts/start.c",
        "double atof();int main(int "
        "n,char**a){scanf(\"%d\",&n);printf(\"%f\",twice(n)+atof(a[1]));return 0;}");
  const Finished run = golfjudge({"verify", "p"});
  EXPECT_EQ(run.code, 0) << run.out << run.err;
}

TEST_F(Packages, GroupsAreScoredAndExpectationsChecked) {
  define("type: scoring");
  fs::remove_all(path("p/data/secret"));
  add_case("secret/a/1", 2);
  add_case("secret/b/1", 3);
  add_case("secret/b/2", 4);
  add_case("secret/c/1", 5);
  write("p/data/secret/a/test_group.yaml", "max_score: 20");
  write("p/data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum");
  write("p/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/a");
  write("p/submissions/partial/odd.pl", "$n = <>; print $n % 2 * 2 * $n");
  write("p/submissions/submissions.yaml", "partial:\n  score: 25\n  secret/a: {required: [WA]}");
  const Json found = report({"verify", "p"});
  EXPECT_EQ(found.at("result"), "verified") << found;
  EXPECT_EQ(named(found, "accepted/right.pl").at("score"), 100);
  EXPECT_THAT(judged("$n = <>; print $n < 5 && 2 * $n").at("notes").dump(),
              HasSubstr("its points: 70"));
  write("p/submissions/submissions.yaml", "partial/*.pl: {score: [30, 40]}");
  EXPECT_EQ(named(report({"verify", "p"}), "partial/odd.pl").at("message"),
            "it scores 25, not 30 to 40");
}

TEST_F(Packages, ALegacyOneHasItsGraderAndALimitThatFollowsFromItsSubmissions) {
  define();
  write("p/problem.yaml", "type: scoring\nlimits: {time_multiplier: 10}");
  fs::remove_all(path("p/data/secret"));
  add_case("secret/a/1", 2);
  add_case("secret/b/1", 3);
  write("p/data/testdata.yaml", "grader_flags: ignore_sample\nrange: 0 80");
  write("p/data/secret/testdata.yaml",
        "on_reject: continue\naccept_score: 40\ngrader_flags: accept_if_any_accepted");
  write("p/data/sample/testdata.yaml", "accept_score: 0");
  write("p/submissions/accepted/slow.pl", "1 while (times)[0] + (times)[1] < 0.21; print 2 * <>");
  write("p/submissions/partially_accepted/four.pl", "print 4");
  const Json found = report({"verify", "p"});
  EXPECT_EQ(found.at("result"), "verified") << found;
  EXPECT_GE(found.at("time_limit"), 3);
  EXPECT_EQ(named(found, "partially_accepted/four.pl").at("score"), 40);
  EXPECT_EQ(judged("$n = <>; 1 while $n == 1 && (times)[0] + (times)[1] < 1.1; print 2 * $n")
                .at("verdict"),
            "accepted");
}

TEST_F(Packages, TheTimeLimitMayStandInDomjudgesFiles) {
  define("", "");
  const auto limit = [&] { return report({"verify", "p"}).at("time_limit"); };
  write("p/.timelimit",
        "\xEF\xBB\xBF"
        "2.5\r\n");
  write("p/domjudge-problem.ini", "name = a: b\n; timelimit = 9\n");
  EXPECT_EQ(limit(), 2.5);
  write("p/domjudge-problem.ini", "color=#ff0000\r\nTimeLimit = '3' ; seconds\r\n");
  EXPECT_EQ(limit(), 3);
  define("", "time_limit: 4");
  EXPECT_EQ(limit(), 4);
  EXPECT_THAT(golfjudge({"verify", "p"}).out,
              HasSubstr(".timelimit was left out, as it says 2.5 s"));
  write("p/.timelimit", "2s");
  EXPECT_THAT(golfjudge({"verify", "p"}).err, HasSubstr(".timelimit: '2s' is not a number"));
}

TEST_F(Packages, ALegacyProblemYamlMayGradeForEveryGroup) {
  define();
  add_case("secret/1", 2);
  write("p/submissions/wrong_answer/four.pl", "print 4");
  write("p/data/secret/testdata.yaml", "accept_score: 7");
  const auto score = [&](const std::string& grading, const std::string& name) {
    write("p/problem.yaml", "type: scoring\ngrading: {accept_score: 25" + grading + "}");
    return named(report({"verify", "p"}), name).at("score");
  };
  EXPECT_EQ(score("", "accepted/right.pl"), 75);
  EXPECT_EQ(score(", on_reject: first_error", "wrong_answer/four.pl"), 0);
  EXPECT_EQ(score(", on_reject: grade, reject_score: 1", "wrong_answer/four.pl"), 27);
}

TEST_F(Packages, AScoreIsWrittenExactlyWhereTheProblemAsksForOne) {
  define();
  const auto said = [&](const std::string& problem, const std::string& validator) {
    write("p/problem.yaml", problem);
    write("p/output_validators/v.pl", validator);
    const Finished run = golfjudge({"verify", "p"});
    return run.code == 1 ? run.out : "exit " + std::to_string(run.code);
  };
  const std::string scoring = R"(open S, ">$ARGV[2]score.txt"; print S 1; exit )";
  const std::string asking = "type: scoring\nvalidation: custom score";
  const std::string newer = "problem_format_version: 2025-09\n";
  EXPECT_EQ(said(asking, scoring + "42"), "exit 0");
  EXPECT_THAT(said(asking, "exit 42"), HasSubstr("wrote no score.txt"));
  EXPECT_THAT(said(asking, scoring + "43"), HasSubstr("rejects an output, yet gives it a score"));
  for (const std::string& problem :
       Words{"validation: custom", "type: scoring\nvalidation: custom", newer})
    EXPECT_THAT(said(problem, scoring + "42"), HasSubstr("asks for none")) << problem;
  EXPECT_EQ(said(newer + "type: scoring", "exit 42"), "exit 0");
  EXPECT_EQ(said(newer + "type: scoring", scoring + "42"), "exit 0");
  write("p/data/secret/test_group.yaml", "score_aggregation: pass-fail");
  EXPECT_THAT(said(newer + "type: scoring", scoring + "42"), HasSubstr("data/secret is pass-fail"));
}

TEST_F(Packages, OneWithNoSecretCaseFails) {
  define();
  fs::remove_all(path("p/data/secret"));
  EXPECT_EQ(report({"verify", "p"}).at("faults"), Json{"there is no case in data/secret"});
}

TEST_F(Packages, ExpectationsMayBeMerged) {
  define();
  write("p/submissions/odd/a.pl", "print 3");
  write("p/submissions/odd/b.pl", "print 2");
  write("p/submissions/submissions.yaml", "odd/a.pl: &wa {required: [WA]}\nodd/b.pl: {<<: *wa}");
  EXPECT_THAT(named(report({"verify", "p"}), "odd/b.pl").at("message"),
              ::testing::StartsWith("no case gets WA"));
}

TEST_F(Packages, CasesRunInTheOrderOfTheirWholeFileNames) {
  define();
  for (const char* name : {"x", "x-1", "x1", "x.b"}) add_case(std::string("secret/") + name, 1);
  const Json result = judged("print 2");
  Words names;
  for (const Json& one : result.at("cases")) names.push_back(one.at("name"));
  EXPECT_EQ(join(names, " "), "sample/1 secret/0 secret/x-1 secret/x secret/x.b secret/x1");
}

TEST_F(Packages, RegenAddsCasesThatItCanMakeAgain) {
  define();
  write("p/problem.yaml", "name: Legacy, where each folder is a group");
  write("p/recipe.toml", "[[cases]]\nfamily = 'varied'\nsizes = [0, 50, 100]");
  const Words regen{"regen", "p", "--input", "n: int(1..99)"};
  EXPECT_EQ(golfjudge(joined(regen, {"--check"})).code, 1);
  EXPECT_EQ(golfjudge(regen).code, 0);
  EXPECT_EQ(golfjudge(joined(regen, {"--check"})).code, 0);
  EXPECT_TRUE(fs::exists(path("p/data/secret/generated/001-varied.ans")));
  const Json found = report({"verify", "p"});
  EXPECT_EQ(found.at("result"), "verified") << found;
  EXPECT_GT(found.at("cases"), 2);
  EXPECT_THAT(golfjudge({"regen", "p", "--input", "n: int(100..200)"}).err,
              HasSubstr("refuses it"));
  EXPECT_EQ(golfjudge(joined(regen, {"--out", "alone"})).code, 0);
  EXPECT_TRUE(fs::exists(path("alone/p/001-varied.out")));
}

TEST_F(Packages, FuzzingShrinksWithinTheValidatorsAndKeepsTheCase) {
  define();
  write("a.pl", "$n = <>; print $n % 10 ? 2 * $n : 1");
  write("make.pl", "print 10 * (1 + $ARGV[0] % 9), qq(\\n)");
  // It fails on 0 too, which the validator refuses.
  const Json made = report({"fuzz", "p", "a.pl", "--generator", "make.pl", "--seed", "1"});
  EXPECT_THAT(made.at("counterexample").at("input").get<std::string>(),
              ::testing::MatchesRegex("[1-9]0\n"));
  const Json kept =
      report({"fuzz", "p", "a.pl", "--input", "n: int(1..99)", "--seed", "1", "--keep"});
  EXPECT_EQ(kept.at("counterexample").at("input"), "10\n");
  EXPECT_EQ(files_in(path("p/data/secret")).size(), 4);
  EXPECT_EQ(golfjudge({"verify", "p"}).code, 0);
  EXPECT_EQ(report({"judge", "p", "a.pl"}).at("verdict"), "wrong_answer");
  write("p/input_validators/format.viva", "");
  EXPECT_EQ(
      report({"fuzz", "p", "a.pl", "--input", "n: int(1..99)", "--cases", "99"}).at("verdict"),
      "differs");
}

TEST_F(Packages, AnInteractiveOneIsFuzzedToo) {
  define_interactive();
  const Json result = report({"fuzz", "p", write("a.pl", "$n = <STDIN>; print $n < 6 ? 2 * $n : 0"),
                              "--input", "n: int(1..99)", "--cases", "20", "--seed", "1"});
  EXPECT_EQ(result.at("counterexample").at("output"), "< 6\n> 0");
}

TEST_F(Packages, AZipOpensButNothingMayLeadOutsideOrReadTheAnswers) {
  define();
  const auto zipped = [&](const std::string& more) {
    execute({"python3", "-c",
             "import glob,zipfile\nz=zipfile.ZipFile('p.zip','w',8)\nfor f in "
             "glob.glob('p/**',recursive=True):z.write(f)\n" +
                 more + "\nz.close()"});
    return golfjudge({"verify", "p.zip"});
  };
  EXPECT_EQ(zipped("").code, 0);
  for (const char* more :
       {"z.writestr('../out','')",
        "i=zipfile.ZipInfo('p/link');i.external_attr=0o120777<<16;z.writestr(i,'../..')"})
    EXPECT_THAT(zipped(more).err, HasSubstr("leads outside the package")) << more;
  EXPECT_EQ(
      judged("open F, '" + path("p/data/sample/1.ans").string() + "'; print <F>").at("verdict"),
      "wrong_answer");
  write("outside", "2\n");
  fs::create_symlink("../../../outside", path("p/data/sample/2.in"));
  const Finished run = golfjudge({"verify", "p"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("leads outside the package"));
}

TEST_F(Packages, WhatExportWritesIsReadBack) {
  write("own/challenge.toml", "reference = 'double.py'\ninput = 'n: int(1..3)'\ntime-limit = 1");
  write("own/double.py", "print(int(input())*2)");
  write("own/examples/one.in", "1\n");
  write("own/entries/wrong_answer/square.py", "print(int(input())**2)");
  write("own/entries/runtime_error/crash.py", "1/0");
  write("own/entries/time_limit/slow.py", "import time\nwhile time.process_time()<4:0");
  for (const char* format : {"icpc-legacy", "icpc-2025-09"}) {
    ASSERT_EQ(golfjudge({"export", "own", "--format", format, "--out", format}).code, 0);
    const Json found = report({"verify", format});
    EXPECT_EQ(found.at("result"), "verified") << found;
    EXPECT_EQ(found.at("submissions").size(), 4);
    EXPECT_EQ(named(found, "time_limit_exceeded/slow.py").at("verdict"), "time_limit");
  }
}

TEST_F(Packages, AFolderWithATestlibInteractorIsJudgedAndVerified) {
  write("own/challenge.toml", "interactor = 'talk.pl'\nchecker = 'check.pl'\nprotocol = 'testlib'");
  write(
      "own/talk.pl",
      R"($| = 1; open F, $ARGV[0]; print scalar <F>; $said = <STDIN>; exit 2 if $said !~ /\d/; open O, ">$ARGV[1]"; print O $said)");
  write("own/check.pl", "open O, $ARGV[1]; open A, $ARGV[2]; exit(<O> == <A> ? 0 : 1)");
  write("own/examples/one.in", "4\n");
  write("own/examples/one.out", "8\n");
  write("own/entries/accepted/right.pl", "print 2 * <STDIN>");
  write("own/entries/wrong_answer/mute.pl", "1");
  write("own/entries/wrong_answer/same.pl", "print scalar <STDIN>");
  const Finished run = golfjudge({"verify", "own"});
  EXPECT_EQ(run.code, 0) << run.out << run.err;
  write("own/entries/wrong_answer/lucky.pl", "print 8");
  EXPECT_THAT(golfjudge({"verify", "own"}).out,
              HasSubstr("lucky.pl: no case tells it from a right one"));
}

TEST_F(Packages, AFoldersFaultyInputsAndAnswersAreNamed) {
  write("own/challenge.toml", "reference = 'double.pl'\ninput = 'n: int(1..9)'");
  write("own/double.pl", "print 2 * <>");
  write("own/examples/one.in", "1\n");
  write("own/examples/one.out", "3\n");
  EXPECT_THAT(report({"verify", "own"}).at("faults").dump(), HasSubstr("the answer of one"));
  write("own/cases/far.in", "10\n");
  const Finished run = golfjudge({"verify", "own"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.out, HasSubstr("far.in"));
}

}  // namespace golfjudge::test::packages
