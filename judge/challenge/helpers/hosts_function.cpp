#include "judge/challenge/helpers/hosts_function.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/calling/attempt.hpp"
#include "judge/calling/shapes.hpp"
#include "judge/calling/spelling.hpp"
#include "judge/challenge/tests/case_types.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Makes the first arguments from an input's fields, of which the last is its whole text.
using InputForm = std::function<std::vector<Value>(Fields)>;

Fields fields_for_host(const std::optional<InputSpec>& spec, const Input& input) {
  Fields fields = template_fields(input, {});
  return fields.size() == 1 && spec ? template_fields(*spec->parse(input.text()), {}) : fields;
}

InputForm named_fields(Words names) {
  return [names = std::move(names)](const Fields& fields) {
    std::vector<Value> values;
    for (const std::string& name : names) values.push_back(value_at({name}, fields));
    return values;
  };
}

std::vector<InputForm> forms_of_text(const Value& text) {
  const InputForm whole = named_fields({"input"});
  const Value spelled = reshaped(text, "value");
  // What several lines spell has no one shape from input to input.
  if (spelled.is_string() || split_lines(text.text).size() > 1) return {whole};
  const InputForm read = [is_list = spelled.is_list()](const Fields& fields) {
    Value value = reshaped(fields.back().value, "value");
    if (is_list && !value.is_list()) value = reshaped(fields.back().value, "words");
    return std::vector{std::move(value)};
  };
  const InputForm spread = [read](const Fields& fields) { return read(fields)[0].items; };
  return {read, spread, whole};
}

std::vector<InputForm> input_forms(Fields fields, const Words& parameters) {
  const Value text = std::move(fields.back().value);
  fields.pop_back();
  if (fields.empty() && text.text.empty()) return {named_fields({}), named_fields({"input"})};
  if (fields.empty()) return forms_of_text(text);
  const Words all = names_of(fields, &Field::name);
  const Words unsized = names_of(without_sizes(fields), &Field::name);
  std::vector<InputForm> forms{named_fields(all)};
  if (unsized != all) forms.push_back(named_fields(unsized));
  // The a, b and c of a table are our names, so a function's own mean nothing.
  if (all == usable_field_names({}, all.size())) return forms;
  const Words named(parameters.begin(), std::ranges::find_if(parameters, [&](const auto& name) {
                      return !contains(all, name);
                    }));
  const bool names_all =
      std::ranges::all_of(unsized, [&](const std::string& name) { return contains(named, name); });
  if (!named.empty() && named != all && named != unsized)
    forms.insert(names_all ? forms.begin() : forms.end(), named_fields(named));
  return forms;
}

// One form of the input, and what follows it.
struct Arrangement {
  std::vector<Value> arguments(const std::optional<InputSpec>& spec,
                               const Question& question) const {
    std::vector<Value> values = form(fields_for_host(spec, *question.input));
    for (std::size_t at = 0; at < answers; ++at)
      values.push_back(question.answers[std::min(at, question.answers.size() - 1)]);
    if (!has_lengths) return values;
    std::vector<Value> sized;
    for (const Value& value : values) {
      sized.push_back(value);
      if (value.is_list()) sized.push_back(Value::of(std::ssize(value.items)));
    }
    return sized;
  }

  InputForm form;
  std::size_t answers = 0;
  bool has_lengths = false;  // each list's, after it
};

std::vector<Arrangement> arrangements_for(const HostsCode& code, const Question& sample,
                                          const Words& parameters) {
  std::vector<Arrangement> all;
  for (const InputForm& form : input_forms(fields_for_host(code.spec, *sample.input), parameters)) {
    for (const std::size_t answers :
         sample.answers.empty() ? std::vector<std::size_t>{0} : std::vector<std::size_t>{1, 2}) {
      if (code.entry.language->function->passes_lengths) all.push_back({form, answers, true});
      all.push_back({form, answers});
    }
  }
  return all;
}

