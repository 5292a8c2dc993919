// Reads each text of testdata/table-corpus.

#include <gtest/gtest.h>

#include "judge/table/corpus_testing.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::test::tables {
namespace {

std::string corpus_cases(const Table& table) {
  std::string lines;
  for (const TableCase& one : table.cases) lines += "  " + table_line(one) + '\n';
  return lines;
}

std::string corpus_readings(const CorpusSample& sample) {
  std::string lines;
  try {
    for (const Table& table : read_tables(sample.text, sample.options)) {
      lines += "read as " + table.settled_by + '\n';
      if (!table.field_names.empty()) lines += "names " + join(table.field_names, ", ") + '\n';
      lines += corpus_cases(table);
      for (const std::string& warning : table.warnings) lines += "warning " + warning + '\n';
    }
  } catch (const UserError& error) {
    const std::string message = error.what();
    lines = "refused " + message.substr(0, message.find('.')).substr(0, message.find('\n')) + '\n';
  }
  return lines;
}

TEST(TableCorpus, EachTextGivesItsCasesAndWarnings) {
  const std::vector<CorpusSample> samples = corpus_samples();
  ASSERT_GT(samples.size(), 300U);
  for (const CorpusSample& sample : samples)
    EXPECT_EQ(corpus_readings(sample), sample.expected) << sample.place;
}

TEST(TableCorpus, TheOptionsThatAReadingNamesChooseIt) {
  for (const CorpusSample& sample : corpus_samples()) {
    if (sample.expected.starts_with("refused")) continue;
    for (const Table& reading : read_tables(sample.text, sample.options)) {
      if (reading.cases[0].input.empty()) continue;  // one output, which no separator chooses
      const std::string& named = reading.settled_by;
      const std::size_t separator = named.find('\'') + 1;
      const TableOptions options{named.substr(separator, named.rfind('\'') - separator),
                                 named.substr(named.rfind(' ') + 1)};
      if (options.columns->ends_with('\'')) continue;  // a printed block, which leaves no choice
      const std::vector<Table> chosen = read_tables(sample.text, options);
      EXPECT_EQ(chosen.size(), 1U) << sample.place;
      EXPECT_EQ(corpus_cases(chosen.at(0)), corpus_cases(reading)) << sample.place;
    }
  }
}

TEST(TableCorpus, EachReadingIsPrintedAsABlockThatReadsBackTheSame) {
  for (const CorpusSample& sample : corpus_samples()) {
    if (sample.expected.starts_with("refused")) continue;
    for (const Table& reading : read_tables(sample.text, sample.options)) {
      EXPECT_EQ(corpus_cases(read_tables(table_markdown(reading), {}).at(0)), corpus_cases(reading))
          << sample.place;
    }
  }
}

}  // namespace
}  // namespace golfjudge::test::tables
