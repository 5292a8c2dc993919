#include "judge/table/descriptions.hpp"

#include <algorithm>

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {
namespace {

bool is_placeholder(std::string_view text) {
  const bool is_enclosed = (text.starts_with('<') && text.ends_with('>')) ||
                           (text.starts_with('(') && text.ends_with(')'));
  return is_enclosed && plain_words(text).size() > 1 && !stands_for_empty(text);
}

// Single letters stand in it for values.
bool is_general_rule(std::string_view input, std::string_view answer) {
  const auto letters = plain_words(input);
  const auto is_variable = [](const std::string& word) {
    return is_listed(word, "n k m x y s a b");
  };
  const auto recurs = [&](const std::string& letter) { return mentions(answer, letter); };
  return !letters.empty() && std::ranges::all_of(letters, is_variable) &&
         input.find_first_of("\"'") == nowhere && input == lowercase(input) &&
         (holds(input, ",") || (std::ranges::any_of(letters, recurs) && answer.size() > 1));
}

}  // namespace

bool describes_values(std::string_view text) {
  const auto words = plain_words(Outline(text).text);
  return !holds(text, "\n") && holds(text, " ") && !words.empty() && is_letter(text[0]) &&
         (is_listed(words[0], "any anything between something some whenever all outputs one") ||
          reads_as_sentence(text));
}

void drop_described_inputs(Draft& draft) {
  const auto is_value = [](std::string_view text) {
    return is_notation(text) && (holds(text, "\"") || holds(text, "'") || !holds_letter(text));
  };
  const auto has_values = [&](const Row& row) { return std::ranges::all_of(row.inputs, is_value); };
  const auto is_described = [&](const Row& row) {
    const std::string input = join(row.inputs, ", ");
    return !has_values(row) && !holds(input, "\n") &&
           (is_placeholder(input) || describes_values(input) || is_general_rule(input, row.output));
  };
  const auto described = std::ranges::count_if(draft.rows, is_described);
  const auto rows = std::ssize(draft.rows);
  // Any other text among the inputs shows that they are all text.
  if (described == 0 || described * 3 > rows ||
      std::ranges::count_if(draft.rows, has_values) + described < rows)
    return;
  for (const Row& row : draft.rows) {
    if (!is_described(row)) continue;
    draft.doubts.add("skipped, since it only describes its input", row.line,
                     Doubts::Reach::no_case);
    draft.heading_lines.push_back(row.line);
  }
  std::erase_if(draft.rows, is_described);
}

}  // namespace golfjudge::pasted
