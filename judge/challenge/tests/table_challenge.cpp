#include "judge/challenge/tests/table_challenge.hpp"

#include "judge/challenge/compare/comparing.hpp"
#include "judge/challenge/compare/sequence.hpp"
#include "judge/challenge/tests/table_spelling.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

class TableInput final : public Input {
 public:
  TableInput(std::string text, Fields fields)
      : text_(std::move(text)), fields_(std::move(fields)) {}

  std::string text() const override { return text_; }
  Fields fields(const Styles& /*styles*/) const override { return fields_; }

 private:
  std::string text_;
  Fields fields_;
};

// Its text is an empty line, as every stored input ends one.
class NoInput final : public Input {
 public:
  std::string text() const override { return "\n"; }
  std::string styled_text(const Styles& /*styles*/) const override { return ""; }
  Fields fields(const Styles& /*styles*/) const override { return {}; }
};

Answer answer_of(const TableCase& test, bool is_raw) {
  if (is_raw) return {tidy_lines(test.output_text)};
  const bool keeps_its_spelling = !test.output.is_string() && test.other_outputs.empty();
  const std::string text = keeps_its_spelling && !test.output_text.empty() ? test.output_text
                           : test.output.is_string()                       ? test.output.text
                                                     : print_literal(test.output);
  Answer answer{text + "\n", "", test.output, test.other_outputs};
  // Among lists with no brackets, one item is written just as the item itself would be.
  if (test.output.is_list() && test.output.items.size() == 1 &&
      read_literal(test.output_text) == test.output.items[0])
    answer.others.push_back(test.output.items[0]);
  return answer;
}

std::optional<std::vector<Value>> values_if_any(const Table& table, std::string_view text) {
  try {
    return values_like_those_of(table, text);
  } catch (const UserError&) {
    return std::nullopt;
  }
}

// Inputs and answers may still come from a spec and another entry.
Challenge problem_without_samples(const ProblemTerms& terms, const RulesInfo& info) {
  Challenge challenge = blank_challenge();
  Rules rules = *challenge.rules;
  std::tie(rules.info.id, rules.info.title, rules.info.limits) =
      std::tie(info.id, info.title, info.limits);
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  challenge.problem = terms;
  challenge.policy = &contest_policy;
  challenge.is_policy_named = true;
  return challenge;
}

}  // namespace

void take_limits(const ProblemTerms& terms, DefaultLimits& limits) {
  limits.seconds = terms.seconds.value_or(limits.seconds);
  limits.memory_mib = terms.memory_mib.value_or(limits.memory_mib);
}

InputPtr listed_input(std::string text, Fields fields) {
  return std::make_shared<TableInput>(std::move(text), std::move(fields));
}

Challenge table_challenge(Tests tests, RulesInfo info, const std::optional<std::string>& compare) {
  if (tests.problem) {
    take_limits(*tests.problem, info.limits);
    if (tests.cases.empty()) return problem_without_samples(*tests.problem, info);
    append(tests.warnings, tests.problem->cautions());
  }
  struct Known {
    InputPtr input;
    Answer answer;
  };
  const auto by_text = std::make_shared<std::map<std::string, Known>>();
  const Words names =
      usable_field_names(tests.field_names, tests.is_raw ? 0 : tests.cases[0].input.size());
  Challenge challenge{.generator = no_generator(), .problem = tests.problem};
  if (tests.form == TestsForm::problem) challenge.policy = &contest_policy;
  std::set<std::pair<std::string, std::string>> repeats;  // inputs, and their further answers
  for (const TableCase& test : tests.cases) {
    Fields fields;
    for (const std::string& name : names) fields.push_back({name, test.input.at(fields.size())});
    std::string text = test.input_text + "\n";
    // "1" and 1 may have been written alike but for their quotes.
    const auto earlier = by_text->find(text);
    const auto is_same = [](const Field& one, const Field& other) {
      return one.value == other.value;
    };
    if (earlier != by_text->end() &&
        !std::ranges::equal(earlier->second.input->fields({}), fields, is_same))
      text = print_literal(Value::list(test.input)) + "\n";
    const InputPtr input = !tests.is_raw && names.empty() ? std::make_shared<NoInput>()
                                                          : listed_input(text, std::move(fields));
    const auto [known, is_new] = by_text->try_emplace(text, input, answer_of(test, tests.is_raw));
    if (tests.shown == Table::Shown::nothing) known->second.answer = {"", "only a checker knows"};
    const std::string& name = tests.names[challenge.cases.size()];
    if (const std::string answer = is_new ? "" : answer_of(test, tests.is_raw).text;
        !is_new && answer != known->second.answer.text && repeats.emplace(text, answer).second) {
      known->second.answer.others.push_back(test.output);
      if (repeats.size() == 1)
        tests.warnings.push_back(
            name + " has the input of an earlier case with another answer, so each is allowed");
    }
    challenge.cases.push_back({name, known->second.input});
  }

  info.takes_any_format = !tests.is_raw;
  Rules rules{std::move(info)};
  challenge.tests = std::make_shared<Tests>(std::move(tests));
  for (std::size_t at = 0; at < challenge.cases.size() && !challenge.tests->is_confirmed; ++at)
    challenge.cases[at].row = &challenge.tests->cases[at];
  rules.parse = [by_text, table = challenge.tests](std::string_view text) {
    const auto known =
        by_text->find(std::string(text.substr(0, text.find_last_not_of('\n') + 1)) + "\n");
    if (known != by_text->end()) return known->second.input;
    const auto values = table->is_raw ? std::nullopt : values_if_any(*table, text);
    for (const auto& [written, other] : *by_text) {
      if (values == values_of(other.input->fields({}))) return other.input;
    }
    throw InputError(1, 0, "this input is not one of the tests, so its answer is not known");
  };
  rules.oracle = [by_text](const Input& input, Effort /*effort*/) {
    const auto known = by_text->find(input.text());
    return known != by_text->end() ? known->second.answer
                                   : Answer{"", "it is not one of the tests"};
  };
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  if (challenge.tests->is_sequence || is_numbered(challenge)) number_the_terms(challenge);
  return compared_by(challenge, compare ? compare : challenge.tests->compare);
}

}  // namespace golfjudge
