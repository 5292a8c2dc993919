#include "judge/tests/harness.hpp"

namespace golfjudge::test::conventions {

// Perl for bagatelle's answer from `@rows` and `@throws`.
const std::string total =
    "do{$t=0;for$c(@throws){$x=$c+1;for(@rows){$p=substr$_,$x,1;$x+=($p eq'\\\\')-($p eq'/')}"
    "$t+=$x<11?$x-1:20-$x}$t}";

class Conventions : public Cli {
 protected:
  Json on_examples(const std::string& challenge, const std::string& entry,
                   const Words& options = {}) const {
    Words arguments{"judge", challenge, entry, "--tests", testdata() / challenge / "examples"};
    append(arguments, options);
    return report(arguments);
  }

  // Without the options file that lies beside it.
  std::string bare_copy(const std::string& challenge, const std::string& name) const {
    return write(fs::path(name).filename(), slurp(bundled_entry(challenge, name)));
  }
};

TEST_F(Conventions, AnAnswerThatMustBeReturnedMayNotBePrinted) {
  write("t.txt", "1 -> 2\n4 -> 8\n");
  const auto verdict = [&](const std::string& code) {
    return report({"judge", "t.txt", write("e.py", code), "--call", "f({a})", "--answer",
                   "returned"})["verdict"];
  };
  EXPECT_EQ(verdict("lambda n:print(n)or 2*n"), "accepted");
  EXPECT_EQ(verdict("lambda n:print(2*n)"), "wrong_answer");
  EXPECT_EQ(verdict("lambda n:print(2*n)or 1/0"), "runtime_error");
  EXPECT_THAT(golfjudge({"judge", "t.txt", "e.py", "--answer", "returned"}).err,
              HasSubstr("needs --call"));
}

TEST_F(Conventions, TemplatesLayOutStdinAndArguments) {
  const std::string echo = write("echo.pl", "print join('|', @ARGV), '#', <STDIN>");
  write("one/a.in", "5 4 2 0 \\\n");
  const Json found = report({"judge", "mirror", echo, "--tests", "one", "--stdin",
                             "{z:json}\\n{h},{w} {}", "--argv", "'{x} {y}' {z} $HOME"});
  EXPECT_EQ(found["cases"][0]["output"], "2 0|\\|$HOME#\"\\\\\"\n4,5 {}");
}

TEST_F(Conventions, AMistypedFieldOrShapeIsRefused) {
  const std::string entry = write("entry.pl", "1");
  EXPECT_THAT(golfjudge({"judge", "bagatelle", entry, "--stdin", "{bord}"}).err,
              HasSubstr("did you mean 'board'"));
  EXPECT_THAT(golfjudge({"fuzz", "bagatelle", entry, "--call", "f({board:char})"}).err,
              HasSubstr("did you mean 'chars'"));
}

TEST_F(Conventions, FindsAProgramsLayoutAndPrintsOptionsThatWork) {
  const std::string entry =
      write("entry.pl", "@rows=split'\\n',shift;@throws=split' ',shift;print " + total);
  const Json found = on_examples("bagatelle", entry);
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["found_options"], Json::array({"--argv", "{board} {throws}"}));
  EXPECT_EQ(on_examples("bagatelle", entry, found["found_options"])["verdict"], "accepted");
  EXPECT_EQ(on_examples("bagatelle", entry, {"--no-guess"})["verdict"], "wrong_answer");
}

TEST_F(Conventions, FindsAFunctionsOrderAndShapes) {
  const Json found = on_examples("bagatelle", write("entry.py", R"(def g(t,b):
 for r in b[:-1]:t=[x+(r[x+1]==92)-(r[x+1]==47)for x in t]
 return sum(min(x,19-x)for x in t))"));
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["found_options"], Json::array({"--call", "g({throws},{board:codes})"}));
}

