#include "judge/engine/interpret/question_doubts.hpp"

#include <fmt/format.h>

#include "judge/calling/spelling.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/run/repeating.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool gives_varying_answers(const Subject& subject, const InputPtr& input) {
  constexpr int most_draws = 12;
  std::set<std::string> answers;
  for (int draw = 0; draw < most_draws && answers.size() < 2; ++draw)
    answers.insert(subject.runner().attempt({"", input}, subject.calling(), {}, {}).answer);
  return answers.size() > 1;
}

std::string output_with_code(const Subject& subject, const std::string& code) {
  Entry marked = subject.entry;
  marked.code = code;
  const Subject changed = built_subject(subject.session, marked);
  if (!changed.executor) return "";
  const Case& only = subject.session.challenge.cases[0];
  return changed.runner().run({only.name, only.input}, subject.calling()).evidence.output;
}

// A true quine knows nothing of a comment that is added to its file.
bool echoes_its_file(const Subject& subject) {
  const std::string& code = subject.entry.code;
  const std::string comment = wrap(subject.entry.language->posting.comment, "no quine");
  const std::string commented = code + "\n" + comment;
  if (output_with_code(subject, commented).find(commented) != std::string::npos) return true;
  // It may read only its first line, or so many bytes. PHP prints what stands above any program.
  const std::string output = output_with_code(subject, comment + "\n" + code);
  return output.starts_with(comment) && output.find(trim(code)) == std::string::npos;
}

// As `sorted` starts like "sorting". The words that any such ban has are no sign.
bool names_what_is_banned(const std::string& code, const QuotedSentence& ban) {
  constexpr std::size_t stem = 4;
  const Words common{"buil", "func", "inpu", "outp", "prin", "retu", "stri", "list", "with",
                     "from", "this", "that", "code", "numb", "lang", "libr", "impl", "call"};
  const auto stems_in = [&](const std::string& text) {
    std::set<std::string> stems;
    for (const std::string& name : names_written_in(lowercase(text))) {
      if (name.size() >= stem && !contains(common, name.substr(0, stem)))
        stems.insert(name.substr(0, stem));
    }
    return stems;
  };
  return std::ranges::any_of(stems_in(code), [banned = stems_in(ban.text)](const auto& one) {
    return banned.contains(one);
  });
}

void doubt_bans(const Freedoms& stated, const Terms& terms, const Entry& entry, Report& report) {
  if (terms.restrict_source()) return;
  const auto& builtins = stated.ban_of_builtins;
  if (stated.ban_in_source || (builtins && names_what_is_banned(entry.code, *builtins))) {
    const QuotedSentence& ban = stated.ban_in_source ? *stated.ban_in_source : *builtins;
    report.doubts.push_back({Cause::source,
                             Scope::pass,
                             "it passes, but its code was not checked, and " + what_it_says(ban),
                             {{"--forbid", "REGEX"}, {"--require", "REGEX"}, {"--forbid", ""}}});
  } else if (builtins) {
    report.notes.push_back(what_it_says(*builtins) + ", which only --forbid checks");
  }
}

void doubt_constant_answers(const Subject& subject, Report& report) {
  constexpr std::size_t most_cases = 4;
  const Challenge& challenge = subject.session.challenge;
  const auto& demand = challenge.tests->freedoms.demand_for_chance;
  // Passing a table with one answer for each of several inputs shows that it asks for no chance.
  if (!demand || challenge.terms.runs == 1 || luck_in(subject.entry).is_drawn_on() ||
      (!challenge.checker && challenge.cases.size() != 1))
    return;
  const Cases& cases = challenge.cases;
  for (std::size_t at = 0; at < std::min(cases.size(), most_cases); ++at) {
    if (gives_varying_answers(subject, cases[cases.size() - 1 - at].input)) return;
  }
  report.doubts.push_back({Cause::chance,
                           Scope::pass,
                           "it gives the same answer on every run, and " + what_it_says(*demand),
                           {{"--runs", "1"}}});
}

bool repeats_an_input(const Cases& cases) {
  std::set<std::string> seen;
  return std::ranges::any_of(
      cases, [&](const Case& one) { return !seen.insert(one.input->text()).second; });
}

}  // namespace

Words names_written_in(std::string code) {
  std::ranges::replace_if(
      code, [](char c) { return !is_digit(c) && c != '_' && to_lower(c) == to_upper(c); }, ' ');
  const auto names = split_words(code);
  return {names.begin(), names.end()};
}

std::string what_it_says(const QuotedSentence& sentence) {
  constexpr std::size_t longest = 160;
  return fmt::format("line {} says \"{}{}\"", sentence.line, start_of(sentence.text, longest),
                     sentence.text.size() > longest ? "…" : "");
}

bool may_answer_by_chance(const Subject& subject, const InputPtr& input) {
  const Luck luck = luck_in(subject.entry);
  // The clock, and a seed from it, may stay the same for long.
  return luck.clock || gives_varying_answers(subject, input);
}

Doubt doubt_of_liberty(const Liberty& liberty, const std::string& compare) {
  constexpr std::array ways{"counting from another number", "another case of letters",
                            "other symbols", "other margins"};
  return {
      Cause::comparison,
      Scope::failure,
      fmt::format("it passes every case but for {}, and {}",
                  ways.at(static_cast<std::size_t>(liberty.kind)), what_it_says(liberty.sentence)),
      {{"--checker", "X"}, {"--compare", compare}}};
}

