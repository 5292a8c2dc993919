#include "judge/table/mixed_tables.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "judge/table/cell.hpp"
#include "judge/table/context.hpp"

namespace golfjudge::pasted {
namespace {

bool are_written_alike(std::string_view one, std::string_view other) {
  const Shape shape = shape_of(one);
  const Shape other_shape = shape_of(other);
  return holds(one, "\n") == holds(other, "\n") &&
         (shape == other_shape || (is_bare(shape) && is_bare(other_shape)));
}

struct GroupInput {
  std::string_view name;
  std::string_view value;
};

// `base = 3`, `Base: 3` or `For b=3 (odd):`, and `mod 3:` if `may_lack_sign`.
std::optional<GroupInput> group_input(std::string_view text, bool may_lack_sign) {
  if (text.starts_with("For ")) text = text.substr(4, text.find(" (") - 4);
  text = trim_marks(text, ":");
  const std::size_t mark =
      std::min(text.find_first_of(":="), may_lack_sign ? text.find(' ') : nowhere);
  if (mark == nowhere) return std::nullopt;
  const GroupInput named{trim(text.substr(0, mark)), trim_marks(text.substr(mark), ":=")};
  const bool is_name =
      !named.name.empty() && is_letter(named.name[0]) &&
      std::ranges::all_of(named.name, is_name_byte) &&
      !mentions(named.name, "example test case explanation note option version part") &&
      !names_output(named.name);
  return is_name && is_notation(named.value) ? std::optional(named) : std::nullopt;
}

bool repeats_inputs(const Draft& draft) {
  std::unordered_set<std::string> inputs;
  for (const Row& row : draft.rows) inputs.insert(join(row.inputs, "\n"));
  return inputs.size() < draft.rows.size();
}

// The 0 or 1 of "0-indexed" or "one based", if the line names just one of them.
std::optional<int> first_index_named(std::string_view text) {
  const std::string words = replace_all(lowercase(text), "-", " ");
  const auto names = [&](const std::string& digit, const std::string& word) {
    return holds(words, digit + " index") || holds(words, word + " index") ||
           holds(words, digit + " based") || holds(words, word + " based");
  };
  const bool is_zero = names("0", "zero");
  if (is_zero == names("1", "one")) return std::nullopt;
  return is_zero ? 0 : 1;
}

}  // namespace

void add_labelled_cases(Draft& best, const Drafts& drafts) {
  const auto labelled = std::ranges::find(drafts, "labels", &Draft::separator);
  if (labelled == drafts.end() || labelled->trust < 1 || best.is_sequence ||
      labelled->rows.back().last_line >= best.rows[0].line)
    return;
  const Row& model = best.rows[0];
  const auto is_alike = [&](const Row& row) {
    return model.inputs.size() == 1 && are_written_alike(row.inputs[0], model.inputs[0]) &&
           are_written_alike(row.output, model.output) && !reads_as_sentence(row.inputs[0]);
  };
  const bool are_alike = std::ranges::all_of(labelled->rows, is_alike);
  best.doubts.add(are_alike ? "taken for a case, though the others have another layout"
                            : "skipped, since the other cases have another layout",
                  labelled->rows[0].line);
  if (are_alike) best.rows.insert(best.rows.begin(), labelled->rows.begin(), labelled->rows.end());
}

void add_first_terms(Draft& table, Lines region) {
  std::unordered_map<std::string_view, std::string_view> known;
  for (const Row& row : table.rows) {
    if (table.is_sequence || row.inputs.size() != 1 || !to_integer(row.inputs[0])) return;
    known.emplace(row.inputs[0], std::string_view(row.output).substr(0, row.output.find(' ')));
  }
  std::vector<Line> rest(region.begin(), region.end());
  for (Line& line : rest) {
    if (line.number >= table.rows[0].line && line.number <= table.rows.back().last_line)
      line.text = {};
  }
  Drafts found;
  draft_sequence(rest, found);
  if (found.empty() || !found[0].doubts.warnings().empty() ||
      !context_warnings(found[0], region).empty())
    return;
  std::vector<Row>& terms = found[0].rows;
  const auto agrees_from = [&](std::size_t first) {
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const auto same = known.find(std::to_string(first + at));
      if (same != known.end() && same->second != terms[at].output) return false;
    }
    return true;
  };
  if (!agrees_from(0) && !agrees_from(1)) return;
  const bool is_from_0 =
      agrees_from(0) && (!agrees_from(1) || std::ranges::any_of(region, [](const Line& line) {
        return first_index_named(line.text) == 0;
      }));
  if (agrees_from(0) && agrees_from(1))
    table.doubts.add(
        is_from_0 ? "these terms were counted from 0" : "these terms were counted from 1",
        terms[0].line);
  for (std::size_t at = 0; at < terms.size(); ++at)
    terms[at].inputs = {std::to_string(at + (is_from_0 ? 0 : 1))};
  std::erase_if(terms, [&](const Row& term) { return known.contains(term.inputs[0]); });
  if (terms.empty()) return;
  table.rows.insert(terms[0].line < table.rows[0].line ? table.rows.begin() : table.rows.end(),
                    terms.begin(), terms.end());
}

void add_group_inputs(Draft& draft, Lines region) {
  std::vector<std::string_view> values;
  std::vector<int> headings;
  GroupInput group;
  const bool needs_more_inputs = repeats_inputs(draft);
  for (const Line& line : region) {
    if (values.size() == draft.rows.size()) break;
    const bool is_after_row =
        values.empty() || draft.rows[values.size() - 1].last_line < line.number;
    if (const auto named = group_input(line.text, needs_more_inputs);
        named && is_after_row && line.number < draft.rows[values.size()].line) {
      if (!headings.empty() && named->name != group.name) return;
      group = *named;
      headings.push_back(line.number);
    }
    while (values.size() < draft.rows.size() && draft.rows[values.size()].line <= line.number) {
      if (headings.empty()) return;
      values.push_back(group.value);
    }
  }
  if (headings.size() < 2 || headings.size() >= values.size() ||
      values.size() < draft.rows.size() || draft.is_sequence || !draft.roles.empty())
    return;
  for (std::size_t at = 0; at < values.size(); ++at) draft.rows[at].inputs.emplace_back(values[at]);
  for (const int line : headings) {
    draft.heading_lines.push_back(line);
    draft.doubts.add("taken for one more input of the cases under it", line);
  }
}

void keep_first_indexing(Draft& draft, Lines region) {
  std::optional<int> first;
  auto row = draft.rows.begin();
  for (const Line& line : region) {
    while (row != draft.rows.end() && row->last_line < line.number) ++row;
    if (row == draft.rows.end()) return;
    const auto named = line.number < row->line ? first_index_named(line.text) : std::nullopt;
    if (named && (row == draft.rows.begin() || !first)) first = named;
    if (row == draft.rows.begin() || !named || named == first) continue;
    draft.doubts.add("the cases from here on are counted another way, and were left out",
                     line.number);
    for (const Row& later : std::span(row, draft.rows.end())) {
      for (int number = later.line; number <= later.last_line; ++number)
        draft.heading_lines.push_back(number);
    }
    draft.rows.erase(row, draft.rows.end());
    return;
  }
}

}  // namespace golfjudge::pasted