TEST_F(Conventions, FindsStyles) {
  EXPECT_EQ(on_examples("knight", bare_copy("knight", "accepted/style-one-based.py"))["styles"],
            Json::array({"one-based"}));
  EXPECT_EQ(on_examples("pallets", bare_copy("pallets", "accepted/style-labels.py"))["styles"],
            Json::array({"labels"}));
}

TEST_F(Conventions, WhatTheExamplesLeaveOpenIsSettledOnFurtherCases) {
  write("own/challenge.toml", "reference='r.pl'\ngenerator='g.pl'\nfields=['p:number','q:number']");
  write("own/r.pl", "($p,$q)=split' ',<>;print$p-$q");
  write("own/g.pl", "srand(0+<STDIN>);print int(rand 9),' ',int rand 9");
  write("own/examples/same.in", "4 4\n");
  const Json right = report({"fuzz", "own", write("right.py", "lambda a,b:b-a"), "--cases", "30"});
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_EQ(right["found_options"], Json::array({"--call", "f({q},{p})"}));
  const Json wrong = report(
      {"fuzz", "own", write("wrong.py", "lambda a,b:b-a+(b==8)"), "--cases", "200", "--seed", "1"});
  EXPECT_EQ(wrong["found_options"], right["found_options"]);
  EXPECT_THAT(wrong["counterexample"]["input"].get<std::string>(), ::testing::StartsWith("8 "));
}

// A challenge whose input is one line, and whose reference is a Python expression of its numbers.
class OwnConventions : public Cli {
 protected:
  void define(const std::string& fields, const std::string& answer,
              const std::string& example) const {
    write("own/challenge.toml", "reference='r.py'\ngenerator='g.pl'\nfields=" + fields);
    write("own/r.py", "l=[*map(int,input().split())];print(" + answer + ")");
    write("own/g.pl", "srand(0+<STDIN>);print join' ',map{int rand 9}1..5");
    write("own/examples/a.in", example);
  }

  std::string verdict_of(const std::string& file, const std::string& code,
                         const Words& command = {"judge", "--case", "a"}) const {
    Words arguments = command;
    append(arguments, {"own", write(file, code)});
    return report(arguments)["verdict"];
  }

  const Words fuzzing{"fuzz", "--cases", "20", "--seed", "1"};
};

TEST_F(OwnConventions, LongIntegersStayExactOnTheWayInAndOut) {
  define("['n:number']", "l[0]**2", "12345678901234567890123");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*n"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*n+1"), "wrong_answer");
}

TEST_F(OwnConventions, AReturnedValueMatchesAnyOfItsSpellings) {
  define("['n:number']", "l[0]%2==0", "4");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n%2<1"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n%2>0"), "wrong_answer");
  define("['n:number']", "l[0]/2", "4");
  EXPECT_EQ(verdict_of("a.py", "lambda n:n/2"), "accepted");
  define("['n:number']", "*range(l[0]),sep='\\n'", "4");
  EXPECT_EQ(verdict_of("a.py", "lambda n:range(n)"), "accepted");
}

TEST_F(OwnConventions, VagueExamplesNeverMakeOurGuessTheEntrysFault) {
  define("['p:number','q:number','r:number','s:number','t:number']", "*l", "1 1 1 1 1");
  EXPECT_EQ(verdict_of("a.js", "(a,b,c,d,e)=>[e,d,c,b,a]", fuzzing), "accepted");
  define("['l:numbers']", "len(l)", "7");
  EXPECT_EQ(verdict_of("a.pl", "print 1+(<STDIN>=~y/,//)", fuzzing), "accepted");
}

TEST_F(OwnConventions, NeitherAFaultyAnswerFileNorAFragileCheckerHidesTheCall) {
  define("['l:numbers']", "sum(l)", "1 2");
  write("own/examples/a.out", "4");
  EXPECT_EQ(verdict_of("a.py", "lambda l:sum(l)", fuzzing), "accepted");
  write("own/challenge.toml",
        slurp(path("own/challenge.toml")) + "\nchecker='c.py'\nprotocol='oj'");
  write("own/c.py",
        "import sys\nassert int(open(sys.argv[2]).read())==int(open(sys.argv[3]).read())");
  EXPECT_EQ(verdict_of("a.py", "lambda l:sum(l)"), "accepted");
}

