#include "judge/engine/run/case_doubts.hpp"

#include <algorithm>

#include "judge/engine/run/misread_answers.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// The case, and the doubted ones right after it. Absent if that would take others with them.
std::optional<std::string> lines_to_skip(const std::vector<TableCase>& cases,
                                         const TableCase& row) {
  const auto first = std::ranges::find(cases, row.line, &TableCase::line);
  if (first == cases.end() || row.last_line == 0) return std::nullopt;
  const auto end = std::find_if_not(first + 1, cases.end(), std::mem_fn(&TableCase::is_doubted));
  const bool takes_others = (end != cases.end() && end->line <= end[-1].last_line) ||
                            (!first->is_doubted && end[-1].line == first->line && end - first > 1);
  if (takes_others || end - first == std::ssize(cases)) return std::nullopt;
  return lines_of_case({.line = first->line, .last_line = end[-1].last_line});
}

}  // namespace

Check weigh_stored_answer(Check check, const Rules& rules, const Case& test,
                          std::string_view output) {
  if (!test.stored_answer || !rules.info.one_right_answer) return check;
  const Check stored = rules.check(*test.input, *test.stored_answer);
  if (stored.outcome != Outcome::wrong) return check;
  if (check.outcome == Outcome::wrong && split_words(output) != split_words(*test.stored_answer)) {
    return check;
  }
  return {Outcome::undecided, "the case's answer file disagrees with the reference (" +
                                  stored.message + "), and the entry agrees with " +
                                  (check.outcome == Outcome::wrong ? "the file" : "the reference")};
}

std::optional<Judgement> doubt_of_row(const Challenge& challenge, const Case& test,
                                      const Judgement& judgement, std::string_view output) {
  if (test.row == nullptr || !is_rejection(judgement.verdict) ||
      !(test.row->is_doubted || fits_a_misreading(test, output)))
    return std::nullopt;
  if (judgement.verdict == Verdict::wrong_answer && is_all_of_uncut(*test.row, output))
    return Judgement();
  Settlements ways{shell_split(challenge.tests->settled_by)};
  if (const auto lines = lines_to_skip(challenge.tests->cases, *test.row))
    ways.push_back({"--skip-lines", *lines});
  return undecided_by(Cause::reading,
                      "it gets " + verdict_name(judgement.verdict) + " (" + judgement.message +
                          "), but this case may have been misread",
                      ways);
}

std::optional<Judgement> doubt_between_rules(const Challenge& challenge, const Case& test,
                                             const Judgement& under_golf, const RunFacts& facts,
                                             std::string_view output) {
  const auto checker = challenge.under_contest(*test.input, challenge.rules->oracle, {});
  checker->feed(output);
  const Check check = checker->finish();
  const bool passes_contest = facts.ended_well() && check.outcome == Outcome::right;
  if (passes_contest == (under_golf.verdict == Verdict::accepted)) return std::nullopt;
  const Doubt doubt = doubt_of_rules(
      passes_contest       ? "it passes only as a contest compares (" + under_golf.message + ")"
      : facts.ended_well() ? "it passes only as golf compares (" + check.message + ")"
                           : "its output is right, but it " + describe_ending(facts, {}));
  return undecided_by(doubt.cause, doubt.why, doubt.settle_with);
}

Doubt doubt_of_rules(const std::string& why) {
  return {Cause::rules,
          Scope::pass,
          why + ", and nobody has said whether the rules are golf's or a contest's",
          {{"--rules", "golf"}, {"--rules", "contest"}}};
}

}  // namespace golfjudge
