#include "judge/challenge/tests/case_stencil.hpp"

#include <algorithm>

#include "judge/base/pattern.hpp"
#include "judge/base/shell_words.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t nowhere_in_text = std::string_view::npos;

std::size_t start_of_line(std::string_view bytes, int line) {
  std::size_t at = 0;
  for (int passed = 1; passed < line && at < bytes.size(); ++passed)
    at = std::min(bytes.find('\n', at), bytes.size() - 1) + 1;
  return at;
}

std::size_t end_of_line(std::string_view bytes, std::size_t from) {
  return std::min(bytes.find_first_of("\r\n", from), bytes.size());
}

bool is_letter_or_digit(char byte) {
  return is_digit(byte) || (to_lower(byte) >= 'a' && to_lower(byte) <= 'z');
}

// Not as part of a longer word or number.
std::size_t find_whole(std::string_view text, std::string_view part, std::size_t from) {
  if (part.empty()) return nowhere_in_text;
  for (std::size_t at = text.find(part, from); at != nowhere_in_text;
       at = text.find(part, at + part.size())) {
    const std::size_t end = at + part.size();
    if ((at == 0 || !is_letter_or_digit(text[at - 1]) || !is_letter_or_digit(part.front())) &&
        (end == text.size() || !is_letter_or_digit(text[end]) || !is_letter_or_digit(part.back())))
      return at;
  }
  return nowhere_in_text;
}

