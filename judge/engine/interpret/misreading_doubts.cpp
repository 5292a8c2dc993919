#include "judge/engine/interpret/misreading_doubts.hpp"

#include "judge/calling/spelling.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/interpret/resemblance.hpp"
#include "judge/engine/run/repeating.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge {
namespace {

class Misreading {
 public:
  Misreading(const Subject& subject, const InputPtr& failed, const Report& report)
      : subject_(subject),
        challenge_(subject.session.challenge),
        tests_(*challenge_.tests),
        fit_(subject.choice.fit),
        report_(report),
        failure_(*report.failure()),
        failed_(failed),
        expected_(challenge_.rules->solve(*failed)),
        output_(failure_.evidence.output) {}

  std::optional<Doubt> of_input() const {
    const auto sign = sign_of_odd_input();
    if (!sign) return std::nullopt;
    return Doubt{Cause::reading, Scope::failure, *sign, {shell_split(tests_.settled_by)}};
  }

  std::optional<Doubt> of_layout() const {
    if (bears_out_the_layout()) return std::nullopt;
    if (tests_.freedoms.lacks_input && tests_.is_in_a_question && ignores_its_input()) {
      return Doubt{Cause::reading,
                   Scope::failure,
                   "it may take no input, and the question speaks of none",
                   {{"--output", "FILE"}, {"--checker", "X"}}};
    }
    const auto warned = std::ranges::count_if(tests_.cases, &TableCase::is_doubted);
    const auto may_be_too_tall = std::ranges::count_if(tests_.cases, [](const TableCase& test) {
      return !test.is_doubted && test.uncut_answer.find('\n') != std::string::npos;
    });
    const bool is_unsure =
        tests_.layout_is_unsure || (warned + may_be_too_tall) * 2 >= std::ssize(tests_.cases);
    if (!is_unsure && !tests_.is_unannounced) return std::nullopt;
    // The text that it nearly gives may be only a sample.
    const bool may_be_an_output = tests_.freedoms.denies_input || challenge_.has_no_input();
    if (!(may_be_an_output && tests_.layout_is_unsure) && warned == 0 && nearly_gives_the_answer())
      return std::nullopt;
    return Doubt{Cause::reading,
                 Scope::failure,
                 is_unsure ? "the tests may have been misread"
                 : challenge_.has_no_input()
                     ? "nothing in the question calls these lines its output"
                     : "nothing in the question calls these lines its tests",
                 {shell_split(may_be_an_output ? "--output FILE" : tests_.settled_by)}};
  }

  // A question seldom fixes how `2x + 1` is written.
  std::optional<Doubt> of_notation() const {
    if (failure_.verdict() != Verdict::wrong_answer || challenge_.checker ||
        challenge_.is_comparison_named ||
        !(writes_otherwise() || gives_the_same_items() || rounds_otherwise()))
      return std::nullopt;
    return Doubt{
        Cause::comparison,
        Scope::failure,
        "it writes its answers in another way than the tests, which the question may allow",
        {{"--checker", "X"}, {"--compare", report_.compare}}};
  }

 private:
  const TableCase* case_of(const CaseResult& result) const {
    const auto name = std::ranges::find(tests_.names, result.name);
    return name == tests_.names.end() ? nullptr : &tests_.cases[name - tests_.names.begin()];
  }

  // What an entry gets right shows that the tests were read right.
  bool bears_out_the_layout() const {
    constexpr std::size_t luck_is_one_in = 4;
    // A case that may have been misread is no failure in the search for a calling, but no pass.
    const auto count_of_verdict = [&](Verdict verdict) {
      return std::ranges::count(report_.cases, verdict, &CaseResult::verdict);
    };
    if (count_of_verdict(Verdict::accepted) == 0 && count_of_verdict(Verdict::undecided) > 1)
      return false;
    // Where the answer is the input, a pass shows nothing of which column is which.
    const auto is_own_answer = [&](const TableCase& test) {
      return tests_.layout_is_unsure && test.input_text == test.output_text;
    };
    const auto idle = static_cast<std::size_t>(std::ranges::count_if(tests_.cases, is_own_answer));
    return fit_.is_borne_out() ||
           fit_.convincing_passes() * luck_is_one_in > fit_.tried + idle * (luck_is_one_in - 1);
  }

  bool writes_otherwise() const {
    const Value expected = value_of(expected_);
    // A list may pass for the simplest answers, as [3] does for 3.
    const bool shows_notation =
        fit_.convincing_passes() > 0 && (!output_.starts_with('[') || !expected.is_string());
    return tests_.leaves_forms_open() && !challenge_.has_no_input() && !shows_notation &&
           !fit_.is_constant() && subject_.calling().styles.names.empty() &&
           !is_near_miss(expected_.text, output_) && is_in_other_notation(expected, output_);
  }

  // Only the marks of a text make it differ from a list.
  bool gives_the_same_items() const {
    const bool in_any_order = contains(tests_.freedoms.comparisons, "any-order");
    const bool is_one_line = !contains(trim(expected_.text), '\n');
    const bool may_differ = challenge_.has_no_input() ? in_any_order
                                                      : tests_.leaves_forms_open() && is_one_line &&
                                                            output_.starts_with('[');
    return may_differ && value_of(expected_).is_string() && !expected_.text.starts_with('[') &&
           has_same_items(expected_.text, output_, in_any_order);
  }

