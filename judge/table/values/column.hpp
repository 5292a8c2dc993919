#pragma once

// From the text of cells to values. A type is chosen for a column as a whole.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {

struct Cell : Text {
  using Text::operator=;

  int line = 0;
};

using Column = std::vector<Cell>;

// The cases of a draft that was made from `region`, a part of `page`. There are two tables where
// its inputs may be one string or several, and none if no case is left. One that is only a guess
// has no cases. `count` is the number of inputs that --columns asks for, or 0.
std::vector<Table> typed_tables(const Draft& draft, std::size_t count, Lines region, Lines page);
// As they are typed on a command line.
std::string settling_options(std::string_view separator, std::string_view columns);
// As --columns takes them.
std::string columns_named(const Roles& roles);
// A cell as a program would be given it: a string loses its quotes.
std::string written_text(const Value& value, std::string_view cell);

std::vector<Value> column_values(const Column& column, Doubts& doubts);

// Takes off a prompt or a label, if every cell starts with it.
void remove_common_prefix(Column& column, Marks prefixes);
// Takes off `x =`, if every cell starts with it and goes on with a value.
void remove_common_name(Column& column);
// Takes the comments off the ends of the cells.
void remove_notes(Column& column, Notes notes, Doubts& doubts);
// As `remove_notes`, and also the reasons and second forms that only answers come with.
void remove_answer_notes(Column& column, Doubts& doubts);
// Takes off all that answers come with and is no part of them, such as a label or a unit.
void trim_answers(Column& column, const Column& inputs, bool keeps_notes, Doubts& doubts);
// Leaves the 4 of `2*2 = 4`.
void remove_working(Column& column, Doubts& doubts);

struct WrittenAnswer {
  Text text;
  std::vector<Value> values;  // each is right; none if the cell gives no answer to check
};

std::vector<WrittenAnswer> read_answers(Column column, const Column& inputs, bool lists_choices,
                                        Doubts& doubts);

struct Fields {
  std::vector<Column> columns;
  Parts names;
  bool may_be_one_string = false;  // nothing but the even count of words says otherwise
};

// Takes off what stands around every input, such as a prompt, a number or a call.
void unwrap_inputs(Column& column, bool keeps_tuples, Doubts& doubts);
// The inputs that a column's cells hold.
Fields split_fields(Column column, std::string_view header, std::size_t count, Doubts& doubts);

}  // namespace golfjudge::pasted
