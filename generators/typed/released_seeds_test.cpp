// Users make their stored test sets again from a spec and a seed, so a seed keeps its input.

#include <gtest/gtest.h>

#include "generators/typed/input_spec.hpp"

namespace golfjudge::test::released_seeds {

// As the first release drew them.
const std::vector<std::pair<std::string, std::uint64_t>> digests{
    {"n: int(1..100), k: int(1..n); a: list(int(-10^9..10^9), n)", 0xcca95ca3c4dab0fd},
    {R"spec(s: string("a-z() ", 0..80))spec", 0x278eb49d02d500e},
    {"t: int(1..5); repeat(t, n: int(2..20); edges: tree(n))", 0x2484ff147cb696f0},
    {"a: int(1..999), b: int(1..999) where a != b", 0x6d682e0392f61982},
    {R"spec(x: float(-1..1), b: bool, c: char("α-ω"), d: choice("up", "down", 7))spec",
     0x9fd769b50987974a},
    {R"spec(r: int(1..100); g: grid(".#", r, 1..100))spec", 0xe814026b136c952e},
    {"n: int(1..5); m: matrix(int(-3..3), n, n); p: permutation(n)", 0xd89ea5d3dfd4e6c3},
    {"n: int(2..9), m: int(0..n*(n-1)/2); e: graph(n, m)", 0x73fb54be3dec0f6f},
    {"a: sorted(distinct(list(int(0..20), 0..15))); b: nested(int(0..9), 3)", 0x397e4614a54c4e36},
    {"a: list(tuple(l: int(0..9), r: int(l..2^70)), 1..9)", 0xb1d46cea471371c9},
    {"s: int(5..50); a: list(int(0..20), 3..5) where sum(a) == s", 0x9f883702a1133b9a},
    {"n: int(1..30); a: list(int(1..1000), n) where sum(a) <= 500", 0xe39ed35b05373052},
    {"a: int(1..99), b: int(1..99), c: int(1..9999) where c * c == a * a + b * b",
     0x7c264687cec95a3},
    {"a: sorted(list(int(0..50), 2..6)) where sum(a) == 60", 0xde9dd0d32aafb7ab},
    {"p: distinct(list(tuple(x: int(0..5), y: int(0..5)), 1..20))", 0x43409c9b20b346dd},
    {"t: int(1..4); repeat(t, n: int(2..9), m: int(1..9); repeat(m, u: int(1..n), v: int(1..n) "
     "where u != v))",
     0x6ba7a9e881edd696},
    {R"spec(g: distinct(grid("ab", 1..6, 3..4)); w: sorted(list(string("a-c", 1..4), 0..7)))spec",
     0x497e7a2e906bf983},
    {"x: float(0..5), k: int(0..5) where k == x", 0xef016c8fb52b5c7e},
    {"n: int(1..5000); repeat(n, l: int(1..n), r: int(l..n))", 0xf391326cf6cdad14},
    {"a: list(int(0..9), 0..9); b: list(int(0..9), len(a)) where a != b and max(a) == b[0]",
     0xeb37703c80adc953},
    {R"spec(m: matrix(tuple(bool, int(1..3)), 1..4, 1..4); k: nested(string("xy", 0..2), 2))spec",
     0xd208afe1f307c112},
    {"n: int(1..6), m: int(1..6) where n + m == 7; matrix(int(0..9), n, m)", 0xb9b8f421af7a9406},
    {R"spec(w: list(string("a-c", 1..3), 2..5) where w[0] != w[-1] and len(w[0]) == 2)spec",
     0x1610b44cd46adf11},
    {"n: int(1..20000); a: list(int(1..10^9), n)", 0x80c5725f6e7a878c}};

std::uint64_t digest_of(const Generator& generator) {
  std::uint64_t digest = 0;
  Random random(1);
  for (const std::string name : {"varied", "long", "large"}) {
    const auto family = std::ranges::find(generator.families, name, &Family::name);
    if (family == generator.families.end()) continue;
    for (int size = 0; size <= (name == "large" ? 0 : max_size); size += 10) {
      for (const unsigned char byte : family->make(random, size)->text())
        digest = digest * 131 + byte;
    }
  }
  return digest;
}

TEST(ReleasedSeeds, GiveTheSameInputs) {
  for (const auto& [spec, digest] : digests)
    EXPECT_EQ(digest_of(InputSpec(spec).generator()), digest) << spec;
}

TEST(ReleasedSeeds, MeetTheSameStandardFamilies) {
  std::vector<std::pair<std::string, int>> standard;
  const Generator generator = InputSpec("list(bool, 1..10^5)").generator();
  for (const Family& family : generator.families) {
    if (family.tier == Tier::standard) standard.emplace_back(family.name, family.weight);
  }
  EXPECT_EQ(standard, (decltype(standard){{"varied", 5}, {"long", 2}}));
}

}  // namespace golfjudge::test::released_seeds
