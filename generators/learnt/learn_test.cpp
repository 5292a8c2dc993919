#include "generators/learnt/learn.hpp"

#include <gmock/gmock.h>

#include "generators/typed/input_spec.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::learning_test {

using ::testing::HasSubstr;
using Texts = std::vector<std::string>;

// A '|' stands for the end of a line.
std::vector<NamedText> named(const Texts& texts) {
  std::vector<NamedText> samples;
  for (const std::string& text : texts)
    samples.push_back(
        {std::to_string(samples.size() + 1) + ".in", replace_all(text, "|", "\n") + "\n"});
  return samples;
}

std::string learnt(const Texts& texts) { return learn_format(named(texts)).spec; }

bool allows(const InputSpec& spec, const std::string& text) {
  try {
    return spec.parse(text) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

// With a spec as the validator.
std::string asked(const std::string& truth, const Texts& texts) {
  const InputSpec spec(truth);
  return learn_format(named(texts), [&](const std::string& text) { return allows(spec, text); })
      .spec;
}

std::string refusal_of(const Texts& texts) {
  try {
    return "learnt as " + learnt(texts);
  } catch (const UserError& error) {
    return error.what();
  }
}

TEST(Learning, CountsAreTiedToWhatTheyCount) {
  EXPECT_EQ(learnt({"3|70 2 9"}), "n: int(1..10); a: list(int(1..100), n)");
  EXPECT_EQ(learnt({"2|70 2 9 9", "1|3 3"}), "n: int(1..10); a: list(int(1..100), 2*n)");
  EXPECT_EQ(learnt({"2|70 -2 9", "0|3"}), "n: int(0..10); a: list(int(-100..100), n+1)");
  EXPECT_EQ(learnt({"2 3|9 8 7 70 5 5", "1 2|4 4"}),
            "n: int(1..10), m: int(1..10); a: list(int(1..100), n*m)");
  EXPECT_EQ(learnt({"3|70|2|9"}), "n: int(1..10); repeat(n, x: int(1..100))");
  EXPECT_EQ(learnt({"5|01101"}), R"(n: int(1..10); s: string("01", n))");
  EXPECT_EQ(learnt({"2 3|..#|#.."}), R"(n: int(1..10), m: int(1..10); grid: grid("#.", n, m))");
  EXPECT_EQ(learnt({"3|3 1 2", "4|2 4 1 3"}), "n: int(1..10); a: permutation(n)");
}

TEST(Learning, EdgesAndRangesAreTold) {
  EXPECT_EQ(learnt({"4|1 2|3 2|2 4"}), "n: int(2..10); edges: tree(n)");
  EXPECT_EQ(learnt({"4 4|1 2|3 2|2 4|4 1"}),
            "n: int(2..10), m: int(1..min(10, n*(n-1)/2)); edges: graph(n, m)");
  EXPECT_THAT(learnt({"4 2|0 3 70|2 1 9"}),
              HasSubstr("u: int(0..n-1), v: int(0..n-1) where v != u"));
  EXPECT_THAT(learnt({"4 3|9 70 8 8|1 3|2 2|2 4"}),
              HasSubstr("repeat(m, u: int(1..n), v: int(u..n))"));
}

TEST(Learning, AFileMayHoldSeveralTestsOrRunToItsEnd) {
  const std::string tests = "t: int(1..10); repeat(t, n: int(1..10); a: list(int(1..100), n))";
  EXPECT_EQ(learnt({"2|1|70|3|9 2 9"}), tests);
  EXPECT_EQ(learnt({"1|3|70 2 9"}), tests);
  EXPECT_THAT(learnt({"2|1 0|4 4|1 2|3 2|4 1|2 4"}), HasSubstr("edges: graph(n, m))"));
  EXPECT_EQ(learnt({"70 9|9 80|50 9|20 30|7 7"}), "repeat(1..10, x: int(1..100), y: int(1..100))");
  EXPECT_EQ(learnt({"2|70 9|3|9 2 9|0"}),
            "repeat(1..10, n: int(1..10); a: list(int(1..100), n)); x: int(0)");
}

TEST(Learning, QueriesOfSeveralKindsAndLinesOfTextAreTold) {
  EXPECT_THAT(learnt({"4|add 70|pop|add 9|pop"}),
              HasSubstr(R"(oneof(choice("add"), x: int(1..100) | choice("pop")))"));
  const InputSpec text(learnt({"2|the quick brown fox|jumps"}));
  EXPECT_TRUE(allows(text, "1\nover the lazy dog\n"));
  EXPECT_FALSE(allows(text, "1\n over\n"));
}

TEST(Learning, SamplesReadAlikeHoweverTheyWereSaved) {
  EXPECT_EQ(learnt({"|3 \r|70  2\t9 \r||"}), learnt({"3|70 2 9"}));
}

TEST(Learning, SamplesWithNoCommonFormatAreRefusedWithThePlace) {
  EXPECT_EQ(refusal_of({"2|1 2|3 4", "2|5 6|7 8 9|1|2 2"}),
            "2.in: line 3: this line has too many words, if its format is that of 1.in");
  EXPECT_THAT(refusal_of({"3|1 2 3", "hello world|foo|bar baz"}), HasSubstr("2.in: line 1: "));
}

TEST(Learning, AValidatorGivesTheBounds) {
  for (const auto& [truth, sample] : std::vector<std::pair<std::string, std::string>>{
           {"n: int(2..2*10^5); a: list(int(-10^9..10^9), n)", "3|1 2 3"},
           {"x: int(7..365), y: int(0..10^18)", "20 1"},
           {"n: int(1..50), m: int(1..17); grid: grid(\"#*.\", n, m)", "2 3|..#|#.."},
           {"s: string(\"a-z\", 2..1000)", "abc"},
           {"n: int(1..1000); edges: tree(n)", "4|1 2|3 2|2 4"},
           {"n: int(1..100); a: sorted(list(int(1..n), n))", "3|1 2 3"}})
    EXPECT_EQ(asked(truth, {sample}), truth);
}

TEST(Learning, ARuleThatTheValidatorDoesNotInsistOnIsDropped) {
  const std::string truth = "n: int(1..30), m: int(1..30); repeat(m, u: int(1..n), v: int(1..n))";
  EXPECT_EQ(asked(truth, {"4 3|1 2|2 3|2 4"}), truth);
}

TEST(Learning, NamesAndDecimalsAreRespelt) {
  const auto is_valid = [](const std::string& text) {
    const auto words = split_words(text);
    const auto count = static_cast<std::size_t>(to_integer(words[0]).value_or(0));
    if (count < 1 || count > 5 || words.size() != count + 3) return false;
    const std::string_view share = words.back();
    return std::count(words.begin() + 1, words.end() - 2, words[count + 1]) == 1 &&
           share.size() == 4 && share.starts_with("0.");
  };
  const LearntFormat format = learn_format(named({"3|ann|bob|cy|bob 0.25"}), is_valid);
  const Family family = InputSpec(format.spec).generator().families[0];
  Random random(1);
  int valid = 0;
  for (int drawn = 0; drawn < 40; ++drawn)
    valid += is_valid(format.respell(family.make(random, 20)->text()));
  EXPECT_GT(valid, 20) << format.spec;
}

TEST(Learning, WeightedTreesAndThoseFromZeroStayTrees) {
  const auto is_a_tree = [](const std::string& text, int first) {
    const auto lines = split_lines(text);
    std::string plain = std::string(lines[0]) + "\n";
    for (std::size_t at = 1; at < lines.size(); ++at) {
      for (const std::size_t end : {0, 1}) {
        plain += std::to_string(to_integer(split_words(lines[at])[end]).value_or(-1) + 1 - first);
        plain += end == 0 ? " " : "\n";
      }
    }
    static const InputSpec trees("n: int(1..40); edges: tree(n)");
    return allows(trees, plain);
  };
  for (const auto& [sample, first] : std::vector<std::pair<std::string, int>>{
           {"4|1 2 70|3 2 9|2 4 50", 1}, {"4|0 1|2 1|1 3", 0}, {"4|0 1 70|1 2 9|1 3 50", 0}}) {
    const IsValid validator = [&, from = first](const std::string& text) {
      return is_a_tree(text, from);
    };
    for (const IsValid& is_valid : {IsValid(), validator}) {
      const LearntFormat format = learn_format(named({sample}), is_valid);
      ASSERT_TRUE(format.respell) << format.spec;
      EXPECT_EQ(format.respell(named({sample})[0].text), named({sample})[0].text);
      const Family family = InputSpec(format.spec).generator().families[0];
      Random random(1);
      for (int drawn = 0; drawn < 50; ++drawn) {
        const std::string text = format.respell(family.make(random, 60)->text());
        ASSERT_TRUE(is_a_tree(text, first)) << format.spec << "\n" << text;
      }
    }
  }
}

TEST(Learning, WhatASpecGeneratesIsLearntAsAFormatThatAdmitsMoreOfIt) {
  for (const char* truth :
       {"n: int(1..6), m: int(1..6); a: matrix(int(0..9), n, m); k: int(0..9)",
        "t: int(1..4); repeat(t, n: int(2..6); a: list(int(0..9), n); edges: tree(n))",
        "n: int(1..5); repeat(n, k: int(1..4), a: list(int(0..9), k))"}) {
    const Family family = InputSpec(truth).generator().families[0];
    Random random(1);
    Texts samples;
    while (samples.size() < 12) samples.push_back(family.make(random, 30)->text());
    const std::string spec = learnt(samples);
    for (int drawn = 0; drawn < 20; ++drawn) {
      const std::string text = family.make(random, 30)->text();
      EXPECT_TRUE(allows(InputSpec(spec), text)) << spec << "\n" << text;
    }
  }
}

}  // namespace golfjudge::learning_test
