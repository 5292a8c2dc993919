#pragma once

// Where a table of tests comes from. All of these throw UserError.

#include "judge/challenge/forms/tests.hpp"

namespace golfjudge {

// From a file or a folder in any TestsForm, or "-" for stdin. Gives each reading that remains, the
// likeliest first. With `pasted`, no file is read.
std::vector<Tests> read_tests(const fs::path& path, const TableOptions& options,
                              const std::optional<std::string>& pasted = {});

// The same from a file's content.
std::vector<Tests> tests_in(const std::string& bytes, const fs::path& path,
                            const TableOptions& options);

// The readings of a pasted text that lost to this one, each with the options that choose it.
std::vector<Tests> other_readings(const Tests& read);
// What its question gives without the lines that were read, if that is several cases.
std::optional<Tests> reading_of_the_rest(const Tests& read);

// A block to post, which reads back as the same cases, even if they are files.
std::string tests_markdown(Tests tests);

// "line 1", "lines 1-3, 7".
std::string line_ranges(const std::vector<int>& lines);
// Says how the readings differ, and which options settle it.
std::string describe_readings(const std::vector<const Tests*>& readings);

}  // namespace golfjudge
