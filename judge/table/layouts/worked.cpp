// Examples that a question works into its words, where it has no table.

#include <map>

#include "judge/table/layouts/draft.hpp"
#include "judge/table/page/blocks.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::size_t longest_lead = 600;

// A block, and what the words over it make of it.
struct ShownBlock {
  const Line* lead;
  Lines lines;
  Role role;
  Texts values;  // that those words name
};

// Such as `[1, 2]`, `"ab"`, and the number in `3rd`, `size-3` or `n=3`.
Texts values_named_in(const Text& sentence) {
  Texts values;
  const Parts items = split_items(sentence);
  for (std::size_t at = 0; at < items.size(); ++at) {
    std::string_view item = trim_marks(items[at], ".:;");
    const bool ends_a_name = at > 1 && items[at - 1].size() > 1 && is_capital(items[at - 1][0]);
    if (item.starts_with('(') || ends_a_name) continue;
    if (!is_notation(item)) {
      item.remove_prefix(
          std::min(item.find_last_of("=-", item.find_first_of("0123456789")) + 1, item.size()));
      const std::string_view rest = item.substr(count_if(item, is_digit));
      if (is_listed(rest, "st nd rd th") || (rest.starts_with('-') && !holds_digit(rest)))
        item.remove_suffix(rest.size());
    }
    if (is_notation(item) && (holds_digit(item) || item.starts_with('"'))) values.push_back(item);
  }
  return values;
}

// The `cat` of "If the word is cat, it becomes:". Only its letters in the block tell it from a
// rule, such as "If the word is empty".
Texts text_named_in(const Text& sentence, Lines block) {
  constexpr std::size_t largest_picture = 30'000;  // all that a post holds
  const Text clause = sentence.part(before(sentence, ", "));
  const std::size_t verb = clause.find(" is ");
  if (verb == nowhere || !spells(before(clause, " "), "if when") ||
      !mentions(clause.substr(0, verb), "input string word"))
    return {};
  const Text named = clause.part(clause.substr(verb + 4));
  const Text drawn = text_of(block);
  const auto is_drawn = [&](char c) {
    return std::ranges::count(named, c) <= std::ranges::count(drawn, c);
  };
  return clause.size() < sentence.size() && drawn.size() <= largest_picture &&
                 all_of(named, is_drawn)
             ? Texts{named}
             : Texts();
}

Role role_in(std::string_view sentence, Role of_section) {
  if (names_output(sentence) || mentions(sentence,
                                         "print prints give gives produce produces draw draws "
                                         "become becomes convert converts yields look looks"))
    return Role::out;
  return of_section == Role::skip && (mentions(sentence, "input inputs given") ||
                                      has_only_words(sentence, "for example"))
             ? Role::in
             : of_section;
}

std::vector<ShownBlock> shown_blocks_in(Lines lines) {
  std::vector<ShownBlock> blocks;
  Role of_section = Role::skip;
  for (const Line& line : lines) {
    if (line.is_blank() || line.text.size() > longest_lead ||
        (!blocks.empty() && &line <= &blocks.back().lines.back()))
      continue;
    if (line.label && line.label->rest.empty() && word_count(line.text) == 1) {
      of_section = line.label->role;
      continue;
    }
    if (!line.is_aside() && !(line.label && ends_in_colon(line)) && !line.text.ends_with("..."))
      continue;
    const Role role = role_in(last_sentence_of(line.text), std::exchange(of_section, Role::skip));
    const Line* next = line_under(line, lines);
    const bool points_below =
        is_letter(trim(line.text).back()) || ends_in_colon(line) || line.text.ends_with("...");
    // Sentences are a block only if they are set apart, and pointed to.
    if (next == nullptr || (next->is_aside() && (!points_below || next == &line + 1))) continue;
    Lines block = block_under(line, lines);
    // Only a picture goes on past a blank line.
    if (!block.empty() && paragraphs_of(block)[0].size() == 1) block = block.first(1);
    if (block.empty()) continue;
    const Text sentence = last_sentence_of(line.text);
    const Texts values = values_named_in(sentence);
    const Texts text = values.empty() ? text_named_in(sentence, block) : Texts();
    blocks.push_back({&line, block, text.empty() ? role : Role::out, text.empty() ? values : text});
  }
  return blocks;
}

