// Inputs listed under a heading that gives their answer.

#include "judge/table/layouts/draft.hpp"
#include "judge/table/layouts/truth_headings.hpp"

namespace golfjudge::pasted {
namespace {

std::vector<Lines> item_paragraphs(const InputList& list) {
  const auto is_aside = [](const Line& line) {
    return line.is_aside() && !is_notation(first_item(line.text));
  };
  std::vector<Lines> all;
  for (Lines paragraph : paragraphs_of(list.below)) {
    paragraph = without_ends(paragraph, is_aside);
    if (!all_of(paragraph, &Line::is_rule)) all.push_back(paragraph);
  }
  return all;
}

// A paragraph that opens with words is no more of the last list, unless it has words for inputs.
Lines before_closing_words(Lines below) {
  bool has_items = false;
  for (const Lines paragraph : paragraphs_of(below)) {
    const Line& first = paragraph[0];
    const bool opens_with_words = (first.is_prose || first.is_title) && is_letter(first.text[0]);
    if (opens_with_words && has_items) return {below.data(), paragraph.data()};
    if (opens_with_words && !first.is_caption && !first.text.ends_with('.')) break;
    has_items |= first.is_data();
  }
  return below;
}

// Questions give their inputs again as lists to copy, under a caption.
Lines before_other_notation(Lines below) {
  const auto heads_more = [](const Line& line) {
    return is_letter(initial(line.text)) && trim(line.text).ends_with(':');
  };
  const auto item =
      find_if(below, [&](const Line& line) { return line.is_data() && !heads_more(line); });
  if (item == below.end() || is_among(trim(item->text)[0], "[({")) return below;
  for (const auto& [caption, under] : sections_of({item, below.end()}, heads_more)) {
    if (any_of(under, [](const Line& line) { return line.text.starts_with('['); }))
      return {below.data(), caption};
  }
  return below;
}

// The inputs under "Don't care" or "Undefined" have no answer.
bool heads_open_cases(const Line& line) {
  const std::string_view title = trim_marks(line.text, "#*");
  return any_of(title, is_capital) &&
         starts_with_any(lowercase(title), {"don't care", "undefined", "unspecified"});
}

// Grids stand a blank line apart; so may groups of inputs of one line each.
bool are_items_paragraphs(const std::vector<InputList>& lists, Doubts& doubts) {
  std::size_t count = 0;
  std::size_t tall = 0;
  std::size_t enclosed = 0;
  for (const InputList& list : lists) {
    for (const Lines paragraph : item_paragraphs(list)) {
      const auto groups = bracket_groups(paragraph);
      ++count;
      tall += groups.size() > 1;
      enclosed += groups.size() > 1 && is_enclosed(text_of(groups[0]));
    }
  }
  if (count <= lists.size() || tall == 0) return false;
  // A list that is one ragged paragraph is no grid.
  const auto first = item_paragraphs(lists[0]);
  const bool is_ragged =
      first.size() == 1 && first[0].size() > 2 && any_of(first[0], [&](const Line& line) {
        return line.text.size() != first[0][0].text.size();
      });
  const bool are_paragraphs =
      tall * 2 >= count && count >= lists.size() * 2 && enclosed < tall && !is_ragged;
  if (!are_paragraphs)
    doubts.add("each line was taken for an input, though blank lines group them");
  return are_paragraphs;
}

// With one run of items under each heading, each item is an input.
bool is_one_run(const InputList& list) {
  const auto paragraphs = item_paragraphs(list);
  if (paragraphs.size() != (list.on_heading.empty() ? 1 : 0)) return false;
  const auto is_open = [](const Line& line) { return trim(line.text).ends_with(','); };
  if (!paragraphs.empty() && !all_of(without_last(paragraphs[0]), is_open)) return false;
  const Text text = paragraphs.empty() ? Text(list.on_heading) : text_of(paragraphs[0]);
  const Parts items = split_items(text);
  return items.size() > 2 &&
         (split_outside(text, ",").size() == items.size() || all_of(items, is_notation));
}

// Whatever follows the last list would otherwise be read as more of it.
void drop_words_among_values(std::vector<Row>& rows) {
  const auto has_value = [](const Row& row) {
    return is_notation(row.input()) || is_notation(first_item(row.input()));
  };
  if (share(rows, has_value) < 0.8) return;
  std::erase_if(rows, [&](const Row& row) {
    return !has_value(row) &&
           (first_item(row.input()).empty() || is_letter(first_item(row.input())[0]));
  });
}

// What follows = shows why an input is true, if no false one has the sign.
void remove_proofs(Draft& draft) {
  const bool are_proofs = none_of(
      draft.rows, [](const Row& row) { return row.output == "false" && holds(row.input(), "="); });
  for (Row& row : draft.rows) {
    Text& input = row.inputs[0];
    if (!holds(input, " = ") || row.line != row.last_line || is_letter(input[0]) ||
        holds_any(input, {"//", " #"}))
      continue;
    const std::size_t start = input.outside().find(" = ");
    if (start == nowhere) continue;
    if (are_proofs) input = input.substr(0, start);
    draft.doubts.add(are_proofs ? end_taken_for_comment
                                : "what follows = may be a comment, and no part of the input",
                     row.line);
  }
}

}  // namespace

void draft_truth_lists(Lines lines, Drafts& drafts) {
  InputLists found = input_lists_in(lines);
  std::vector<InputList>& lists = found.lists;
  if (lists.empty()) return;
  for (InputList& list : lists)
    list.below = {list.below.begin(), find_if(list.below, heads_open_cases)};
  InputList& last = lists.back();
  last.below = before_other_notation(before_closing_words(last.below));
  // A bare `True` after each input is its answer, and heads nothing.
  if (lists.size() > 2 && !holds(last.heading->text, ":") && item_paragraphs(last).empty()) return;
  Draft& draft = drafts.emplace_back(found.layout);
  draft.input_notes = Notes::anywhere;
  if (draft.is(Layout::opposed_lists))
    draft.doubts.add("taken for the heading of the false cases", last.heading->number);
  const bool are_runs = all_of(lists, is_one_run);
  const bool are_paragraphs = are_items_paragraphs(lists, draft.doubts);
  for (const InputList& list : lists) {
    const auto add = [&](const Text& text, Lines item) {
      if (!are_runs) draft.add(item, {text}, list.answer);
      for (const std::string_view input : are_runs ? split_items(text) : Parts())
        draft.add(item, {text.part(input)}, list.answer).weight = 1;
    };
    draft.pass_over(just(*list.heading));
    if (draft.is(Layout::answer_lists))
      draft.doubts.add("taken for the answer to each input under it", list.heading->number);
    if (!list.on_heading.empty()) add(list.on_heading, just(*list.heading));
    for (const Lines paragraph : item_paragraphs(list)) {
      for (const Lines item : are_paragraphs ? std::vector{paragraph} : bracket_groups(paragraph)) {
        if (are_paragraphs || !item[0].is_rule) add(text_of(item), item);
      }
    }
  }
  drop_words_among_values(draft.rows);
  remove_proofs(draft);
  draft.signals.has_one_list =
      all_of(lists, [&](const InputList& list) { return list.answer == last.answer; });
  if (draft.signals.has_one_list)
    draft.doubts.add("only one of the true and false lists was found");
  const auto is_as_first = [&](const Row& row) { return row.output == draft.rows[0].output; };
  draft.is_read_in_part = !draft.signals.has_one_list && all_of(draft.rows, is_as_first);
  if (draft.is_read_in_part)
    draft.doubts.left_out("only the true cases or only the false ones could be read", 0);
}

}  // namespace golfjudge::pasted
