// Entries that loop, and references that refuse most inputs. Each loop ends by itself.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::loops_and_refusals {

class LoopsAndRefusals : public Cli {
 protected:
  Json fought(const std::string& entry, const std::string& other, const std::string& spec,
              const Words& options = {}) const {
    return report(joined(
        {"fuzz", entry, "--against", other, "--input", spec, "--seed", "1", "--cases", "300"},
        options));
  }
};

TEST_F(LoopsAndRefusals, ALoopThatIsFoundLateIsShrunkAndShownWithTheWholeLimit) {
  write("a.py", "import time\ndef f(l):\n if sum(l)>700:time.sleep(9)\n return sum(l)");
  write("b.py", "lambda l:sum(l)");
  for (const char* jobs : {"1", "2"}) {
    const Json found =
        fought("a.py", "b.py", "l: list(int(0..99), 0..20)", {"--time-limit", "1", "--jobs", jobs});
    ASSERT_EQ(found["verdict"], "time_limit");
    int sum = 0;
    for (const int item : found["counterexample"]["values"][0]) sum += item;
    EXPECT_EQ(sum, 701);
    EXPECT_THAT(found["message"].get<std::string>(), ::testing::HasSubstr("more than 1 s"));
  }
}

TEST_F(LoopsAndRefusals, ASmallCaseThatIsMerelySlowIsStillJudged) {
  write("b.py", "lambda n:n+1");
  const std::string slow = "import time\ndef f(n):\n if n==77:time.sleep(.6)\n return ";
  EXPECT_EQ(fought(write("right.py", slow + "n+1"), "b.py", "n: int(0..99)")["verdict"],
            "accepted");
  const Json wrong = fought(write("wrong.py", slow + "n+(n!=77)"), "b.py", "n: int(0..99)");
  EXPECT_EQ(wrong["verdict"], "wrong_answer");
  EXPECT_EQ(wrong["counterexample"]["values"][0], 77);
}

TEST_F(LoopsAndRefusals, ASlowEntryIsFoundToTakeItsArgumentsInAnotherOrder) {
  write("tests.txt", "50, 3 -> 47\n9, 2 -> 7\n31, 11 -> 20\n");
  write("a.py", "import time\ndef f(a,b):\n time.sleep(9 if a>b else.7*(b>40))\n return b-a");
  const Json found = report({"judge", "tests.txt", "a.py", "--time-limit", "1.5"});
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["found_options"], Json({"--call", "f({b},{a})"}));
}

TEST_F(LoopsAndRefusals, AServerThatIsSlowToStartOutlivesAGuessThatLoops) {
  write("python", "#!/bin/sh\ncase $1 in *server.py) sleep .3;; esac\nexec python3 \"$@\"\n");
  fs::permissions(path("python"), fs::perms::owner_all);
  write("a.py", "import time\ndef f(n,l):\n if type(n)==list:time.sleep(9)\n return sum(l)*n");
  const Json found =
      fought("a.py", write("b.py", "lambda l,n:sum(l)*n"),
             "l: list(int(0..9), 1..5); n: int(0..99)", {"--interpreter", path("python")});
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_EQ(found["warm"], true);
}

TEST_F(LoopsAndRefusals, AReferenceMayRefuseEveryEarlySample) {
  const std::string spec = "l: list(int(-99..99), 0..10); n: int(0..999)";
  write("right.py", "lambda l,n:sum(l)*n");
  write("wrong.py", "lambda l,n:abs(sum(l))*n");
  for (const std::string& other :
       {write("b.py", "def f(l,n):\n assert n%10==3\n return n*sum(l)"),
        write("b.js", "(l,n)=>(require('assert')(n%10==3),l.reduce((a,b)=>a+b*n,0))")}) {
    const Json right = fought("right.py", other, spec);
    EXPECT_EQ(right["verdict"], "accepted") << other;
    EXPECT_GT(right["excused_cases"], 150);
    const Json wrong = fought("wrong.py", other, spec);
    ASSERT_EQ(wrong["verdict"], "wrong_answer") << other;
    EXPECT_EQ(wrong["counterexample"]["values"][1].get<int>() % 10, 3);
  }
}

}  // namespace golfjudge::test::loops_and_refusals
