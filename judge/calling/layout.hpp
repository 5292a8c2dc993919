#pragma once

#include <variant>

#include "judge/entry/language/language.hpp"
#include "reference/core/fields.hpp"

namespace golfjudge {

// Where a field goes in a layout, and in what shape.
struct Place {
  std::string field;
  std::string shape;                  // empty for the value as it is
  bool json = false;                  // as a string that holds its JSON
  bool spread = false;                // each item is an argument of its own
  bool changed = false;               // the answer is left in this argument
  bool literal = false;               // in text, as the entry's language writes it
  std::optional<std::string> joiner;  // makes one string of a list

  bool is_reshaped() const { return !shape.empty() || json || joiner; }
};

// Fixed text with places for fields. Filling happens once, so a case's data is never read as a
// template. The fillers throw UserError for an unknown field.
class Layout {
 public:
  // A template holds {field} and {field:shape}; any other brace is plain text. Throws UserError for
  // an unknown shape.
  explicit Layout(std::string written);

  const std::string& written() const { return written_; }
  std::vector<Place> places() const;

  // Each field becomes a literal, on one line.
  std::string as_call(const Fields& fields, const FunctionSupport& language) const;
  // Each field becomes plain text, and \n, \t and \\ are escapes.
  std::string as_text(const Fields& fields, const Literals& literals = {}) const;
  // Split as by a shell first. An argument that is one `spread` field becomes one for each item.
  Words as_arguments(const Fields& fields, const Literals& literals = {}) const;

 private:
  std::string written_;
  std::vector<std::variant<std::string, Place>> pieces_;
};

// The field's value in the place's shape.
Value value_at(const Place& place, const Fields& fields);

}  // namespace golfjudge