std::string as_csv_cell(const std::string& text) {
  if (trim(text) == text && text.find_first_of(",;\"\t\n") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

// In a table in Markdown, a bar ends its cell even within quotes or backticks.
std::string as_markdown_cell(const std::string& text) { return replace_all(text, "|", "\\|"); }

bool is_markdown_row(std::string_view bytes, std::size_t start) {
  const std::string_view line = trim(bytes.substr(start, end_of_line(bytes, start) - start));
  const bool is_under_a_rule =
      pattern_matches("\n *:?-+:? *\\| *:?-[-:| ]*\r?\n", bytes.substr(0, start));
  return line.starts_with('|') || (is_under_a_rule && line.find('|') != nowhere_in_text);
}

// The blank lines and rules over the line that starts there, and the end of the line before them.
std::string_view gap_before(std::string_view bytes, std::size_t start) {
  std::size_t at = start;
  while (at > 0 && !is_letter_or_digit(bytes[at - 1])) --at;
  at = end_of_line(bytes, at);
  return at < start ? bytes.substr(at, start - at) : "\n";
}

}  // namespace

// The inputs are found as one text or one by one, and the answer after them, before them or not at
// all: under "Truthy", the place is the answer.
std::vector<CaseStencil::Holes> CaseStencil::holes_in(const Tests& tests, const TableCase& model,
                                                      const TableSpelling& inputs) {
  const std::size_t start = start_of_line(tests.bytes, model.line);
  const bool has_crlf = tests.bytes.find("\r\n") != std::string::npos;
  const bool is_escaped = is_markdown_row(tests.bytes, start);
  const auto find = [&](Hole::Holds holds, const Words& spellings, std::size_t from) {
    Hole first{holds, nowhere_in_text, nowhere_in_text};
    for (const std::string& spelling : spellings) {
      std::string text = has_crlf ? replace_all(spelling, "\n", "\r\n") : spelling;
      if (is_escaped) text = as_markdown_cell(text);
      if (const std::size_t at = find_whole(tests.bytes, text, from); at < first.begin)
        first = {holds, at, at + text.size()};
    }
    return first;
  };
  const auto spellings_of = [&](const Value& value, const std::string& text) {
    const std::string literal = print_literal(value);
    return Words{text, literal, as_csv_cell(text), as_csv_cell(literal), inputs.write({value})};
  };
  const auto fields_from = [&](std::size_t from) {
    Holes holes;
    for (const Value& value : model.input) {
      const Words spellings =
          spellings_of(value, value.has_items() ? json_text(value) : value.text);
      holes.push_back(find(Hole::Holds::one_input, spellings, from));
      holes.back().field = holes.size() - 1;
      from = holes.back().end;
    }
    return holes;
  };
  const Words answer = spellings_of(model.output, model.output_text);
  std::vector<Holes> ways;
  for (Holes holes : {fields_from(start), {find(Hole::Holds::inputs, {model.input_text}, start)}}) {
    if (holes.empty()) continue;
    if (model.output.kind == Value::Kind::boolean || tests.about.starts_with("inputs listed under"))
      ways.push_back(holes);
    holes.push_back(find(Hole::Holds::answer, answer, holes.back().end));
    ways.push_back(std::move(holes));
  }
  Holes answer_first{find(Hole::Holds::answer, answer, start)};
  std::ranges::copy(fields_from(answer_first[0].end), std::back_inserter(answer_first));
  ways.push_back(std::move(answer_first));

  // A number between the values would be about the other case.
  std::erase_if(ways, [&](const Holes& holes) {
    const auto has_number_between = [&](const Hole& one, const Hole& next) {
      return tests.bytes.find_first_of("0123456789", one.end) < next.begin;
    };
    return holes.back().end == nowhere_in_text ||
           std::ranges::adjacent_find(holes, has_number_between) != holes.end();
  });
  return ways;
}

std::vector<CaseStencil> CaseStencil::of(const Tests& tests, std::size_t model) {
  const std::string_view bytes = tests.bytes;
  const TableCase& test = tests.cases[model];
  const std::size_t start = start_of_line(bytes, test.line);
  CaseStencil stencil;
  stencil.bytes_ = bytes;
  stencil.is_markdown_row_ = is_markdown_row(bytes, start);
  stencil.inputs_ = TableSpelling::of_inputs(tests);
  stencil.answers_ = TableSpelling::of_answers(tests);
  std::vector<CaseStencil> stencils;

  // A term of a sequence has no input, and shares its line.
  if (tests.is_sequence) {
    const std::size_t at = bytes.rfind(test.output_text, end_of_line(bytes, start));
    if (at == nowhere_in_text || at == 0) return stencils;
    const std::size_t gap = bytes.find_last_not_of(",; \t\r\n", at - 1) + 1;
    stencil.place_ = at + test.output_text.size();
    stencil.holes_ = {{Hole::Holds::answer, at, stencil.place_}};
    stencil.lead_ = bytes.substr(gap, at - gap);
    return {stencil};
  }

  for (Holes& holes : holes_in(tests, test, stencil.inputs_)) {
    stencil.holes_ = std::move(holes);
    const std::size_t end = stencil.holes_.back().end;
    stencil.place_ = end_of_line(bytes, end);
    // Up to a comment, which is about the other case.
    const std::string_view rest = bytes.substr(end, stencil.place_ - end);
    stencil.tail_ = std::ranges::any_of(rest, is_letter_or_digit)
                        ? trim_end(rest.substr(0, rest.find_first_not_of("\"'`|) ")))
                        : rest;
    const bool has_several_lines = end_of_line(bytes, start) < end;
    const std::string opening(bytes.substr(start, stencil.holes_[0].begin - start));
    const std::string own_gap(gap_before(bytes, start));
    for (const std::string& gap :
         has_several_lines ? Words{own_gap, "\n\n", "\n"} : Words{"\n", own_gap}) {
      stencil.lead_ = gap + opening;
      stencils.push_back(stencil);
    }
  }
  return stencils;
}

std::string CaseStencil::filled(const TableCase& test, Quoting quoting) const {
  const auto written = [&](const TableSpelling& spelling, const std::vector<Value>& values) {
    if (quoting == Quoting::literals)
      return TableSpelling{.between_fields = spelling.between_fields, .outer_quote = "\""}.write(
          values);
    return quoting == Quoting::as_csv ? as_csv_cell(spelling.write(values))
                                      : spelling.write(values);
  };
  std::string text = lead_;
  std::size_t copied = holes_[0].begin;
  for (const Hole& hole : holes_) {
    text += bytes_.substr(copied, hole.begin - copied);
    const std::string cell = hole.holds == Hole::Holds::answer ? written(answers_, {test.output})
                             : hole.holds == Hole::Holds::inputs
                                 ? written(inputs_, test.input)
                                 : written(inputs_, {test.input.at(hole.field)});
    text += is_markdown_row_ ? as_markdown_cell(cell) : cell;
    copied = hole.end;
  }
  return text + tail_;
}

}  // namespace golfjudge
