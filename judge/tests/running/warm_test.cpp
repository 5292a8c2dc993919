#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::warm_runs {

// Each entry here is a right bagatelle function once `first` has run. A leak from one case to the
// next would make it fail warm and pass cold, and the report would then say that it ran cold.
class Warm : public Cli {
 protected:
  Json fuzzed(const std::string& name, const std::string& code, const Words& options) const {
    write(name, code);
    return report(joined({"fuzz", "bagatelle", name, "--cases", "12", "--seed", "1", "--jobs", "1"},
                         options));
  }

  void expect_accepted(bool warm, const std::string& name, const std::string& code,
                       const Words& options = {}) const {
    const Json result = fuzzed(name, code, options);
    EXPECT_EQ(result.at("verdict"), "accepted") << code << result.at("message");
    EXPECT_EQ(result.at("warm"), warm) << code;
  }

  void expect_warm_program(const std::string& name, const std::string& first) const {
    const std::string right = slurp(bundled_entry("bagatelle", "accepted/" + name));
    expect_accepted(true, name, first + right);
  }

  static std::string python(const std::string& first) {
    return "import os,sys\nfrom functools import reduce\ndef f(b,t):\n " + first +
           "\n return sum(9-int(abs(9.5-reduce(lambda x,r:x+(r[x+1]>'/')-(r[x+1]=='/'),b,k)))"
           "for k in t)";
  }

  static std::string javascript(const std::string& first) {
    return "f=(b,t)=>{" + first +
           ";return t.reduce((s,x)=>s+(b.map(r=>x+=(r[x+1]>'/')-(r[x+1]=='/')),x>9?19-x:x),0)}";
  }

  static std::string ruby(const std::string& first) {
    return "f=->b,t{" + first +
           R"(;t.sum{|x|b.map{|r|x+={?/=>-1,?\\=>1}[r[x+1]]||0};[x,19-x].min}})";
  }

  static std::string perl(const std::string& first) {
    return "sub f{($b,$t)=@_;" + first +
           R"(;$s=0;for$x(@$t){$x+=/^.{$x}.\\/-/^.{$x}.\// for@$b;$s+=$x>9?19-$x:$x}$s})";
  }

  const Words call{"--call", "f({board},{throws})"};
};

const std::string python_leaks =
    "assert not(hasattr(sys,'mark')or 'mark'in globals()or os.path.exists('mark'))\n "
    "sys.mark=globals()['mark']=open('mark','w')";

TEST_F(Warm, Python3KeepsNothing) { expect_accepted(true, "a.py", python(python_leaks), call); }

TEST_F(Warm, Python2KeepsNothing) {
  if (!has_language("python2")) GTEST_SKIP() << "Python 2 is not installed";
  expect_accepted(true, "a.py2", python(python_leaks), call);
}

TEST_F(Warm, JavaScriptKeepsNothing) {
  if (!has_language("javascript")) GTEST_SKIP() << "Node is not installed";
  expect_accepted(true, "a.js",
                  javascript("for(o of[globalThis,Math,Array.prototype,Buffer,require,module])"
                             "{if(o.mark)throw 1;o.mark=1}"),
                  call);
}

TEST_F(Warm, RubyKeepsNothing) {
  if (!has_language("ruby")) GTEST_SKIP() << "Ruby is not installed";
  expect_accepted(true, "a.rb",
                  ruby("fail if $mark||1.respond_to?(:mark)||File.exist?('mark');$mark=1;"
                       "Integer.define_method(:mark){};File.write('mark','')"),
                  call);
}

TEST_F(Warm, PerlKeepsNothing) {
  expect_accepted(true, "a.pl",
                  perl("die if$mark++||$ENV{mark}++||defined&UNIVERSAL::mark||-e'mark';"
                       "*UNIVERSAL::mark=sub{};open M,'>mark'"),
                  call);
  expect_warm_program("golfed.pl", "BEGIN{die if$mark++||-e'mark';open M,'>mark'}");
}

TEST_F(Warm, AStrayChildEndsWithItsCase) {
  // Each case fails if the child of an earlier one still runs.
  const std::string title = "stray of " + path("").parent_path().filename().string();
  const std::string count = "grep({open P,$_;<P>=~/^$0/}</proc/[0-9]*/cmdline>)";
  expect_accepted(true, "a.pl",
                  perl("$0='" + title + "';die if 1<" + count +
                       ";if(!fork){close STDOUT;close STDERR;sleep 2;exit}"),
                  call);
  EXPECT_EQ(processes_titled(title), 0);
}

TEST_F(Warm, PrologKeepsNothing) {
  if (!has_language("prolog")) GTEST_SKIP() << "SWI-Prolog is not installed";
  expect_accepted(true, "a.pro",
                  ":-dynamic mark/0.\ng(B,T,R):- \\+mark,\\+exists_file(mark),flag(mark,0,1),"
                  "assertz(mark),open(mark,write,_),f(B,T,R).\n" +
                      slurp(bundled_entry("bagatelle", "accepted/function-binds.pro")),
                  {"--call", "g({board:codes},{throws},R)"});
}

const std::string perl_is_warm = "defined&Golfjudge::Server::serve";

TEST_F(Warm, AnEntryThatFailsOnlyWarmIsAcceptedAndItsCallIsFound) {
  expect_accepted(false, "a.pl", perl("return -1 if " + perl_is_warm), call);
  expect_accepted(false, "a.pl", perl("return -1 if " + perl_is_warm));
}

TEST_F(Warm, AnEntryThatPassesOnlyWarmIsRejected) {
  const Json result = fuzzed("a.pl", perl("return -1 unless " + perl_is_warm), call);
  EXPECT_EQ(result.at("verdict"), "wrong_answer");
}

TEST_F(Warm, AnEntryThatTheServerRefusesRunsColdAndItsCallIsFound) {
  expect_accepted(false, "a.pl", perl("caller"));
  if (!has_language("javascript")) GTEST_SKIP() << "Node is not installed";
  expect_accepted(false, "a.js", javascript("require('os')"));
}

}  // namespace golfjudge::test::warm_runs
