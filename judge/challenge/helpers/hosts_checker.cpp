#include "judge/challenge/helpers/hosts_checker.hpp"

#include <fmt/format.h>

#include <span>

#include "reference/core/comparison.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

using enum Opinion::Kind;

Value list_of_words(std::string_view text) {
  Value list = Value::list({});
  for (const std::string_view word : split_words(text)) list.items.push_back(Value::word(word));
  return list;
}

// Where nothing says what to expect, 5 may be a number, a list of one, a grid of one, or a text.
std::vector<Value> open_readings_of(const std::string& text) {
  const Value word = Value::word(trim(text));
  const Value loose = word.kind == Value::Kind::boolean ? word : value_of({text});
  Value rows = Value::list({});
  Value lines = Value::list({});
  for (const std::string_view line : split_lines(text)) {
    rows.items.push_back(list_of_words(line));
    lines.items.push_back(Value::of(std::string(line)));
  }
  return {loose, list_of_words(text), rows, lines, Value::of(text)};
}

// Of the same kind, but surely not a right answer.
Value junk_like(const Value& value) {
  if (value.is_list()) {
    return Value::list(std::vector(value.items.size() + 1, value.items.empty()
                                                               ? Value::of(INT32_MIN)
                                                               : junk_like(value.items[0])));
  }
  return value.is_string() ? Value::of(std::string(value.text.size(), '~') + "junk")
                           : Value::of(INT32_MIN);
}

Question question_on(const Input& input, const Value& given, const Value* expected) {
  Question question{&input, {given}};
  if (expected != nullptr) question.answers.push_back(*expected);
  return question;
}

}  // namespace

class HostsChecker::Collector final : public Checker {
 public:
  Collector(HostsChecker& owner, const Input& input, std::optional<Said> expected)
      : owner_(owner), input_(input), expected_(std::move(expected)) {}

  void feed(std::string_view chunk) override { output_ += chunk; }
  Check finish() override {
    // Such as an image. Each byte counts, so each becomes a character, and none is trimmed.
    const bool is_binary = !is_utf8(output_);
    return owner_.judge(
        input_,
        is_binary ? Said{Value::of(*from_encoding(output_, "ISO-8859-1"))} : said_in({output_}),
        expected_);
  }
  Check judge_value(const Value& value) override {
    return owner_.judge(input_, {value}, expected_);
  }

 private:
  HostsChecker& owner_;
  const Input& input_;
  std::optional<Said> expected_;
  std::string output_;
};

HostsChecker::HostsChecker(HostsCode code, std::optional<CheckerProtocol> protocol,
                           const Challenge& challenge)
    : code_(std::move(code)), protocol_(protocol), program_(protocol ? code_.program() : nullptr) {
  constexpr std::size_t most_examples = 8;
  if (protocol || !challenge.tests || challenge.tests->shown == Table::Shown::nothing) return;
  if (!challenge.tests->is_raw) forms_.emplace();
  for (const Case& test : challenge.cases) {
    if (!forms_ && examples_.size() == most_examples) break;
    const Answer answer = challenge.rules->solve(*test.input);
    if (forms_) forms_->add(value_of(answer));
    if (examples_.size() < most_examples) examples_.push_back({test.input, said_in(answer)});
  }
}

HostsChecker::Said HostsChecker::said_in(const Answer& answer) {
  if (answer.value) return {*answer.value};
  return {Value::of(std::string(trim_end(tidy_lines(answer.text)))), true};
}

std::unique_ptr<Checker> HostsChecker::checker(const Input& input, const Answer& expected) {
  const bool is_known = expected.doubt.empty() || !expected.text.empty();
  if (protocol_) {
    return make_outside_checker(*program_, *protocol_, input.text(),
                                is_known ? std::optional(expected.text) : std::nullopt);
  }
  return std::make_unique<Collector>(*this, input,
                                     is_known ? std::optional(said_in(expected)) : std::nullopt);
}

// The likeliest first. There is always one.
std::vector<Value> HostsChecker::readings_of(const Said& said, const Value* expected) const {
  std::vector<Value> readings;
  if (forms_ || expected != nullptr) {
    ValueForms forms = forms_.value_or(ValueForms());
    if (expected != nullptr) forms.add(*expected);
    readings = forms.readings_of(said.value);
    readings.resize(std::min<std::size_t>(readings.size(), 1));
  }
  for (Value& other :
       said.is_printed ? open_readings_of(said.value.text) : std::vector{said.value}) {
    if (!contains(readings, other)) readings.push_back(std::move(other));
    if (forms_) break;
  }
  return readings;
}

// Leaves the reading of a right answer that it likes best.
Opinion HostsChecker::opinion_of_own(const HostsCall& call, const Input& input, const Said& right,
                                     Value& reading) {
  std::optional<Opinion> first;
  for (const Value& one : readings_of(right, nullptr)) {
    Opinion opinion = call.ask({&input, {one, one}});
    if (opinion.kind == yes || !first) reading = one;
    if (opinion.kind == yes) return opinion;
    if (!first) first = std::move(opinion);
  }
  return *first;
}

