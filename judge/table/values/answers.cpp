// From a column of answers to the values that are right for each case.

#include "judge/table/values/choices.hpp"

namespace golfjudge::pasted {
namespace {

bool may_describe_answer(const Text& text) {
  if (!holds(text, " ") || !holds_letter(text) || stands_for_empty(text)) return false;
  if (stands_between(text, '<', '>')) return !holds(text, "</");
  return !is_tall(text) && mentions(text, "output") && reads_as_sentence(text);
}

bool is_cut_short(const Text& text) {
  return (holds_any(text, {"...", "…"}) || (holds(text, ".") && text.ends_with("??"))) &&
         !is_tall(text) && holds_digit(text) && text.shape() != Shape::quoted;
}

// Whatever its column holds.
bool is_left_open(const Text& text, std::string_view input) {
  return (is_picture_link(text) && !holds(input, text.substr(text.rfind('/') + 1))) ||
         (text.starts_with('<') && may_describe_answer(text) && is_no_answer(text)) ||
         lowercase(trim_marks(text, "<([").substr(0, 17)) == "undefined behavio";
}

void doubt_answer(const Cell& cell, const Text& input, bool may_trail_off, Doubts& doubts) {
  if ((holds(cell, " ") && spells(before(cell, " "), "error traceback exception throws throw")) ||
      (names_a_blank(cell) && !names_a_blank(input) && !is_value_or_values(cell)) ||
      (may_describe_answer(cell) && !reads_as_sentence(input)))
    doubts.of_case("read as text, but may only describe the answer", cell.line);
  // `1/8 (0.125)` and `4 [1, 2, 3, 6]` may give an answer and then explain it.
  if (is_digit(initial(cell)) && is_among(cell.back(), ")]}") && !is_tall(cell)) {
    const Parts parts = split_at_gaps(cell, 1);
    if (parts.size() == 2 && !parts[1].starts_with("(or ") && is_enclosed(parts[1]))
      doubts.of_case(brackets_were_kept, cell.line);
  }
  if (!is_notation(cell) && holds(cell.outside(), " | ") && !is_tall(cell) && !holds(input, "|"))
    doubts.of_extent("read as one answer, though | may part several", cell.line);
  const bool trails_off = !may_trail_off && trim_marks(cell, "\"'").ends_with("...") &&
                          holds_letter(cell) && !holds(input, "...");
  const bool lacks_lines = holds_any(cell, {"\n...\n", "\n.\n.\n", "\n…\n", "\n⋮\n"}) &&
                           holds_letter_or_digit(cell) && !holds(input, "...") &&
                           !holds(before(cell, "\n"), ".");
  if (trails_off || lacks_lines || is_cut_short(cell))
    doubts.of_case("this answer may be cut short", cell.line);
}

// `q = 3, r = 1` in every answer is a list of those values, in the order of the first answer.
std::optional<std::vector<Value>> named_parts(const Column& column, Doubts& doubts) {
  constexpr std::size_t most_names = 8;
  const Parts names = column.size() < 2 ? Parts() : assignments_in(column[0], '=').names;
  if (names.size() < 2 || names.size() > most_names) return std::nullopt;
  std::vector<Value> answers;
  for (const Cell& cell : column) {
    const Assignments all = assignments_in(cell, '=');
    if (!std::ranges::is_permutation(all.names, names) || !all_of(all.values, is_notation))
      return std::nullopt;
    Value& answer = answers.emplace_back(Value::list({}));
    for (const std::string_view name : names)
      answer.items.push_back(
          parse(all.values[std::ranges::find(all.names, name) - all.names.begin()]).value);
  }
  doubts.of_extent("the names in each answer were left out, and its values taken for a list");
  return answers;
}

}  // namespace

std::vector<WrittenAnswer> read_answers(Column column, const Column& inputs, bool lists_choices,
                                        Doubts& doubts) {
  // In "Prints abc.", the stop ends the sentence.
  const auto is_sentence = [](const Cell& cell) {
    return starts_with_any(cell, {"Prints ", "Returns ", "Outputs "}) && cell.ends_with('.');
  };
  if (all_of(column, is_sentence)) {
    for (Cell& cell : column) cell = cell.substr(0, cell.size() - 1);
  }
  remove_common_prefix(column,
                       {"Output:", "output:", "Out:", "output ", "Result:", "returns ", "Returns ",
                        "Prints ", "prints ", "Outputs ", "outputs ", "> ", ": ", "// "});
  for (Cell& cell : column) cell = without_backticks(cell);
  const std::string_view choice_mark = lists_choices ? mark_between_choices(column) : "";
  trim_answers(column, inputs, !choice_mark.empty(), doubts);
  const bool are_values = share(column, is_value_or_values) >= 0.5;
  const bool are_few_words = are_values && all_of(column, [](const Cell& cell) {
                               return is_value_or_values(cell) || describes_values(cell);
                             });
  const bool are_phrases = any_of(column, [](const Cell& cell) {
    return !is_notation(cell) && is_phrase(cell.part(split_at_or(cell)[0]));
  });
  remove_working(column, doubts);
  doubt_listed_choices(column, doubts);
  const bool do_all_trail_off =
      all_of(column, [](const Cell& cell) { return cell.ends_with("...\""); });
  const auto is_query = [](const Cell& cell) { return cell == "???"; };
  const auto asks = [&](const Cell& cell) { return holds(cell, "?") && !is_query(cell); };
  const bool are_queries_open = none_of(column, asks) && none_of(inputs, asks);
  Column choices;
  std::vector<std::size_t> owners;
  for (std::size_t at = 0; at < column.size(); ++at) {
    const Cell& cell = column[at];
    if (is_left_open(cell, inputs[at]) || (are_few_words && describes_values(cell)) ||
        (are_queries_open && is_query(cell)) ||
        (are_values && (is_cut_short(cell) || is_no_answer(cell)))) {
      doubts.left_out("skipped, since it gives no whole answer to check", cell.line);
      continue;
    }
    doubt_answer(cell, inputs[at], do_all_trail_off, doubts);
    for (const std::string_view choice :
         choice_mark.empty() ? alternatives_in(cell, inputs[at], are_phrases, doubts)
                             : split_choices(cell, choice_mark)) {
      choices.push_back({cell.part(choice), cell.line});
      owners.push_back(at);
    }
  }
  Texts written(choices.begin(), choices.end());
  if (all_of(choices, is_value)) {
    for (Cell& choice : choices) {
      if (const auto truth = truth_word(choice); truth && choice.shape() != Shape::keyword)
        choice = *truth ? "true" : "false";
    }
  }
  auto values = named_parts(choices, doubts);
  if (!values) values = column_values(choices, doubts);
  std::vector<WrittenAnswer> answers(column.size());
  for (std::size_t at = 0; at < choices.size(); ++at) {
    WrittenAnswer& answer = answers[owners[at]];
    if (answer.values.empty()) answer.text = std::move(written[at]);
    answer.values.push_back(std::move((*values)[at]));
  }
  return answers;
}

}  // namespace golfjudge::pasted
