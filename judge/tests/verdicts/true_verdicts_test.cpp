// Entries that are easily given a false verdict, or blamed for a guess of the judge's.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::true_verdicts {

class TrueVerdicts : public Cli {
 protected:
  // The input is n, from 1 to 9, and the answer a Python expression of it.
  void define(const std::string& answer, const std::string& fields = "['n:number']") const {
    write("own/challenge.toml", "reference='r.py'\ngenerator='g.pl'\nfields=" + fields);
    write("own/r.py", "l=[*map(int,input().split())];n=l[0];print(" + answer + ")");
    write("own/g.pl", "print 1+<STDIN>%9");
    for (const char* n : {"2", "3", "5"}) write(std::string("own/examples/") + n + ".in", n);
  }

  Json judged(const std::string& file, const std::string& code, const Words& options = {}) const {
    return report(joined({"judge", "own", write(file, code), "--tests", "own/examples"}, options));
  }

  std::string verdict_of(const std::string& file, const std::string& code,
                         const Words& options = {}) const {
    return outcome_of(judged(file, code, options));
  }
};

TEST_F(TrueVerdicts, AReferenceIsCalledLikeAnyEntry) {
  for (const char* fields : {"['n:number']", "[]"}) {
    define("", fields);
    for (const char* reference : {"lambda n:n*2", "def g(n):print(n*2)\ng(4)"}) {
      write("own/r.py", reference);
      EXPECT_EQ(verdict_of("a.py", "lambda n:42"), "wrong_answer") << reference;
      EXPECT_EQ(verdict_of("a.pl", "print<>*2"), "accepted") << reference;
    }
  }
  write("own/r.py", "lambda k,n:n*k");
  write("own/r.py.toml", "call = 'f(3,{input:value})'");
  EXPECT_EQ(golfjudge({"solve", "own"}, "5").out, "15\n");
}

