#pragma once

#include "judge/table/table.hpp"

namespace golfjudge {

// How a table writes its values, so that new ones can be written alike for a program to read.
struct TableSpelling {
  // The one that gives most of the table's inputs, or answers, just as they were written.
  static TableSpelling of_inputs(const Table& table);
  static TableSpelling of_answers(const Table& table);

  std::string write(const std::vector<Value>& values) const;

  std::string brackets = "[]";  // without any, a list of lists is a line each
  std::string between_items = ", ";
  std::string between_fields = ", ";
  std::string outer_quote;
  std::string inner_quote = "\"";
};

// The values in a text that is written somewhat like the table's inputs. Throws UserError.
std::vector<Value> values_like_those_of(const Table& table, std::string_view text);

}  // namespace golfjudge
