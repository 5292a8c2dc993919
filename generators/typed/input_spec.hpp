#pragma once

#include "generators/core/generator.hpp"

namespace golfjudge {

// Inputs described in one line; docs/inputs.md has the grammar. Safe to share between threads.
class InputSpec {
 public:
  // Throws UserError, with a caret under the mistake, also if it allows no input or a huge one.
  explicit InputSpec(std::string_view text);

  Generator generator() const;
  // From the spec's own layout. Throws InputError.
  InputPtr parse(std::string_view text) const;
  // Throws UserError.
  InputPtr input_of(const std::vector<Value>& values) const;
  // Why the spec does not allow these values of its fields, if it does not.
  std::optional<std::string> objection_to(const std::vector<Value>& values) const;
  // Mends the fields' values after any edit, or gives null. A size follows the first list that uses
  // it, later lists are cut or padded, and single values are moved into their ranges.
  InputPtr nearest_to(const std::vector<Value>& values) const;
  // Throws UserError if two inputs may be written alike, and so can't be stored as text.
  void require_readable() const;

  struct Parts;

 private:
  std::shared_ptr<const Parts> parts_;
};

}  // namespace golfjudge
