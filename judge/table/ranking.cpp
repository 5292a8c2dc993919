#include "judge/table/ranking.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "judge/table/cell.hpp"
#include "judge/table/separator.hpp"

namespace golfjudge::pasted {
namespace {

bool holds_better_separator(const Row& row, const Draft& draft) {
  // Beside a typed arrow, the signs of logic belong to a formula.
  if (is_listed(draft.separator, "-> =>") && !holds(row.inputs[0], ">") &&
      !holds(row.inputs[0], "→"))
    return false;
  if (holds_arrow(row.inputs[0])) return true;
  if (draft.trust >= 0.95) return false;
  if (lowercase(row.output.substr(0, 3)) == "out" && names_output(row.output.substr(0, 7)))
    return true;
  if (draft.separator == "headings" && holds(row.output, "\nOutput:")) return true;
  if (draft.separator == ":" && is_listed(row.inputs[0], "Input Output")) return true;
  if (draft.separator == "=" && row.output.starts_with("> ")) return true;
  if (draft.separator == "=" &&
      is_listed(row.inputs[0].substr(0, row.inputs[0].find(' ')), "Given If Input:"))
    return true;
  if (draft.separator == "|" && holds(row.output, "|")) return true;
  return holds_arrow(row.output) || holds_arrow(row.inputs.back() + ' ');
}

// A wrong cut often gives the same input twice, as `n` from `n = 1: 5`.
double score_of(const Draft& draft) {
  std::unordered_map<std::string, std::string_view> answers;
  double lines = draft.heading_lines.size();
  int last_line = 0;
  for (const Row& row : draft.rows) {
    // Cutting a line in more places accounts for no more of the text.
    if (std::exchange(last_line, row.line) == row.line && draft.trust < 0.9 && !draft.is_sequence)
      continue;
    const auto known = answers.emplace(join(row.inputs, "\n"), row.output).first;
    const bool is_suspect = known->second != row.output || holds_better_separator(row, draft);
    lines += row.weight * (is_suspect ? 0.3 : 1);
  }
  return lines * draft.trust;
}

std::ptrdiff_t lines_accounted_for(const Draft& draft) {
  std::ptrdiff_t lines = std::ssize(draft.heading_lines);
  for (const Row& row : draft.rows) lines += row.weight;
  return lines;
}

bool is_unmarked(const Draft& draft) {
  return draft.trust < 0.6 &&
         is_listed(draft.separator, "first-line last-line lines paragraphs run-together");
}

// Three rows or more, the first of them on lines in a row, with values for answers.
bool opens_with_run(const Draft& draft) {
  constexpr std::size_t most_tried = 20;
  const auto rows = std::span(draft.rows).first(std::min(draft.rows.size(), most_tried));
  const auto has_value = [](const Row& row) { return is_notation(row.output); };
  const auto is_run_from = [&](std::size_t at) {
    return at + 2 < rows.size() && rows[at + 2].last_line == rows[at].line + 2;
  };
  return (is_run_from(0) || is_run_from(2)) &&
         std::ranges::count_if(rows, has_value) * 4 >= std::ssize(rows) * 3;
}

// A layout that turns up by chance must account for most of the block, or open it with a run.
bool is_convincing(const Draft& draft, Lines region) {
  if (draft.trust >= 0.9 ||
      ((draft.is_titled || draft.separator == "sentences") && draft.rows.size() > 2))
    return true;
  const bool is_most =
      lines_accounted_for(draft) * 2 > std::ranges::count_if(region, &Line::is_data);
  if (draft.rows.size() == 1) return draft.may_stand_alone && is_most;
  const auto has_content = [](const Row& row) {
    const std::string text = row.inputs[0] + row.output;
    return holds_letter(text) || holds_digit(text);
  };
  const bool reads_pictures =
      draft.trust >= 0.6 &&
      is_listed(draft.separator, "headings side-by-side paragraphs run-together");
  if (!reads_pictures &&
      std::ranges::count_if(draft.rows, has_content) * 2 < std::ssize(draft.rows))
    return false;
  if (is_most || (draft.rows.size() >= 5 && (draft.trust > 0.7 || draft.is_sequence))) return true;
  const auto first_data = std::ranges::find_if(region, &Line::is_data);
  return first_data != region.end() && draft.trust > 0.7 &&
         draft.rows[0].line <= first_data->number + 1 && opens_with_run(draft);
}

// Whether other arrows only make remarks among cases whose answers are values. `other` has `shared`
// of those too.
bool only_adds_words(const Draft& other, const Draft& draft, std::ptrdiff_t shared) {
  const auto has_value = [](const Row& row) { return is_notation(row.output); };
  return draft.rows.size() > 2 && std::ranges::all_of(draft.rows, has_value) &&
         std::ranges::count_if(other.rows, has_value) <= shared &&
         (shared > 0 || other.rows.size() <= draft.rows.size());
}

// Whether most rows of `steps` stand between the first case of `draft` and the end of its last.
bool lies_within(const Draft& steps, const Draft& draft) {
  const auto is_inside = [&](const Row& row) {
    return row.line >= draft.rows[0].line && row.last_line <= draft.rows.back().last_line;
  };
  return std::ranges::count_if(steps.rows, is_inside) * 3 > std::ssize(steps.rows) * 2;
}

// Whether `other` only explains the cases of `draft`, or cuts the same lines with less reason.
bool outranks(const Draft& draft, const Draft& other) {
  const Row& first = other.rows[0];
  if (holds_arrow(draft.separator + ' ')) {
    if (other.separator == "arrow") return only_adds_words(other, draft, draft.rows.size());
    if (holds_arrow(other.separator + ' ')) return only_adds_words(other, draft, 0);
    if (other.separator == "=" && other.header.empty() && first.line > draft.rows[0].line &&
        draft.rows.size() > 2 && lies_within(other, draft))
      return true;
    if (draft.rows.size() >= 5)
      return other.trust < 0.66 || (other.trust < 0.9 && first.line > draft.rows.back().last_line);
    const auto is_plain = [](const Row& row) {
      return is_notation(row.inputs[0]) && is_notation(row.output);
    };
    const bool is_plainer = other.trust < 0.9 && std::ranges::all_of(draft.rows, is_plain) &&
                            std::ranges::none_of(other.rows, is_plain);
    return (other.trust < 0.66 || is_plainer) && other.header.empty() && draft.rows.size() >= 3 &&
           draft.rows[2].line == draft.rows[0].line + 2 &&
           (first.line > draft.rows.back().last_line || std::ranges::all_of(draft.rows, is_plain));
  }
  if ((draft.is_titled || draft.separator == "sentences") && draft.rows.size() > 2 &&
      is_unmarked(other))
    return true;
  // Under a header, the marks within the cells part nothing.
  if (is_listed(draft.separator, "tab spaces") && !draft.header.empty() && draft.rows.size() >= 3 &&
      other.header.empty() && is_listed(other.separator, "| = : - > /"))
    return first.line >= draft.rows[0].line && first.line <= draft.rows[2].line &&
           other.rows[0].inputs[0].find(draft.separator == "tab" ? "\t" : "  ") != nowhere;
  if (draft.separator == "labels" && draft.trust > 1) {
    const bool are_steps =
        other.trust < 0.9 || (other.separator == "names" && !other.doubts.warnings().empty());
    if (are_steps && draft.rows.size() > 1 && lies_within(other, draft)) return true;
    const auto holds_label = [](const Row& row) { return row.inputs[0].starts_with("Input:"); };
    if (other.trust < 0.8 && std::ranges::any_of(other.rows, holds_label)) return true;
    if (first.line < draft.rows[0].line - 2) return false;
    const auto has_first_input = [&](const Row& row) { return row.inputs == first.inputs; };
    return is_unmarked(other) ||
           (other.trust <= 1 && std::ranges::all_of(other.rows, has_first_input));
  }
  if (!is_unmarked(other) || draft.trust < 0.6 || draft.rows.size() <= other.rows.size() ||
      draft.rows[0].line > first.line + 2)
    return false;
  // The rows of a matrix are columns apart by spaces too.
  const bool is_spaced = draft.separator.starts_with("space") && draft.header.empty();
  return opens_with_run(draft) &&
         (!is_spaced || lines_accounted_for(draft) * 10 >= lines_accounted_for(other) * 9);
}

}  // namespace

void rank_drafts(Drafts& drafts, Lines region, bool are_asked_for) {
  if (!are_asked_for)
    std::erase_if(drafts, [&](const Draft& draft) { return !is_convincing(draft, region); });
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t at = 0; at < drafts.size(); ++at) {
    const auto is_above = [&](const Draft& draft) { return outranks(draft, drafts[at]); };
    if (are_asked_for || std::ranges::none_of(drafts, is_above))
      order.emplace_back(-score_of(drafts[at]), at);
  }
  std::ranges::sort(order);
  Drafts ranked;
  for (const auto& [score, at] : order) ranked.push_back(std::move(drafts[at]));
  drafts = std::move(ranked);
}

}  // namespace golfjudge::pasted
