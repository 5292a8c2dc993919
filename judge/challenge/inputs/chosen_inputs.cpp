#include "judge/challenge/inputs/chosen_inputs.hpp"

#include <fmt/format.h>

#include "generators/core/adapting.hpp"
#include "generators/guided/guided_generator.hpp"
#include "judge/challenge/compare/sequence.hpp"
#include "judge/challenge/hosted/hosted_inputs.hpp"
#include "judge/challenge/inputs/learnt_inputs.hpp"
#include "judge/challenge/inputs/modelled_spec.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/challenge/tests/table_spelling.hpp"
#include "judge/package/library/sources.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Beside 0110, the input 101 is a row of digits too, and no quantity.
std::vector<std::size_t> columns_of_digits(const Tests& tests) {
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < tests.cases[0].input.size(); ++at) {
    const auto cell_of = [&](const TableCase& test) -> const Value& { return test.input[at]; };
    if (std::ranges::any_of(tests.cases, &Value::is_zero_padded, cell_of) &&
        std::ranges::all_of(tests.cases, &Value::is_number, cell_of))
      columns.push_back(at);
  }
  return columns;
}

// The values of a table's inputs, or of some from all over a long one.
std::vector<Fields> examples_of(const Challenge& challenge) {
  constexpr std::size_t most_examples = 300;
  std::vector<Fields> examples;
  if (!challenge.tests || challenge.tests->is_raw) return examples;
  for (std::size_t at = 0; at < challenge.cases.size();
       at += 1 + challenge.cases.size() / most_examples)
    examples.push_back(challenge.cases[at].input->fields({}));
  return examples;
}

Generator generator_of_spec(const Challenge& challenge) try {
  const InputSpec spec(*challenge.input_spec);
  std::vector<InputPtr> seeds;
  for (const Fields& example : examples_of(challenge)) {
    if (InputPtr seed = input_with(spec, example)) seeds.push_back(std::move(seed));
  }
  return guided_by(spec, std::move(seeds));
} catch (const UserError& error) {
  throw UserError(std::string("--input: ") + error.what());
}

Entry generator_entry(const Challenge& challenge, const fs::path& file, const Hosting& hosting) {
  const auto& package = challenge.package;
  if (package && package->library && is_within(package->root, file))
    return library_program(*package, fs::canonical(file).lexically_relative(package->root));
  return hosts_entry(file, fs::absolute(file).parent_path(), hosting);
}

Generator generator_of_program(const Challenge& challenge, const fs::path& file,
                               const Hosting& hosting) {
  constexpr double seconds = 10;
  if (!fs::is_regular_file(file)) throw UserError("--generator: there is no file " + file.string());
  const auto definition = std::make_shared<Definition>();
  definition->generator = std::make_unique<HelperProgram>(
      generator_entry(challenge, file, hosting), helper_limits(seconds), hosting.isolation(),
      Words(), hosting.stop);
  definition->is_validated_later = challenge.has_input_validators;
  return hosted_generator(definition, {});
}

Words names_in_table(const Challenge& challenge) {
  return names_of(challenge.cases[0].input->fields({}), &Field::name);
}

// Maps and mixed lists have no spec, and are only edited.
Generator generator_like_tests(Challenge& challenge, const InputChoice& choice) {
  const Words names = names_in_table(challenge);
  if (names.empty())
    throw UserError(
        "inputs can't be modelled on tests that have none; say what they are with --input");
  challenge.is_modelled = true;
  ModelledInputs model{.examples = examples_of(challenge),
                       .guard = std::max(guard_in(choice.reference_code),
                                         challenge.objection_to ? Guard::values : Guard::none)};
  for (const std::size_t at : columns_of_digits(*challenge.tests)) {
    for (Fields& example : model.examples) example.at(at).value.kind = Value::Kind::string;
  }
  try {
    const std::string alike = modelled_spec(*challenge.tests, names);
    model.alike.emplace(alike);
    challenge.input_spec = alike;
    // A sequence has no term before its first.
    if (challenge.tests->is_sequence) return guided_by(*model.alike, {});
    model.rules.emplace(modelled_spec(*challenge.tests, names, Reach::rules));
  } catch (const UserError&) {
    // The editor needs neither.
  }
  return modelled_on(model);
}

