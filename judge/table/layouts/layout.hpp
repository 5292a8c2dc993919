#pragma once

// The ways that cases are set out, and the evidence by which one is chosen.

#include "judge/table/rows/separator.hpp"

namespace golfjudge::pasted {

enum class Layout : std::uint8_t {
  separated,  // by an arrow, a sign or columns
  labels,
  lists,
  names,
  names_on_a_line,
  assertions,
  legend,
  truth_lists,
  told_lists,
  opposed_lists,
  answer_lists,
  titled_sides,
  untitled_sides,
  grid,
  across,
  named_headings,
  prompts,
  worded_headings,
  bare_headings,
  alike_headings,
  sentences,
  rules,
  counted,
  footed,
  worked_examples,
  sequence,
  // Nothing but their order marks the rest.
  first_line,
  last_line,
  run_together,
  paragraphs,
  lines_and_pictures,
  lines,
};

struct LayoutInfo {
  Layout layout;
  std::string_view option;  // the --separator that chooses it
  double trust;             // how seldom it appears by chance
  std::string_view about;
};

const LayoutInfo& info_of(Layout layout);
bool is_layout_option(std::string_view option);
constexpr bool is_stacked(Layout layout) { return layout >= Layout::first_line; }

// Below this a layout is a guess, and from `sure_trust` up it is never chance.
constexpr double fair_trust = 0.6;
constexpr double sure_trust = 0.9;

// All that is known for or against a draft. Those who find it only state facts here.
struct Signals {
  Layout layout = Layout::separated;
  Separator separator;

  bool is_asked_for = false;  // by --separator
  bool has_header = false;
  bool is_titled = false;      // by words that name both the input and the answer
  bool is_mark_tight = false;  // it has no space beside it
  bool are_times = false;      // as `2:30` is
  bool are_test_calls = false;
  bool lacks_input_labels = false;
  bool has_plural_label = false;
  bool has_one_list = false;
  bool answers_look_like_inputs = false;
  bool are_terms_in_grid = false;
  bool are_first_terms = false;  // as the words before them say
  bool are_pairs = false;        // of lines, a paragraph each
  bool sides_differ = false;     // in every case, by their shape
  bool is_regular = false;
  bool is_told = false;  // "the first line is the input"
  bool has_dividers = false;
  bool runs_a_program = false;   // as `$ ./double 3` does
  bool may_stand_alone = false;  // marked well enough to be read with only one case

  // Measured on the rows.
  int rows = 0;
  double lines = 0;  // that it accounts for
  double suspect_lines =
      0;                  // of those: a better mark is left in a cell, or an input has two answers
  double data_lines = 0;  // in the region
  bool has_content = false;     // most rows have a letter or a digit
  bool opens_with_run = false;  // of rows on consecutive lines, with values for answers
  bool opens_region = false;
  bool explains_another = false;  // its rows are the steps or the working of better marked cases
};

struct Score {
  double trust = 0;
  double worth = 0;            // drafts compete by this
  bool is_convincing = false;  // or else it is not read
};

Score score(const Signals& signals);

}  // namespace golfjudge::pasted
