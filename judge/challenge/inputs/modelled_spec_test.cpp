#include "judge/challenge/inputs/modelled_spec.hpp"

#include <gtest/gtest.h>

#include "generators/typed/input_spec.hpp"
#include "judge/challenge/tests/table_addition.hpp"
#include "judge/challenge/tests/table_spelling.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::test::modelling {

Tests tests_of(const std::string& text, const std::string& name = "tests.txt") {
  Tests tests = tests_in(text, name, {}).at(0);
  tests.source = name;
  tests.bytes = text;
  return tests;
}

TEST(Modelling, TheSpecKeepsWhatTheTestsHaveInCommonAndAllowsThemAll) {
  const std::vector<std::pair<std::string, std::string>> specs{
      {"[1, 2] -> 1\n[] -> 0\n[-7] -> 2\n", "a: list(int(-14..14), 0..5)"},
      {"\"ab-\", 3 -> 1\n\"b\", 1000 -> 0\n", R"(a: string("ab-", 1..6); b: int(1..1000))"},
      {"2, [1, 0] -> 1\n1, [1] -> 5\n3, [0, 0, 1] -> 7\n", "a: int(1..6); b: list(int(0..1), a)"},
      {"[[1]] -> 1\n[[1, 2], [3, 4]] -> 5\n[[0, 0, 0], [0, 0, 0], [0, 0, 0]] -> 7\n",
       "size: int(1..6); a: matrix(int(0..12), size, size)"},
      {"[1, [2, [3]]] -> 3\n[[4], 5] -> 2\n", "a: nested(int(1..12), 3)"},
      {"1, 2 -> 3\n2, 2 -> 4\n1, 9 -> 5\n3, 4 -> 6\n5, 8 -> 7\n4, 7 -> 8\n",
       "a: int(1..12); b: int(2..18) where a <= b"},
      {"0.5, True -> 3\n2.25, False -> 4\n", "a: float(0..3); b: choice(False, True)"}};
  for (const auto& [text, expected] : specs) {
    const Tests tests = tests_of(text);
    const std::string spec =
        modelled_spec(tests, usable_field_names({}, tests.cases[0].input.size()));
    EXPECT_EQ(spec, expected);
    for (const TableCase& test : spec.starts_with("size") ? std::vector<TableCase>() : tests.cases)
      EXPECT_NO_THROW(InputSpec(spec).input_of(test.input)) << spec;
  }
}

TEST(Modelling, NewInputsAreWrittenAsTheTestsAre) {
  const std::vector<Value> list{*read_literal("[7, 8]")};
  EXPECT_EQ(TableSpelling::of_inputs(tests_of("[1,2] -> 3\n[4,5,6] -> 7\n")).write(list), "[7,8]");
  EXPECT_EQ(TableSpelling::of_inputs(tests_of("1 2 -> 3\n4 5 6 -> 7\n")).write(list), "7 8");
  EXPECT_EQ(TableSpelling::of_inputs(tests_of("{1, 2} -> 3\n{4, 5, 6} -> 7\n")).write(list),
            "{7, 8}");
}

TEST(Modelling, ACaseIsAddedInTheFilesOwnLayoutOrNotAtAll) {
  const auto with = [](const std::string& text, const std::string& output,
                       const std::string& name = "tests.txt") {
    const auto addition =
        addition_to(tests_of(text, name), {0, {*read_literal("[7, 8]")}, *read_literal(output)});
    return addition ? addition->bytes : "refused";
  };
  EXPECT_EQ(with("[1] => 1\r\n[2,3] => 5  # two\r\n\r\nGood luck!", "15"),
            "[1] => 1\r\n[2,3] => 5  # two\r\n[7,8] => 15\r\n\r\nGood luck!");
  EXPECT_EQ(with("Truthy:\n[1, 1]\n[2]\n\nFalsy:\n[1, 2]\n[3, 1]\n", "true"),
            "Truthy:\n[1, 1]\n[2]\n[7, 8]\n\nFalsy:\n[1, 2]\n[3, 1]\n");
  EXPECT_EQ(with("Input: [1]\nOutput: 1\n\nInput: [2, 3]\nOutput: 5\n", "15"),
            "Input: [1]\nOutput: 1\n\nInput: [2, 3]\nOutput: 5\n\nInput: [7, 8]\nOutput: 15\n");
  EXPECT_EQ(with(R"([{"input": [[1]], "output": 1}])", "15", "t.json"),
            "[{\"input\": [[1]], \"output\": 1},\n{\"input\": [[7,8]], \"output\": 15}]");
  EXPECT_EQ(with("1, 2 -> 3\n4, 5 -> 9\n", "15"), "refused");
}

}  // namespace golfjudge::test::modelling
