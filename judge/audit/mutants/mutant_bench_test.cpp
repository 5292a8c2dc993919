// With real interpreters and compilers.

#include "judge/audit/mutants/mutant_bench.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "judge/process/isolation.hpp"

namespace golfjudge::test::benching {

// The challenge is the sum of 1 to n.
class MutantsOnABench : public ::testing::Test {
 protected:
  MutantsOnABench() {
    std::string table;
    for (int n = 1; n <= 30; ++n)
      table += std::to_string(n) + " -> " + std::to_string(n * (n + 1) / 2) + "\n";
    table += "70000 -> 2450035000\n";
    session.challenge = open_challenge("tests.txt", {}, {.pasted = table});
    cases = session.challenge.cases;
  }

  void seat(const std::string& language, const std::string& code, const CallingOptions& calling,
            std::size_t most = 200) {
    entry = {.language = &language_by_id(language), .code = code};
    entry.types = R"({"inputs":["int"],"output":"long"})";
    auto mutants = mutants_of(entry, most);
    made = mutants.size();
    bench.emplace(session, entry, Calling::of(calling), std::move(mutants), Cases{cases[2]});
  }

  std::size_t mutant_with(const std::string& text) const {
    const auto& all = bench->mutants();
    const auto found = std::ranges::find_if(
        all, [&](const Mutant& one) { return one.after.find(text) != std::string::npos; });
    EXPECT_NE(found, all.end()) << text;
    return found - all.begin();
  }

  std::vector<std::size_t> failures_of(const std::string& text, Until until = Until::last_case) {
    std::vector<std::size_t> indices;
    for (const MutantFailure& failure : bench->run(mutant_with(text), cases, until).failures)
      indices.push_back(failure.index);
    return indices;
  }

  using Indices = std::vector<std::size_t>;

  Session session{.isolation = strongest_isolation(), .jobs = 2};
  Cases cases;
  Entry entry;
  std::size_t made = 0;
  std::optional<MutantBench> bench;
};

TEST_F(MutantsOnABench, OfAPythonFunctionFailJustTheCasesThatExposeThem) {
  seat("python3", "def f(n):\n  if n == 29: return 435\n  return n * (n + 1) // 2\n",
       {.call = "f({a})"});
  EXPECT_EQ(failures_of("n >= 29"), (Indices{29, 30}));
  EXPECT_EQ(failures_of("n >= 29", Until::first_failure), Indices{29});
  EXPECT_EQ(failures_of("return 436"), Indices{28});
  EXPECT_EQ(failures_of("if False"), Indices{});
  const CaseResult shown = bench->confirm(mutant_with("return 436"), cases[28]);
  EXPECT_EQ(shown.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(shown.evidence.output, "436");

  Indices all(bench->mutants().size());
  std::iota(all.begin(), all.end(), 0);
  const auto results = bench->run_each(all, cases, Until::last_case);
  EXPECT_EQ(results[mutant_with("n == 28")].failures.size(), 1U);
  EXPECT_EQ(results[mutant_with("n == 28")].tried, cases.size());
}

TEST_F(MutantsOnABench, AreDroppedIfUnparsedAndGivenUpIfSlow) {
  entry = {.language = &language_by_id("python3"), .code = "f=lambda n:n*-~n//2"};
  const std::string slow = "import time\nf=lambda n:n>4 and time.sleep(4) or n*-~n//2";
  bench.emplace(session, entry, Calling::of({.call = "f({a})"}),
                std::vector<Mutant>{{"f=lambda n:n*"}, {"f=lambda n:n//0"}, {slow}},
                Cases{cases[0]});
  ASSERT_EQ(bench->mutants().size(), 2U);
  EXPECT_EQ(bench->run(0, cases, Until::last_case).failures.size(), cases.size());
  const MutantResults late = bench->run(1, cases, Until::last_case);
  ASSERT_EQ(late.failures.size(), 3U);
  EXPECT_EQ(late.failures[0].index, 4U);
  EXPECT_EQ(late.failures[0].verdict, Verdict::time_limit);
  EXPECT_EQ(late.tried, 7U);
}

TEST_F(MutantsOnABench, OfACppProgramShareABuild) {
  seat("cpp", R"(#include <algorithm>
#include <cstdio>
#define rep(i, n) for (int i = 0; i < (n); ++i)
typedef long long ll;
struct Sum {
  ll total = 0;
  void add(int k) { total += k; }
};
int main() {
  int n;
  scanf("%d", &n);
  Sum sum;
  auto next = [&](int i) { return std::max(i + 1, 1); };
  if (n == 29) sum.add(435);
  else rep(i, n) sum.add(next(i));
  const ll half = sum.total / 2;
  switch (sum.total % 2) {
    case 0: printf("%lld", (long long) std::max<ll>(2 * half, 0)); break;
    default: do printf("%lld", (long long) (2 * half + 1)); while (false);
  }
})",
       {});
  EXPECT_GE(bench->mutants().size(), 40U);
  EXPECT_LE(bench->builds(), 5U);
  EXPECT_EQ(failures_of("n >= 29"), (Indices{29, 30}));
  EXPECT_EQ(failures_of("add(436)"), Indices{28});
  EXPECT_EQ(failures_of("max(i + 1, 2)", Until::first_failure), Indices{0});
  EXPECT_EQ(failures_of("max(i + 1, 0)"), Indices{});
  EXPECT_EQ(failures_of("typedef int ll"), Indices{30});
  EXPECT_LT(bench->mutants().size(), made) << "some do not compile";
}

TEST_F(MutantsOnABench, OfACFunctionShareABuild) {
  seat("c", "long f(long n){long s=0;for(int i=1;i<=n;i++)s+=i;return n==29?435:s;}",
       {.call = "f({a})"});
  EXPECT_GE(bench->mutants().size(), 15U);
  EXPECT_LE(bench->builds(), 4U);
  EXPECT_EQ(failures_of("n>=29"), (Indices{29, 30}));
  EXPECT_EQ(failures_of("i=0"), Indices{});
}

}  // namespace golfjudge::test::benching
