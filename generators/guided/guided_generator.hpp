#pragma once

#include "generators/typed/input_spec.hpp"

namespace golfjudge {

// The spec's generator, which can also edit. `seeds` are inputs of that spec.
Generator guided_by(const InputSpec& spec, std::vector<InputPtr> seeds);

// The spec's input with just these values, which may lack the fields that only give a length. Null
// if there is none.
InputPtr input_with(const InputSpec& spec, const Fields& values);

// What refuses illegal inputs. The more that does, the less need be guessed.
enum class Guard {
  none,
  values,  // so the rules that the tests seem to keep to may be broken
  types,   // so whole numbers may become fractions too
};

// As far as the assertions in an entry's code show.
Guard guard_in(std::string_view code);

// All that is known of a table's inputs.
struct ModelledInputs {
  std::vector<Fields> examples;
  // Both may be absent. The first has inputs like the examples. The second has only the rules that
  // they seem to keep to, such as rows of one length.
  std::optional<InputSpec> alike;
  std::optional<InputSpec> rules;
  Guard guard = Guard::none;
};

// Its families keep to inputs like the examples, and its edits widen by stages.
Generator modelled_on(const ModelledInputs& given);

}  // namespace golfjudge
