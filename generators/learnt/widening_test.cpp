#include <gmock/gmock.h>

#include "generators/core/case_tree.hpp"
#include "generators/guided/pool.hpp"
#include "generators/guided/widening_generator.hpp"
#include "generators/learnt/learn.hpp"

namespace golfjudge::widening_test {

using ::testing::ElementsAre;

LearntFormat format_of(const std::string& sample) { return learn_format({{"1.in", sample}}); }

TEST(Widening, ValuesAndSizesGoPastTheSamples) {
  const LearntFormat format = format_of("3\n70 2 9\n");
  EXPECT_THAT(format.larger_specs, ElementsAre("n: int(1..10); a: list(int(1..10^9), n)",
                                               "n: int(1..200); a: list(int(1..100), n)"));
  EXPECT_THAT(format.unusual_specs, ElementsAre("n: int(1..10); a: list(int(1..2147483647), n)",
                                                "n: int(1..10); a: list(int(0..100), n)",
                                                "n: int(1..10); a: list(int(-100..100), n)"));
}

TEST(Widening, VerticesAndBitsStayWhatTheyAre) {
  const LearntFormat tree = format_of("4\n1 2\n3 2\n2 4\n");
  EXPECT_THAT(tree.larger_specs, ElementsAre("n: int(2..200); edges: tree(n)"));
  EXPECT_THAT(tree.unusual_specs, ElementsAre("n: int(1..10); edges: tree(n)"));
  const LearntFormat bits = format_of("5\n0 1 1 0 1\n");
  EXPECT_THAT(bits.larger_specs, ElementsAre("n: int(1..200); a: list(int(0..1), n)"));
  EXPECT_THAT(bits.unusual_specs, ElementsAre());
}

TEST(Widening, EveryLayoutIsEditedAndShrunkWithinItsStage) {
  for (const char* sample :
       {"1 2 3\n", "4 4\n1 2\n3 2\n2 4\n4 1\n", "4 2\n0 3 70\n2 1 9\n", "2 3\n..#\n#..\n",
        "4\n1 2 70\n3 2 9\n2 4 50\n", "4\n0 1\n2 1\n1 3\n", "2\n1\n70\n3\n9 2 9\n",
        "4\nadd 70\npop\nadd 9\npop\n", "2\nthe quick brown fox\njumps\n", "2\n0.5 7.25\n"}) {
    const LearntFormat format = format_of(sample);
    const InputSpec spec(format.spec);
    std::vector<WiderSpec> wider;
    wider.reserve(format.larger_specs.size() + format.unusual_specs.size());
    for (const std::string& text : format.larger_specs)
      wider.push_back({InputSpec(text), Stage::zero_and_empty});
    for (const std::string& text : format.unusual_specs)
      wider.push_back({InputSpec(text), Stage::unusual});
    const Generator generator = widening_from(spec, {spec.parse(sample)}, wider);
    const InputPool pool(generator, {});
    int past_the_bounds = 0;
    for (int seed = 0; seed < 60; ++seed) {
      const auto stage = static_cast<Stage>(seed % 3);
      const InputPtr input = pool.draw(seed, stage);
      if (!input) continue;
      const Stage own = generator.oddity(input).stage;
      ASSERT_LE(own, stage) << input->text();
      past_the_bounds += own != Stage::like_the_tests ? 1 : 0;
      if (const auto simpler = CaseTree::of(generator, input).shrinks()()) {
        ASSERT_LE(generator.oddity(simpler->input()).stage, own) << input->text();
      }
    }
    EXPECT_GT(past_the_bounds, 0) << sample;
  }
}

}  // namespace golfjudge::widening_test
