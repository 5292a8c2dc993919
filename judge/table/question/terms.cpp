// A question that gives only the terms of a sequence. It may ask for them by place, or ask whether
// a number is one of them.

#include "judge/table/page/blocks.hpp"
#include "judge/table/question/question.hpp"

namespace golfjudge::pasted {
namespace {

bool asks_by_place(const Sentence& sentence) {
  return sentence.has("nth kth th indexed indexing") || sentence.has_pair("first", 1, "n k") ||
         sentence.has_pair("output return print", 2, "term terms");
}

bool sets_task_by_place(const Sentence& sentence) {
  return asks_by_place(sentence) && sentence.has("output outputs return returns print generate");
}

bool names_two_answers(const Sentence& sentence) {
  return sentence.has("truthy") || sentence.has_pair("decision", 1, "problem") ||
         (sentence.has_pair("two", 1, "distinct consistent") && sentence.has("values outputs"));
}

std::string_view words_leading_to(const Table& sequence, Lines page) {
  const Lines so_far = page.first(sequence.cases[0].line);
  const Lines above = without_blank_ends(without_last(so_far));
  return (so_far.back().is_prose || above.empty() ? so_far : above).back().text;
}

bool may_list_the_false(const Table& sequence, Lines page) {
  return mentions(last_sentence_of(words_leading_to(sequence, page)),
                  "not non t no false falsy falsey");
}

bool is_said_to_be_whole(const Table& sequence, Lines page) {
  const std::string lead = lowercase(words_leading_to(sequence, page));
  const bool trails_off = holds_any(page[sequence.cases.back().line - 1].text, {"..", "…", "etc"});
  return !trails_off && !mentions(lead, "first begins starts not known") &&
         (holds_any(lead, {"is finite", "finite sequence", "complete list", "full list"}) ||
          holds(lead, "there are " + std::to_string(sequence.cases.size()) + ' '));
}

}  // namespace

bool asks_yes_or_no(const Sentence& sentence) {
  return names_two_answers(sentence) || sentence.has_pair("true", 2, "false") ||
         sentence.has_pair("determine decide output return", 1, "whether") ||
         (sentence.has_pair("determine decide", 1, "if") && !sentence.is_at(0, "to"));
}

bool speaks_of_terms(const Sentence& sentence) {
  return asks_by_place(sentence) || sentence.has("sequence series term terms");
}

Table sequence_as_meant(Table sequence, const Question& question) {
  const auto doubted = [&](const char* warning) {
    sequence.layout_is_unsure = true;
    sequence.warnings.emplace_back(warning);
    return sequence;
  };
  sequence.has_all_its_terms = is_said_to_be_whole(sequence, question.page);
  // A definition may speak of places too, but then the task does not.
  const bool is_by_place =
      !mentions(words_leading_to(sequence, question.page), "truthy") &&
      question.says(question.says(names_two_answers) ? sets_task_by_place : asks_by_place);
  if (is_by_place || !question.says(asks_yes_or_no)) {
    return question.freedoms.lacks_input || question.says(speaks_of_terms)
               ? sequence
               : doubted("nothing says that the input is a place in this sequence");
  }
  if (may_list_the_false(sequence, question.page))
    return doubted("these may be the inputs that are false, or those that are true");
  return table_of_members(sequence).value_or(sequence);
}

std::optional<Table> table_of_members(Table sequence) {
  constexpr std::int64_t most_others = 100;
  const std::vector<TableCase> terms = std::exchange(sequence.cases, {});
  std::int64_t others = 0;
  std::optional<std::int64_t> last;
  const auto add = [&](const TableCase& term, std::int64_t number, bool is_member) {
    sequence.cases.push_back({.line = term.line,
                              .input = {Value::of(number)},
                              .output = Value::boolean(is_member),
                              .input_text = std::to_string(number),
                              .output_text = Value::boolean(is_member).text,
                              .is_doubted = !is_member});
  };
  for (const TableCase& term : terms) {
    const auto member = to_integer(term.output_text);
    if (!member || (last && *member <= *last)) return std::nullopt;
    for (std::int64_t other = last ? *last + 1 : *member; other < *member && others < most_others;
         ++other, ++others)
      add(term, other, false);
    add(term, *member, true);
    last = member;
  }
  if (others == 0) return std::nullopt;
  sequence.is_sequence = sequence.layout_is_unsure = false;
  sequence.about = "the numbers that are true";
  sequence.settled_by = "--separator 'members' --columns in,out";
  sequence.warnings = {
      "the numbers between these were taken to be false, but may not be legal inputs"};
  return sequence;
}

}  // namespace golfjudge::pasted
