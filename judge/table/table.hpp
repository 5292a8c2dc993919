#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "reference/core/value.hpp"

namespace golfjudge {

// Far above any real block: a post holds 30,000 characters. Nesting stops at `deepest_value`.
constexpr std::size_t largest_table = 4'000'000;
constexpr std::size_t largest_table_value = 1'000'000;  // also of a line
constexpr int most_table_lines = 200'000;

struct TableCase {
  int line = 0;  // where it starts, from 1
  std::vector<Value> input;
  Value output;
  std::vector<Value> other_outputs;  // as right as `output`, from `A or B`
  // As they were written, less the marks around them, for a program that wants just that.
  std::string input_text;
  std::string output_text;
  bool is_doubted = false;  // a warning says that this case, and not the whole, may be misread
  // All the text that the answer was taken from, if a warning says that it was cut down or
  // reshaped.
  std::string uncut_answer;
  std::string lines_under;  // that were skipped with a warning, and may be more of the answer
  int last_line = 0;
  bool may_lack_brackets = false;  // its answer is one item, and others have several
  bool may_have_remarks = false;   // its answer has a wide gap, and most have none
  bool is_approximate = false;     // its answer was written as ~0.25 or 0.25...
};

struct QuotedSentence {
  int line = 0;
  std::string text;
};

// A choice that a question leaves to the entry, while its tests show only one.
struct Liberty {
  enum class Kind : std::uint8_t { indexing, letter_case, symbols, margins };

  Kind kind;
  QuotedSentence sentence;
};

// What the words around the tests may allow, or ask.
struct Freedoms {
  bool chance = false;
  bool input_format = false;  // any will do, and to parse it is no part of the task
  bool names_an_order = false;
  bool digits = false;                   // a number may be given as a list of them
  bool complex_numbers = false;          // it speaks of them, and they have no one notation
  std::vector<std::string> comparisons;  // by their names, up to any ':'
  bool denies_input = false;             // they say that there is none
  bool lacks_input = false;              // they say so, or never speak of one
  std::optional<QuotedSentence> function_for_input;
  std::optional<QuotedSentence> demand_for_chance;
  std::optional<QuotedSentence> many_answers;
  std::optional<QuotedSentence> many_ways;        // to an answer, which may yet be one number
  std::optional<QuotedSentence> fixed_order;      // of the inputs
  std::optional<QuotedSentence> count_from_zero;  // with no leave to count otherwise
  std::optional<QuotedSentence> ban_in_source;
  std::optional<QuotedSentence> ban_of_builtins;
  std::optional<QuotedSentence> open_failure;  // any answer will do where there is none
  std::vector<Liberty> liberties;
};

// One way to read a block of tests.
struct Table {
  // How much of an output its answer is.
  enum class Shown : std::uint8_t { whole, start, start_of_endless, own_code, nothing };

  // That these lines are the tests, or that they were cut up as they should be.
  bool is_a_guess() const { return layout_is_unsure || is_unannounced; }
  // In another form, under the first ones. An entry may take either.
  bool may_repeat_its_cases() const;

  std::vector<TableCase> cases;
  std::vector<int> skipped_lines;        // those with text that is in no case
  std::vector<std::string> field_names;  // from a header or `n = 1`; empty if there are none
  // The block is a bare sequence: each case is a term, and its input is its place from 1.
  bool is_sequence = false;
  bool has_all_its_terms = false;  // as its question says
  std::string about;               // how it was read, such as "INPUT -> OUTPUT, a case a line"
  std::string settled_by;          // the options that choose this reading and no other
  // What a person should check, such as a skipped line that looks like a case.
  std::vector<std::string> warnings;
  bool layout_is_unsure = false;      // the inputs, or the roles of the columns, may all be wrong
  bool is_unannounced = false;        // it stands in a question, and nothing calls it the tests
  bool may_be_one_output = false;     // no arrow, label or header shows that its lines are cases
  bool is_one_of_several = false;     // blocks, and was chosen as it raises no doubt
  bool is_read_in_part = false;       // so much was skipped that passing the rest shows too little
  bool is_in_a_question = false;      // and is no bare block
  bool is_lone_example = false;       // its layout is unsure only because there is no second case
  bool answers_are_examples = false;  // others may be right too
  Freedoms freedoms;
  Shown shown = Shown::whole;
  bool may_have_input = false;  // its question only happens not to speak of one
  // Whether the question shows that output in some other block. It may be empty.
  std::function<bool(std::string_view)> shows_elsewhere;
};

struct TableOptions {
  std::optional<std::string> separator;    // --separator
  std::optional<std::string> columns;      // --columns in,in,skip,out
  std::optional<std::string> problem;      // --problem, of a file that holds several
  std::vector<std::string> skipped_lines;  // --skip-lines 7,20-25
};

// The readings that remain, likeliest first: nearly always one. Throws UserError, with the lines in
// question, if there is none or the text is past a limit.
std::vector<Table> read_tables(std::string_view text, const TableOptions& options);

// One case, with no input.
Table table_of_output(std::string output, std::string about);

Freedoms read_freedoms(std::string_view text);

// Those that a case stands on, as --skip-lines takes them.
std::string lines_of_case(const TableCase& one);
std::string lines_of_cases(const Table& table);

// One line of the form INPUT -> OUTPUT.
std::string table_line(const TableCase& one);
// A block to post, which reads back as the same cases.
std::string table_markdown(const Table& table);

}  // namespace golfjudge
