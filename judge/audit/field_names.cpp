#include "judge/audit/field_names.hpp"

#include "generators/core/case_tree.hpp"
#include "generators/typed/input_spec.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "reference/core/errors.hpp"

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

}  // namespace golfjudge