TEST_F(TrueVerdicts, AReferencesValueMayBePrintedInAnySpelling) {
  define("");
  write("own/r.py", "lambda n:[[n,n>2],[0]]");
  EXPECT_EQ(verdict_of("a.py", "n=int(input());print([[n,n>2],[0]])"), "accepted");
  EXPECT_EQ(verdict_of("a.pl", "$n=<>+0;print$n,' ',0+($n>2),$/,0"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda n:[n,n>2,0]"), "wrong_answer");
}

TEST_F(TrueVerdicts, AReferenceThatNeverAnswersIsTheHostsError) {
  define("'x'*(n>8)");
  EXPECT_EQ(verdict_of("a.pl", "1"), "accepted");
  for (const char* reference : {"pass", "lambda n:None", "lambda a,b,c:a"}) {
    write("own/r.py", reference);
    const Json found = judged("a.pl", "1");
    EXPECT_EQ(outcome_of(found), "undecided: reference") << reference;
    EXPECT_THAT(found["message"].dump(), HasSubstr("the reference r.py gives no answer"));
  }
}

TEST_F(TrueVerdicts, AResultIsAValueInWhichNestingCounts) {
  define("n,n+1");
  EXPECT_EQ(verdict_of("a.py", "lambda n:[n,n+1]"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda n:[n,[[[n+1]]]]"), "wrong_answer");
  define("[[1,n],[3],{'k':1e-5},10**30]");
  EXPECT_EQ(verdict_of("a.py", "lambda n:[(1,n),[3],{'k':1e-5},10**30]"), "accepted");
  EXPECT_EQ(verdict_of("a.js", "n=>[[1,n],[3],{k:1e-5},10n**30n]"), "accepted");
  EXPECT_EQ(verdict_of("a.js", "n=>[[1,n],[3],new Map([['k',1e-5]]),10n**30n+1n]"), "wrong_answer");
  EXPECT_EQ(verdict_of("a.rb", "->n{[[1,n],[3],{k:1e-5},10**30]}"), "accepted");
  define("'1'+'0'*n*1000");
  EXPECT_EQ(verdict_of("a.py", "lambda n:10**(n*1000)"), "accepted");
}

TEST_F(TrueVerdicts, AFunctionsRealFailureIsReportedAndShrunk) {
  define("n*2");
  const Json wrong = judged("a.py", "lambda n:n*2+(n>4)", {"--shrink"});
  EXPECT_EQ(wrong["counterexample"]["input"], "5\n");
  EXPECT_EQ(wrong["counterexample"]["output"], "11");
  const Json crashed = judged("a.py", "lambda n:m*2");
  EXPECT_EQ(crashed["verdict"], "runtime_error");
  EXPECT_THAT(crashed["cases"][0]["stderr"].dump(), HasSubstr("NameError"));
  EXPECT_EQ(judged("a.js", "function(n){return 0}")["cases"][0]["output"], "0");
  EXPECT_EQ(judged("a.pro", "f(N,R):-R is N*3.")["cases"][0]["output"], "6");
}

TEST_F(TrueVerdicts, WhatCannotBeCalledIsNotRejected) {
  define("n*2");
  const Json found = judged("a.py", "lambda n:n.real_part");
  EXPECT_EQ(outcome_of(found), "undecided: calling");
  EXPECT_THAT(found["message"].dump(),
              ::testing::AllOf(HasSubstr("f({n})"), HasSubstr("AttributeError")));
  EXPECT_EQ(verdict_of("a.py", "lambda a,b,c:a"), "undecided: calling");
  EXPECT_EQ(verdict_of("a.sh", "f(){ echo $[$1*2];}"), "undecided: calling");
  EXPECT_EQ(verdict_of("a.py", "import no_such_library\nlambda n:n*2"), "unavailable");
}

TEST_F(TrueVerdicts, BadSyntaxIsACompileErrorAndIsNotShrunk) {
  define("n*2");
  for (const char* file : {"a.py", "a.rb", "a.js", "a.pl", "a.lua"}) {
    const Json found = report({"fuzz", "own", write(file, "print(1 +* )")});
    EXPECT_EQ(found["verdict"], "compile_error") << file;
    EXPECT_FALSE(found.contains("counterexample"));
    EXPECT_NE(found["compiler_output"], "");
  }
  EXPECT_EQ(verdict_of("a.py", "eval('1 +* 2')"), "runtime_error");
}

TEST_F(TrueVerdicts, WithItsOwnTestsAJobDoesNotNeedTheGenerator) {
  define("n*2");
  fs::rename(path("own/examples"), path("mine"));
  write("own/g.pl", "die");
  for (const char* code : {"print(7)", "lambda n:n*2+(n>4)"}) {
    EXPECT_EQ(
        report({"judge", "own", write("a.py", code), "--tests", "mine", "--shrink"})["verdict"],
        "wrong_answer");
  }
}

TEST_F(TrueVerdicts, AFunctionPaysForTheNameThatItNeeds) {
  const auto extra = [&](const char* file, const std::string& code, const Words& options = {}) {
    return report(joined({"score", write(file, code)}, options))["bytes"].get<int>() -
           std::ssize(code);
  };
  EXPECT_EQ(extra("a.py", "lambda n:n and n+f(n-1)"), 2);
  EXPECT_EQ(extra("a.py", "lambda n:n and n+go(n-1)", {"--header", write("head", "go=\\\n")}), 3);
  EXPECT_EQ(extra("a.js", "n=>n&&`${n+f(n-1)}`"), 2);
  EXPECT_EQ(extra("a.rb", "->n{n<1?0:n+f[n-1]}"), 2);
  EXPECT_EQ(extra("a.pl", "sub{my$n=pop;$n&&$n+f($n-1)}"), 2);
  EXPECT_EQ(extra("a.pl", "sub{my$n=pop;$n&&$n+&$f($n-1)}"), 3);
  for (const char* code :
       {"f=lambda n:f(n)", "lambda n,f=abs:f(n)", "lambda n:f'f({n})'", "lambda l:[f for f in l]"})
    EXPECT_EQ(extra("a.py", code), 0) << code;
  for (const char* code :
       {"n=>(f=x=>x&&f(x-1))(n)", "f=>f(1)", "n=>'f(1)'+n.f+/f/", "n=>n.map(f=>f)"})
    EXPECT_EQ(extra("a.js", code), 0) << code;
  EXPECT_EQ(extra("a.rb", "->n{f=n;'%f'%f}"), 0);
  define("n*-~n//2");
  const Json found = judged("a.py", "lambda n:n and n+f(n-1)");
  EXPECT_EQ(found["bytes"], 25);
  EXPECT_THAT(found["notes"].dump(), HasSubstr("2 bytes for 'f='"));
}

TEST_F(TrueVerdicts, AFunctionThatWorksOnlyOnceIsPointedOutEverywhere) {
  define("n*2");
  for (const char* code : {"lambda n,l=[]:l.append(n)or sum(l)*2", "lambda n,l=[2]:n*l.pop()"}) {
    write("all/once.py", code);
    const Json fuzzed = report({"fuzz", "own", "all/once.py", "--cases", "5"});
    EXPECT_EQ(fuzzed["verdict"], "accepted");
    EXPECT_THAT(fuzzed["notes"].dump(), HasSubstr("not reusable"));
    EXPECT_EQ(golfjudge({"fuzz", "own", "all/once.py", "--cases", "5", "--strict-reuse"}).code, 1);
  }
  EXPECT_THAT(golfjudge({"rank", "own", "all", "--cases", "5", "--markdown"}).out,
              HasSubstr("not reusable"));
  EXPECT_EQ(verdict_of("a.py", "lambda n:n*2", {"--strict-reuse"}), "accepted");
}

TEST_F(TrueVerdicts, AFunctionMayReadStdinOrTakeNothing) {
  define("n*2");
  EXPECT_EQ(verdict_of("a.py", "lambda:int(input())*2"), "accepted");
  EXPECT_EQ(verdict_of("a.js", "_=>require('fs').readFileSync(0)*2"), "accepted");
  EXPECT_EQ(verdict_of("a.rb", "->{p gets.to_i*2}"), "accepted");
  EXPECT_EQ(verdict_of("a.pl", "sub{2*<>}"), "accepted");
  define("'Hi'");
  EXPECT_EQ(verdict_of("a.py", "lambda:'Hi'"), "accepted");
  EXPECT_EQ(verdict_of("a.py", "lambda:'Ho'"), "wrong_answer");
}

TEST_F(TrueVerdicts, AFunctionMayLeaveItsAnswerInItsArgument) {
  define("*sorted(l)", "['l:numbers']");
  write("own/examples/mixed.in", "3 1 2");
  EXPECT_EQ(judged("a.py", "lambda l:l.sort()")["found_options"],
            Json::array({"--call", "f({l:changed})"}));
  EXPECT_EQ(verdict_of("a.js", "l=>{l.sort()}"), "accepted");
  EXPECT_EQ(verdict_of("a.rb", "->l{l.sort!;0}"), "accepted");
  EXPECT_EQ(verdict_of("a.pl", "sub{@{$_[0]}=sort@{$_[0]};0}"), "accepted");
  fs::remove(path("own/examples/mixed.in"));
  EXPECT_EQ(verdict_of("a.py", "lambda l:0"), "wrong_answer");
}

TEST_F(TrueVerdicts, OutputLostToAnAbruptExitIsExplained) {
  define("n");
  const Json found = judged("a.py", "import os\nprint(input());os._exit(0)");
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_THAT(found["notes"].dump(), HasSubstr("without flushing"));
}

TEST_F(TrueVerdicts, DeepRecursionIsNamedAndMayBeExcused) {
  define("n*2");
  write("own/examples/large.in", "50000");
  const std::string code = "f=lambda n:n and 2+f(n-1)";
  EXPECT_THAT(judged("a.py", code)["message"].dump(), HasSubstr("RecursionError"));
  const Json excused = judged("a.py", code, {"--excuse", "recursion"});
  EXPECT_EQ(excused["verdict"], "accepted");
  EXPECT_EQ(excused["cases"][3]["excused"], true);
  EXPECT_EQ(verdict_of("a.py", code, {"--excuse", "time"}), "runtime_error");
  EXPECT_EQ(verdict_of("a.py", "f=lambda n:f(n)", {"--excuse", "recursion"}), "undecided: too_few");
  EXPECT_EQ(golfjudge({"judge", "own", "a.py", "--excuse", "all"}).code, 2);
}

TEST_F(TrueVerdicts, UnderRankAnEntryNamesTheHostsFilesOnlyWithConsent) {
  define("n*2");
  write("all/a.pl", "print$n*2");
  write("all/a.pl.toml",
        "header='" + write("secret", "$n=<>;") + "'\nallow-read='/etc'\ninterpreter='perl'");
  const Words rank{"rank", "own", "all", "--cases", "5"};
  const Json wary = report(rank)["entries"][0];
  EXPECT_EQ(outcome_of(wary), "undecided: options");
  EXPECT_THAT(wary["notes"].dump(), HasSubstr("interpreter, header, allow-read were ignored"));
  EXPECT_EQ(report(joined(rank, {"--trust-options"}))["entries"][0]["verdict"], "accepted");
}

TEST_F(TrueVerdicts, AHelperInASubfolderIncludesTheFilesAtTheTop) {
  define("");
  write("own/challenge.toml", "reference='solutions/r.c'\ngenerator='tools/g.py'");
  write("own/factor.h", "#define FACTOR 2\n");
  write("own/shared.py", "N=21");
  write("own/tools/g.py", "from shared import*\nprint(N)");
  write("own/solutions/r.c",
        "#include \"../factor.h\"\n#include "
        "\"factor.h\"\nmain(n){scanf(\"%d\",&n);printf(\"%d\",n*FACTOR);}");
  EXPECT_EQ(golfjudge({"solve", "own"}, golfjudge({"gen", "own"}).out).out, "42\n");
}

}  // namespace golfjudge::test::true_verdicts
