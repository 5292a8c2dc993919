#pragma once

// The one place that tells which form a file of tests has.

#include "judge/challenge/forms/tests.hpp"

namespace golfjudge {

struct Sniffed {
  TestsForm form = TestsForm::text;
  std::string text;            // decoded
  std::optional<Value> whole;  // where all of that is one JSON value
};

// By its content, so that a pipe or a paste reads as the file does. The name only says that it must
// be JSON, or is a page. Throws UserError for JSON that is broken.
Sniffed sniff_tests(const std::string& bytes, const fs::path& name, const TableOptions& options);

// Lines that were copied out of a list keep theirs.
std::string_view without_final_comma(std::string_view line);

}  // namespace golfjudge
