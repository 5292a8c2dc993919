#include "judge/audit/field_names.hpp"

#include "generators/core/case_tree.hpp"
#include "generators/guided/guided_generator.hpp"
#include "generators/typed/input_spec.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

InputPtr parsed_if_it_fits(const InputSpec& spec, const Input& input) try {
  return spec.parse(input.text());
} catch (const InputError&) {
  return nullptr;
}

// A table need not list the lengths that a spec has to name.
InputPtr renamed_like(const Fields& model, const Input& input) {
  Fields fields = input.fields({});
  const Fields names = model.size() == fields.size() ? model : without_sizes(model);
  if (names.size() != fields.size()) return nullptr;
  for (std::size_t at = 0; at < fields.size(); ++at) fields[at].name = names[at].name;
  return listed_input(input.text(), std::move(fields));
}

Fields smallest_fields_of(const InputSpec& spec) {
  const Generator generator = spec.generator();
  return CaseTree::generate(generator, generator.families.at(0), 1, 0).input()->fields({});
}

}  // namespace

void name_fields(const Challenge& challenge, Corpus& corpus) {
  if (!challenge.input_spec || challenge.is_modelled) return;
  const InputSpec spec(*challenge.input_spec);
  const auto& tests = challenge.tests;
  const bool has_nameless_values = tests && !tests->is_raw && tests->field_names.empty();
  const Fields model = has_nameless_values ? smallest_fields_of(spec) : Fields();
  for (Specimens* specimens : {&corpus.old, &corpus.found}) {
    for (Specimen& one : *specimens) {
      if (has_nameless_values) {
        one.named = renamed_like(model, *one.input);
      } else if (one.input->fields({}).empty()) {
        one.named = parsed_if_it_fits(spec, *one.input);
      }
    }
  }
}

std::optional<std::string> note_on_misfits(const Audit& found) {
  const Challenge& challenge = found.challenge;
  if (!challenge.input_spec || challenge.is_modelled) return std::nullopt;
  const InputSpec spec(*challenge.input_spec);
  const bool are_values = challenge.tests && !challenge.tests->is_raw;
  Words names;
  for (const Case& test : found.old_cases) {
    if (are_values ? !input_with(spec, test.input->fields({}))
                   : !parsed_if_it_fits(spec, *test.input))
      names.push_back(test.name);
  }
  if (names.empty()) return std::nullopt;
  return "the spec does not allow the input of " + names[0] +
         (names.size() > 1 ? " and " + count_of(std::ssize(names) - 1, "other case") : "") +
         ", so either it or the tests are wrong, and the gaps may be too";
}

}  // namespace golfjudge
