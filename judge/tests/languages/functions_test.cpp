#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::functions {

// One way to post a bagatelle answer. TOTAL in the code stands for an expression that gives the
// score of the board b and the throws t. With no options, the call has to be worked out.
struct Form {
  std::string code;
  Words options{};
};

const Words plain_call{"--call", "f({board},{throws})"};
const Words curried_call{"--call", "f({board})({throws})"};

class Functions : public Cli {
 protected:
  // A board full of pins, so that backslashes have to reach the entry whole.
  Functions() { write("one/pins.in", slurp(testdata() / "bagatelle/cases/004-fullest.in")); }

  Json judged(const std::string& name, const std::string& code, const Words& options = {}) const {
    write(name, code);
    return report(joined({"judge", "bagatelle", name, "--tests", "one", "--jobs", "1"}, options));
  }

  void expect_accepted(const std::string& name, const std::string& total,
                       const std::vector<Form>& forms) const {
    for (auto [code, options] : forms) {
      SCOPED_TRACE(code);
      code.replace(code.find("TOTAL"), 5, total);
      const Json result = judged(name, code, options);
      EXPECT_EQ(result.at("verdict"), "accepted") << result.at("message") << result.at("notes");
      EXPECT_EQ(result.at("found_options").empty(), contains(options, "--call"));
    }
  }
};

const std::string python_total =
    R"(sum(9-int(abs(9.5-reduce(lambda x,r:x+(r[x+1]=='\\')-(r[x+1]=='/'),b,k)))for k in t))";

TEST_F(Functions, Python3) {
  expect_accepted("a.py", python_total,
                  {{"lambda b,t:TOTAL\nfrom functools import*"},
                   {"from functools import*\nf=\\\nlambda t:lambda b,s=0:TOTAL"},
                   {"f=\nlambda b,t:TOTAL\nfrom functools import*\nprint(f([],[3]))", plain_call},
                   {"from functools import*\nlambda b,t:f(t,b)\nf=lambda t,b:TOTAL", plain_call},
                   {"from functools import*\ng=lambda b,u:len(u)and(t:=[u.pop()])and TOTAL+g(b,u)"},
                   {"from functools import*\ndef g(b,t):print(TOTAL);return 7"}});
}

TEST_F(Functions, Python2) {
  if (!has_language("python2")) GTEST_SKIP() << "Python 2 is not installed";
  expect_accepted("a.py2", python_total, {{"lambda b:lambda t:TOTAL", curried_call}});
  expect_accepted(
      "a.py", python_total,
      {{"def g(t,b):print TOTAL,\nprint 1,\ng([3],[])"}, {"lambda b,t:TOTAL", plain_call}});
}

TEST_F(Functions, JavaScript) {
  if (!has_language("javascript")) GTEST_SKIP() << "Node is not installed";
  expect_accepted("a.js",
                  R"(t.reduce((s,x)=>s+(b.map(r=>x+=(r[x+1]=='\\')-(r[x+1]=='/')),x>9?19-x:x),0))",
                  {{"t=>(b,s=0)=>TOTAL"},
                   {"(b,t)=>g(t,b)\ng=(t,b)=>TOTAL\nconsole.log(f([],[3]))", plain_call},
                   {"f=(t,b)=>TOTAL,(b,t)=>f(t,b)", plain_call},
                   {"const g=(b,u,t=u.splice(0,1))=>t.length&&TOTAL+g(b,u)"},
                   {"function(b,t){print(TOTAL);return 7}"}});
}

TEST_F(Functions, Ruby) {
  if (!has_language("ruby")) GTEST_SKIP() << "Ruby is not installed";
  expect_accepted(
      "a.rb", R"(t.sum{|x|b.map{|r|x+={?/=>-1,?\\=>1}[r[x+1]]||0};[x,19-x].min})",
      {{"->t{->b,s=0{TOTAL}}"},
       {"->b{->t{TOTAL}}", curried_call},
       {"->b,u{t=u.shift(1);t[0]?TOTAL+f[b,u]:0}", plain_call},
       {"require'set'\ndef g(b,t)$><<h(b,t)end\ndef h(b,t)TOTAL end\np g([],[3])"},
       {"f=\nproc{|b,t|p TOTAL;7}\nf[[],[3]]", joined(plain_call, {"--answer", "printed"})}});
}

