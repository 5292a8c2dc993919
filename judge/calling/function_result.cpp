#include "judge/calling/function_result.hpp"

#include "judge/base/value_json.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Value result_value(std::string_view text) {
  try {
    return read_json(text);
  } catch (const UserError&) {
    // JSON has no room for a string of any bytes, or for a number of 5,000 digits.
    return read_literal(text).value_or(Value::of(std::string(text)));
  }
}

CallResult take_call(std::string_view& output) {
  CallResult call{std::string(output.substr(0, output.find(result_marker)))};
  output.remove_prefix(call.printed.size());
  if (output.empty()) return call;
  output.remove_prefix(result_marker.size());
  const std::string_view result = output.substr(0, output.find('\n'));
  output.remove_prefix(std::min(output.size(), result.size() + 1));
  call.returned = result_value(result);
  return call;
}

}  // namespace

const Value* CallResult::answer_value(AnswerSource source) const {
  static const Value nothing;
  if (source == AnswerSource::returned) return returned ? &*returned : &nothing;
  if (source == AnswerSource::printed || !returned) return nullptr;
  return returned->kind == Value::Kind::nothing && !printed.empty() ? nullptr : &*returned;
}

Check CallResult::judged_by(Checker& checker, AnswerSource source) const {
  if (const Value* value = answer_value(source)) return checker.judge_value(*value);
  checker.feed(printed);
  return checker.finish();
}

std::vector<CallResult> read_call_results(std::string_view output) {
  constexpr std::size_t most_calls = 16;
  std::vector<CallResult> results{take_call(output)};
  while (!output.empty() && results.size() < most_calls) results.push_back(take_call(output));
  return results;
}

Words Signature::all_parameters() const {
  Words names;
  for (const Words& step : parameters) append(names, step);
  return names;
}

std::optional<std::vector<Signature>> read_signatures(std::string_view output) {
  const auto described = take_call(output).returned;
  if (!described) return std::nullopt;
  std::vector<Signature> signatures;
  for (const Value& item : described->items) {
    const Value* name = member(item, "name");
    if (name == nullptr) continue;  // the entry wrote over the wrapper's answer
    Signature& signature = signatures.emplace_back(Signature{name->text});
    if (const Value* steps = member(item, "parameters")) {
      for (const Value& step : steps->items)
        signature.parameters.push_back(names_of(step.items, &Value::text));
    }
    if (const Value* required = member(item, "required"))
      signature.required = to_integer(required->text);
  }
  return signatures;
}

}  // namespace golfjudge
