// Many cases in one process, and many to one exchange, must be judged as if each ran alone.

#include <fmt/format.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::sharing {

struct Leak {
  std::string name;
  std::string file;
  // It doubles its input. EDGE is true in the first and last cases, which run cold anyway.
  std::string code;
};

class Doubling : public Cli {
 protected:
  void SetUp() override {
    std::string table;
    for (int number = 1; number <= 8; ++number)
      table += fmt::format("{} -> {}\n", number, 2 * number);
    write("tests.txt", table);
  }

  Json judged(const std::string& file, const std::string& code, const Words& options = {}) const {
    return report(joined({"judge", "tests.txt", write(file, code), "--jobs", "1"}, options));
  }

  Json fuzzed(const std::string& code, const Words& options = {}) const {
    write("other.py", "lambda n:n+n");
    return report(joined({"fuzz", write("a.py", code), "--against", "other.py", "--input",
                          "n: int(0..2000)", "--seed", "1", "--call", "f({n})"},
                         options));
  }
};

class Leaks : public Doubling, public ::testing::WithParamInterface<Leak> {};

// Each is right in the other cases only if an earlier one has left its mark.
TEST_P(Leaks, AnEntryThatNeedsAnEarlierCaseIsRejectedAsItIsCold) {
  const auto& [name, file, code] = GetParam();
  const bool is_function = code.find("input()") == std::string::npos;
  const Words options = is_function ? Words{"--call", file.ends_with(".rb") ? "f[{a}]" : "f({a})"}
                                    : Words{"--no-guess"};
  const Json result = judged(file, replace_all(code, "EDGE", "(n<3)|(n>7)"), options);
  EXPECT_EQ(result.at("verdict"), "wrong_answer");
  EXPECT_EQ(result.at("cases").back().at("name"), "line-3");
  EXPECT_THAT(result.at("notes").dump(), ::testing::Not(::testing::HasSubstr("disagreed")));
}

INSTANTIATE_TEST_SUITE_P(
    Sharing, Leaks,
    ::testing::ValuesIn(std::vector<Leak>{
        {"PythonGlobal", "a.py",
         "def f(n):\n global m\n if EDGE:m=2\n try:return n*m\n except:return 0"},
        {"PythonDefault", "a.py", "def f(n,s=[]):\n s+=[1]*(EDGE)\n return n*2*(s>[])"},
        {"PythonBuiltIn", "a.py",
         "import builtins as b\ndef f(n):\n if EDGE:b.ord=lambda _:2\n return n*ord('a')"},
        {"PythonModule", "a.py", "import math\ndef f(n):\n if EDGE:math.e=2\n return n*math.e"},
        {"PythonExec", "a.py",
         "import math\ndef f(n):\n exec('math.e=2'*(EDGE))\n return n*math.e"},
        {"PythonVars", "a.py",
         "import math\nn=int(input())\nif EDGE:eval('va'+'rs(math)')['e']=2\nprint(n*math.e)"},
        {"PythonFile", "a.py",
         "n=int(input())\nif "
         "EDGE:open('m','w').write('2')\ntry:print(n*int(*open('m')))\nexcept:print(0)"},
        {"PythonArgv", "a.py",
         "import sys\nn=int(input())\nif EDGE:sys.argv.append(1)\nprint(n*len(sys.argv))"},
        {"PythonSeed", "a.py",
         "from random import*\nn=int(input())\nif "
         "EDGE:seed(1)\ns=getstate();seed(1)\nprint(n*2*(s==getstate()))"},
        {"PythonExitHandler", "a.py",
         "import atexit\nn=int(input())\nif EDGE:atexit.register(lambda:print(n*2))"},
        {"RubyGlobal", "a.rb", "->n{$m=2 if EDGE;n*($m||0)}"},
        {"RubyBuiltIn", "a.rb", "->n{Integer.define_method(:ord){2}if EDGE;n*0.ord}"},
        {"JavaScriptGlobal", "a.js", "n=>n*(EDGE?m=2:globalThis.m|0)"},
        {"JavaScriptBuiltIn", "a.js", "n=>n*(EDGE?Math.m=2:Math.m|0)"},
    }),
    [](const auto& one) { return one.param.name; });