  bool rounds_otherwise() const {
    const TableCase* row = case_of(failure_);
    return contains(tests_.freedoms.comparisons, "float") && row != nullptr &&
           (report_.compare == "value" || row->output.is_string() || !row->uncut_answer.empty()) &&
           differs_only_in_rounding(
               row->uncut_answer.empty() ? row->output_text : row->uncut_answer, output_);
  }

  bool ignores_its_input() const {
    const auto& call = subject_.calling().call;
    const bool has_run_on = is_limit(failure_.verdict());
    const bool may_need_none = call ? call->places().empty() && has_run_on : !trim(output_).empty();
    return may_need_none && !tests_.is_sequence && fit_.convincing_passes() == 0 &&
           (!fit_.varies() || has_run_on || luck_in(subject_.entry).is_drawn_on());
  }

  // And not because luck chose its own.
  bool nearly_gives_the_answer() const {
    return (is_near_miss(expected_.text, output_) ||
            (!challenge_.has_no_input() && has_few_edits(value_of(expected_), output_)) ||
            (tests_.is_lone_example && have_same_form(expected_.text, output_))) &&
           !(luck_in(subject_.entry).is_drawn_on() && may_answer_by_chance(subject_, failed_));
  }

  // Where it can't take its input as that was read, and may not be the one to blame.
  std::optional<std::string> sign_of_odd_input() const {
    const Freedoms& stated = tests_.freedoms;
    const bool passes_nothing = fit_.convincing_passes() == 0;
    if (stated.function_for_input && !fit_.is_borne_out())
      return "a function can only be given to it as text, and " +
             what_it_says(*stated.function_for_input);
    const bool may_want_other_text = stated.input_format && fit_.crashes == fit_.tried &&
                                     std::ranges::any_of(tests_.cases[0].input, &Value::is_string);
    if (tests_.leaves_forms_open() && passes_nothing && fit_.ran &&
        (fit_.misfits * 2 > fit_.tried || may_want_other_text))
      return "it can't take most of the inputs as they were read, and the question may allow "
             "another form";
    if (failure_.verdict() != Verdict::runtime_error) return std::nullopt;
    if ((tests_.answers_are_examples || stated.many_answers) && fit_.answers > 0 &&
        passes_nothing && !challenge_.checker)
      return "the answers are only examples, so none shows that it gets its input as it should";
    const auto& call = subject_.calling().call;
    if (tests_.field_names.size() > 2 && fit_.answers == 0 && call &&
        call->written().find(")(") != std::string::npos)
      return "it has fewer parameters than the table has inputs, of which one may only be a step";
    if (has_inputs_of_mixed_kinds() &&
        may_be_misfit(subject_.entry.language, failure_.evidence.stderr_tail))
      return "some inputs were read as text and others as values, and it may want the other kind";
    if (takes_only_numbers()) return "it takes a number, and this input is more than that";
    return std::nullopt;
  }

  bool has_inputs_of_mixed_kinds() const {
    const auto is_like_first = [&](const TableCase& test) {
      return std::ranges::equal(test.input, tests_.cases[0].input, {}, &Value::is_string,
                                &Value::is_string);
    };
    const auto is_read_unlike = [&](const TableCase& test) {
      return test.is_doubted && !is_like_first(test);
    };
    // As `[0, O]` has, with no quotes to say which is text.
    const auto has_both = [](const TableCase& test) {
      return !contains(test.input_text, '"') && !contains(test.input_text, '\'') &&
             std::ranges::any_of(test.input, [](const Value& input) {
               return input.holds(&Value::is_number) && input.holds(&Value::is_string);
             });
    };
    return std::ranges::any_of(tests_.cases, is_read_unlike) ||
           (tests_.is_in_a_question && std::ranges::any_of(tests_.cases, has_both));
  }

  bool takes_only_numbers() const {
    const auto has_number = [](const TableCase& test) {
      return Value::number(test.input_text).has_value();
    };
    const auto is_on_a_number = [&](const CaseResult& result) {
      return case_of(result) != nullptr && has_number(*case_of(result));
    };
    const auto fits = [&](const CaseResult& result) {
      return result.verdict() != Verdict::accepted || is_on_a_number(result);
    };
    return std::ranges::count_if(tests_.cases, has_number) > 2 && !is_on_a_number(failure_) &&
           std::ranges::all_of(report_.cases, fits) && report_.cases.size() > 1 &&
           may_be_misfit(subject_.entry.language, failure_.evidence.stderr_tail);
  }

  const Subject& subject_;
  const Challenge& challenge_;
  const Tests& tests_;
  const Fit& fit_;
  const Report& report_;
  const CaseResult& failure_;
  const InputPtr& failed_;
  const Answer expected_;
  const std::string& output_;
};

}  // namespace

void doubt_misreading(const Subject& subject, const InputPtr& failed, Report& report) {
  if (subject.session.challenge.tests->is_confirmed) return;
  const Misreading misreading(subject, failed, report);
  auto doubt = misreading.of_input();
  if (!doubt) doubt = misreading.of_layout();
  if (!doubt && report.doubts.empty()) doubt = misreading.of_notation();
  if (doubt) report.doubts.push_back(std::move(*doubt));
}

}  // namespace golfjudge
