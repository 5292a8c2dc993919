#include "judge/challenge/borrowed/answer_form.hpp"

#include <algorithm>

#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/numerals.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"
#include "reference/core/value_checker.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

using Mode = Comparison::Mode;

Answer answer_holding(std::vector<Value> values) {
  const Value& first = values[0];
  Answer answer{(first.is_string() ? first.text : print_literal(first)) + "\n", "", first};
  answer.others.assign(values.begin() + 1, values.end());
  return answer;
}

Oracle always(Answer answer) {
  return [answer = std::move(answer)](const Input& /*input*/, Effort /*effort*/) { return answer; };
}

}  // namespace

Value value_said(const CallResult& call, AnswerSource source) {
  if (const Value* value = call.answer_value(source)) return *value;
  const Value word = Value::word(trim(call.printed));
  return word.kind == Value::Kind::boolean ? word : value_of({call.printed});
}

AnswerForm::AnswerForm(const Challenge& challenge, bool is_for_a_vote)
    : name_(challenge.rules->info.comparison),
      comparison_(name_ == "checker" ? Comparison() : Comparison::named(name_)),
      comparator_(challenge.tests ? challenge.rules->comparator : comparator_of(comparison_)),
      skips_other_forms_(is_for_a_vote && challenge.is_modelled),
      has_checker_(challenge.tests && challenge.checker) {
  if (challenge.tests && !challenge.tests->is_raw) forms_.emplace();
  if (has_checker_ && forms_) comparison_.mode = Mode::value;
  std::vector<Value> answers;
  for (const Case& test : challenge.cases)
    answers.push_back(value_of(challenge.rules->solve(*test.input)));
  learn_from(answers);
}

AnswerForm::AnswerForm(const std::vector<Value>& said, bool were_printed,
                       const std::optional<std::string>& compare)
    : is_strict_(compare == "value") {
  const auto is_boolean = [](const Value& value) { return value.kind == Value::Kind::boolean; };
  // What is returned shows as many digits as it happens to have.
  if (were_printed) learn_from(said);
  if (compare) {
    comparison_ = Comparison::named(*compare);
  } else if (fraction_digits(Value::list(said)) > 0) {
    comparison_ = {Mode::approximate};
  } else {
    comparison_.mode = std::ranges::all_of(said, is_boolean) ? Mode::truthy : Mode::value;
  }
  comparison_.texts_are_lines = std::ranges::any_of(
      said, [](const Value& one) { return one.is_string() && split_lines(one.text).size() > 1; });
  name_ = comparison_.name();
  if (comparison_.mode == Mode::consistent || comparison_.mode == Mode::sequence ||
      comparison_.mode == Mode::any_form)
    throw UserError("--compare " + name_ + " needs a table of tests");
  comparator_ = comparator_of(comparison_);
}

void AnswerForm::learn_from(const std::vector<Value>& answers) {
  // C's %f shows six decimals, and contests ask for no more.
  constexpr std::int64_t closest = 6;
  const std::int64_t shown = fraction_digits(Value::list(answers));
  if (shown > 1 && shown < closest) tolerance_ = 0.999 * std::stod("1e-" + std::to_string(shown));
  for (const Value& answer : answers) {
    if (forms_) forms_->add(answer);
    if (const auto truth = truth_of_answer(answer); truth && forms_)
      truths_[*truth ? 1 : 0] = answer;
  }
}

std::optional<Answer> AnswerForm::truth_in(const CallResult& call, const Witness& witness,
                                           const Input& input) const {
  const Calling& calling = witness.calling();
  const CheckOptions options{.styles = calling.styles,
                             .falsy = calling.falsy_values(witness.entry().language)};
  for (const Value& truth : truths_) {
    Answer answer = answer_holding({truth});
    if (call.judged_by(*checker(input, answer, options), calling.answer).outcome == Outcome::right)
      return answer;
  }
  return std::nullopt;
}

