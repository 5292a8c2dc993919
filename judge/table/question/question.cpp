#include "judge/table/question/question.hpp"

#include <fmt/format.h>

#include "judge/table/markdown.hpp"
#include "judge/table/question/sentences.hpp"
#include "judge/table/reading.hpp"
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
  const auto names_a_sequence = [](const Line& line) {
    return line.is_prose && mentions(line.text, "sequence series terms oeis n nth");
  };
  if (table.is_sequence && question.freedoms.denies_input) return table.layout_is_unsure;
  return table.is_unannounced &&
         (table.is_sequence ? none_of(question.page, names_a_sequence) : table.layout_is_unsure);
}

// A question about a sequence may first show a table, or another sequence, that it is made from.
Tables sequence_after(const Table& table, const Regions& regions, const Question& question) {
  if (!table.is_unannounced || table.is_sequence) return {};
  Tables found = read_first_region(regions, question.page, {"sequence"});
  const bool is_meant = !found.empty() && !found[0].is_unannounced && !found[0].layout_is_unsure &&
                        found[0].cases[0].line > table.cases.back().line;
  return is_meant ? found : Tables();
}

// Only in place of no table, or of a guess that cut the same blocks up.
Tables worked_examples(const Tables& guesses, const Regions& regions, Lines page) {
  Tables found = read_first_region(regions, page, {"examples"});
  if (found.empty() || guesses.empty()) return found;
  const auto is_covered = [&](const TableCase& guess) {
    return any_of(found[0].cases, [&](const TableCase& one) {
      return guess.line >= one.line && guess.line <= one.last_line;
    });
  };
  const bool is_cut_up = guesses[0].cases.size() > found[0].cases.size();
  return is_cut_up && share(guesses[0].cases, is_covered) > 0.5 ? found : Tables();
}

bool speaks_of_terms(Lines page) {
  return any_of(sentences_of(page), [](const Sentence& sentence) {
    return sentence.has("sequence series term terms nth kth th indexed indexing") ||
           sentence.has_pair("first", 1, "n k");
  });
}

Tables likeliest_tables(const Regions& regions, const Question& question) {
  Tables tables = read_first_region(regions, question.page, {});
  if (tables.empty()) return tables;
  if (Tables sequence = sequence_after(tables[0], regions, question); !sequence.empty())
    tables = std::move(sequence);
  if (!tables[0].is_sequence) return tables;
  const auto doubted = [&](const char* warning) {
    tables[0].layout_is_unsure = true;
    tables[0].warnings.emplace_back(warning);
    return std::move(tables);
  };
  if (!asks_yes_or_no(question.page)) {
    return question.freedoms.lacks_input || speaks_of_terms(question.page)
               ? tables
               : doubted("nothing says that the input is a place in this sequence");
  }
  if (may_list_the_false(tables[0], question.page))
    return doubted("these may be the inputs that are false, or those that are true");
  Tables members = as_members(tables);
  return members.empty() ? tables : members;
}

// A named separator is trusted on more lines than a guessed one, so the options that a reading
// names could give other cases if the block were cut afresh.
Tables reading_settled_by(std::string_view options, const Regions& regions, Lines page) {
  try {
    for (Table& table : read_first_region(regions, page, {})) {
      if (table.settled_by == options) return {std::move(table)};
    }
  } catch (const InputError&) {
    // The options may cut the block into values that are within the limits.
  }
  return {};
}

}  // namespace

Tables read_unaided(const Question& question) {
  const auto& [page, freedoms] = question;
  if (auto table = read_own_markdown(page)) return {std::move(*table)};
  auto asked = table_of_asked_output(page, freedoms);
  if (asked && (freedoms.denies_input || (freedoms.lacks_input && !has_heading_of_cases(page))))
    return {std::move(*asked)};
  const Regions regions = test_regions(page);
  Tables tables = likeliest_tables(regions, question);
  if (asked && tables.empty()) return {std::move(*asked)};
  if (!asked && (tables.empty() || is_wild_guess(tables[0], question))) {
    auto shown = table_of_shown_block(page, freedoms);
    if (shown && (tables.empty() || !tables[0].is_sequence ||
                  shown->cases[0].line == tables[0].cases[0].line))
      return {std::move(*shown)};
    Tables worked = freedoms.lacks_input ? Tables() : worked_examples(tables, regions, page);
    if (!worked.empty()) tables = std::move(worked);
  }
  return with_freedoms(std::move(tables), freedoms);
}

Tables read_as_told(const Question& question, const TableOptions& options) {
  const auto& [page, freedoms] = question;
  const Regions regions = test_regions(page);
  if (options.separator == "members")
    return with_freedoms(as_members(read_first_region(regions, page, {"sequence"})), freedoms);
  Tables tables;
  if (options.separator && options.columns)
    tables =
        reading_settled_by(settling_options(*options.separator, *options.columns), regions, page);
  if (tables.empty()) tables = read_first_region(regions, page, options);
  return with_freedoms(std::move(tables), freedoms);
}

}  // namespace golfjudge::pasted
