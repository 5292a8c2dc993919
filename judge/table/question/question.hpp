#pragma once

// Which kind of question a text is: a table, a sequence, worked examples, or a text to print.

#include "judge/table/question/sentences.hpp"
#include "judge/table/reading.hpp"

namespace golfjudge::pasted {

struct Question {
  bool says(bool (*test)(const Sentence&)) const { return any_of(sentences, test); }

  Lines page;
  Sentences sentences;
  Freedoms freedoms;
};

// Each gives its readings, likeliest first, or none.
std::vector<Table> read_unaided(const Question& question);
std::vector<Table> read_as_told(const Question& question, const TableOptions& options);

// The one case of a question that asks for a text which it shows, or for a quine.
std::optional<Table> table_of_asked_output(const Question& question);
// Where no sentence points to one: the tallest block of a question that has no input.
std::optional<Table> table_of_shown_block(const Question& question);

// The likeliest readings, unless they are a guess and another layout, or one block alone, is none.
std::vector<Table> soundest_reading(const Regions& regions, Lines page);

// The terms of a sequence as the question means them: by their places, or as its true inputs.
Table sequence_as_meant(Table sequence, const Question& question);
// The terms are true, and the numbers between them false. Absent unless they rise, with gaps.
std::optional<Table> table_of_members(Table sequence);
bool asks_yes_or_no(const Sentence& sentence);
bool speaks_of_terms(const Sentence& sentence);

}  // namespace golfjudge::pasted
