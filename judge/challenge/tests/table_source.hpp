#pragma once

// Where a table of tests comes from. All of these throw UserError.

#include "judge/base/files.hpp"
#include "judge/table/table.hpp"

namespace golfjudge {

constexpr std::size_t largest_tests_mib = 32;

struct Tests : Table {
  std::vector<std::string> names;  // one for each case
  bool is_raw = false;             // each input and answer is a file's text, in a format of its own
  bool is_confirmed = true;        // the user chose this reading, or there was nothing to guess
  std::optional<std::string> compare;  // as the source names it
  fs::path source;
  bool is_pasted = false;  // then that is only a name
  std::string bytes;       // of that, unless it is a folder
  TableOptions options;
};

// From a file of text, Markdown, HTML, JSON or JSON lines, "-" for stdin, or a folder of NAME.in
// with NAME.out or NAME.ans. Gives each reading that remains, the likeliest first. With `pasted`,
// no file is read.
std::vector<Tests> read_tests(const fs::path& path, const TableOptions& options,
                              const std::optional<std::string>& pasted = {});

// The same from a file's content.
std::vector<Tests> tests_in(const std::string& bytes, const fs::path& path,
                            const TableOptions& options);

// A block to post, which reads back as the same cases, even if they are files.
std::string tests_markdown(Tests tests);

// "line 1", "lines 1-3, 7".
std::string line_ranges(const std::vector<int>& lines);
// Says how the readings differ, and which options settle it.
std::string describe_readings(const std::vector<const Tests*>& readings);

}  // namespace golfjudge
