// The gaps that audit finds with no mutant.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::audit_gaps {

class AuditGaps : public Cli {
 protected:
  std::string gaps_in(const std::string& tests, const std::string& right,
                      const Words& options = {}) const {
    const Json found = report(joined(
        {"audit", write("tests.txt", tests), write("ref.py", right), "--seed", "1"}, options));
    return found.value("gaps", Json()).dump();
  }
};

TEST_F(AuditGaps, ABlindSpotOrAnIdleArgumentIsFound) {
  const std::string gaps =
      gaps_in("\"abAB\", 2 -> 4\n\"aabb\", 2 -> 4\n\"xYyz\", 2 -> 4\n\"q\", 2 -> 1\n",
              "lambda s,n:sum(s.count(c)<=n for c in s)");
  EXPECT_THAT(gaps, HasSubstr("ignores the case of letters"));
  EXPECT_THAT(gaps, HasSubstr("ignores b, and takes it to be 2"));
}

TEST_F(AuditGaps, SoAreAShortLookupABoundAndAnUnbalancedAnswer) {
  const std::string gaps =
      gaps_in("3 -> false\n4 -> true\n6 -> true\n8 -> true\n10 -> true\n",
              "lambda n:any(n%d<1 for d in range(2,n))", {"--input", "n: int(2..500)"});
  EXPECT_THAT(gaps, HasSubstr("looks up one of 2 answers by the remainder by 2"));
  EXPECT_THAT(gaps, HasSubstr("is at its greatest, 500"));
  EXPECT_THAT(gaps, HasSubstr("The answer is false in only 1 test."));
}

TEST_F(AuditGaps, MapsAreAuditedToo) {
  EXPECT_THAT(gaps_in(R"({"a":1,"b":2} -> 3)"
                      "\n"
                      R"({"k":5} -> 5)"
                      "\n",
                      "lambda d:sum(d.values())"),
              HasSubstr("ignores signs"));
}

TEST_F(AuditGaps, KeptCasesStillPassARightEntryThatRoundsOrCounts) {
  gaps_in("[1,2] -> 1.5\n[1,2,4] -> 2.33\n[5] -> 5.00\n[3,3,4] -> 3.33\n", "lambda a:sum(a)/len(a)",
          {"--keep"});
  const Json rounding =
      report({"judge", "tests.txt", write("a.py", "lambda a:round(sum(a)/len(a),2)")});
  EXPECT_EQ(rounding["verdict"], "accepted");
  EXPECT_GT(rounding["cases"].size(), 4U);
  gaps_in("1 -> 0\n2 -> 1\n7 -> 21\n10 -> 45\n", "lambda n:sum(range(n))", {"--keep"});
  EXPECT_EQ(report({"judge", "tests.txt", write("a.py", "lambda n:n*~-n//2")})["verdict"],
            "accepted");
}

TEST_F(AuditGaps, OutNeverReplacesAValidator) {
  write("tests.txt", "1 -> 2\n2 -> 4\n");
  const std::string validator = write("v.py", "lambda n:n>0");
  EXPECT_EQ(golfjudge({"audit", "tests.txt", write("a.py", "lambda n:2*n"), "--validator",
                       validator, "--out", validator})
                .code,
            2);
  EXPECT_EQ(slurp(validator), "lambda n:n>0");
}

TEST_F(AuditGaps, AnEntryWhoseAnswerVariesWritesNoTests) {
  const Finished done = golfjudge({"audit", write("tests.txt", "[1] -> 1\n[2, 2] -> 2\n"),
                                   write("a.py", "import random\nf=lambda a:random.choice(a)"),
                                   "--input", "a: list(int(1..99), 1..9)", "--keep"});
  EXPECT_THAT(done.err, HasSubstr("need a --checker"));
  EXPECT_EQ(slurp(path("tests.txt")), "[1] -> 1\n[2, 2] -> 2\n");
}

}  // namespace golfjudge::test::audit_gaps