TEST_F(Functions, Perl) {
  expect_accepted("a.pl",
                  R"(do{$s=0;for$x(@$t){$x+=/^.{$x}.\\/-/^.{$x}.\// for@$b;$s+=$x>9?19-$x:$x}$s})",
                  {{"sub{($t,$b)=@_;TOTAL}"},
                   {"sub{$b=pop;sub{$t=pop;TOTAL}}", curried_call},
                   {"sub g{$b=shift;$t=\\@_;say TOTAL}"},
                   {"my $g=sub{($b,$t)=@_;TOTAL};\nsay $g->([],[3]);"},
                   {"sub f{TOTAL}sub{($b,$t)=@_;f}", plain_call},
                   {"use List::Util 'sum';sub{($b,$t)=@_;sum g()}sub g{TOTAL}", plain_call},
                   {"sub{($b,$t)=@_;TOTAL}\nsay f([],[3])", plain_call},
                   {"sub f{($b,$t)=@_;1/2+TOTAL}", joined(plain_call, {"--flags=-Minteger"})},
                   {"sub f($b,$t){TOTAL}", joined(plain_call, {"--flags=-Mfeature=signatures"})}});
}

TEST_F(Functions, Prolog) {
  if (!has_language("prolog")) GTEST_SKIP() << "SWI-Prolog is not installed";
  const Words call{"--call", "f({board:codes},{throws},R)"};
  expect_accepted(
      "a.pl",
      "maplist(d(B),T,L),sumlist(L,R).\nd([],X,S):-S is min(X,19-X).\n"
      "d([[_|R]|B],X,S):-nth0(X,R,C),(C=47->Y is X-1;C=92->Y is X+1;Y=X),d(B,Y,S).",
      {{"g(T,B,R):-TOTAL"},
       {"B+T+R:-TOTAL"},
       {"B*T-R:-TOTAL", {"--call", "{board:codes}*{throws}-R"}},
       {"g(B,T):-f(B,T,R),write(R).\nf(B,T,R):-TOTAL", {"--call", "g({board:codes},{throws})"}},
       {"f(B,T,R):-TOTAL\n:-f([],[3],R),print(R),halt.", call},
       {":-initialization(main).\nf(B,T,R):-TOTAL\nmain:-write(1),halt.", call}});
}

TEST_F(Functions, AWrongFunctionIsRejectedWithOrWithoutItsCall) {
  EXPECT_EQ(judged("a.pl", "sub{-1}", plain_call).at("verdict"), "wrong_answer");
  EXPECT_EQ(judged("a.pl", "sub{-1}").at("verdict"), "wrong_answer");
  EXPECT_EQ(judged("a.pl", "sub{die}", plain_call).at("verdict"), "runtime_error");
}

TEST_F(Functions, PerlAndPrologShareAnExtension) {
  const auto language_of = [&](const std::string& code) {
    // No interpreter need start for the language to be reported.
    return judged("a.pl", code, {"--interpreter", "false", "--no-guess"}).at("language");
  };
  for (const char* code : {"f(1,2).", "c('#').\nf(X):-c(X).\n", "% $5 @ most\nf(X):-X#=1. % done",
                           "a-->[].", "A+B:-A@<B.\n/* done */", "1+2.\n3+4.\r\n"}) {
    EXPECT_EQ(language_of(code), "prolog") << code;
  }
  for (const char* code : {"y/:-@//;print$.", "$_=<>;\nprint/a/?1:-1 # Done.", "say 1",
                           "# Sums.\nsay<>?1:-1;\n# Done.", "print<>.1.%h.$_", "sub{pop.1}"}) {
    EXPECT_EQ(language_of(code), "perl") << code;
  }
}

TEST_F(Functions, ThePublishedPredicateFuzzesWarmAndIsBroken) {
  const fs::path entry = shared("published-entries/robozzle.pl");
  if (!fs::exists(entry)) GTEST_SKIP() << "the published entries are not here";
  if (!has_language("prolog")) GTEST_SKIP() << "SWI-Prolog is not installed";
  const Words call{"--call", "{a:codes}+{c:codes}+{f}+{x}^{y}^{d}"};
  const Json examples = report(
      joined({"judge", "robozzle", entry, "--tests", testdata() / "robozzle/examples"}, call));
  EXPECT_EQ(examples.at("verdict"), "accepted");
  EXPECT_EQ(examples.at("language"), "prolog");
  const Json fuzzed = report(joined({"fuzz", "robozzle", entry, "--seed", "1"}, call));
  EXPECT_EQ(fuzzed.at("verdict"), "wrong_answer");
  EXPECT_EQ(fuzzed.at("warm"), true);
}

}  // namespace golfjudge::test::functions
