#pragma once

#include <cstdint>

#include "judge/base/files.hpp"
#include "judge/challenge/forms/problem_terms.hpp"
#include "judge/table/table.hpp"

namespace golfjudge {

constexpr std::size_t largest_tests_mib = 32;

enum class TestsForm : std::uint8_t {
  text,
  html,
  folder,
  json,        // {"input": [...], "output": ...} for each case
  json_lines,  // one of those on each line
  pairs,       // [arguments, answer] for each case, in a list or a line each
  arc,
  problem,  // as Competitive Companion sends it, or cph keeps it
};

struct Tests : Table {
  std::vector<std::string> names;  // one for each case
  bool is_raw = false;             // each input and answer is a file's text, in a format of its own
  bool is_confirmed = true;        // the user chose this reading, or there was nothing to guess
  bool has_fixed_shapes = false;   // a function takes each input, and returns its answer, as it is
  std::optional<std::string> compare;  // as the source names it
  fs::path source;
  bool is_pasted = false;  // then that is only a name
  std::string bytes;       // of that, unless it is a folder
  TableOptions options;
  TestsForm form = TestsForm::text;
  std::optional<ProblemTerms> problem;  // only then may there be no cases

  // Its words may allow forms of input and answer that its cases don't show.
  bool leaves_forms_open() const { return is_in_a_question && !is_confirmed; }
  bool is_json() const {
    return form != TestsForm::text && form != TestsForm::html && form != TestsForm::folder;
  }
  // A program gets a line for each input.
  void add_values(std::string name, int line, std::vector<Value> input, Value output);
  void add_texts(std::string name, std::string_view input, std::string_view output);
};

// A case that is a pair of files.
TableCase case_of_texts(std::string_view input, std::string_view output);
bool are_all_texts(const Table& table);

}  // namespace golfjudge
