#include "judge/challenge/kinds/no_input.hpp"

#include <fmt/format.h>

#include "judge/challenge/forms/sniffing.hpp"
#include "judge/challenge/helpers/hosts_code.hpp"
#include "judge/challenge/kinds/source_rules.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/entry/language/language.hpp"
#include "judge/post/markup/page_text.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"
#include "reference/core/value_checker.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

Tests tests_of_output(std::string output, std::string about) {
  return {table_of_output(std::move(output), std::move(about)), {"output"}};
}

// Its bytes are kept: a no-break space or a joiner may be part of the picture.
Tests tests_of_output_file(const fs::path& path) {
  std::string bytes;
  try {
    bytes = read_file(path, largest_tests_mib);
  } catch (const UserError& error) {
    throw UserError(std::string("--output: ") + error.what());
  }
  Tests tests = tests_of_output(decode_source(bytes), "no input, and one output");
  tests.source = path;
  return tests;
}

// Only a lambda shows, before it is run, whether it takes inputs besides the answer.
std::optional<bool> takes_inputs(std::string_view checker) {
  if (!is_lambda_text(std::string(checker))) return std::nullopt;
  const std::string_view parameters = checker.substr(0, checker.find(':'));
  if (parameters.find_first_of("*=") != std::string_view::npos) return std::nullopt;
  return parameters.find(',') != std::string_view::npos;
}

Tests tests_for_a_checker(const std::string& checker, std::optional<Freedoms> question) {
  const auto has_inputs = takes_inputs(checker);
  if (has_inputs.value_or(false))
    throw UserError(
        "the checker takes inputs, but no cases give any; say what they are with --input SPEC, or "
        "let it take only the answer");
  Tests tests = tests_of_output("", "no input, and whatever the checker accepts");
  tests.may_have_input = question && !(question->lacks_input && has_inputs.has_value());
  tests.shown = Table::Shown::nothing;
  tests.freedoms = std::move(question).value_or(Freedoms());
  return tests;
}

Check check_of_quine(const std::string& code, const std::string& output) {
  if (output == code) return {};
  if (output == code + "\n" && !code.ends_with('\n'))
    return {Outcome::right, "it also prints a final newline, which the score leaves out"};
  Check check = make_text_checker(code)->judge_value(Value::of(output));
  if (check.outcome == Outcome::wrong) return check;
  const auto agreed = std::ranges::mismatch(code, output).in1;
  return {Outcome::wrong,
          fmt::format("it differs from its code in white space, at the end of line {}",
                      std::count(code.begin(), agreed, '\n') + 1),
          "different"};
}

// Its terms are then all that there is to print.
Challenge as_endless_sequence(const Challenge& challenge) {
  Words terms;
  for (const TableCase& term : challenge.tests->cases) terms.push_back(term.output_text);
  Tests tests = tests_of_output(join(terms, ", "), "no input, and the start of a sequence");
  tests.freedoms = challenge.tests->freedoms;
  Challenge endless = table_challenge(std::move(tests), challenge.rules->info, "value");
  endless.secrets = challenge.secrets;
  endless.terms = challenge.terms;
  endless.policy = challenge.policy;
  return endless;
}

}  // namespace

bool names_the_output(const ChallengeOptions& options) {
  return options.output || options.terms.quine;
}

std::optional<Freedoms> words_of_pasted_question(const fs::path& source,
                                                 const ChallengeOptions& options) {
  if (options.table.separator || options.table.columns || options.table.problem)
    return std::nullopt;
  if (std::error_code missing;
      !options.pasted && (!fs::is_regular_file(source, missing) || is_package(source) ||
                          source.extension() == ".toml"))
    return std::nullopt;
  if (const Language* language = options.pasted ? nullptr : language_of_file(source, "")) {
    throw UserError(
        fmt::format("{} is a program in {}, and stands where the question should; 'golfjudge rank' "
                    "takes a folder of several entries",
                    source.string(), language->name));
  }
  const std::string bytes = options.pasted ? *options.pasted : read_file(source, largest_tests_mib);
  try {
    const Sniffed file = sniff_tests(bytes, source, {});
    if (file.form == TestsForm::html) return read_freedoms(page_text(file.text));
    if (file.form == TestsForm::text) return read_freedoms(file.text);
  } catch (const UserError&) {
    // It is broken JSON, of which its reader says more.
  }
  return std::nullopt;
}