std::string call_of_host(const Signature& function, const FunctionSupport& language,
                         const std::vector<Value>& values) {
  std::string call = function.name;
  auto next = values.begin();
  for (std::size_t step = 0; step == 0 || next != values.end(); ++step) {
    const bool is_last = step + 1 >= function.parameters.size();
    Words arguments;
    while (next != values.end() && (is_last || arguments.size() < function.parameters[step].size()))
      arguments.push_back(spell_literal(*next++, language.literals, ""));
    call += wrap(step == 0 ? language.call : language.curried, join(arguments, ","));
  }
  return call;
}

std::string types_for_host(const HostsCode& code, const Arrangement& arrangement,
                           const std::vector<Question>& samples) {
  Cases cases;
  for (const Question& sample : samples) {
    Fields fields;
    for (Value& value : arrangement.arguments(code.spec, sample))
      fields.push_back({"", std::move(value)});
    cases.push_back({"", listed_input("", std::move(fields))});
  }
  return replace_all(types_of(cases, nullptr), R"("output":"any")", R"("output":"bool")");
}

std::string with_stderr(const std::string& ending, const RunFacts& facts) {
  constexpr std::size_t shown = 600;
  const std::string_view said = trim(facts.stderr_tail);
  return ending + (said.empty() ? "" : ": ") + std::string(end_of_text(said, shown));
}

struct Described {
  std::shared_ptr<HelperProgram> program;
  Signature function;
};

std::optional<Described> described_function(const HostsCode& code, std::string& trouble) {
  const Words telling_names{"check", "checker", "valid", "is_valid", "validate", "validator"};
  const auto program = code.program();
  if (!program->takes_functions()) return std::nullopt;
  const auto [facts, output] = program->try_run({{true, std::string(describe_request)}});
  const auto functions = read_signatures(output).value_or(std::vector<Signature>());
  if (functions.empty()) {
    if (!facts.ended_well()) trouble = with_stderr("it does not load as a function", facts);
    return std::nullopt;
  }
  const auto named = std::ranges::find_if(
      functions, [&](const Signature& one) { return contains(telling_names, one.name); });
  return Described{program, named != functions.end() ? *named : functions[0]};
}

// A typed language's function is built for the types of its arguments, whose number isn't known.
std::optional<Described> built_function(HostsCode code, const std::vector<Question>& samples,
                                        std::string& trouble) {
  if (!code.entry.language->builds_functions()) return described_function(code, trouble);
  for (const Arrangement& arrangement : arrangements_for(code, samples[0], {})) {
    if (arrangement.has_lengths) continue;
    code.entry.types = types_for_host(code, arrangement, samples);
    if (auto found = described_function(code, trouble)) return found;
  }
  return std::nullopt;
}

HostsCall call_as_told(const HostsCode& code, std::shared_ptr<HelperProgram> program) {
  const Layout layout(*code.entry.options.calling.call);
  const auto write = [layout, spec = code.spec,
                      language = code.entry.language](const Question& question) {
    Fields fields = fields_for_host(spec, *question.input);
    if (!question.answers.empty()) fields.push_back({"answer", question.answers[0]});
    if (question.answers.size() > 1) fields.push_back({"expected", question.answers[1]});
    return layout.as_call(fields, *language->function);
  };
  return {std::move(program), write,
          contains(names_of(layout.places(), &Place::field), "expected")};
}

[[noreturn]] void refuse_parameters(const HostsCode& code, const Signature& function,
                                    const Question& sample) {
  Words names = names_of(fields_for_host(code.spec, *sample.input), &Field::name);
  if (names.size() > 1) names.pop_back();
  throw UserError(fmt::format(
      "{} takes ({}), but it is to get {}{}", code.title(), join(function.all_parameters(), ", "),
      join(names, ", "),
      sample.answers.empty() ? "" : ", then the answer, and then the expected one if it wants it"));
}

