#pragma once

// A reading before its cells have types: which text is an input, and which an answer.

#include <cstdint>
#include <optional>

#include "judge/table/page.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

enum class Role : std::uint8_t { in, out, skip };
using Roles = std::vector<Role>;  // from --columns; empty without it

// Where a comment may follow a cell.
enum class Notes : std::uint8_t { on_few_values, after_values, anywhere };

struct Row {
  int line = 0;
  int last_line = 0;
  std::vector<std::string> inputs;  // as many in every row; one cell may yet hold several inputs
  std::string output;
  int weight = 1;       // how many lines it accounts for
  int answer_line = 0;  // if the answer stands apart from those lines
};

// Each doubt is one warning, however many lines raise it.
class Doubts {
 public:
  // The cases that may have been misread, if a doubt is well founded.
  enum class Reach { no_case, its_case, cases_around, all_cases };

  void add(std::string_view cause, int line = 0, Reach reach = Reach::all_cases);
  std::vector<std::string> warnings() const;
  // Gives the table its warnings, and marks the cases that the confined ones reach.
  void apply_to(Table& table) const;

 private:
  struct Doubt {
    std::string cause;
    Reach reach;
    std::vector<int> lines;
  };
  std::vector<Doubt> doubts_;
};

struct Draft {
  std::string separator;  // the --separator that chooses it
  std::string about;
  // How seldom this layout appears by chance, up to 1. Readings compete by it, for each line.
  double trust = 1;
  std::vector<Row> rows;
  std::vector<std::string> header;  // over the inputs
  std::vector<int> heading_lines;   // in no case, but accounted for
  Roles roles;  // of its columns, if it has more than two or --columns gave them
  bool has_asked_columns = false;
  bool is_titled = false;  // by a header that names both the input and the answer
  bool is_sequence = false;
  bool lists_choices = false;    // the words around say that each answer is several right ones
  bool may_stand_alone = false;  // marked well enough to be read with only one case
  Notes input_notes = Notes::on_few_values;
  Doubts doubts;
};

using Drafts = std::vector<Draft>;

// "line 3", "lines 3, 4, 9 and 12 more".
std::string line_list(const std::vector<int>& lines);
// Whether a header's cell names the answers, or the inputs.
bool names_output(std::string_view text);
bool names_input(std::string_view text);
// Whether a line such as `Binary: 101` shows a step from an input to its answer.
bool names_step(std::string_view text);

// Each of these adds the readings that its layouts allow, which may be none.
void draft_separated(Lines lines, const std::optional<std::string>& separator, const Roles& roles,
                     Drafts& drafts);
void draft_labelled(Lines lines, Drafts& drafts);
void draft_verdict_lists(Lines lines, Drafts& drafts);
void draft_named(Lines lines, Drafts& drafts);
void draft_side_by_side(Lines lines, Drafts& drafts);
void draft_headed(Lines lines, Drafts& drafts);
void draft_under_legend(Lines lines, Drafts& drafts);
void draft_stacked(Lines lines, Drafts& drafts);
void draft_ruled(Lines lines, Drafts& drafts);
void draft_assertions(Lines lines, Drafts& drafts);
void draft_counted(Lines lines, Drafts& drafts);
void draft_grid(Lines lines, Drafts& drafts);
void draft_sequence(Lines lines, Drafts& drafts);

// The lines, with those that share a bracket or a string taken together.
std::vector<Lines> bracket_groups(Lines paragraph);

}  // namespace golfjudge::pasted