std::vector<Tests> read_question(const std::optional<fs::path>& source,
                                 const ChallengeOptions& options) {
  if (options.output && options.terms.quine)
    throw UserError("a quine's output is its own code, so --output can't go with --quine");
  if (names_the_output(options)) {
    Tests tests = options.output ? tests_of_output_file(*options.output)
                                 : tests_of_output("", "no input, and its own code");
    if (source) tests.freedoms = words_of_pasted_question(*source, options).value_or(Freedoms());
    return {std::move(tests)};
  }
  if (!source) return {tests_for_a_checker(options.checker.value_or(""), std::nullopt)};
  try {
    std::vector<Tests> readings = read_tests(*source, options.table, options.pasted);
    const Tests& likeliest = readings[0];
    const Freedoms& stated = likeliest.freedoms;
    const bool has_no_input =
        stated.denies_input || (!likeliest.is_confirmed && likeliest.cases[0].input.empty());
    // Such a checker could not be given the inputs of any cases.
    const bool checks_only_an_answer =
        options.checker && !likeliest.is_confirmed && takes_inputs(*options.checker) == false;
    if (options.checker &&
        ((has_no_input && likeliest.layout_is_unsure) ||
         (checks_only_an_answer &&
          (likeliest.is_a_guess() || (stated.lacks_input && likeliest.is_in_a_question))) ||
         (stated.lacks_input && likeliest.is_unannounced)))
      return {tests_for_a_checker(*options.checker, stated)};
    return readings;
  } catch (const UserError&) {
    const auto words = options.checker ? words_of_pasted_question(*source, options) : std::nullopt;
    if (!words || !(words->lacks_input || takes_inputs(*options.checker).has_value())) throw;
    return {tests_for_a_checker(*options.checker, words)};
  }
}

Challenge under_terms(Challenge challenge, const Terms& terms) {
  for (const Words* patterns : {&terms.forbid, &terms.require})
    std::ranges::for_each(*patterns, require_valid_source_rule);
  challenge.terms.add(terms);
  if (const auto& tests = challenge.tests) {
    challenge.terms.endless |= tests->shown == Table::Shown::start_of_endless;
    challenge.terms.quine |= tests->shown == Table::Shown::own_code;
  }
  if (!challenge.terms.endless) return challenge;
  if (challenge.is_from_a_contest())
    throw UserError("a contest's validator reads a whole output, so --endless can't be used");
  return challenge.tests && challenge.tests->is_sequence ? as_endless_sequence(challenge)
                                                         : challenge;
}

Challenge asking_for_code(Challenge challenge, const std::string& code) {
  if (challenge.checker) throw UserError("a quine has one right output, so it takes no checker");
  Tests tests = *challenge.tests;
  tests.cases[0].output = Value::of(tests.cases[0].output_text = code);
  challenge.tests = std::make_shared<Tests>(std::move(tests));
  challenge.cases[0].row = nullptr;
  Rules rules = *challenge.rules;
  rules.oracle = [code](const Input& /*input*/, Effort /*effort*/) {
    return Answer{code + "\n", "", Value::of(code)};
  };
  if (!challenge.is_comparison_named || rules.info.comparison == "exact") {
    rules.comparator = [code](const Input& /*input*/, const Oracle& /*oracle*/,
                              const CheckOptions& /*options*/) {
      return make_holding_checker(code.size(), [code](const Value& given, bool /*is_printed*/) {
        return check_of_quine(code, plain_text(given));
      });
    };
  }
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  challenge.alternatives.clear();
  return challenge;
}

}  // namespace golfjudge
