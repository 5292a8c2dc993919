#include "judge/challenge/helpers/reference_entry.hpp"

#include "judge/challenge/borrowed/witness_calling.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// A host's other programs may be broken too, and that is not what is being asked.
Cases those_that_come(const std::function<Cases()>& source) {
  try {
    return source();
  } catch (const JudgeError&) {
    return {};
  }
}

[[noreturn]] void blame_or_excuse(const HelperProgram& program, const Input& input,
                                  const RunFacts& facts) try {
  program.blame(describe_ending(facts, program.limits()), facts);
} catch (const JudgeError& error) {
  const std::string text = input.text();
  const std::string message = "on the input " + quote(text) + ", " + error.what();
  if (failed_an_assertion(facts)) throw Unanswered(refused, message);
  if (text.size() > full_size_bytes) throw Unanswered(outgrown, message);
  throw JudgeError(message);
}

}  // namespace

ReferenceEntry::ReferenceEntry(std::shared_ptr<HelperProgram> program, Samples samples)
    : program_(std::move(program)), samples_(std::move(samples)) {}

Calling ReferenceEntry::find_calling(const Input& first) {
  const Entry& entry = program_->entry();
  Calling given = Calling::of(entry.options.calling);
  given.require_support(entry.language);
  if (entry.options.no_guess || !given.as_options().empty()) return given;
  if (program_->functions().empty()) return given;

  // Run as a program, a function prints nothing, or always the same tests of its own.
  Cases samples;
  std::set<std::string> outputs;
  const auto prints_anew = [&](const Cases& more) {
    for (const Case& test : more) {
      samples.push_back(test);
      outputs.insert(tidy_lines(program_->try_run({{.input = test.input->text()}}).output));
      if (outputs.size() > 1) return true;
    }
    return false;
  };
  if (prints_anew(those_that_come(samples_.examples))) return given;
  if (samples.size() < 3 && prints_anew(those_that_come(samples_.generated))) return given;
  if (samples.empty()) prints_anew({{"", InputPtr(InputPtr(), &first)}});

  try {
    const Calling found =
        untested_witness(program_, {}, samples, program_->limits().seconds).witness->calling();
    return found.call ? found : given;
  } catch (const JudgeError&) {
    return given;  // it is blamed once it is asked for an answer
  }
}

const Calling& ReferenceEntry::calling(const Input& first) {
  const std::lock_guard lock(settling_);
  if (!calling_) calling_ = find_calling(first);
  return *calling_;
}

Answer ReferenceEntry::run_on(const Input& input, const Calling& how,
                              std::optional<double> seconds) {
  const auto [facts, output] = program_->try_run(
      {.invocation = invocation_of(how, input, program_->entry().language), .seconds = seconds});
  if (!facts.ended_well()) blame_or_excuse(*program_, input, facts);
  if (!how.call) return {tidy_lines(output)};
  const CallResult call = read_call_results(output).front();
  const Value* value = call.answer_value(how.answer);
  if (value == nullptr || value->kind == Value::Kind::nothing) return {tidy_lines(call.printed)};
  Answer answer{tidy_lines(plain_text(*value))};
  if (!value->is_string()) answer.value = *value;
  return answer;
}

void ReferenceEntry::require_some_answer(const Calling& how) {
  const std::lock_guard lock(settling_);
  for (const auto& source : {samples_.examples, samples_.generated}) {
    if (has_answered_) return;
    for (const Case& test : those_that_come(source)) {
      has_answered_ = has_answered_ || !run_on(*test.input, how, std::nullopt).text.empty();
    }
  }
  if (has_answered_) return;
  program_->blame(
      "gives no answer to any input tried. If it is a function, no call of it was found that runs "
      "and gives the examples' answers: put its 'call' in " +
      program_->entry().file.filename().string() + ".toml");
}

void ReferenceEntry::expect(std::vector<InputPtr> inputs) {
  std::erase_if(inputs, [&](const InputPtr& input) { return recent_.find(input->text()); });
  if (!inputs.empty())
    program_->expect(batch_of(calling(*inputs[0]), inputs, program_->entry().language));
}

Answer ReferenceEntry::answer(const Input& input, std::optional<double> seconds) {
  const std::string text = input.text();
  if (auto known = recent_.find(text)) return std::move(*known);
  const Calling& how = calling(input);
  Answer found = run_on(input, how, seconds);
  if (!found.text.empty() || found.value) has_answered_ = true;
  if (!has_answered_) require_some_answer(how);
  recent_.add(text, found);
  return found;
}

}  // namespace golfjudge
