// Headings of a question's own that give the answer to the inputs under them.

#include <unordered_set>

#include "judge/table/layouts/truth_headings.hpp"

namespace golfjudge::pasted {
namespace {

using Answer = std::optional<std::string_view>;

// The last word of `Should return 2:` or `These evaluate to "a"`. `Output 2:` only numbers a case.
Answer told_answer(const Line& line) {
  constexpr std::size_t longest = 60;
  constexpr WordSet verbs =
      "output outputs return returns print prints give gives yield yields evaluate evaluates "
      "result results";
  if (line.text.size() > longest || !mentions(line.text, verbs)) return std::nullopt;
  const Text title = trim_marks(line.text, "#*:");
  const Parts words = split_at_gaps(title, 1);
  const std::string_view lead = title.substr(0, title.size() - words.back().size());
  const bool is_told =
      has_only_words(lead,
                     "the these following inputs cases that which all each should must to in "
                     "output outputs return returns print prints give gives yield yields "
                     "evaluate evaluates result results") &&
      mentions(lead, verbs) && !holds_one_of(lead, ":=0123456789") &&
      !spells(trim(lead), "output result");
  return is_told ? Answer(words.back()) : std::nullopt;
}

// `cat:`, `## Dog` or `Even numbers:`, but not the name of a group of cases.
Answer named_answer(const Line& line) {
  constexpr std::size_t longest = 30;
  const std::string_view text = trim(line.text);
  if (text.size() > longest || line.label ||
      !(text.ends_with(':') || starts_with_any(text, {"# ", "##", "**"})))
    return std::nullopt;
  const std::string_view name = trim_marks(text, "#*:");
  const bool is_name =
      name.size() > 2 && word_count(name) <= 2 &&
      all_of(name, [](char c) { return is_letter(c) || is_among(c, " -"); }) &&
      !mentions(name, "case cases test tests example examples explanation note notes more other");
  return is_name ? Answer(name) : std::nullopt;
}

std::vector<InputList> lists_headed_by(Lines lines, Answer (*answer_in)(const Line&)) {
  std::vector<InputList> lists;
  std::unordered_set<std::string_view> answers;
  for (const auto& [line, below] :
       sections_of(lines, [&](const Line& one) { return answer_in(one).has_value(); })) {
    // One that comes again is a label, or the answer under a case.
    if (!answers.insert(*answer_in(*line)).second) return {};
    lists.push_back({.answer = *answer_in(*line), .heading = line, .below = below});
  }
  if (lists.size() < 2 || any_of(lists[0].below, &Line::has_arrow)) return {};
  return lists;
}

Lines first_items_of(const InputList& list) {
  const auto paragraphs = paragraphs_of(list.below);
  return paragraphs.empty() ? Lines() : paragraphs[0];
}

bool are_lists_of_told_answers(const std::vector<InputList>& lists, Lines lines) {
  const Lines above = without_blank_ends({lines.data(), lists[0].heading});
  const auto labels_input = [](const Line& line) {
    return line.label && line.label->role == Role::in && !told_answer(line);
  };
  const auto has_items = [](const InputList& list) {
    return any_of(first_items_of(list), &Line::is_data);
  };
  const auto has_several = [](const InputList& list) {
    return count_if(list.below, &Line::is_data) > 1;
  };
  return (above.empty() || !above.back().is_data() || above.back().is_heading()) &&
         none_of(lines, labels_input) && all_of(lists, has_items) && any_of(lists, has_several);
}

// A name may as well be an input over its answer, or head some cases that have their own.
bool are_lists_of_named_answers(const std::vector<InputList>& lists) {
  const auto has_items = [](const InputList& list) { return first_items_of(list).size() > 1; };
  const auto is_one_word = [](const InputList& list) {
    return all_of(list.answer, [](char c) { return c != to_upper(c); });
  };
  if (!all_of(lists, has_items)) return false;
  if (lists.size() == 2 && all_of(lists, is_one_word)) return true;
  std::unordered_set<std::string_view> inputs;
  const auto is_lone_input = [&](const Line& line) {
    return holds_letter_or_digit(line.text) && split_at_gaps(line.text, 1).size() == 1 &&
           inputs.insert(trim(line.text)).second;
  };
  return all_of(lists, [&](const InputList& list) {
    return all_of(without_ends(first_items_of(list), &Line::is_aside), is_lone_input) &&
           first_items_of(list)[0].is_data();
  });
}

// The `numbers` of `Even numbers` and `Odd numbers`.
void remove_shared_noun(std::vector<InputList>& lists) {
  const auto noun_of = [](const InputList& list) {
    return list.answer.substr(before(list.answer, " ").size());
  };
  const std::string_view noun = noun_of(lists[0]);
  if (!all_of(lists, [&](const InputList& list) { return noun_of(list) == noun; })) return;
  for (InputList& list : lists) list.answer.remove_suffix(noun.size());
}

}  // namespace

InputLists lists_under_answers(Lines lines) {
  if (auto lists = lists_headed_by(lines, told_answer);
      !lists.empty() && are_lists_of_told_answers(lists, lines))
    return {Layout::told_lists, lists};
  auto lists = lists_headed_by(lines, named_answer);
  if (lists.empty() || !are_lists_of_named_answers(lists)) return {};
  remove_shared_noun(lists);
  return {Layout::answer_lists, lists};
}

}  // namespace golfjudge::pasted