// A table need not list the lengths that a spec has to name.
std::vector<Value> values_for_table(const Input& input, const Tests& tests, const Words& names) {
  const Fields all = input.fields({});
  if (all.empty()) return values_like_those_of(tests, input.text());
  Fields named = all;
  std::erase_if(named,
                [&](const Field& field) { return field.is_size && !contains(names, field.name); });
  for (const Fields& fields : {all, named, without_sizes(all)}) {
    if (fields.size() == names.size()) return values_of(fields);
  }
  throw UserError(fmt::format("the spec has {}, but each test has {}",
                              count_of(std::ssize(all), "field"),
                              count_of(std::ssize(names), "input")));
}

// Programs get a table's inputs as they were written, so generated ones are written alike.
Adapter adapter_to_table(Challenge& challenge) {
  constexpr std::size_t most_respelled = 8;
  const Words names = names_in_table(challenge);
  const InputWriter written = writer_of_table_inputs(challenge);
  for (const Case& test : challenge.cases) {
    const InputPtr alike = written(values_of(test.input->fields({})));
    if (alike->text() != test.input->text() && challenge.respelled.size() < most_respelled)
      challenge.respelled.push_back({test.name, alike});
  }
  return [tests = challenge.tests, names, written,
          digits = columns_of_digits(*challenge.tests)](const InputPtr& input) {
    std::vector<Value> values = values_for_table(*input, *tests, names);
    for (const std::size_t at : digits)
      values[at] = Value::number(values[at].text).value_or(values[at]);
    return written(values);
  };
}

Adapter adapter_to_rules(std::shared_ptr<const Rules> rules) {
  return [rules = std::move(rules)](const InputPtr& input) {
    try {
      return rules->parse(input->text());
    } catch (const InputError& error) {
      throw UserError(fmt::format("{} was generated, but is no input of {}: {}",
                                  quote(input->text()), rules->info.id, error.what()));
    }
  };
}

}  // namespace

InputWriter writer_of_table_inputs(const Challenge& challenge) {
  return [table = std::make_shared<const Challenge>(challenge), names = names_in_table(challenge),
          spelling = TableSpelling::of_inputs(*challenge.tests)](const std::vector<Value>& values) {
    Fields fields;
    for (const Value& value : values) fields.push_back({names[fields.size()], value});
    return as_term_of(*table, listed_input(spelling.write(values) + "\n", std::move(fields)));
  };
}

Challenge with_inputs(Challenge challenge, const InputChoice& choice, const Hosting& hosting) {
  if (challenge.has_no_input()) challenge.require_generator();
  if (!choice.spec && !choice.generator && learns_its_inputs(challenge)) {
    // Past the samples' bounds an input may well be illegal, which a test must never be.
    const bool widens = !choice.are_for_tests || guard_in(choice.reference_code) != Guard::none;
    return with_learnt_inputs(std::move(challenge), widens);
  }
  if (choice.spec || choice.generator) {
    challenge.input_spec = choice.spec;
  } else if (!challenge.tests) {
    if (!challenge.has_own_answers())
      throw UserError("with no CHALLENGE, say what the inputs are with --input or --generator");
    return challenge;
  }
  Generator made = challenge.input_spec ? generator_of_spec(challenge)
                   : choice.generator ? generator_of_program(challenge, *choice.generator, hosting)
                   : challenge.described_inputs ? *challenge.described_inputs
                                                : generator_like_tests(challenge, choice);
  if (challenge.tests && !challenge.tests->is_raw) {
    made = adapted(std::move(made), adapter_to_table(challenge));
  } else if (!challenge.tests && challenge.has_own_answers()) {
    made = adapted(std::move(made), adapter_to_rules(challenge.rules));
  }
  challenge.generator = std::make_shared<Generator>(std::move(made));
  return challenge;
}

}  // namespace golfjudge
