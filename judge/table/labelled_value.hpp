#pragma once

// Where the value under a label ends.

#include "judge/table/label.hpp"

namespace golfjudge::pasted {

// A label and what stands under it, up to the next.
struct Labelled {
  Label label;
  const Line* line = nullptr;
  Lines below;
  bool is_closed = false;  // by a further label, so none of the question's closing words are below
};

Lines value_lines(const Labelled& part, Doubts& doubts);
// As `value_lines`, but an input that reads like prose has an answer that does too.
Lines answer_lines(const Labelled& output, Lines input, Doubts& doubts);
// What follows the label on its line, and then `lines`.
std::string value_text(const Labelled& part, Lines lines);

}  // namespace golfjudge::pasted
