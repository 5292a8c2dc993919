#include "judge/challenge/tests/table_addition.hpp"

#include <gmock/gmock.h>

#include "judge/base/shell_words.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "judge/table/corpus_testing.hpp"
#include "judge/table/table_line.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::test::adding {

// With each case given as a line of literals.
std::string with_cases(const std::string& text, const Words& lines,
                       const std::string& name = "tests.txt") {
  std::vector<TableCase> added;
  for (const std::string& line : lines) added.push_back(read_table_line(line).value());
  const auto addition = additions_to(read_tests(name, {}, text).at(0), added);
  return addition ? addition->bytes : "refused";
}

void expect_at_end(const std::string& text, const Words& lines, const std::string& more,
                   const std::string& name = "tests.txt") {
  EXPECT_EQ(with_cases(text, lines, name), text + more);
}

TEST(AddedCases, AreWrittenLikeTheOthers) {
  const Words two{"7, 8 -> 15", "-1, 0 -> -1"};
  expect_at_end("1\t2\t3\n4\t5\t9\n", two, "7\t8\t15\n-1\t0\t-1\n");
  expect_at_end("| a | b | sum |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 9 |\n", two,
                "| 7 | 8 | 15 |\n| -1 | 0 | -1 |\n");
  expect_at_end("a=1, b=2 -> 3\na=4, b=5 -> 9\n", two, "a=7, b=8 -> 15\na=-1, b=0 -> -1\n");
  expect_at_end("a,b,sum\r\n1,2,3\r\n4,5,9\r\n", two, "7,8,15\r\n-1,0,-1\r\n", "t.csv");
  expect_at_end("assert f(1, 2) == 3\nassert f(4, 5) == 9\n", two,
                "assert f(7, 8) == 15\nassert f(-1, 0) == -1\n");
  expect_at_end("{\"input\": [1, 2], \"output\": 3}\n", two,
                "{\"input\": [7,8], \"output\": 15}\n{\"input\": [-1,0], \"output\": -1}\n");
  EXPECT_EQ(with_cases("Truthy\n2\n4\n\nFalsy\n1\n3\n", {"5 -> false", "6 -> true", "7 -> false"}),
            "Truthy\n2\n4\n6\n\nFalsy\n1\n3\n5\n7\n");
  EXPECT_EQ(with_cases("1, 1, 2, 3, 5, 8, ...\n", {"7 -> 13", "8 -> 21"}),
            "1, 1, 2, 3, 5, 8, 13, 21, ...\n");
}

TEST(AddedCases, ThatTheLayoutCannotHoldFollowItAsLiterals) {
  const std::string terms = "1, 1, 2, 3, 5, 8\n";
  const std::string more = "\nMore cases, as literals:\n\n    10 -> 55\n";
  expect_at_end(terms, {"10 -> 55"}, more);
  expect_at_end(terms + more, {"12 -> 144"}, "    12 -> 144\n");
  EXPECT_THAT(tests_markdown(read_tests("t", {}, terms + more).at(0)),
              ::testing::HasSubstr("6 -> 8\n10 -> 55\n"));

  for (const auto& [name, text] :
       {std::pair("t.txt", "ab -> 2\nc d -> 3\n"),
        std::pair("t.html", "<body><pre>ab -&gt; 2\nc d -&gt; 3</pre></body>")}) {
    const Tests spaced = read_tests(name, {}, with_cases(text, {R"("<e " -> 3)"}, name)).at(0);
    ASSERT_EQ(spaced.cases.size(), 3U);
    EXPECT_EQ(spaced.cases[2].input[0].text, "<e ");
    EXPECT_EQ(spaced.cases[2].input_text, "<e ");
  }
}

TEST(AddedCases, KeepTheirBarsWithinTheirCells) {
  const std::string head = "| s | length |\n|---|---|\n";
  const Words bar{R"("x|y" -> 3)"};
  expect_at_end(head + "| \"ab\" | 2 |\n| \"c\" | 1 |\n", bar, "| \"x\\|y\" | 3 |\n");
  expect_at_end(head + "| `ab` | 2 |\n| `c` | 1 |\n", bar, "| `x\\|y` | 3 |\n");
  expect_at_end(head + "| ab | 2 |\n| c\\|de | 4 |\n", bar, "| x\\|y | 3 |\n");
  // Without a frame, the escape would be read as it stands.
  expect_at_end("s | length\n--- | ---\n\"ab\" | 2\n\"c\" | 1\n", bar,
                "\nMore cases, as literals:\n\n    \"x|y\" -> 3\n");
}

TEST(AddedCases, ComeAllOrNone) {
  EXPECT_EQ(with_cases("1 -> 2\n3 -> 4\n", {"5 -> 6", "7, 8 -> 9"}), "refused");
}

TEST(AddedCases, ThatAreMistypedAreNamedAndNotSkipped) {
  for (const char* line : {"5 6", "5, 6 -> 7"}) {
    const std::string text = "1 -> 2\n3 -> 4\n\nMore cases, as literals:\n" + std::string(line);
    EXPECT_THAT([&] { read_tests("t", {}, text); },
                ::testing::ThrowsMessage<UserError>(::testing::HasSubstr("line 5")));
  }
}

// Of the same shape, with other digits and letters.
Value another_like(Value value) {
  for (Value& item : value.items) item = another_like(item);
  if (value.is_number() || value.is_string()) {
    const std::size_t at = value.text.find_last_of("012345678abcdfghijklmnopqrstuvwxy");
    if (at != std::string::npos) ++value.text[at];
  }
  return value;
}

Words lines_of(const std::vector<TableCase>& cases) {
  Words lines;
  for (const TableCase& test : cases) lines.push_back(table_line(test));
  return lines;
}

TEST(AddedCases, AreReadBackFromEveryTableOfTheCorpus) {
  int count = 0;
  int in_own_layout = 0;
  for (const tables::CorpusSample& sample : tables::corpus_samples()) {
    if (sample.expected.starts_with("refused")) continue;
    const Tests tests = read_tests("tests.txt", sample.options, sample.text).at(0);
    const TableCase& last = tests.cases.back();
    const TableCase added{0, another_like(Value::list(last.input)).items, last.output};
    const auto addition = addition_to(tests, added);
    ++count;
    EXPECT_TRUE(addition) << sample.place;
    if (!addition) continue;
    if (!addition->lines.starts_with(literal_cases_heading)) ++in_own_layout;
    EXPECT_NE(addition->bytes.find(addition->lines), std::string::npos) << sample.place;
    Words now = lines_of(read_tests("tests.txt", sample.options, addition->bytes).at(0).cases);
    const Words before = lines_of(tests.cases);
    const auto found = std::ranges::mismatch(now, before).in1;
    ASSERT_NE(found, now.end()) << sample.place;
    EXPECT_EQ(*found, table_line(added)) << sample.place;
    now.erase(found);
    EXPECT_EQ(now, before) << sample.place;
  }
  RecordProperty("tables", count);
  RecordProperty("in_own_layout", in_own_layout);
  EXPECT_GT(in_own_layout, count * 3 / 4) << "of " << count;
}

}  // namespace golfjudge::test::adding
