#include "judge/engine/run/misread_answers.hpp"

#include <algorithm>

#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// It gives the answer and more, or gives how one of the skipped lines ends.
bool goes_on_as_skipped(const TableCase& row, const Words& given) {
  const Words answer = bare_words_of(row.output_text);
  if (given.size() > answer.size() && std::ranges::mismatch(answer, given).in1 == answer.end())
    return true;
  Words skipped;
  for (const std::string_view line : split_lines(row.lines_under)) {
    append(skipped, bare_words_of(line));
    if (!given.empty() && skipped.size() >= given.size() &&
        std::equal(given.rbegin(), given.rend(), skipped.rbegin()))
      return true;
  }
  return false;
}

// A unit alone is no answer.
bool is_part_of_uncut(const TableCase& row, std::string_view output) {
  const Words given = bare_words_of(output);
  const Words written = bare_words_of(row.uncut_answer);
  const auto has_digit = [](const Words& words) {
    return std::ranges::any_of(join(words, ""), is_digit);
  };
  const bool is_tall = row.uncut_answer.find('\n') != std::string::npos;
  if (given.empty())
    return is_tall && !trim(output).empty() &&
           row.uncut_answer.find(trim(output)) != std::string::npos;
  return !std::ranges::search(written, given).empty() &&
         (is_tall || has_digit(given) == has_digit(written));
}

// A paste loses the empty lines that a picture starts with.
bool differs_in_empty_lines_above(const TableCase& row, std::string_view output) {
  const std::size_t start = output.find_first_not_of(" \n");
  const std::size_t last_empty = output.substr(0, start).rfind('\n');
  return last_empty != std::string::npos && row.output_text.find('\n') != std::string::npos &&
         tidy_lines(output.substr(last_empty + 1)) == tidy_lines(row.output_text);
}

// Words that are set off from the rest of an answer, and don't come from its input.
bool lacks_only_a_remark(const TableCase& row, std::string_view output) {
  if (!row.may_have_remarks) return false;
  const auto wanted = split_lines(row.output_text);
  const auto given = split_lines(trim_end(output));
  const auto is_same_or_remarked = [&](std::string_view line, std::string_view head) {
    head = trim(head);
    line = trim(line);
    if (head.empty() || !line.starts_with(head)) return false;
    const std::string_view rest = line.substr(head.size());
    const auto words = split_words(rest);
    const auto is_new_word = [&](std::string_view word) {
      return word.size() > 2 && to_lower(word[1]) != to_upper(word[1]) &&
             row.input_text.find(word) == std::string::npos;
    };
    return rest.empty() ||
           (rest.starts_with("  ") && words.size() > 2 && std::ranges::any_of(words, is_new_word));
  };
  return std::ranges::equal(wanted, given, is_same_or_remarked) &&
         split_words(row.output_text).size() > split_words(output).size();
}

// Bars on both sides of each line may only show where it ends.
bool lacks_only_bars(const TableCase& row, std::string_view output) {
  std::string inside;
  for (const std::string_view line : split_lines(row.output_text)) {
    if (line.size() < 3 || line.front() != '|' || line.back() != '|') return false;
    inside.append(line.substr(1, line.size() - 2)) += '\n';
  }
  return !trim(output).empty() && tidy_lines(inside) == tidy_lines(output);
}

// Among lists, a question often writes one item with no brackets.
bool only_wraps_the_answer(const TableCase& row, std::string_view output) {
  auto given = row.may_lack_brackets ? read_literal(trim(output)) : std::nullopt;
  if (!given || !given->is_list() || contains(row.input, *given)) return false;
  while (given->is_list() && given->items.size() == 1) given = Value(given->items[0]);
  return !given->is_list() && (same_value(row.output, *given) || given->text == row.output.text);
}

bool is_near_approximation(const TableCase& row, std::string_view output) {
  if (!row.is_approximate) return false;
  auto number = Value::number(trim(output));
  if (!number) number = rational(trim(output));
  const bool is_round = to_integer(row.output.text).has_value() && row.output.text.ends_with('0');
  return number && same_value(row.output, *number,
                              {.approximate = true,
                               .tolerance = 0.001,
                               .relative_tolerance = is_round ? 0.5 : 0.05});
}

}  // namespace

Words bare_words_of(std::string_view text) {
  std::string spaced = lowercase(text);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view("[](){},;\"'=").find(c) != std::string::npos; },
      ' ');
  const auto words = split_words(spaced);
  return {words.begin(), words.end()};
}

bool is_all_of_uncut(const TableCase& row, std::string_view output) {
  const std::string& uncut = row.uncut_answer;
  if (uncut.find('\n') != std::string::npos) return tidy_lines(output) == tidy_lines(uncut);
  const Words written = bare_words_of(uncut);
  const bool are_more_numbers = written.size() > bare_words_of(row.output_text).size() &&
                                std::ranges::all_of(split_words(uncut), [](auto word) {
                                  return Value::number(word).has_value();
                                });
  return !uncut.empty() &&
         (trim(output) == trim(uncut) || (are_more_numbers && bare_words_of(output) == written));
}

bool fits_a_misreading(const Case& test, std::string_view output) {
  if (test.row == nullptr) return false;
  const TableCase& row = *test.row;
  return (!row.uncut_answer.empty() && is_part_of_uncut(row, output)) ||
         (!row.lines_under.empty() && goes_on_as_skipped(row, bare_words_of(output))) ||
         lacks_only_a_remark(row, output) || lacks_only_bars(row, output) ||
         only_wraps_the_answer(row, output) || differs_in_empty_lines_above(row, output) ||
         is_near_approximation(row, output);
}

}  // namespace golfjudge
