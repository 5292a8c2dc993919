#pragma once

// A spec's text as a tree. The grammar knows no type's name: every type is a call, and a call's
// arguments are fields. What they mean is for spec_reader.cpp to say.

#include <string_view>
#include <vector>

namespace golfjudge::typed {

struct Syntax {
  // clang-format off
  enum class Kind {
    field,       // [label] value [condition]
    label, condition, separator,
    range,       // low, high
    chain,       // operand, sign, operand...
    prefixed,    // sign..., operand
    indexed,     // operand, index...
    call,        // name, then fields and separators
    brackets,    // fields and separators
    sign, name, number, text,
  };
  // clang-format on

  Kind kind;
  std::size_t at;
  std::string_view source;
  std::vector<Syntax> children;
};

// The fields and the separators between them. Throws SpecFault.
std::vector<Syntax> parse_syntax(std::string_view text);

}  // namespace golfjudge::typed