TEST_F(OwnConventions, AFunctionTooSlowForTheSearchGetsTheWholeLimit) {
  define("['l:numbers']", "sum(l)", "1 2");
  EXPECT_EQ(verdict_of("a.py", "import time\nlambda l:time.sleep(.6)or sum(l)"), "accepted");
  EXPECT_EQ(
      verdict_of("a.py", "import time\nlambda l:time.sleep(3)", {"judge", "--time-limit", "0.3"}),
      "time_limit");
}

TEST_F(OwnConventions, PythonTwoIsRecognisedByWhatPythonThreeRefuses) {
  define("['l:numbers']", "sum(l)", "1 2 3");
  EXPECT_EQ(verdict_of("a.py", "print(1"), "compile_error");
  if (!has_language("python2")) GTEST_SKIP() << "there is no Python 2 here";
  EXPECT_EQ(verdict_of("a.py", "lambda l:`sum(l)`"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda l:reduce(int.__add__,l)"), "accepted");
}

TEST_F(OwnConventions, AListMayBeSpreadOverArguments) {
  define("['l:numbers']", "sum(l)", "1 2 3");
  EXPECT_EQ(verdict_of("a.pl", "$t+=$_ for@ARGV;print$t"), "accepted");
  EXPECT_THAT(golfjudge({"judge", "own", "a.pl", "--call", "f({l}"}).err, HasSubstr("brackets"));
}

TEST_F(OwnConventions, AReportNeverReplacesAFileOfTheChallenge) {
  define("['l:numbers']", "sum(l)", "1 2 3");
  const std::string reference = slurp(path("own/r.py"));
  EXPECT_EQ(
      golfjudge({"judge", "own", write("a.pl", "print 6"), "--case", "a", "--junit", "own/r.py"})
          .code,
      2);
  EXPECT_EQ(slurp(path("own/r.py")), reference);
}

TEST_F(Conventions, WhenNoneFitsTheLikeliestCallsFailureComesWithAdvice) {
  const Json found = on_examples("bagatelle", write("entry.py", "lambda b,t:-1"));
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_EQ(found["found_options"], Json::array({"--call", "f({board},{throws})"}));
  EXPECT_EQ(found["cases"][0]["output"], "-1");
  EXPECT_THAT(found["notes"].dump(), HasSubstr("say how with --call"));
}

TEST_F(Conventions, HeaderAndFooterAreRunAndNotScored) {
  write("head.pl", "@rows=<>;@throws=split' ',pop@rows;print\n");
  write("foot.pl", "+0\n");
  write("entry.pl.toml", "header = 'head.pl'\nfooter = 'foot.pl'\ntime-limit = 0.001");
  const Json found = on_examples("bagatelle", write("entry.pl", total), {"--time-limit", "5"});
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["bytes"], total.size());
}

TEST_F(Conventions, AFunctionThatWorksOnlyOnceIsPointedOut) {
  const Json found = on_examples(
      "bagatelle",
      write("entry.pl", "sub f{@rows=@{+shift};@throws=@{+shift};$sum+=" + total + "}"));
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_THAT(found["notes"].dump(), HasSubstr("reusable"));
}

TEST_F(Conventions, EndlessWrongOutputIsStoppedWhereOnlyTimeLimitsIt) {
  const Json found = report({"judge", "pallets", "--no-guess", "--case", "worked", "--time-limit",
                             "2", "--", "perl", "-e", "alarm 5; print '99 ' x 9999 while 1"});
  EXPECT_EQ(found["verdict"], "wrong_answer");
}

}  // namespace golfjudge::test::conventions
