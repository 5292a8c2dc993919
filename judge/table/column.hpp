#pragma once

// From the text of cells to values. A type is chosen for a column as a whole.

#include "judge/table/draft.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

struct ColumnEntry {
  std::string_view text;
  int line = 0;
};

using Column = std::vector<ColumnEntry>;

std::vector<Value> column_values(const Column& column, Doubts& doubts);

// Takes off a prompt or a label, if every cell starts with it.
void remove_common_prefix(Column& column, const Parts& prefixes);
// Takes off `x =`, if every cell starts with it and goes on with a value.
void remove_common_name(Column& column);
// Takes the comments off the ends of the cells.
void remove_notes(Column& column, Notes notes, Doubts& doubts);
// As `remove_notes`, and also the reasons and second forms that only answers come with.
void remove_answer_notes(Column& column, Doubts& doubts);

struct WrittenAnswer {
  std::string_view text;
  std::vector<Value> values;  // each is right; none if the cell gives no answer to check
};

std::vector<WrittenAnswer> read_answers(Column column, const Column& inputs, bool lists_choices,
                                        Doubts& doubts);

struct Fields {
  std::vector<Column> columns;
  std::vector<std::string> names;
  bool may_be_one_string = false;  // nothing but the even count of words says otherwise
};

// The inputs that a column's cells hold. `count` is from --columns, or 0.
Fields split_fields(Column column, std::string_view header, std::size_t count, Doubts& doubts);

}  // namespace golfjudge::pasted
