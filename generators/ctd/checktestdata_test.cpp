#include "generators/ctd/checktestdata.hpp"

#include <gtest/gtest.h>

#include <set>

#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

std::string ctd_ruling(const std::string& source, const std::string& input) {
  try {
    return Checktestdata(source, "x.ctd").objection_to(input).value_or("");
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

TEST(Checktestdata, NamesThePlaceAndCause) {
  EXPECT_EQ(ctd_ruling("INT(-2^2, 10^30) SPACE FLOATP(0, 1, 1, 2)", "-4 0.25"), "");
  EXPECT_EQ(ctd_ruling("NEWLINE INT(1, 9)", "\n10"),
            "line 2, column 1: '10' is not from 1 to 9 (at line 1, column 9 of x.ctd)");
  EXPECT_EQ(ctd_ruling("SPACE\nREP(2) SPACE", ""), "x.ctd: line 2, column 1: this REP has no END");
  EXPECT_EQ(ctd_ruling("INT(1, n)", "1"), "x.ctd: line 1, column 1: nothing gives n a value");
  EXPECT_EQ(ctd_ruling("SET(x = 2^200000) WHILE(x + 1 > 0) END", ""),
            "x.ctd: line 1, column 19: it has not ended after 50,000,000 steps");
}

TEST(Checktestdata, ALoopThatReadsNothingIsStopped) {
  EXPECT_EQ(ctd_ruling("WHILE(!ISEOF) END", "1"),
            "x.ctd: line 1, column 1: this loop has read nothing in 4,000,000 rounds");
  EXPECT_EQ(ctd_ruling("WHILE(!ISEOF) SPACE END", std::string(4'100'000, ' ')), "");
}

TEST(Checktestdata, AFullSizeInputReachesItsBounds) {
  const auto full_size = [](const char* source, int seed) {
    Random random(seed);
    return Checktestdata(source, "x.ctd").generator().families.back().make(random, 100)->text();
  };
  EXPECT_EQ(full_size(R"(REGEX("[a-z]+",s) ASSERT(STRLEN(s)<=10^6))", 1).size(), 1'000'000U);
  for (int seed = 0; seed < 8; ++seed) {
    const std::string points = full_size(
        "INT(1,5000,n) REPI(i,n) NEWLINE INT(0,999,x[i]) SPACE INT(0,999,y[i]) END "
        "ASSERT(UNIQUE(x,y))",
        seed);
    EXPECT_EQ(std::ranges::count(points, '\n'), 5000);
  }
}

TEST(Checktestdata, AllThatIsMadeEditedOrShrunkIsValid) {
  Random random(1);
  const Dictionary dictionary{{"7", "0.5"}, {"abba"}};
  for (const char* source :
       {"INT(1,99,n) NEWLINE REPI(i,n,SPACE) INT(1,n,p[i]) END ASSERT(UNIQUE(p))",
        "INT(1,9,n) SPACE INT(1,50,m) REP(n) NEWLINE REGEX(\"[ab]+\",s) ASSERT(STRLEN(s)==m) END",
        "WHILE(!ISEOF) IF(MATCH(\"x\")) STRING(\"x\") ELSE FLOATP(-1,1,1,3) END NEWLINE END",
        "INT(0,10^9,a) SPACE INT(0,10^9,b) SPACE INT(0,10^10,c) ASSERT(a+b==c)",
        "INT(2,99,n) REP(2*n-2) NEWLINE INT(1,n,a) SPACE INT(a+1,n) END"}) {
    SCOPED_TRACE(source);
    const Checktestdata format(source, "x.ctd");
    const Generator generator = format.generator();
    std::set<std::string> texts;
    for (int round = 0; round < 40; ++round) {
      const InputPtr input = generator.families[round % 4].make(random, round);
      std::vector<InputPtr> all{input,
                                generator.edit(input, {input, dictionary, Stage::unusual}, random)};
      if (const Candidates simpler = generator.shrink(input); !simpler.empty())
        all.push_back(random.pick(simpler)());
      std::erase(all, nullptr);
      for (const InputPtr& one : all) {
        ASSERT_EQ(format.objection_to(one->text()), std::nullopt);
        texts.insert(one->text());
      }
    }
    EXPECT_GT(texts.size(), 40);
  }
}

TEST(Checktestdata, ACountFallsWithWhatItCounts) {
  const Generator generator = Checktestdata("INT(1,9,n) REP(n) SPACE INT(1,9999) END", "x.ctd")
                                  .generator({"4 5 77 4321 8"});
  InputPtr input = generator.seeds.at(0);
  for (InputPtr before; before != input;) {
    before = input;
    for (const Candidate& candidate : generator.shrink(before)) {
      const InputPtr simpler = candidate();
      if (!simpler) continue;
      if (simpler->text().find_last_of(' ') + 5 != simpler->text().size()) continue;
      input = simpler;
      break;
    }
  }
  EXPECT_EQ(input->text(), "1 1000");
}

}  // namespace
}  // namespace golfjudge
