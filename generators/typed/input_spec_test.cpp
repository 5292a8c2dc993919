#include "generators/typed/input_spec.hpp"

#include <gmock/gmock.h>

#include <set>

#include "generators/core/case_tree.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/property.hpp"

namespace golfjudge::test::specs {

using ::testing::HasSubstr;
using Values = std::vector<Value>;

const std::vector<std::string> all_kinds{
    "n: int(1..100), k: int(1..n); a: list(int(-10^9..10^9), n)",
    R"(s: string("a-z() ", 0..80))",
    "t: int(1..5); repeat(t, n: int(2..20); edges: tree(n))",
    "a: int(1..999), b: int(1..999) where a != b",
    R"(x: float(-1..1), b: bool, c: char("α-ω"), d: choice("up", "down", 7))",
    R"(r: int(1..6); g: grid(".#", r, 1..6))",
    "n: int(1..5); m: matrix(int(-3..3), n, n); p: permutation(n)",
    "n: int(2..9), m: int(0..n*(n-1)/2); e: graph(n, m)",
    "a: sorted(distinct(list(int(0..20), 0..15))); b: nested(int(0..9), 3)",
    "a: list(tuple(l: int(0..9), r: int(l..2^70)), 1..9)",
    "t: int(1..10^4); repeat(t, n: int(1..2*10^5); list(int(1..10^9), n)) where sum(n) <= 200000",
    "t: int(1..9); repeat(t, h: int(1..9), w: int(2..9); grid('.#', h, w)) where sum(h * w) <= 30",
    "t: int(1..4); repeat(t, n: int(1..9), x: int(0..2)) where sum(n) == 9 and count(x, 0) < n[0]",
    "q: int(1..9); repeat(q, oneof(choice(1), int(1..9) | choice(2), l: int(1..9), int(l..9)))",
    "q: int(1..9); repeat(q, oneof(int(1..2); k: int(0..3); list(bool, k) | int(3..4), char('a')))",
    R"spec(s: regex("\d\d?:[0-5]\d( [AP]M)?"); n: int(1..9); t: regex("a*b*", n), regex("[x-z]+"))spec",
    R"(g: grid(".#SG", 2..9, 2..9) where count(g, "S") == 1 and count(g, "G") == 1)",
    "s: int(5..50); a: list(int(0..20), 3..5) where sum(a) == s"};

std::string literal_of(const Input& input) {
  return print_literal(Value::list(values_of(input.fields({}))));
}

std::string mistake_in(const std::string& text) {
  try {
    const InputSpec spec(text);
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

// The first failing case of seeded ones, shrunk.
std::string smallest_where(const std::string& text,
                           const std::function<bool(const Values&)>& fails) {
  const Generator generator = InputSpec(text).generator();
  const auto is_failing = [&](const CaseTree& tree) {
    return fails(values_of(tree.input()->fields({})));
  };
  for (int seed = 0; seed < 1000; ++seed) {
    CaseTree tree = CaseTree::generate(generator, generator.families[0], seed, 60);
    if (!is_failing(tree)) continue;
    for (auto next = tree.shrinks(); const auto child = next();) {
      if (!is_failing(*child)) continue;
      tree = *child;
      next = tree.shrinks();
    }
    return literal_of(*tree.input());
  }
  return "none";
}

TEST(InputSpec, EveryGeneratedAndShrunkInputPassesItsValidator) {
  for (const std::string& text : all_kinds) {
    SCOPED_TRACE(text);
    const InputSpec spec(text);
    const Generator generator = spec.generator();
    expect_property(40, [&](std::uint64_t seed) {
      Random random(seed);
      const Family& family = generator.families[random.below(2)];
      std::optional tree = CaseTree::generate(generator, family, seed, random.below(50));
      for (int steps = 0; tree && steps < 6; ++steps) {
        const std::string written = tree->input()->text();
        RC_ASSERT(spec.input_of(values_of(tree->input()->fields({})))->text() == written);
        RC_ASSERT(literal_of(*spec.parse(written)) == literal_of(*tree->input()));
        const auto next = tree->shrinks();
        tree = next();
        for (int left = random.below(12); left > 0; --left) {
          if (auto child = next()) tree = std::move(child);
        }
      }
    });
  }
}

TEST(InputSpec, TheValidatorRefusesWhatTheSpecRulesOut) {
  const std::vector<std::pair<std::string, std::string>> refused{
      {"n: int(1..9), k: int(1..n)", "3 4"},
      {"n: int(1..9); a: list(int(0..9), n)", "2\n1 2 3"},
      {"a: int(1..9), b: int(1..9) where a != b", "2 2"},
      {"a: sorted(list(int(0..9), 2))", "2 1"},
      {"a: distinct(list(int(0..9), 2))", "1 1"},
      {"p: permutation(3)", "1 3 3"},
      {"e: tree(4)", "1 2\n2 3\n3 1"},
      {"e: graph(3, 2)", "1 2\n2 1"},
      {R"(g: grid(".#", 2, 1..3))", "..\n#"},
      {R"(s: string("a-z", 1..3))", "aB"}};
  for (const auto& [text, input] : refused)
    EXPECT_THROW(InputSpec(text).parse(input + "\n"), InputError) << text;
}

TEST(InputSpec, TheSmallestInputsComeInOrderAndAFewAreAll) {
  const Generator generator = InputSpec("a: list(int(-1..1), 0..2)").generator();
  ASSERT_EQ(generator.count_of_all(), 13U);
  std::set<std::string> all;
  for (std::size_t i = 0; i < 13; ++i) all.insert(literal_of(*generator.smallest(i)));
  EXPECT_EQ(all.size(), 13U);
  EXPECT_EQ(literal_of(*generator.smallest(0)), "[[]]");
  EXPECT_EQ(literal_of(*generator.smallest(1)), "[[0]]");
  EXPECT_EQ(generator.smallest(13), nullptr);
  EXPECT_EQ(InputSpec("n: int(0..10^9)").generator().count_of_all(), std::nullopt);
}

TEST(InputSpec, LinkedFieldsShrinkTogether) {
  const auto number = [](const Value& value) { return std::stoll(value.text); };
  EXPECT_EQ(smallest_where("a: int(0..10^9), b: int(0..10^9)",
                           [&](const Values& in) { return in[0] == in[1] && number(in[0]) > 99; }),
            "[100, 100]");
  EXPECT_EQ(smallest_where("n: int(1..99); a: list(int(0..999), n)",
                           [&](const Values& in) {
                             return in[1].items.size() > 1 && number(in[1].items.back()) > 500;
                           }),
            "[2, [0, 501]]");
  EXPECT_EQ(smallest_where("n: int(1..99); e: tree(n)",
                           [](const Values& in) {
                             std::map<std::string, int> degrees;
                             for (const Value& edge : in[1].items) {
                               for (const Value& end : edge.items) ++degrees[end.text];
                             }
                             return in[1].items.size() > 2 &&
                                    std::ranges::any_of(
                                        degrees, [](const auto& one) { return one.second > 2; });
                           }),
            "[4, [[1, 2], [1, 3], [1, 4]]]");
}

TEST(InputSpec, TheEdgesOfMachineNumbersComeUp) {
  for (const char* edge : {"2147483648", "9007199254740993", "1000000000"})
    EXPECT_NE(smallest_where("a: list(int(0..10^18), 20)",
                             [&](const Values& in) {
                               return std::ranges::count(in[0].items, edge, &Value::text) > 0;
                             }),
              "none")
        << edge;
}

TEST(InputSpec, AMistakeGetsACaretAndItsCause) {
  EXPECT_EQ(mistake_in("a: lst(int(0..9), 3)"),
            "unknown type 'lst'; did you mean 'list'?\n  a: lst(int(0..9), 3)\n     ^");
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"n: int(1..9", "expected ',' or ')'"},
      {"n: int(1, 9)", "int(1..100)"},
      {"size: int(1..9); a: list(bool, sise)", "'size'"},
      {"n: int(9..1)", "empty"},
      {"a: int(1..3), b: int(4..9) where a > b", "no input can satisfy"},
      {"a: distinct(list(int(1..3), 4))", "only 3 values"},
      {"a: list(bool, 10^9)", "the limit is 4,000,000"},
      {"n: int(0..9^9^9)", "digits"},
      {std::string(3000, '('), "nested too deeply"}};
  for (const auto& [text, cause] : mistakes)
    EXPECT_THAT(mistake_in(text), HasSubstr(cause)) << text.substr(0, 50);
}

// The sanitized build makes this a fuzz test of the parser.
TEST(InputSpec, ADamagedSpecIsRefusedOrGivesValidInputs) {
  const std::vector<std::string> pieces{"(",       ")",     ",", ";",   ":",  "..",     "^",
                                        "-",       "\"",    "n", "0",   "9",  "/0",     "\xFF",
                                        " where ", "list(", "[", "1e9", ".5", "len(a)", ""};
  Random random(1);
  int usable = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string text = random.pick(all_kinds);
    for (int edits = random.between(1, 2); edits > 0; --edits) {
      const int at = random.below(text.size());
      const int length = random.below(3);
      text.replace(at, length, random.pick(pieces));
    }
    if (!mistake_in(text).empty()) continue;
    ++usable;
    const InputSpec spec(text);
    const Generator generator = spec.generator();
    const InputPtr input = CaseTree::generate(generator, generator.families[0], round, 5).input();
    ASSERT_NO_THROW(spec.input_of(values_of(input->fields({})))) << text;
  }
  EXPECT_GT(usable, 50);
}

}  // namespace golfjudge::test::specs