// One that only asserts returns nothing for yes, and one that gives a match, nothing for no.
Opinion opinion_in_silence(const std::string& code) {
  const bool objects = pattern_matches("assert|raise|throw|abort|die", lowercase(code));
  if (objects && !pattern_matches("return[ (]+[^ ;}[:space:]]", code)) return {};
  if (!objects && !pattern_matches("return[ (]+(false|0)", lowercase(code)))
    return {Opinion::Kind::no, "it returns nothing"};
  return {Opinion::Kind::crash, "returned nothing, which may mean yes or no"};
}

}  // namespace

Opinion HostsCall::ask(const Question& question) const {
  using enum Opinion::Kind;
  if (needs_expected && question.answers.size() < 2)
    throw UserError(program->title() +
                    " wants the expected answer, so give --against an entry that is right");
  const FunctionSupport& language = *program->entry().language->function;
  const auto [facts, output] =
      program->try_run({.invocation = {true, write(question) + "\n"}, .routine_codes = {0, 1}});
  if (failed_an_assertion(facts)) return {no, error_line(facts)};
  const CallResult call = read_call_results(output).front();
  if (!facts.ended_well() || !call.returned) {
    const std::string& sign =
        language.type_errors.empty() ? language.call_errors : language.type_errors;
    return {crash, with_stderr(describe_ending(facts, program->limits()), facts),
            !sign.empty() && pattern_matches(sign, facts.stderr_tail),
            kept_to_limits(facts) && !facts.ended_well() &&
                !pattern_matches("NameError|ReferenceError|ImportError|ModuleNotFoundError",
                                 facts.stderr_tail)};
  }
  if (call.returned->kind == Value::Kind::nothing) return opinion_in_silence(program->entry().code);
  if (*call.returned == Value::of(std::string(function_as_result)))
    return {crash, "returned a function"};
  if (is_truthy(*call.returned, false, language.falsy)) return {};
  return {no, last_words(call.printed + facts.stderr_tail, "")};
}

std::vector<HostsCall> calls_of(const HostsCode& code, std::vector<Question> samples,
                                std::string& trouble) {
  // The longest shows best what an input is like.
  std::ranges::stable_sort(samples, std::greater(),
                           [](const Question& sample) { return sample.input->text().size(); });
  const auto found =
      code.may_be_a_function() ? built_function(code, samples, trouble) : std::nullopt;
  if (!found) return {};
  if (code.entry.options.calling.call) return {call_as_told(code, found->program)};
  const Signature& function = found->function;
  const Words parameters = function.all_parameters();
  const auto fits = [&](const Arrangement& arrangement) {
    const std::size_t count = arrangement.arguments(code.spec, samples[0]).size();
    return !function.required || (*function.required <= count && count <= parameters.size());
  };
  std::vector<HostsCall> calls;
  for (const Arrangement& least : arrangements_for(code, samples[0], parameters)) {
    const Arrangement with_expected{least.form, 2, least.has_lengths};
    const Arrangement without{least.form, 1, least.has_lengths};
    if (!fits(least) || (least.answers == 2 && fits(without))) continue;
    const Arrangement most = least.answers == 1 && fits(with_expected) ? with_expected : least;
    const auto write = [least, most, function, spec = code.spec,
                        language = code.entry.language](const Question& question) {
      const Arrangement& chosen = question.answers.size() > 1 ? most : least;
      return call_of_host(function, *language->function, chosen.arguments(spec, question));
    };
    calls.push_back({found->program, write, least.answers == 2});
  }
  if (calls.empty()) refuse_parameters(code, function, samples[0]);
  return calls;
}

const HostsCall* best_call(const std::vector<HostsCall>& calls,
                           const std::function<Opinion::Kind(const HostsCall&)>& trial) {
  if (calls.size() == 1) return calls.data();
  const HostsCall* refusing = nullptr;
  for (const HostsCall& call : calls) {
    const Opinion::Kind said = trial(call);
    if (said == Opinion::Kind::yes) return &call;
    if (said == Opinion::Kind::no && refusing == nullptr) refusing = &call;
  }
  return refusing;
}

}  // namespace golfjudge