std::optional<Obstacle> breach_by(const Terms& terms, const Entry& entry) {
  if (!terms.quine && !terms.restrict_source()) return std::nullopt;
  if (!entry.command.empty())
    throw UserError("--quine, --forbid and --require need an entry's code, and a command has none");
  const auto breach = terms.quine && entry.code.empty() ? Breach{"an empty program is no quine"}
                                                        : breach_of(terms, entry.code);
  if (!breach) return std::nullopt;
  return Obstacle{true, breach->message, "", true, breach->place};
}

void doubt_wrong_answer(const Subject& subject, const InputPtr& failed, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  const Tests& tests = *challenge.tests;
  const auto add = [&](Cause cause, std::string why, Settlements ways) {
    report.doubts.push_back({cause, Scope::failure, std::move(why), std::move(ways)});
  };
  // A checker knows all the right answers.
  if (challenge.checker || challenge.terms.quine) return;
  if (tests.shows_elsewhere && tests.shows_elsewhere(report.failure()->evidence.output)) {
    add(Cause::reading,
        "it prints other lines of the question, which may be the ones that are meant",
        {{"--output", "FILE"}});
  }
  if (challenge.is_comparison_named) return;
  const auto lists_choices = [](const TableCase& test) { return !test.other_outputs.empty(); };
  if (tests.freedoms.chance && may_answer_by_chance(subject, failed)) {
    add(Cause::chance,
        "its answer varies from run to run, and the question speaks of chance or the time",
        {{"--checker", "X"}, {"--compare", report.compare}});
  } else if (const auto& leave = tests.freedoms.many_answers;
             leave && report.compare != "truthy" &&
             std::ranges::none_of(tests.cases, lists_choices)) {
    add(Cause::answers, "other answers may be right too, as " + what_it_says(*leave),
        {{"--checker", "X"}, {"--compare", report.compare}});
  } else if (tests.answers_are_examples && !tests.is_confirmed) {
    if (repeats_an_input(challenge.cases)) {
      add(Cause::reading,
          "an input comes twice, so the tests may have been misread, or show only some of the "
          "right answers",
          {shell_split(tests.settled_by), {"--checker", "X"}});
    } else {
      add(Cause::answers, "the tests may show only some of the right answers",
          {{"--checker", "X"}, {"--compare", report.compare}});
    }
  }
}

void doubt_slowness(const Subject& subject, const InputPtr& failed, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  if (!challenge.tests->is_in_a_question || subject.entry.options.time_limit ||
      challenge.rules->info.limits.seconds != DefaultLimits().seconds ||
      report.failure()->passed_runs > 0)
    return;
  const auto size_of = [](const Input& input) {
    const auto number = to_integer(trim(input.text()));
    return std::pair(input.text().size(), number.value_or(0));
  };
  std::size_t passes = 0;
  for (const CaseResult& result : report.cases) {
    const auto test = std::ranges::find(challenge.cases, result.name, &Case::name);
    if (result.verdict() != Verdict::accepted || test == challenge.cases.end()) continue;
    if (size_of(*test->input) >= size_of(*failed)) return;
    ++passes;
  }
  if (passes < 2) return;
  report.doubts.push_back({Cause::range,
                           Scope::failure,
                           "it passes the smaller cases, and the question may set no limit on time",
                           {{"--excuse", "time"}, {"--time-limit", "SECONDS"}}});
}

void doubt_unchecked_terms(const Subject& subject, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  if (!challenge.tests) return;
  if (challenge.terms.quine && echoes_its_file(subject)) {
    report.obstacle = {true,
                       "it reads or echoes its own file, which a quine may not; where that is "
                       "allowed, give the file as --output",
                       "", true};
    return;
  }
  if (challenge.tests->shown == Table::Shown::start && !challenge.terms.endless) {
    report.doubts.push_back({Cause::reading,
                             Scope::pass,
                             "it starts right, but the question shows only a part of the output",
                             {{"--output", "FILE"}, {"--endless"}}});
  }
  if (const Tests& tests = *challenge.tests; tests.is_read_in_part && !tests.is_confirmed) {
    report.doubts.push_back({Cause::reading,
                             Scope::pass,
                             "it passes, but much of the tests could not be read",
                             {shell_split(tests.settled_by)}});
  }
  doubt_constant_answers(subject, report);
  doubt_bans(challenge.tests->freedoms, challenge.terms, subject.entry, report);
}

void doubt_by_words(const Freedoms& stated, const Challenge& challenge, const Entry& entry,
                    Report& report) {
  report.notes.emplace_back("--input took the place of any cases in the question");
  const CaseResult* failure = report.failure();
  if (failure == nullptr) return doubt_bans(stated, challenge.terms, entry, report);
  const auto& leave = stated.many_answers ? stated.many_answers
                      : stated.many_ways  ? stated.many_ways
                                          : stated.demand_for_chance;
  if (leave && failure->verdict() == Verdict::wrong_answer && !challenge.checker &&
      !challenge.is_comparison_named) {
    report.doubts.push_back({Cause::answers,
                             Scope::failure,
                             "other answers may be right too, as " + what_it_says(*leave),
                             {{"--checker", "X"}, {"--compare", report.compare}}});
  }
}

}  // namespace golfjudge