TEST_F(Doubling, WhatOneCaseLeavesUnreadOrClosesIsNotTheNextOnes) {
  for (const char* code : {"import sys\nprint(int(sys.stdin.read(1))*2)", "print(int(*open(0))*2)",
                           "print(int(input())*2);exit()", "print(int(input())*2,end='');1/0",
                           "open(1,'w').write(str(int(input())*2))"}) {
    const Json result = judged("a.py", code);
    EXPECT_EQ(result.at("verdict"), "accepted") << code;
    EXPECT_THAT(result.at("notes").dump(), ::testing::Not(::testing::HasSubstr("disagreed")))
        << code;
  }
}

TEST_F(Doubling, ADifferenceBetweenWarmAndColdIsNoted) {
  const Json result = judged("a.pl", "print<>*(defined&Golfjudge::Server::serve?3:2)");
  EXPECT_EQ(result.at("verdict"), "accepted");
  EXPECT_THAT(result.at("notes").dump(), ::testing::HasSubstr("was judged cold"));
}

TEST_F(Doubling, PythonRecursesNoDeeperWarmThanCold) {
  const std::string depth = "def d():\n try:return 1+d()\n except RecursionError:return 0\n";
  for (const auto& [use, option] : {std::pair{"print(max(d(),LEAST))", "--no-guess"},
                                    {"f=lambda n:max(d(),LEAST)", "--call=f({a})"}}) {
    const Json cold = judged("a.py", depth + replace_all(use, "LEAST", "0"), {option});
    const std::string reached(trim(cold.at("cases").back().at("output").get<std::string>()));
    std::string table;
    for (int number = 1; number <= 40; ++number)
      table += fmt::format("{} -> {}\n", number, reached);
    write("tests.txt", table);
    const Json result = judged("a.py", depth + replace_all(use, "LEAST", reached), {option});
    EXPECT_EQ(result.at("verdict"), "accepted");
    EXPECT_THAT(result.at("notes").dump(), ::testing::Not(::testing::HasSubstr("disagreed")))
        << use;
  }
}

TEST_F(Doubling, OutputThatOnlyARealExitWritesIsFoundUnderAGuessedCalling) {
  for (const auto& [file, code] : std::vector<std::pair<std::string, std::string>>{
           {"a.py", "import sys\nw=open(1,'w').write\nw(str(int(sys.argv[1])*2))"},
           {"a.py", "import sys\nwith sys.stdout as o:o.write(str(int(sys.argv[1])*2))"},
           {"a.rb", "open('/dev/stdout',?w)<<Integer($*[0])*2"}}) {
    const Json result = judged(file, code);
    EXPECT_EQ(result.at("verdict"), "accepted") << code;
    EXPECT_EQ(result.at("notes"), Json::array()) << code;
  }
}

TEST_F(Doubling, CodeThatMayDependOnTheOrderOfASetIsTriedInSeveralStarts) {
  EXPECT_EQ(judged("a.py", "lambda n:sum({n})*2").at("verdict"), "accepted");
  // One start in four would pass it.
  for (int attempt = 0; attempt < 8; ++attempt)
    EXPECT_EQ(judged("a.py", "lambda n:n*2+([*{*'abcd'}][0]>'a')").at("verdict"), "wrong_answer");
}

TEST_F(Doubling, ABriefSpikeOfMemoryInAWarmCaseIsCaught) {
  const Words limit{"--memory-limit", "30", "--no-guess"};
  EXPECT_EQ(judged("a.py", "n=int(input());'a'*(n==4)*30000000;print(n*2)", limit).at("verdict"),
            "memory_limit");
  EXPECT_EQ(judged("a.pl", "$n=<>;$_='a'x(($n==4)*3e7);print$n*2", limit).at("verdict"),
            "memory_limit");
}

