#pragma once

// The texts of testdata/table-corpus, whose README gives the format.

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "judge/table/table.hpp"

namespace golfjudge::test::tables {

struct CorpusSample {
  std::string place;
  std::string text;
  TableOptions options;
  std::string expected;
};

inline void add_corpus_line(const std::string& line, CorpusSample& sample) {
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

inline std::vector<CorpusSample> corpus_samples() {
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

}  // namespace golfjudge::test::tables