void add_pairs_of_blocks(const std::vector<ShownBlock>& blocks, Draft& draft) {
  constexpr int most_lines_between = 6;
  for (std::size_t at = 1; at < blocks.size(); ++at) {
    const ShownBlock& input = blocks[at - 1];
    const ShownBlock& answer = blocks[at];
    if (input.role == Role::in && answer.role == Role::out && answer.values.empty() &&
        !answer.lines[0].is_aside() &&
        answer.lead->number <= input.lines.back().number + most_lines_between)
      draft.add(spanning(input.lines, answer.lines), {text_of(input.lines)}, text_of(answer.lines));
  }
}

void add_blocks_for_values(const std::vector<ShownBlock>& blocks, Draft& draft) {
  constexpr std::size_t most_inputs = 3;
  const auto is_answer = [](const ShownBlock& block) {
    const std::string_view sentence = last_sentence_of(block.lead->text);
    if (!block.values.empty() && !is_notation(block.values[0])) return true;
    const bool is_example =
        (block.role == Role::out ? mentions(sentence, "example instance here for input look looks")
                                 : mentions(sentence, "size order level iteration st nd rd th")) &&
        !mentions(sentence,
                  "first from through thru between indexed each score bytes code not task than "
                  "where some");
    return is_example && !block.values.empty() && block.values.size() <= most_inputs &&
           !opens_as_verse(block.lines) && block.role != Role::in &&
           (block.role == Role::out || block.lines.size() > 2);
  };
  std::map<std::size_t, int> counts;
  for (const ShownBlock& block : blocks) counts[block.values.size()] += is_answer(block);
  const auto usual = std::ranges::max_element(counts, {}, [](auto one) { return one.second; });
  for (const ShownBlock& block : blocks) {
    if (!is_answer(block) || block.values.size() != usual->first) continue;
    draft.add(spanning(just(*block.lead), block.lines), block.values, text_of(block.lines));
    if (block.role != Role::out)
      draft.doubts.of_case("nothing calls the block under this an output", block.lead->number);
  }
}

// "For input 12, the divisors are 1, 2, 3, 4 and 6, so the output is 5."
void add_cases_in_sentences(Lines lines, Draft& draft) {
  for (const Line& line : lines) {
    if (!line.is_prose || line.text.size() > longest_lead || !mentions(line.text, "input"))
      continue;
    const Parts words = split_items(line.text);
    const auto input = find_if(words, [](std::string_view word) { return spells(word, "input"); });
    if (input == words.begin() || words.end() - input < 5 ||
        !spells(input[-1], "for given with the on"))
      continue;
    const Text given = trim_marks(input[1], ":");
    const Text answer = trim_marks(words.back(), ".");
    const std::string_view lead = spanning(words.end()[-4], words.end()[-2]);
    const bool is_value_given = is_notation(given) || (!holds_letter(given) && given.size() > 2);
    if (is_value_given && is_notation(answer) && names_output(lead) &&
        !is_notation(words.end()[-2]) && !mentions(lead, "not t never"))
      draft.add(just(line), {given}, answer);
  }
  // Other sentences are likely to hold cases too, so one shows too little.
  if (draft.rows.size() == 1) draft.rows.clear();
}

}  // namespace

void draft_worked_examples(Lines lines, Drafts& drafts) {
  const std::vector<ShownBlock> blocks = shown_blocks_in(lines);
  Draft& draft = drafts.emplace_back(Layout::worked_examples);
  add_pairs_of_blocks(blocks, draft);
  if (draft.rows.empty()) add_blocks_for_values(blocks, draft);
  if (draft.rows.empty()) add_cases_in_sentences(lines, draft);
  draft.doubts.add("there is no table, so the cases were taken from the question's words");
}

}  // namespace golfjudge::pasted