TEST_F(Doubling, ArgumentsReachAWarmRunAsTheyDoAColdOne) {
  write("other.py", "lambda s:s+'|'");
  for (const auto& [file, code] :
       std::map<std::string, std::string>{{"a.py", "import sys\n_,s,e=sys.argv\nprint(s+'|'+e)"},
                                          {"a.rb", "puts$**?|"},
                                          {"a.pl", "print join'|',@ARGV"},
                                          {"a.js", "console.log(process.argv.slice(2).join`|`)"}}) {
    const Json result =
        report({"fuzz", write(file, code), "--against", "other.py", "--input",
                R"(s: string("aé'$", 0..5))", "--argv", "{s} ''", "--cases", "30", "--seed", "1"});
    EXPECT_EQ(result.at("verdict"), "accepted") << file;
    EXPECT_EQ(result.at("warm"), true) << file;
  }
}

TEST_F(Doubling, AFaultInsideABatchIsPinnedOnItsOwnCase) {
  for (const auto& [fault, verdict] :
       std::map<std::string, std::string>{{"return 0", "wrong_answer"},
                                          {"1/0", "runtime_error"},
                                          {"exec('import os;os._exit(3)')", "runtime_error"},
                                          {"for _ in range(10**9):0", "time_limit"}}) {
    const Json result = fuzzed("def f(n):\n if n==1777:\n  " + fault + "\n return n*2",
                               {"--cases", "2001", "--time-limit", "0.3"});
    ASSERT_EQ(result.at("verdict"), verdict) << fault;
    EXPECT_EQ(result.at("counterexample").at("values"), Json::array({1777})) << fault;
    EXPECT_EQ(result.at("warm"), true) << fault;
  }
}

TEST_F(Doubling, EachCallOfABatchFindsTheEntryAsItWasLoaded) {
  const Json result = fuzzed(
      "print('loading')\ns=[]\ndef f(n,t=[]):\n s.append(1);t+=[1]\n print(n*(len(s)+len(t)))",
      {"--cases", "1500"});
  EXPECT_EQ(result.at("verdict"), "accepted");
  EXPECT_EQ(result.at("warm"), true);
}

TEST_F(Doubling, AJavaProgramRunsWarmWithItsStaticFieldsAfresh) {
  if (!has_language("java")) GTEST_SKIP() << "Java is not installed";
  const Json result = judged(
      "a.java",
      "class A{static int m=1;public static void main(String[]a){"
      "try(var s=new "
      "java.util.Scanner(System.in)){System.out.print(s.nextInt()*++m);}System.out.close();}}");
  EXPECT_EQ(result.at("verdict"), "accepted");
  EXPECT_EQ(result.at("notes"), Json::array());
  EXPECT_EQ(result.at("cases").at(3).at("cpu_ms"), 0)
      << "only a warm run has no process to measure";
}

// Its compiler marks each build with the time, and its entries print that mark.
class Builds : public Cli {
 protected:
  void SetUp() override {
    write("golfjudge/languages/marked.toml", R"(format = 1
extensions = [".marked"]
programs = ["sh"]
compile = ["{program}", "-c", "date +%N >$0/mark", "{build}", "{flags}"]
run = ["{program}", "{source}", "{build}/mark"]
)");
    write("tests.txt", "1 -> none\n2 -> none\n");
  }

  std::string mark(const std::string& code = "cat $1", const Words& options = {}) const {
    const Json result =
        report(joined({"judge", "tests.txt", write("a.marked", code), "--no-guess"}, options));
    return result.at("cases").at(0).at("output");
  }

  std::vector<fs::path> kept() const { return files_in(path(".cache/golfjudge/builds")); }
};

TEST_F(Builds, OneIsUsedAgainUntilItsSourceOrFlagsChangeOrItIsDamaged) {
  const std::string first = mark();
  EXPECT_EQ(mark(), first);
  ASSERT_EQ(kept().size(), 1);
  write_file(kept()[0], replace_all(slurp(kept()[0]), first, std::string(first.size(), '7')));
  const std::string rebuilt = mark();
  EXPECT_THAT(rebuilt, ::testing::AllOf(::testing::Ne(first),
                                        ::testing::Not(::testing::HasSubstr("777777777"))));
  EXPECT_EQ(mark(), rebuilt);
  EXPECT_NE(mark("cat  $1"), rebuilt);
  EXPECT_NE(mark("cat $1", {"--flags=-x"}), rebuilt);
}

TEST_F(Builds, AnEntryCannotWriteToThem) {
  mark();
  const fs::path folder = kept().at(0).parent_path();
  mark("echo x >" + shell_quote((folder / "planted").native()) + "; cat $1");
  EXPECT_FALSE(fs::exists(folder / "planted"));
}

}  // namespace golfjudge::test::sharing
