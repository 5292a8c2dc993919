#pragma once

#include "judge/audit/audit.hpp"

namespace golfjudge {

// An audit, and what was made of it.
struct Audited {
  Audit audit;
  std::string isolation;
  std::string block;                  // the old cases and the new, in Markdown, to post
  std::int64_t too_long_to_post = 0;  // so many cases are not in it
  Words saved;                        // a line for each place that was written to
};

// Whether the challenge's inputs are texts in a format of their own, and not values.
bool has_raw_inputs(const Challenge& challenge, const Input& sample);
// As a table of tests would hold it.
TableCase as_table_case(const Challenge& challenge, const Input& input, const Answer& answer);

// A gap, or right entries that pass the tests and disagree on an input that seems legal.
bool lets_something_through(const Audit& found);

}  // namespace golfjudge
