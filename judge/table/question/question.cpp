#include "judge/table/question/question.hpp"

#include <fmt/format.h>

#include "judge/table/markdown.hpp"
#include "judge/table/values/column.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge::pasted {
namespace {

using Tables = std::vector<Table>;

// Such as -1 among numbers that are not negative.
void doubt_marks_of_failure(Table& table, const QuotedSentence& leave) {
  const auto is_mark = [](const TableCase& one) {
    return is_listed(lowercase(one.output_text), "-1 none null nil false falsy falsey error");
  };
  const auto is_like_a_mark = [&](const TableCase& one) {
    return !is_mark(one) && (one.output_text.starts_with('-') || truth_word(one.output_text));
  };
  if (any_of(table.cases, is_like_a_mark)) return;
  Doubts doubts;
  for (const TableCase& one : table.cases) {
    if (is_mark(one))
      doubts.of_case(fmt::format("line {} may allow another answer here", leave.line), one.line);
  }
  doubts.apply_to(table);
}

Tables with_freedoms(Tables tables, const Freedoms& freedoms) {
  for (Table& table : tables) {
    table.freedoms = freedoms;
    const auto has_number = [](const TableCase& one) { return one.output.is_number(); };
    if (!freedoms.many_answers && !all_of(table.cases, has_number))
      table.freedoms.many_answers = freedoms.many_ways;
    if (freedoms.open_failure) doubt_marks_of_failure(table, *freedoms.open_failure);
    if (!freedoms.denies_input || table.is_sequence) continue;
    table.layout_is_unsure = true;
    table.warnings.emplace_back(
        "the question says that there is no input, so these lines may be a part of the output, "
        "which --output FILE gives");
  }
  return tables;
}

// A question that only happens not to mention its input has its cases under a heading.
bool has_heading_of_cases(Lines page) {
  return any_of(page, [](const Line& line) {
    return topic_headed_by(line.text) == Topic::tests ||
           topic_headed_by(line.text) == Topic::examples;
  });
}

Tables as_members(const Tables& tables) {
  auto members =
      !tables.empty() && tables[0].is_sequence ? table_of_members(tables[0]) : std::nullopt;
  return members ? Tables{std::move(*members)} : Tables();
}

bool is_wild_guess(const Table& table, const Question& question) {
  if (table.is_sequence && question.freedoms.denies_input) return table.layout_is_unsure;
  if (question.freedoms.lacks_input && table.answers_are_examples) return table.is_unannounced;
  return table.is_unannounced &&
         (table.is_sequence ? !question.says(speaks_of_terms) : table.layout_is_unsure);
}

bool lies_within(const Table& table, const Table& output) {
  const TableCase& text = output.cases[0];
  return table.may_be_one_output && table.cases[0].line >= text.line &&
         table.cases.back().last_line <= text.line + std::ranges::count(text.output_text, '\n');
}

bool outranks(const Table& shown, const Table& table, const Question& question) {
  const int line = shown.cases[0].line;
  if (table.is_sequence) return is_wild_guess(table, question) && line == table.cases[0].line;
  // A key to the picture may stand under it.
  const bool stands_above = line < table.cases[0].line && table.is_unannounced;
  return is_wild_guess(table, question) ||
         (!shown.is_unannounced && table.is_unannounced && lies_within(table, shown)) ||
         (question.freedoms.denies_input && !has_heading_of_cases(question.page) &&
          (stands_above || table.may_be_one_output || table.layout_is_unsure));
}

// In place of no table, of a guess that cut the same blocks up, or of one that lies wholly within
// an example's answer.
Tables worked_examples(const Tables& tables, const Regions& regions, const Question& question) {
  if (question.freedoms.lacks_input || (!tables.empty() && tables[0].is_lone_example)) return {};
  const bool is_guess = tables.empty() || is_wild_guess(tables[0], question);
  if (!is_guess && !tables[0].may_be_one_output) return {};
  Tables found = read_first_region(regions, question.page, {"examples"});
  if (found.empty() || tables.empty()) return found;
  const auto is_covered = [&](const TableCase& guess) {
    return any_of(found[0].cases, [&](const TableCase& one) {
      return guess.line >= one.line && guess.line <= one.last_line;
    });
  };
  // A sentence's numbers may as well tell the range of a table.
  const bool shows_input = !question.page[found[0].cases[0].line - 1].is_prose;
  const bool is_likelier = is_guess || shows_input || tables[0].answers_are_examples;
  return is_likelier && share(tables[0].cases, is_covered) > 0.5 ? found : Tables();
}

// Lists of what is and is not a tree may only define the input.
void doubt_unasked_truths(Table& table, const Question& question) {
  const auto may_decide = [](const Sentence& one) {
    return asks_yes_or_no(one) || one.has("whether determine decide check true false yes falsy") ||
           one.has_pair("output return print say tell", 4, "if");
  };
  if (!table.is_in_a_question || !table.settled_by.starts_with("--separator 'truthy'") ||
      has_heading_of_cases(question.page) || any_of(question.sentences, may_decide))
    return;
  table.layout_is_unsure = true;
  table.warnings.emplace_back("nothing asks which of these two lists an input belongs to");
}

Tables likeliest_tables(const Regions& regions, const Question& question) {
  Tables tables = soundest_reading(regions, question.page);
  if (!tables.empty() && tables[0].is_sequence) tables = {sequence_as_meant(tables[0], question)};
  for (Table& table : tables) doubt_unasked_truths(table, question);
  return tables;
}

// A named separator is trusted on more lines than a guessed one, so the options that a reading
// names could give other cases if the block were cut afresh.
Tables reading_settled_by(std::string_view options, const Regions& regions,
                          const Question& question) {
  try {
    for (Table& table : likeliest_tables(regions, question)) {
      if (table.settled_by == options) return {std::move(table)};
    }
  } catch (const InputError&) {
    // The options may cut the block into values that are within the limits.
  }
  return {};
}

}  // namespace

Tables read_unaided(const Question& question) {
  const auto& [page, sentences, freedoms] = question;
  if (auto table = read_own_markdown(page)) return {std::move(*table)};
  auto asked = table_of_asked_output(question);
  if (asked && (freedoms.denies_input || (freedoms.lacks_input && !has_heading_of_cases(page))))
    return {std::move(*asked)};
  const Regions regions = test_regions(page);
  Tables tables = likeliest_tables(regions, question);
  if (asked && (tables.empty() || lies_within(tables[0], *asked) ||
                (!freedoms.lacks_input && tables[0].is_unannounced)))
    return {std::move(*asked)};
  if (auto shown = asked ? std::nullopt : table_of_shown_block(question);
      shown && (tables.empty() || outranks(*shown, tables[0], question)))
    return {std::move(*shown)};
  if (Tables worked = worked_examples(tables, regions, question); !worked.empty())
    tables = std::move(worked);
  return with_freedoms(std::move(tables), freedoms);
}

Tables read_as_told(const Question& question, const TableOptions& options) {
  const auto& [page, sentences, freedoms] = question;
  const Regions regions = test_regions(page);
  if (options.separator == "members")
    return with_freedoms(as_members(read_first_region(regions, page, {"sequence"})), freedoms);
  Tables tables;
  if (options.separator && options.columns)
    tables = reading_settled_by(settling_options(*options.separator, *options.columns), regions,
                                question);
  if (tables.empty()) tables = read_first_region(regions, page, options);
  return with_freedoms(std::move(tables), freedoms);
}

}  // namespace golfjudge::pasted
