#include "judge/engine/interpret/question_doubts.hpp"

#include <fmt/format.h>

#include "judge/calling/spelling.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/interpret/resemblance.hpp"
#include "judge/engine/run/repeating.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge {
namespace {

std::string what_it_says(const QuotedSentence& sentence) {
  constexpr std::size_t longest = 160;
  return fmt::format("line {} says \"{}{}\"", sentence.line, start_of(sentence.text, longest),
                     sentence.text.size() > longest ? "…" : "");
}

bool gives_varying_answers(const Subject& subject, const InputPtr& input) {
  constexpr int most_draws = 12;
  std::set<std::string> answers;
  for (int draw = 0; draw < most_draws && answers.size() < 2; ++draw)
    answers.insert(subject.runner().attempt({"", input}, subject.calling(), {}, {}).answer);
  return answers.size() > 1;
}

bool may_answer_by_chance(const Subject& subject, const InputPtr& input) {
  const Luck luck = luck_in(subject.entry);
  // The clock, and a seed from it, may stay the same for long.
  return luck.clock || gives_varying_answers(subject, input);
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

void doubt_bans(const Freedoms& stated, const Terms& terms, Report& report) {
  if (terms.restrict_source()) return;
  if (stated.ban_in_source) {
    report.doubts.push_back(
        {Cause::source,
         Scope::pass,
         "it passes, but its code was not checked, and " + what_it_says(*stated.ban_in_source),
         {{"--forbid", "REGEX"}, {"--require", "REGEX"}, {"--forbid", ""}}});
  } else if (stated.ban_of_builtins) {
    report.notes.push_back(what_it_says(*stated.ban_of_builtins) + ", which only --forbid checks");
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

// The crash of an entry that can't take its input as it was read, where the table gives cause to
// think that it is not the one to blame.
std::optional<std::string> sign_of_odd_input(const Subject& subject, const Report& report) {
  const CaseResult& failure = *report.failure();
  const Tests& tests = *subject.session.challenge.tests;
  const auto& call = subject.calling().call;
  if (failure.verdict() != Verdict::runtime_error) return std::nullopt;
  const Fit& fit = subject.choice.fit;
  if ((tests.answers_are_examples || tests.freedoms.many_answers) && fit.answers > 0 &&
      fit.convincing_passes() == 0 && !subject.session.challenge.checker)
    return "the answers are only examples, so none shows that it gets its input as it should";
  if (tests.field_names.size() > 2 && fit.answers == 0 && call &&
      call->written().find(")(") != std::string::npos)
    return "it has fewer parameters than the table has inputs, of which one may only be a step";
  const auto is_on_a_number = [&](const CaseResult& result) {
    const auto name = std::ranges::find(tests.names, result.name);
    return name != tests.names.end() &&
           Value::number(tests.cases[name - tests.names.begin()].input_text).has_value();
  };
  const auto fits = [&](const CaseResult& result) {
    return result.verdict() != Verdict::accepted || is_on_a_number(result);
  };
  const auto numbers = std::ranges::count_if(tests.cases, [](const TableCase& test) {
    return Value::number(test.input_text).has_value();
  });
  if (numbers > 2 && !is_on_a_number(failure) && std::ranges::all_of(report.cases, fits) &&
      report.cases.size() > 1 &&
      may_be_misfit(subject.entry.language, failure.evidence.stderr_tail))
    return "it takes a number, and this input is more than that";
  return std::nullopt;
}

}  // namespace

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

void doubt_notation(const Subject& subject, const InputPtr& failed, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  const Fit& fit = subject.choice.fit;
  const Answer expected = challenge.rules->solve(*failed);
  const std::string& output = report.failure()->evidence.output;
  const bool is_constant = fit.answers > 1 && fit.all_answers.size() < 2;
  // A list may pass for the simplest answers, as [3] does for 3.
  const bool is_borne_out = fit.convincing_passes() > 0 && !output.starts_with('[');
  if (!challenge.tests->is_in_a_question || challenge.tests->is_confirmed || challenge.checker ||
      challenge.is_comparison_named || challenge.has_no_input() || !report.doubts.empty() ||
      is_borne_out || is_constant || !value_of(expected).is_string() ||
      is_near_miss(expected.text, output) || !is_in_other_notation(expected.text, output))
    return;
  report.doubts.push_back(
      {Cause::comparison,
       Scope::failure,
       "it writes its answers in another way than the tests, which the question may allow",
       {{"--checker", "X"}, {"--compare", report.compare}}});
}

void doubt_reading(const Subject& subject, const InputPtr& failed, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  const Tests& tests = *challenge.tests;
  const Fit& fit = subject.choice.fit;
  if (tests.is_confirmed) return;
  if (const auto sign = sign_of_odd_input(subject, report)) {
    report.doubts.push_back(
        {Cause::reading, Scope::failure, *sign, {shell_split(tests.settled_by)}});
    return;
  }
  // What an entry gets right shows that the tests were read right.
  if (fit.fits_most && fit.convincing_passes() > 0) return;
  constexpr std::size_t luck_is_one_in = 4;
  // Where the answer is the input, a pass shows nothing of which column is which.
  const auto is_own_answer = [&](const TableCase& test) {
    return tests.layout_is_unsure && test.input_text == test.output_text;
  };
  const auto idle = static_cast<std::size_t>(std::ranges::count_if(tests.cases, is_own_answer));
  if (fit.convincing_passes() * luck_is_one_in > fit.tried + idle * (luck_is_one_in - 1)) return;
  const auto warned = std::ranges::count_if(tests.cases, &TableCase::is_doubted);
  const auto may_be_too_tall = std::ranges::count_if(tests.cases, [](const TableCase& test) {
    return !test.is_doubted && test.uncut_answer.find('\n') != std::string::npos;
  });
  const bool has_many_warnings = (warned + may_be_too_tall) * 2 >= std::ssize(tests.cases);
  if (!tests.layout_is_unsure && !tests.is_unannounced && !has_many_warnings) return;
  // So does a near miss, unless the text that it misses may be only a sample, or luck chose its
  // own.
  const bool may_be_an_output = tests.freedoms.denies_input || challenge.has_no_input();
  const std::string expected = challenge.rules->solve(*failed).text;
  const std::string& output = report.failure()->evidence.output;
  if (!(may_be_an_output && tests.layout_is_unsure) && warned == 0 &&
      (is_near_miss(expected, output) ||
       (tests.is_lone_example && have_same_form(expected, output))) &&
      !(luck_in(subject.entry).is_drawn_on() && may_answer_by_chance(subject, failed)))
    return;
  report.doubts.push_back(
      {Cause::reading,
       Scope::failure,
       tests.layout_is_unsure || has_many_warnings ? "the tests may have been misread"
       : challenge.has_no_input() ? "nothing in the question calls these lines its output"
                                  : "nothing in the question calls these lines its tests",
       {shell_split(may_be_an_output ? "--output FILE" : tests.settled_by)}});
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
  doubt_bans(challenge.tests->freedoms, challenge.terms, report);
}

void doubt_by_words(const Freedoms& stated, const Challenge& challenge, Report& report) {
  report.notes.emplace_back("--input took the place of any cases in the question");
  const CaseResult* failure = report.failure();
  if (failure == nullptr) return doubt_bans(stated, challenge.terms, report);
  const auto& leave = stated.many_answers ? stated.many_answers : stated.demand_for_chance;
  if (leave && failure->verdict() == Verdict::wrong_answer && !challenge.checker &&
      !challenge.is_comparison_named) {
    report.doubts.push_back({Cause::answers,
                             Scope::failure,
                             "other answers may be right too, as " + what_it_says(*leave),
                             {{"--checker", "X"}, {"--compare", report.compare}}});
  }
}

}  // namespace golfjudge
