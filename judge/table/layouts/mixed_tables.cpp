// Blocks with more than one table of cases.

#include <unordered_map>
#include <unordered_set>

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

bool are_written_alike(const Text& one, const Text& other) {
  return is_tall(one) == is_tall(other) &&
         (one.shape() == other.shape() || (is_bare(one) && is_bare(other)));
}

struct GroupInput {
  std::string_view name;
  std::string_view value;
};

// `base = 3`, `Base: 3` or `For b=3 (odd):`, and `mod 3:` if `may_lack_sign`.
std::optional<GroupInput> group_input(std::string_view text, bool may_lack_sign) {
  if (text.starts_with("For ")) text = before(text.substr(4), " (");
  text = trim_marks(text, ":");
  const std::size_t mark = text.find_first_of(may_lack_sign ? ":= " : ":=");
  if (mark == nowhere) return std::nullopt;
  const GroupInput named{trim(text.substr(0, mark)), trim_marks(text.substr(mark), ":=")};
  const bool is_name =
      is_letter(initial(named.name)) && all_of(named.name, is_name_byte) &&
      !mentions(named.name, "example test case explanation note option version part") &&
      !names_output(named.name);
  return is_name && is_notation(named.value) ? std::optional(named) : std::nullopt;
}

bool repeats_inputs(const Draft& draft) {
  std::unordered_set<std::string> inputs;
  return !all_of(draft.rows,
                 [&](const Row& row) { return inputs.emplace(joined(row.inputs, "\n")).second; });
}

// The 0 or 1 of "0-indexed" or "one based", if the line names just one of them.
std::optional<int> first_index_named(const Line& line) {
  if (!holds_letter(line.text)) return std::nullopt;
  const std::string words =
      replace_all(replace_all(lowercase(line.text), "-", " "), " based", " index");
  const bool is_zero = holds_any(words, {"0 index", "zero index"});
  if (is_zero == holds_any(words, {"1 index", "one index"})) return std::nullopt;
  return is_zero ? 0 : 1;
}

}  // namespace

void add_labelled_cases(Draft& best, const Drafts& drafts) {
  const auto labelled = find_if(drafts, &Draft::has_both_labels);
  if (labelled == drafts.end() || best.is(Layout::sequence) ||
      labelled->last_line() >= best.first_line())
    return;
  const Row& model = best.rows[0];
  const auto is_alike = [&](const Row& row) {
    return model.inputs.size() == 1 && are_written_alike(row.input(), model.input()) &&
           are_written_alike(row.output, model.output) && !reads_as_sentence(row.input());
  };
  if (!all_of(labelled->rows, is_alike))
    return best.doubts.left_out("skipped, since the other cases have another layout",
                                labelled->first_line());
  for (const Row& row : labelled->rows)
    best.doubts.of_case("taken for a case, though the others have another layout", row.line);
  best.rows.insert(best.rows.begin(), labelled->rows.begin(), labelled->rows.end());
}

void add_first_terms(Draft& table, Lines region) {
  const auto has_index = [](const Row& row) {
    return row.inputs.size() == 1 && to_integer(row.input());
  };
  if (table.is(Layout::sequence) || !all_of(table.rows, has_index)) return;
  std::vector<Line> rest(region.begin(), region.end());
  for (Line& line : rest) {
    if (line.number >= table.first_line() && line.number <= table.last_line()) line.blank_out();
  }
  Drafts found;
  draft_sequence(rest, found);
  if (found.empty() || !found[0].doubts.empty() || !doubts_from_context(found[0], region).empty())
    return;
  std::unordered_map<std::string_view, std::string_view> known;
  for (const Row& row : table.rows) known.emplace(row.input(), before(row.output, " "));
  std::vector<Row>& terms = found[0].rows;
  const auto agrees_from = [&](int next) {
    return all_of(terms, [&](const Row& term) {
      const auto same = known.find(std::to_string(next++));
      return same == known.end() || same->second == term.output;
    });
  };
  if (!agrees_from(0) && !agrees_from(1)) return;
  int place = agrees_from(0) ? 0 : 1;
  if (agrees_from(0) && agrees_from(1)) {
    place = any_of(region, [](const Line& line) { return first_index_named(line) == 0; }) ? 0 : 1;
    table.doubts.add("these terms were counted from " + std::to_string(place), terms[0].line);
  }
  for (Row& term : terms) term.inputs = {std::to_string(place++)};
  std::erase_if(terms, [&](const Row& term) { return known.contains(term.input()); });
  const bool are_first = !terms.empty() && terms[0].line < table.first_line();
  table.rows.insert(are_first ? table.rows.begin() : table.rows.end(), terms.begin(), terms.end());
}

void add_group_inputs(Draft& draft, Lines region) {
  if (draft.is(Layout::sequence) || !draft.roles.empty()) return;
  const std::vector<Gap> gaps = draft.gaps_in(region);
  if (gaps.empty() || gaps[0].next_row > 0) return;
  const bool needs_more_inputs = repeats_inputs(draft);
  std::vector<std::pair<Gap, GroupInput>> groups;
  for (const Gap& gap : gaps) {
    const auto named = gap.next_row < draft.rows.size()
                           ? group_input(gap.line->text, needs_more_inputs)
                           : std::nullopt;
    if (named && (groups.empty() ? gap.next_row > 0 : named->name != groups[0].second.name)) return;
    if (named) groups.emplace_back(gap, *named);
  }
  if (groups.size() < 2 || groups.size() >= draft.rows.size()) return;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const auto& [gap, named] = groups[at];
    const std::size_t end =
        at + 1 < groups.size() ? groups[at + 1].first.next_row : draft.rows.size();
    for (std::size_t row = gap.next_row; row < end; ++row)
      draft.rows[row].inputs.emplace_back(named.value);
    draft.pass_over(just(*gap.line));
    draft.doubts.add("taken for one more input of the cases under it", gap.line->number);
  }
}

void keep_first_indexing(Draft& draft, Lines region) {
  std::optional<int> first;
  for (const auto& [line, next_row] : draft.gaps_in(region)) {
    const auto named = next_row < draft.rows.size() ? first_index_named(*line) : std::nullopt;
    if (named && (next_row == 0 || !first)) first = named;
    if (!named || named == first) continue;
    draft.doubts.add("the cases from here on are counted another way, and were left out",
                     line->number);
    for (const Row& later : std::span(draft.rows).subspan(next_row)) {
      for (int number = later.line; number <= later.last_line; ++number)
        draft.heading_lines.push_back(number);
    }
    draft.rows.resize(next_row);
    return;
  }
}

}  // namespace golfjudge::pasted
