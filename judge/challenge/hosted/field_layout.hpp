#pragma once

#include "judge/base/settings.hpp"
#include "reference/core/fields.hpp"

namespace golfjudge {

// Names the parts of a host's input, from `fields = ["n:number", "grid:lines"]`, so that functions
// can take them as arguments.
class FieldLayout {
 public:
  FieldLayout() = default;
  explicit FieldLayout(const Settings& file);

  // Throws JudgeError if the input doesn't have those parts.
  Fields split(std::string_view text) const;

 private:
  std::vector<std::pair<std::string, std::string>> names_and_kinds_;
};

}  // namespace golfjudge
