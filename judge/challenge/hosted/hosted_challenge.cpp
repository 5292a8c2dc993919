#include "judge/challenge/hosted/hosted_challenge.hpp"

#include "judge/challenge/compare/comparing.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/challenge/helpers/reference_entry.hpp"
#include "judge/challenge/hosted/hosted_inputs.hpp"
#include "judge/challenge/kinds/no_input.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/numerals.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge {
namespace {

Challenge with_own_checker(Challenge challenge, const Definition& definition) {
  if (!definition.checker) return challenge;
  return checked_by(std::move(challenge), *definition.checker, definition.protocol);
}

// The last digits of a computed fraction depend on the order of the work.
Comparator allowing_for_noise(Comparator exact, bool answers_are_values) {
  return [exact = std::move(exact), answers_are_values](const Input& input, const Oracle& oracle,
                                                        const CheckOptions& options) {
    constexpr std::int64_t digits_of_noise = 12;
    const Answer answer = oracle(input, options.effort);
    if (!answer.value && !answers_are_values) return exact(input, oracle, options);
    const Value value = value_of(answer);
    if (answer.value ? !value.holds(&Value::is_real) : fraction_digits(value) < digits_of_noise)
      return exact(input, oracle, options);
    return make_value_checker({value}, {.approximate = true, .tolerance = noise_of_doubles},
                              answer.text);
  };
}

Challenge with_reference(const DefinitionPtr& definition, const fs::path& folder) {
  Rules rules{definition->info,
              [definition](std::string_view text) { return hosted_input(definition, text); }};
  const Challenge unsolved{std::make_shared<Rules>(rules), nullptr, folder};
  const auto reference = std::make_shared<ReferenceEntry>(
      definition->reference,
      ReferenceEntry::Samples{[unsolved] { return read_examples(unsolved); },
                              [definition] { return cases_of_many_sizes(definition); }});
  rules.oracle = [reference](const Input& input, Effort /*effort*/) {
    return reference->answer(input);
  };
  rules.comparator = allowing_for_noise(rules.comparator, definition->input.has_value());
  Challenge challenge{std::make_shared<Rules>(std::move(rules)), no_generator(), folder};
  challenge.expect = [reference](const std::vector<InputPtr>& inputs) {
    reference->expect(inputs);
  };
  if (!definition->generator && !definition->input) return challenge;
  const auto try_edit = [reference](const Input& input, double seconds) {
    reference->answer(input, seconds);
  };
  challenge.generator = std::make_shared<Generator>(hosted_generator(definition, try_edit));
  return challenge;
}

// An input needs no answer, since the interactor knows it.
Challenge with_interactor(const DefinitionPtr& definition, const fs::path& folder) {
  Challenge challenge{
      .rules = std::make_shared<Rules>(
          Rules{definition->info,
                [definition](std::string_view text) { return hosted_input(definition, text); },
                [](const Input& /*input*/, Effort /*effort*/) { return Answer(); },
                checker_without_a_run}),
      .generator = std::make_shared<Generator>(hosted_generator(definition, {})),
      .folder = folder,
      .referee = definition->interactor};
  if (definition->tests) challenge.cases = read_cases(challenge, *definition->tests);
  return challenge;
}

// A test may give a function's arguments, or what a program reads.
InputPtr input_of_test(const Definition& definition, const Rules& rules, const TableCase& test) {
  try {
    return rules.parse(test.input_text);
  } catch (const InputError&) {
    if (!definition.input) throw;
  }
  try {
    return definition.input->input_of(test.input);
  } catch (const UserError& error) {
    throw InputError(test.line, 0, error.what()).in_file(definition.tests->string());
  }
}

// What the challenge.toml says counts for more than what a problem's own file does.
void take_own_terms(const Definition& definition, const fs::path& folder, Tests& tests) {
  if (!tests.problem) {
    tests.problem = definition.problem;
    return;
  }
  const Settings file = Settings::read(folder / "challenge.toml");
  if (file.has("time-limit")) tests.problem->seconds.reset();
  if (file.has("memory-limit")) tests.problem->memory_mib.reset();
}

Challenge with_only_tests(const DefinitionPtr& definition, Tests tests,
                          const std::optional<std::string>& compare) {
  RulesInfo info = definition->info;
  info.one_right_answer = !definition->checker || !compare;
  return with_own_checker(table_challenge(std::move(tests), info, compare), *definition);
}

// A problem's file brings its limits and its rules, also where a reference gives the answers.
void take_problem(const Tests& tests, Challenge& challenge) {
  if (tests.form != TestsForm::problem) return;
  Rules rules = *challenge.rules;
  take_limits(*tests.problem, rules.info.limits);
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  challenge.problem = tests.problem;
  challenge.policy = &contest_policy;
}

// Then the table alone says what the inputs are.
bool is_led_by_its_tests(const Definition& definition, const fs::path& folder) {
  return definition.tests && fs::is_regular_file(*definition.tests) && !definition.generator &&
         !definition.input && !definition.validator && !definition.checker &&
         !Settings::read(folder / "challenge.toml").has("fields") &&
         !fs::exists(folder / "examples") && !fs::exists(folder / "cases");
}

std::vector<Tests> own_tests_of(const Definition& definition, const fs::path& folder,
                                const ChallengeOptions& asked) {
  const auto source =
      input_files_in(folder).empty() ? definition.tests : definition.tests.value_or(folder);
  if (source || names_the_output(asked)) return read_question(source, asked);
  // A problem that came with no samples still has an input, whatever checks its output.
  if (definition.problem) return {Tests()};
  if (asked.checker) return read_question(source, asked);
  throw UserError(
      (folder / "challenge.toml").string() +
      ": 'reference' is missing, and there are no 'tests' or NAME.in files in its place");
}

std::vector<Challenge> readings_of(const DefinitionPtr& definition, const fs::path& folder,
                                   const ChallengeOptions& options) {
  if (definition->interactor)
    return {compared_by(with_interactor(definition, folder), options.compare)};
  const auto compare = options.compare ? options.compare : definition->compare;
  TableOptions table =
      options.table.separator || options.table.columns ? options.table : definition->table;
  table.problem = options.table.problem ? options.table.problem : definition->table.problem;
  table.skipped_lines = definition->table.skipped_lines;
  append(table.skipped_lines, options.table.skipped_lines);
  std::vector<Challenge> readings;
  ChallengeOptions asked = options;
  asked.table = table;
  asked.terms.add(definition->terms);
  if (!names_the_output(options)) asked.output = definition->output;
  if (definition->checker) asked.checker = definition->checker->title();
  if (!definition->reference || names_the_output(asked) ||
      is_led_by_its_tests(*definition, folder)) {
    for (Tests& tests : own_tests_of(*definition, folder, asked)) {
      take_own_terms(*definition, folder, tests);
      readings.push_back(with_only_tests(definition, std::move(tests), compare));
      readings.back().secrets = {folder};
      readings.back().input_spec = definition->input_text;
      if (definition->reference) readings.back().reference = definition->reference->entry().file;
    }
    return readings;
  }
  Challenge challenge = with_own_checker(with_reference(definition, folder), *definition);
  if (definition->tests) {
    std::vector<Tests> read = read_tests(*definition->tests, table);
    if (read.size() > 1) throw UserError(describe_readings({read.data(), &read[1]}));
    take_own_terms(*definition, folder, read[0]);
    take_problem(read[0], challenge);
    for (const TableCase& test : read[0].cases) {
      challenge.cases.push_back({read[0].names[challenge.cases.size()],
                                 input_of_test(*definition, *challenge.rules, test),
                                 test.output.is_string() ? test.output.text : test.output_text});
    }
  }
  // With no spec of the format, the tests' own spelling of an answer is only one of many.
  const bool has_pasted_tests = definition->tests && fs::is_regular_file(*definition->tests);
  return {compared_by(challenge, compare, has_pasted_tests && !definition->checker)};
}

}  // namespace

std::vector<Challenge> open_hosted_challenge(const fs::path& folder, const std::string& id,
                                             const Hosting& hosting,
                                             const ChallengeOptions& options) {
  const DefinitionPtr definition = Definition::read(folder, id, hosting);
  std::vector<Challenge> readings = readings_of(definition, folder, options);
  for (Challenge& reading : readings) {
    if (definition->policy != nullptr) reading.policy = definition->policy;
    reading.terms = definition->terms;
    if (!reading.problem) reading.problem = definition->problem;
    reading.is_policy_named |= definition->policy != nullptr;
    if (definition->validator) reading.objection_to = objections_of(definition->validator);
    if (definition->validator && definition->validator->format())
      reading.described_inputs =
          std::make_shared<Generator>(definition->validator->format()->generator());
  }
  return readings;
}

}  // namespace golfjudge