Opinion HostsChecker::opinion_of(const HostsCall& call, const Input& input, const Said& given,
                                 const Value* expected) {
  const std::vector<Value> readings = readings_of(given, expected);
  Opinion held = call.ask(question_on(input, readings[0], expected));
  for (const Value& other : std::span(readings).subspan(1)) {
    if (held.kind == yes || (held.kind == crash && !held.is_type_error)) break;
    Opinion opinion = call.ask(question_on(input, other, expected));
    // One that asks only for out != 0 is content with any text, and that must not save a 0.
    if (opinion.kind == yes && held.kind == no &&
        call.ask(question_on(input, junk_like(other), expected)).kind == yes)
      continue;
    if (opinion.kind == yes || (opinion.kind == no && held.kind == crash && !forms_))
      held = std::move(opinion);
  }
  return held;
}

const HostsCall& HostsChecker::call_for(const Input& input, const Said& given, bool is_right) {
  const std::lock_guard lock(settling_);
  if (call_ != nullptr) return *call_;
  const bool are_right = is_right || !examples_.empty();
  const std::vector<Solved> samples =
      examples_.empty() ? std::vector{Solved{InputPtr(InputPtr(), &input), given}} : examples_;
  if (calls_.empty()) {
    std::vector<Question> questions;
    questions.reserve(samples.size());
    for (const Solved& one : samples)
      questions.push_back({one.input.get(), {readings_of(one.answer, nullptr)[0]}});
    std::string trouble;
    calls_ = calls_of(code_, questions, trouble);
    if (calls_.empty() && (code_.must_be_a_function() || !code_.program()->compiles()))
      code_.program()->output_of({{true, std::string(describe_request)}});
    if (calls_.empty())
      throw UserError(fmt::format("{} shows no function, and a program needs a protocol: {}{}",
                                  code_.title(), protocol_names,
                                  trouble.empty() ? "" : "; " + trouble));
  }
  call_ = best_call(calls_, [&](const HostsCall& call) {
    if (!are_right) {
      const bool runs =
          !call.needs_expected && opinion_of(call, input, given, nullptr).kind != crash;
      return runs ? yes : crash;
    }
    for (const Solved& one : samples) {
      Value reading;
      const Opinion::Kind said = opinion_of_own(call, *one.input, one.answer, reading).kind;
      if (said != yes) return said;
    }
    return yes;
  });
  // Junk from a wrong way of calling the entry settles nothing.
  if (call_ == nullptr && are_right) call_ = calls_.data();
  return call_ != nullptr ? *call_ : calls_[0];
}

bool HostsChecker::does_without_answers() {
  return !examples_.empty() &&
         !call_for(*examples_[0].input, examples_[0].answer, true).needs_expected;
}

Check HostsChecker::judge(const Input& input, const Said& given,
                          const std::optional<Said>& expected) {
  const auto place = [&](const Said& said) {
    return fmt::format("on the input {} and the answer {}, {} ", quote(trim_end(input.text())),
                       quote(said.is_printed ? said.value.text : print_literal(said.value)),
                       code_.title());
  };
  const HostsCall& call = call_for(input, expected.value_or(given), expected.has_value());
  Value right;
  if (expected) {
    right = readings_of(*expected, nullptr)[0];
    if (call.ask({&input, {readings_of(given, &right)[0], right}}).kind == yes) return {};
    if (const Opinion own = opinion_of_own(call, input, *expected, right); own.kind != yes) {
      throw JudgeError(
          place(*expected) +
          (own.kind == crash ? own.words
                             : "rejects the reference's own answer" +
                                   (own.words.empty() ? "" : ": " + own.words)) +
          (forms_ ? "; if the tests were misread, --input SPEC leaves it all to the checker" : ""));
    }
  }
  const Opinion opinion = opinion_of(call, input, given, expected ? &right : nullptr);
  if (opinion.kind == yes) return {};
  if (opinion.kind == no) {
    return {Outcome::wrong,
            code_.title() + " rejects it" + (opinion.words.empty() ? "" : ": " + opinion.words),
            "rejected"};
  }
  // It works on a right answer, and can't be expected to on one that is nothing like that.
  ValueForms forms = forms_.value_or(ValueForms());
  forms.add(right);
  if (expected && forms.readings_of(given.value).empty()) {
    return {Outcome::wrong,
            "the answer is not of the form of " + quote(print_literal(right)) + ", so " +
                code_.title() + " can't read it",
            "malformed"};
  }
  throw CheckerFault(place(given) + opinion.words);
}

Challenge checked_by(Challenge challenge, HostsCode code, std::optional<CheckerProtocol> protocol) {
  const auto checker = std::make_shared<HostsChecker>(std::move(code), protocol, challenge);
  const Rules& own = *challenge.rules;
  // A table's styles come with its comparison.
  Rules rules = challenge.tests ? Rules{own.info, own.parse, own.oracle} : own;
  if (challenge.tests) rules.info.styles.clear();
  rules.info.one_right_answer = false;
  rules.info.comparison = "checker";
  rules.comparator = [checker](const Input& input, const Oracle& oracle,
                               const CheckOptions& options) {
    return checker->checker(input, oracle(input, options.effort));
  };
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  challenge.alternatives.clear();
  challenge.checker = checker;
  return challenge;
}

CheckerProtocol protocol_named(const std::string& name) {
  const Words names{"icpc", "testlib", "oj"};
  const auto found = std::ranges::find(names, lowercase(name));
  if (found == names.end()) throw unknown_name("protocol", name, names);
  return static_cast<CheckerProtocol>(found - names.begin());
}

}  // namespace golfjudge
