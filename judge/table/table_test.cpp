#include "judge/table/table.hpp"

#include <gtest/gtest.h>

#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_testing.hpp"

namespace golfjudge::test::tables {
namespace {

// Such as `1 & [2] > "a" or "b"; 3 & [] > "c"`.
std::string cases_of(const Table& table) {
  std::vector<std::string> cases;
  for (const TableCase& one : table.cases) {
    std::vector<std::string> inputs;
    inputs.reserve(one.input.size());
    for (const Value& input : one.input) inputs.push_back(print_literal(input));
    cases.push_back(join(inputs, " & ") + " > " + print_literal(one.output));
    for (const Value& other : one.other_outputs) cases.back() += " or " + print_literal(other);
  }
  return join(cases, "; ");
}

Table only_table(std::string_view text, const TableOptions& options = {}) {
  const auto tables = read_tables(text, options);
  EXPECT_EQ(tables.size(), 1U) << text;
  return tables.at(0);
}

std::string refusal_of(std::string_view text, const TableOptions& options = {}) {
  try {
    return "read as " + cases_of(read_tables(text, options).at(0));
  } catch (const UserError& error) {
    return error.what();
  }
}

std::string repeated_text(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t count = 0; count < times; ++count) all += text;
  return all;
}

Table posted_and_read(const Table& table) {
  const auto readings = read_tables(decode_text(table_markdown(table)), {});
  EXPECT_EQ(readings.size(), 1U);
  return readings.at(0);
}

TEST(TableMarkdown, ReadsBackTheSameForAnyValues) {
  expect_property(300, [] {
    const auto input_count = *rc::gen::inRange<std::size_t>(0, 4);
    Table table;
    table.cases.resize(*rc::gen::inRange<std::size_t>(1, 5));
    for (TableCase& one : table.cases) {
      one.input = *rc::gen::container<std::vector<Value>>(input_count, any_value());
      one.output = *any_value();
      one.other_outputs = *rc::gen::container<std::vector<Value>>(
          *rc::gen::inRange<std::size_t>(0, 3), any_value(1));
    }
    for (std::size_t at = *rc::gen::arbitrary<bool>() ? 0 : input_count; at < input_count; ++at)
      table.field_names.push_back("x" + std::to_string(at));
    const Table again = posted_and_read(table);
    RC_ASSERT(cases_of(again) == cases_of(table));
    RC_ASSERT(again.field_names == table.field_names);
    RC_ASSERT(again.warnings.empty());
  });
}

TEST(TableMarkdown, KeepsTextThatLooksLikeMarks) {
  Table table;
  for (const char* text :
       {"a -> b", "1 or 2", "```", "<empty>", "truthy", "\u00a0\u200b", "// c", "\\"})
    table.cases.push_back({0, {Value::of(std::string(text))}, Value::of(std::string(text))});
  EXPECT_EQ(cases_of(posted_and_read(table)), cases_of(table));
}

TEST(TableMarkdown, KeepsASequenceOne) {
  const Table table = only_table("2, 3, 5, 7, 11");
  EXPECT_EQ(table_markdown(table), "```\n2, 3, 5, 7, 11\n```\n");
  EXPECT_TRUE(posted_and_read(table).is_sequence);
}

TEST(TableCases, KeepTheirTextLessTheMarksAroundIt) {
  const Table table = only_table("f([1,2], 3) -> \"a b\"  // why\nf([], 0) -> \"\"");
  EXPECT_EQ(table.cases[0].input_text, "[1,2], 3");
  EXPECT_EQ(table.cases[0].output_text, "a b");
}

TEST(TableWarnings, KeepTheTextThatAnAnswerWasCutFrom) {
  const Table units = only_table("2 -> 4 seconds\n3 -> 9 seconds");
  EXPECT_EQ(units.cases[1].uncut_answer, "9 seconds");
  EXPECT_FALSE(units.layout_is_unsure || units.answers_are_examples || units.cases[1].is_doubted);
  const Table columns = only_table("n\tresult\tsum\n2\t4\t6\n3\t9\t12");
  EXPECT_EQ(columns.cases[0].uncut_answer, "4 6");
  EXPECT_FALSE(columns.layout_is_unsure);
  EXPECT_EQ(only_table("2 -> 4  // why\n3 -> 9").cases[0].uncut_answer, "");
}

TEST(TableWarnings, ReachOnlyWhatMayBeMisread) {
  const Table one = only_table("1 -> 1.0\n2 -> odd\n4 -> 2.0\n5 -> ~2.2");
  EXPECT_TRUE(one.cases[1].is_doubted);
  EXPECT_TRUE(one.cases[3].is_approximate && !one.cases[3].is_doubted);
  EXPECT_FALSE(one.cases[0].is_doubted || one.cases[2].is_doubted || one.layout_is_unsure);
  const Table examples = only_table("Here is one possible output for each.\n\n4 -> 1\n6 -> 2");
  EXPECT_TRUE(examples.answers_are_examples);
  EXPECT_FALSE(examples.layout_is_unsure);
  EXPECT_TRUE(only_table("8, -3\n2, 5\n11, 4\n-6, 1").layout_is_unsure);
}

TEST(TableRefusals, ShowTheLinesInQuestion) {
  EXPECT_TRUE(refusal_of("").starts_with("no test cases were found"));
  EXPECT_TRUE(
      refusal_of("This is the whole of the question.\n\nxyzzy").ends_with("line 3: 'xyzzy'"));
}

TEST(TableRefusals, NameTheLimitThatWasPassed) {
  EXPECT_EQ(refusal_of(std::string(largest_table + 1, 'x')), "the tests are over 4,000,000 bytes");
  EXPECT_EQ(refusal_of(std::string(most_table_lines + 1, '\n')),
            "the tests are over 200,000 lines");
  EXPECT_TRUE(refusal_of("1 -> " + std::string(largest_table_value, '9'))
                  .ends_with("over 1,000,000 bytes"));
  const auto nested = [](std::string_view opening, std::size_t depth) {
    return "In:\n" + repeated_text(opening, depth) + std::string(depth, ']') + "\nOut: 1";
  };
  EXPECT_TRUE(refusal_of(nested("[", deepest_value)).starts_with("read as [[["));
  EXPECT_TRUE(refusal_of(nested("[", deepest_value + 1)).ends_with("over 2,000 deep"));
  EXPECT_TRUE(refusal_of(nested("[\n", deepest_value + 1)).ends_with("over 2,000 deep"));
}

TEST(TableReader, GivesEvenCasesOrRefusesWhateverTheText) {
  const auto piece = rc::gen::element<std::string>("\n", "\n", "\n\n", " -> ", " ", "   ", "\t",
                                                   "1", "23", "ab", ", ", "[", "]", "(", ")", "\"",
                                                   ":", " = ", "|", "Input:", "Output:", "Truthy\n",
                                                   "Falsy\n", "```\n", " or ", "→", " // ", "---");
  expect_property(2000, [&] {
    const std::string text = join(*rc::gen::container<std::vector<std::string>>(piece), "");
    try {
      for (const Table& table : read_tables(text, {})) {
        RC_ASSERT(!table.cases.empty());
        for (const TableCase& one : table.cases)
          RC_ASSERT(one.input.size() == table.cases[0].input.size());
        RC_ASSERT(cases_of(posted_and_read(table)) == cases_of(table));
      }
    } catch (const UserError& error) {
      RC_ASSERT(std::string_view(error.what()).starts_with("no test cases were found"));
    }
  });
}

}  // namespace
}  // namespace golfjudge::test::tables
