#pragma once

// Where the value under a label ends.

#include "judge/table/page/doubts.hpp"
#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

// A label and what stands under it, up to the next.
struct Labelled {
  bool is_input() const { return label.role == Role::in; }
  bool is_answer() const { return label.role == Role::out; }
  bool has_colon() const { return holds(line->text, ":"); }

  Label label;
  const Line* line = nullptr;
  Lines below;
  bool is_closed = false;  // by a further label, so none of the question's closing words are below
};

// What stands under the label, less any words that only lead up to its value.
Lines past_caption(const Labelled& part);
Lines value_lines(const Labelled& part, Doubts& doubts);
// What follows the label on its line, and then `lines`.
Text value_text(const Labelled& part, Lines lines);

}  // namespace golfjudge::pasted
