#pragma once

#include <map>

#include "judge/app/request.hpp"

namespace golfjudge {

// What the page sends: one JSON object of texts. None of them can name a file or an interpreter.
class Form {
 public:
  // Throws UserError.
  explicit Form(std::string_view json);

  const std::string& text(const std::string& field) const { return fields_.at(field); }
  // Absent if it is blank.
  std::optional<std::string> given(const std::string& field) const;

  // `settings` with the challenge that was chosen or pasted, if any. Throws UserError.
  Request request(Request settings) const;
  EntrySource entry() const;
  std::optional<EntrySource> second_version() const;

 private:
  std::map<std::string, std::string> fields_;
};

}  // namespace golfjudge
