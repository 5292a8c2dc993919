#pragma once

// Outputs of which only the start is known.

#include <memory>

#include "reference/core/check.hpp"

namespace golfjudge {

// The kind of mistake of an endless output that starts right and goes on, but then ends.
constexpr std::string_view stops_later = "stops";

struct KnownStart {
  std::string text;
  std::string comparison;  // by its name
  bool must_go_on = false;
};

// `of_whole` would check that text as all of an output, and is given the part that stands for it.
std::unique_ptr<Checker> make_start_checker(KnownStart start, std::unique_ptr<Checker> of_whole);

}  // namespace golfjudge
