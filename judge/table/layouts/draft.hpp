#pragma once

// A reading before its cells have types: which text is an input, and which an answer.

#include "judge/table/layouts/layout.hpp"
#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {

// Where a comment may follow a cell.
enum class Notes : std::uint8_t { on_few_values, after_values, anywhere };

struct Row {
  const Text& input() const { return inputs[0]; }
  bool has_several_lines() const { return weight > 2; }

  int line = 0;
  int last_line = 0;
  Texts inputs;  // as many in every row; one cell may yet hold several inputs
  Text output;
  Text uncut_output;    // with the columns after it that were left out, if there are any
  int weight = 1;       // how many lines it accounts for
  int answer_line = 0;  // if the answer stands apart from those lines
};

// A line with text that is in no row.
struct Gap {
  const Line* line;
  std::size_t next_row;
};

struct Draft {
  explicit Draft(Layout layout) : signals{layout} {}

  Row& add(Lines lines, Texts inputs, Text output);
  // The lines are in no case, but accounted for.
  void pass_over(Lines lines);

  bool is(Layout layout) const { return signals.layout == layout; }
  double trust() const { return score(signals).trust; }
  std::string_view option() const;  // the --separator that chooses it
  std::string about() const;
  int first_line() const { return rows.front().line; }
  int last_line() const { return rows.back().last_line; }
  bool surrounds(const Line& line) const {
    return line.number > first_line() && line.number < last_line();
  }
  bool has_both_labels() const { return is(Layout::labels) && !signals.lacks_input_labels; }
  std::vector<Gap> gaps_in(Lines region) const;

  Signals signals;
  std::vector<Row> rows;
  Texts header;  // over the inputs
  std::vector<int> heading_lines;
  Roles roles;  // of its columns, if it has more than two or --columns gave them
  bool has_asked_columns = false;
  bool lists_choices = false;  // the words around say that each answer is several right ones
  bool is_read_in_part = false;
  Notes input_notes = Notes::on_few_values;
  Doubts doubts;
};

using Drafts = std::vector<Draft>;

constexpr std::string_view sides_unmarked =
    "nothing marks which lines are inputs and which are answers";
constexpr std::string_view goes_past_blank = "this answer goes on past a blank line";
constexpr std::string_view holds_more_than_answer = "this answer may hold more than the answer";
constexpr std::string_view end_taken_for_comment = "the end was taken for a comment";
constexpr std::string_view others_may_be_right =
    "says that other answers may be right too, but only these will pass";

// Each of these adds the drafts that its layouts allow, which may be none.
void draft_separated(Lines lines, std::span<const Separator> separators, const Roles& roles,
                     Drafts& drafts);
void draft_labelled(Lines lines, Drafts& drafts);
void draft_truth_lists(Lines lines, Drafts& drafts);
void draft_named(Lines lines, Drafts& drafts);
void draft_side_by_side(Lines lines, Drafts& drafts);
void draft_sentences(Lines lines, Drafts& drafts);
void draft_names_on_a_line(Lines lines, Drafts& drafts);
void draft_headed(Lines lines, Drafts& drafts);
void draft_under_legend(Lines lines, Drafts& drafts);
void draft_stacked(Lines lines, Drafts& drafts);
void draft_ruled(Lines lines, Drafts& drafts);
void draft_counted(Lines lines, Drafts& drafts);
void draft_grid(Lines lines, Drafts& drafts);
void draft_across(Lines lines, Drafts& drafts);
void draft_worked_examples(Lines lines, Drafts& drafts);
void draft_assertions(Lines lines, Drafts& drafts);
void draft_sequence(Lines lines, Drafts& drafts);

// The drafts that a region allows, the likeliest first.
Drafts ranked_drafts(Lines region, const std::optional<std::string>& separator, const Roles& roles);

// Takes in the labelled examples that stand before the rows of `best`, if they are written alike.
void add_labelled_cases(Draft& best, const Drafts& drafts);
// Takes in the first terms of a sequence that stand beside a table of some later ones.
void add_first_terms(Draft& table, Lines region);
// Gives each row the value of the line such as `base = 3` that heads its group.
void add_group_inputs(Draft& draft, Lines region);
// Of a table counted from 0 and another counted from 1, no entry can pass both.
void keep_first_indexing(Draft& draft, Lines region);
// Takes the star off the answers that a footnote speaks of.
void remove_footnote_marks(Draft& draft, Lines region);
// Those of its labels, if all have one.
void remove_underlines(Draft& draft);
// Whether the words around the cases say that each gives its right answers one after another.
bool is_said_to_list_choices(const Draft& draft, Lines region);
// What those words say against the cases. It tells nothing of how likely the layout is.
Doubts doubts_from_context(const Draft& draft, Lines region);
// Gives the numbers of the lines of `page` with text that is in no row, and doubts those that may
// have been meant as cases.
std::vector<int> account_for_lines(Draft& draft, Lines region, Lines page);

}  // namespace golfjudge::pasted
