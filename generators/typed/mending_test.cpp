#include <gmock/gmock.h>

#include "generators/typed/input_spec.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::test::mended_specs {

std::string mended(const std::string& spec, const std::string& values) {
  const InputPtr input = InputSpec(spec).nearest_to(read_literal(values)->items);
  return input ? print_literal(Value::list(values_of(input->fields({})))) : "none";
}

TEST(NearestInput, ASizeFollowsItsFirstListAndTheOtherListsFollowIt) {
  const std::string two = "n: int(1..3); a: list(int(0..9), n); b: list(int(1..9), n)";
  EXPECT_EQ(mended(two, "[2, [5, 6, 7], [8, 9]]"), "[3, [5, 6, 7], [8, 9, 1]]");
  EXPECT_EQ(mended(two, "[2, [50], [8, 9]]"), "[1, [9], [8]]");
  EXPECT_EQ(mended(two, "[3, [1, 2, 3, 4], [1, 2, 3]]"), "[3, [1, 2, 3], [1, 2, 3]]");
  EXPECT_EQ(mended("t: int(1..9); repeat(t, n: int(1..9); list(int(0..9), n - 1))",
                   "[1, [[1, [4, 5]], [7, []]]]"),
            "[2, [[3, [4, 5]], [1, []]]]");
}

TEST(NearestInput, OrdersAndShapesAreRestored) {
  EXPECT_EQ(mended("sorted(distinct(list(int(1..9), 0..9)))", "[[4, 1, 4]]"), "[[1, 2, 4]]");
  EXPECT_EQ(mended("n: int(1..9); permutation(n)", "[2, [7, 2, 7]]"), "[3, [2, 1, 3]]");
  EXPECT_EQ(mended("matrix(int(0..9), 1..3, 1..3)", "[[[1, 2], [3]]]"), "[[[1, 2], [3, 0]]]");
  EXPECT_EQ(mended("n: int(1..9); tree(n)", "[2, [[1, 2], [3, 1]]]"), "[3, [[1, 2], [3, 1]]]");
  EXPECT_EQ(mended("n: int(1..9), m: int(0..9); graph(n, m)", "[5, 0, [[1, 2]]]"),
            "[5, 1, [[1, 2]]]");
}

TEST(NearestInput, WhatCannotBeMendedIsNull) {
  EXPECT_EQ(mended("n: int(1..9); tree(n)", "[3, [[1, 2], [2, 1]]]"), "none");
  EXPECT_EQ(mended("a: int(1..9), b: int(1..9) where a != b", "[2, 2]"), "none");
  EXPECT_EQ(mended("a: int(1..9)", "[[1]]"), "none");
  EXPECT_EQ(InputSpec("a: int(1..9)").objection_to({Value::of(0)}), "a: 0 is not in 1..9");
  EXPECT_EQ(InputSpec("a: int(1..9)").objection_to({Value::of(1)}), std::nullopt);
}

}  // namespace golfjudge::test::mended_specs
