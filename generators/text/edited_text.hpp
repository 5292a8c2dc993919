#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "generators/core/shrinking.hpp"

namespace golfjudge {

// Most edits are never tried, so each is made only when it is called.
using TextEdit = std::function<std::string()>;
using SharedText = std::shared_ptr<const std::string>;

struct Replacement {
  Span span;
  std::string text;
};

// They may come in any order. Only removals may overlap.
std::string with_replacements(std::string_view text, std::vector<Replacement> replacements);
std::vector<Span> digit_runs(std::string_view text);

}  // namespace golfjudge