Answer AnswerForm::answer_from(Witness& witness, const Input& input) const {
  const CallResult call = witness.ask(input);
  const Calling& calling = witness.calling();
  const Value* returned = call.answer_value(calling.answer);
  const auto unusable = [&] {
    return NoAnswer("on the input " + quote(trim_end(input.text())) + ", " + witness.entry().name +
                    " gave " + quote(print_literal(value_said(call, calling.answer))) +
                    ", which is like no answer of the tests");
  };
  if (comparison_.mode == Mode::truthy || comparison_.mode == Mode::consistent) {
    if (auto truth = truth_in(call, witness, input)) return std::move(*truth);
    throw unusable();
  }
  if (comparison_.mode == Mode::exact || comparison_.mode == Mode::tokens ||
      comparison_.mode == Mode::words)
    return {tidy_lines(returned != nullptr ? plain_text(*returned) : call.printed)};
  Value said = returned != nullptr
                   ? *returned
                   : Value::of(call.printed.substr(
                         0, call.printed.size() - (call.printed.ends_with('\n') ? 1 : 0)));
  if (calling.styles.has("first-n")) {
    const Value terms = said.is_string() ? read_loosely(trim(said.text)) : said;
    said = terms.items.empty() ? terms : terms.items.back();
  }
  if (auto readings = forms_ ? forms_->readings_of(said) : std::vector<Value>(); !readings.empty())
    return answer_holding(std::move(readings));
  if (forms_ && skips_other_forms_) throw unusable();
  return returned != nullptr ? answer_holding({said}) : Answer{tidy_lines(said.text)};
}

std::unique_ptr<Checker> AnswerForm::checker(const Input& input, const Answer& answer,
                                             const CheckOptions& options) const {
  if (has_checker_) return comparator_(input, always(answer), options);
  const Mode mode = comparison_.mode;
  // A witness shows more digits than are meant, and its last ones depend on its order of work.
  const bool is_rough = (mode == Mode::approximate && !comparison_.tolerance) ||
                        (((mode == Mode::value && !is_strict_) ||
                          (mode == Mode::sequence && !options.styles.has("first-n") &&
                           !options.styles.has("endless"))) &&
                         fraction_digits(value_of(answer)) > 0);
  Leniency leniency{mode == Mode::approximate, comparison_.tolerance, 0, mode == Mode::any_order};
  if (is_rough)
    leniency = {
        .approximate = true, .tolerance = tolerance_, .relative_tolerance = noise_of_doubles};
  std::vector<Value> allowed{value_of(answer)};
  allowed.insert(allowed.end(), answer.others.begin(), answer.others.end());
  auto usual = is_rough ? make_value_checker(std::move(allowed), leniency, answer.text)
                        : comparator_(input, always(answer), options);
  if (answer.value || (mode != Mode::value && mode != Mode::approximate && mode != Mode::any_order))
    return usual;
  // An indent is part of a picture, even of one that is drawn with digits.
  const bool is_indented = ('\n' + answer.text).find("\n ") != std::string::npos;
  if (mode == Mode::value && !is_rough && is_indented &&
      read_literal(answer.text).value_or(Value::of(answer.text)).is_string())
    return make_text_checker(answer.text);
  // What was printed has many readings, so it is enough that it spells the value given.
  return make_holding_checker(
      answer.text.size(), [usual = std::shared_ptr(std::move(usual)), text = answer.text, leniency](
                              const Value& given, bool is_printed) {
        const auto value = is_printed ? read_literal(given.text) : given;
        if (value && shows(*value, text, leniency)) return Check();
        if (is_printed && tidy_lines(given.text) == text) return Check();
        if (!is_printed) return usual->judge_value(given);
        usual->feed(given.text);
        return usual->finish();
      });
}

bool AnswerForm::agree(const Input& input, const Answer& one, const Answer& other) const {
  if (one.text == other.text) return true;
  if (comparison_.mode == Mode::truthy || comparison_.mode == Mode::consistent)
    return truth_of_answer(value_of(one)) == truth_of_answer(value_of(other));
  return checker(input, one, {})
             ->judge_value(other.value.value_or(Value::of(other.text)))
             .outcome == Outcome::right;
}

}  // namespace golfjudge
