#include "judge/challenge/tests/literal_cases.hpp"

#include <algorithm>
#include <map>

#include "judge/challenge/tests/table_spelling.hpp"
#include "judge/table/table_line.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::vector<TableCase> take_literal_cases(std::string& text, std::string_view heading) {
  std::vector<TableCase> cases;
  if (text.find(heading) == std::string::npos) return cases;
  enum class Reached : std::uint8_t { outside, under_heading, among_cases };
  Reached place = Reached::outside;
  std::string rest;
  std::size_t kept_size = 0;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    const std::string_view words = trim(line);
    if (words == heading) {
      place = Reached::under_heading;
    } else if (place == Reached::among_cases && (words.empty() || words.starts_with("```"))) {
      place = Reached::outside;
    } else if (place != Reached::outside && !words.empty()) {
      auto one = read_table_line(words);
      if (!one) {
        throw InputError(
            number, 0,
            "under " + quote(heading) + R"( each line is a case such as [1, 2], "a" -> 3)");
      }
      one->line = number;
      cases.push_back(std::move(*one));
      place = Reached::among_cases;
    }
    if (place == Reached::outside) rest += line;
    rest += '\n';
    if (place == Reached::outside && !line.empty()) kept_size = rest.size();
  }
  text = rest.substr(0, kept_size);
  return cases;
}

void add_literal_cases(Table& table, const std::vector<TableCase>& cases) {
  if (cases.empty()) return;
  const TableSpelling inputs = TableSpelling::of_inputs(table);
  const TableSpelling answers = TableSpelling::of_answers(table);
  const std::size_t count = table.cases.at(0).input.size();
  for (TableCase one : cases) {
    if (one.input.size() != count) {
      throw InputError(one.line, 0,
                       "this case has " + count_of(std::ssize(one.input), "input") +
                           ", but those of the table have " + std::to_string(count));
    }
    one.input_text = inputs.write(one.input);
    one.output_text = answers.write({one.output});
    table.cases.push_back(std::move(one));
  }
}

void leave_out_cases(Table& table, const std::vector<TableCase>& cases) {
  if (cases.empty()) return;
  std::map<std::string, int> unwanted;
  for (const TableCase& one : cases) ++unwanted[table_line(one)];
  std::vector<TableCase> kept;
  for (const TableCase& one : table.cases) {
    const auto found = unwanted.find(table_line(one));
    if (found == unwanted.end() || found->second-- <= 0) kept.push_back(one);
  }
  if (kept.empty()) throw UserError("every case is left out");
  table.cases = std::move(kept);
}

}  // namespace golfjudge
