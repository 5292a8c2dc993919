#include "judge/table/layouts/layout.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::string_view by_names = "a name before each input and each answer";
constexpr std::string_view by_truth = "inputs listed under Truthy and Falsy";
constexpr std::string_view by_answers = "inputs listed under their answer";
constexpr std::string_view by_sides = "each input with its answer next to it, a paragraph each";
constexpr std::string_view by_headings = "an input as a heading, with its answer under it";
constexpr std::string_view by_paragraphs = "inputs and answers in turn, a paragraph each";

constexpr auto all_layouts = std::to_array<LayoutInfo>({
    {Layout::labels, "labels", 1.1, "Input and Output labels"},
    {Layout::lists, "lists", 1.1, "a list of inputs, then a list of answers"},
    {Layout::names, "names", 1.05, by_names},
    {Layout::assertions, "asserts", 0.98, "an assertion a line"},
    {Layout::legend, "legend", 0.95, "a paragraph a case, with lines as its legend names them"},
    {Layout::truth_lists, "truthy", 0.93, by_truth},
    {Layout::told_lists, "truthy", 0.93, by_answers},
    {Layout::titled_sides, "side-by-side", 0.9, by_sides},
    {Layout::grid, "grid", 0.9, "a table with an input down its side and another along its top"},
    {Layout::across, "across", 0.9, "a row of inputs over a row of answers"},
    {Layout::named_headings, "headings", 0.85, by_headings},
    {Layout::prompts, "headings", 0.84, by_headings},
    {Layout::worded_headings, "headings", 0.8, by_headings},
    {Layout::rules, "rules", 0.8, "an input, a rule, and its answer"},
    {Layout::names_on_a_line, "names", 0.79, by_names},
    {Layout::sentences, "sentences", 0.79, "a sentence for each case"},
    {Layout::untitled_sides, "side-by-side", 0.7, by_sides},
    {Layout::bare_headings, "headings", 0.7, by_headings},
    {Layout::alike_headings, "headings", 0.69, by_headings},
    {Layout::counted, "counted", 0.63, "an answer a paragraph, for inputs that count up"},
    {Layout::opposed_lists, "truthy", 0.62, by_truth},
    {Layout::answer_lists, "truthy", 0.62, by_answers},
    {Layout::footed, "last-line", 0.62, "a picture, with its answer under it"},
    {Layout::sequence, "sequence", 0.6, "a bare sequence"},
    {Layout::worked_examples, "examples", 0.5, "examples in the question's words"},
    {Layout::run_together, "run-together", 0.45,
     "inputs and answers in turn, with a blank line only before each answer"},
    {Layout::first_line, "first-line", 0.44, "an input, with its answer under it"},
    {Layout::last_line, "last-line", 0.44, "an input, with its answer on the last line"},
    {Layout::paragraphs, "paragraphs", 0.4, by_paragraphs},
    {Layout::lines_and_pictures, "paragraphs", 0.39, by_paragraphs},
    {Layout::lines, "lines", 0.3, "inputs and answers in turn, a line each"},
});

double trust_in(const Signals& signals) {
  double trust =
      signals.layout == Layout::separated ? signals.separator.trust : info_of(signals.layout).trust;
  if (signals.is_mark_tight) trust *= signals.are_times ? 0.3 : 0.95;
  if (signals.lacks_input_labels) trust = sure_trust;
  if (signals.has_plural_label) trust *= 2;
  if (signals.answers_look_like_inputs) trust = fair_trust;
  if (signals.has_one_list) trust = 0.5;
  if (signals.are_pairs || signals.are_terms_in_grid) trust += 0.1;
  if (signals.sides_differ) trust += 0.3;
  if (signals.has_dividers) trust += 0.01;
  if (signals.has_header) trust = std::max(trust, fair_trust + trust / 4);
  if (signals.is_regular) trust = std::max(trust, fair_trust);
  if (signals.is_told || signals.are_test_calls) trust = std::max(trust, 0.75);
  return trust;
}

// A layout that turns up by chance must account for most of the block, or open it with a run.
bool is_convincing(const Signals& signals, double trust) {
  if (signals.is_asked_for) return true;
  if (signals.explains_another) return false;
  if (trust >= sure_trust || (signals.is_titled && signals.rows > 2)) return true;
  if (signals.runs_a_program || (signals.is_told && signals.layout == Layout::named_headings))
    return true;
  const bool is_most = signals.lines * 2 > signals.data_lines;
  if (signals.rows == 1) return signals.may_stand_alone && is_most;
  const bool reads_pictures =
      signals.layout != Layout::separated && trust >= fair_trust &&
      is_listed(info_of(signals.layout).option, "headings side-by-side paragraphs run-together");
  if (!signals.has_content && !reads_pictures) return false;
  if (is_most || signals.layout == Layout::sequence) return true;
  return trust > 0.7 && (signals.rows >= 5 || (signals.opens_region && signals.opens_with_run));
}

}  // namespace

const LayoutInfo& info_of(Layout layout) {
  return *std::ranges::find(all_layouts, layout, &LayoutInfo::layout);
}

bool is_layout_option(std::string_view option) {
  return std::ranges::count(all_layouts, option, &LayoutInfo::option) > 0;
}

Score score(const Signals& signals) {
  constexpr double lost_if_suspect = 0.7;
  const double trust = trust_in(signals);
  return {trust, (signals.lines - signals.suspect_lines * lost_if_suspect) * trust,
          is_convincing(signals, trust)};
}

}  // namespace golfjudge::pasted
