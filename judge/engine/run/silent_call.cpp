#include "judge/engine/run/silent_call.hpp"

#include <algorithm>

#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

bool prints_as_nothing(const Value& value) { return trim(plain_text(value)).empty(); }

bool returns_its_answers(const Challenge& challenge, const CallOn& call_on) {
  constexpr int most_calls = 3;
  const Cases stored = challenge.cases.empty() ? read_examples(challenge) : Cases();
  int calls = 0;
  for (const Case& test : challenge.cases.empty() ? stored : challenge.cases) {
    if (prints_as_nothing(value_of(answer_if_any(*challenge.rules, *test.input)))) continue;
    const CallResult call = call_on(*test.input);
    if (call.returned && call.returned->kind != Value::Kind::nothing) return true;
    if (!call.printed.empty() || ++calls == most_calls) break;
  }
  return false;
}

}  // namespace

bool is_silent(const CallResult& call, const Calling& calling, const Language* language) {
  const Value* value = call.answer_value(calling.answer);
  return calling.call && value != nullptr && value->kind == Value::Kind::nothing &&
         !language->function->unwraps;
}

std::optional<Judgement> objection_to_silence(const Challenge& challenge, const Input& input,
                                              const CallOn& call_on) {
  if (!challenge.rules->info.one_right_answer) return std::nullopt;
  const Answer answer = answer_if_any(*challenge.rules, input);
  // Whatever gave the answer was silent too.
  if (!answer.value && trim(answer.text).empty()) return std::nullopt;
  const Value expected = value_of(answer);
  const auto is_nothing = [](const Value& value) { return value.kind == Value::Kind::nothing; };
  if (!prints_as_nothing(expected) || is_nothing(expected) ||
      std::ranges::any_of(answer.others, is_nothing) || !returns_its_answers(challenge, call_on))
    return std::nullopt;
  const std::string fault = "expected " + print_literal(expected) +
                            ", but it returns nothing, though it returns its other answers";
  if (expected.has_items()) return Judgement{Verdict::wrong_answer, fault, "different"};
  // An empty text is also how tests say that there is no answer.
  return undecided_by(Cause::comparison, fault, {{"--checker", "X"}});
}

}  // namespace golfjudge
