#pragma once

// Mathematics in Markdown: $x$, $$x$$, and Stack Exchange's \$x\$.

#include <optional>
#include <string>
#include <string_view>

namespace golfjudge {

struct Formula {
  std::string_view written;
  std::string latex;  // empty if it could do more than typeset mathematics
};

// The one that `text` starts with.
std::optional<Formula> formula_at(std::string_view text);

}  // namespace golfjudge
