#include "judge/engine/run/case_doubts.hpp"

#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Without the marks between them, which each language writes in its own way.
Words bare_words_of(std::string_view text) {
  std::string spaced = lowercase(text);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view("[](){},;\"'=").find(c) != std::string::npos; },
      ' ');
  const auto words = split_words(spaced);
  return {words.begin(), words.end()};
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

bool gives_uncut_answer(const Case& test, std::string_view output) {
  if (test.row == nullptr || test.row->uncut_answer.empty()) return false;
  const Words given = bare_words_of(output);
  const Words written = bare_words_of(test.row->uncut_answer);
  const auto has_digit = [](const Words& words) {
    return std::ranges::any_of(join(words, ""), is_digit);
  };
  // A unit alone is no answer.
  return !std::ranges::search(written, given).empty() && has_digit(given) == has_digit(written);
}

std::optional<Judgement> doubt_of_row(const Challenge& challenge, const Case& test,
                                      const Judgement& judgement, std::string_view output) {
  if (test.row == nullptr || !is_rejection(judgement.verdict) ||
      !(test.row->is_doubted || gives_uncut_answer(test, output)))
    return std::nullopt;
  const bool gives_all_that_is_written = judgement.verdict == Verdict::wrong_answer &&
                                         !test.row->uncut_answer.empty() &&
                                         trim(output) == trim(test.row->uncut_answer);
  if (gives_all_that_is_written) return Judgement();
  return undecided_by(Cause::reading,
                      "it gets " + verdict_name(judgement.verdict) + " (" + judgement.message +
                          "), but this case may have been misread",
                      {shell_split(challenge.tests->settled_by)});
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
