// Reads each text of testdata/table-corpus, whose README gives the format.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "judge/table/table.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::test::tables {
namespace {

struct CorpusSample {
  std::string place;
  std::string text;
  TableOptions options;
  std::string expected;
};

void add_corpus_line(const std::string& line, CorpusSample& sample) {
  const std::string rest = line.substr(std::min(line.find(' '), line.size() - 1) + 1);
  if (line.starts_with('|')) {
    sample.text += rest + '\n';
  } else if (line.starts_with("--separator ")) {
    sample.options.separator = rest;
  } else if (line.starts_with("--columns ")) {
    sample.options.columns = rest;
  } else {
    sample.expected += line + '\n';
  }
}

std::vector<CorpusSample> corpus_samples() {
  std::vector<CorpusSample> samples;
  for (const auto& entry :
       std::filesystem::directory_iterator(GOLFJUDGE_SOURCE_DIR "/testdata/table-corpus")) {
    if (entry.path().extension() != ".txt") continue;
    std::ifstream file(entry.path());
    bool is_in_sample = false;
    int number = 1;
    for (std::string line; std::getline(file, line); ++number) {
      const bool was_in_sample = is_in_sample;
      is_in_sample = !line.empty() && !line.starts_with('#');
      if (is_in_sample && !was_in_sample)
        samples.push_back({entry.path().string() + ':' + std::to_string(number)});
      if (is_in_sample) add_corpus_line(line, samples.back());
    }
  }
  return samples;
}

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
