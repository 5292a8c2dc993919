#include <gmock/gmock.h>

#include <set>

#include "generators/core/case_tree.hpp"
#include "generators/typed/input_spec.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::test::contest_specs {

using ::testing::HasSubstr;
using Values = std::vector<Value>;
using Failing = std::function<bool(const Values&)>;

const std::string many_tests =
    "t: int(1..10^4); repeat(t, n: int(1..200000); a: list(int(1..10^9), n)) "
    "where sum(n) <= 200000";
const std::string queries =
    "q: int(1..9); repeat(q, oneof(choice(1), x: int(1..9) | choice(2), l: int(1..9), r: "
    "int(l..9)))";
const std::string clock_time = R"spec(s: regex("\d\d?:[0-5]\d( [AP]M)?"))spec";

Values values_in(const InputPtr& input) { return values_of(input->fields({})); }

InputPtr drawn(const Generator& generator, const std::string& family, int seed) {
  Random random(seed);
  return std::ranges::find(generator.families, family, &Family::name)->make(random, 60);
}

std::string shrunk(const std::string& spec, const std::string& family, int seed,
                   const Failing& fails) {
  const Generator generator = InputSpec(spec).generator();
  InputPtr input = drawn(generator, family, seed);
  while (!fails(values_in(input)) && seed < 1'000'000)
    input = drawn(generator, family, seed += 100);
  CaseTree tree = CaseTree::of(generator, input);
  for (auto next = tree.shrinks(); const auto child = next();) {
    if (!fails(values_in(child->input()))) continue;
    tree = *child;
    next = tree.shrinks();
  }
  return tree.input()->text();
}

std::string refusal_of(const std::string& spec) {
  try {
    const InputSpec read(spec);
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

TEST(ContestSpecs, AlternativesAndPatternsAreReadListedAndShrunk) {
  EXPECT_EQ(print_literal(Value::list(values_in(InputSpec(queries).parse("2\n2 3 4\n1 5\n")))),
            "[2, [[2, 3, 4], [1, 5]]]");
  EXPECT_THROW(InputSpec(queries).parse("1\n2 4 3\n"), InputError);
  EXPECT_THROW(InputSpec(clock_time).parse("1:60\n"), InputError);
  EXPECT_EQ(InputSpec("oneof(bool | regex('a[bc]?'))").generator().count_of_all(), 5U);
  EXPECT_EQ(shrunk(queries, "varied", 1, [](const Values& in) { return in[1].items.size() > 1; }),
            "2\n1 1\n1 1\n");
  EXPECT_EQ(
      shrunk(clock_time, "varied", 1, [](const Values& in) { return in[0].text.ends_with("PM"); }),
      "0:00 PM\n");
}

TEST(ContestSpecs, MistakesAreNamed) {
  EXPECT_THAT(refusal_of("t: int(1..10^4); repeat(t, n: int(1..1000); matrix(bool, n, n)) "
                         "where sum(n) <= 200000"),
              HasSubstr("the limit is 4,000,000"));
  EXPECT_THAT(refusal_of("repeat(3, n: int(1..9)) where n < 5"), HasSubstr("sum(n)"));
  EXPECT_THAT(refusal_of("a: bool | b: bool"), HasSubstr("belongs in oneof"));
  EXPECT_THAT(refusal_of("oneof(bool | )"), HasSubstr("an alternative must follow"));
  EXPECT_THAT(refusal_of("regex('(a')"), HasSubstr("^"));
}

TEST(ContestSpecs, ABudgetIsSpentOnOneHugeTestOrOnManyTinyOnes) {
  const InputSpec spec(many_tests);
  const Generator generator = spec.generator();
  std::set<std::size_t> counts;
  for (int seed = 0; seed < 12; ++seed) {
    const Values values = values_in(drawn(generator, "greatest", seed));
    ASSERT_EQ(spec.objection_to(values), std::nullopt);
    counts.insert(values[1].items.size());
    std::size_t greatest = 0;
    for (const Value& test : values[1].items)
      greatest += std::ranges::count(test.items[1].items, "1000000000", &Value::text);
    EXPECT_EQ(greatest, 200'000U);
  }
  EXPECT_THAT(counts, ::testing::IsSupersetOf({1U, 10'000U}));
}

TEST(ContestSpecs, AFullSizeFailureShrinksToItsThreshold) {
  const std::string text = shrunk("n: int(1..200000); list(int(1..10^9), n)", "full-size", 1,
                                  [](const Values& in) { return in[1].items.size() >= 5000; });
  EXPECT_THAT(text, ::testing::StartsWith("5000\n1 1 1 "));
}

TEST(ContestSpecs, TwoTestsThatFailOnlyTogetherShrinkTogether) {
  const auto has_stale_size = [](const Values& in) {
    const auto same_size = [](const Value& one, const Value& next) {
      return one.items[0] == next.items[0] && one.items[1].items.size() >= 3;
    };
    return std::ranges::adjacent_find(in[1].items, same_size) != in[1].items.end();
  };
  for (int seed = 0; seed < 10; ++seed)
    EXPECT_EQ(shrunk(many_tests, "varied", seed, has_stale_size), "2\n3\n1 1 1\n3\n1 1 1\n");
}

TEST(ContestSpecs, ANumberShrinksToTheLeastWithItsDigits) {
  const auto has_groups_of_four = [](const Values& in) { return in[0].text.size() % 4 == 0; };
  for (int seed = 0; seed < 20; ++seed)
    EXPECT_EQ(shrunk("n: int(0..10^18)", "varied", seed, has_groups_of_four), "1000\n");
}

TEST(ContestSpecs, ASmallSpaceIsListedWhole) {
  const Generator generator = InputSpec("a: int(1..100), b: int(1..50)").generator();
  EXPECT_NE(generator.smallest(4999), nullptr);
  EXPECT_EQ(generator.smallest(5000), nullptr);
}

}  // namespace golfjudge::test::contest_specs
