#pragma once

// The marks that stand between an input and its answer, and cutting a line at one.

#include <span>

#include "judge/table/text/text.hpp"

namespace golfjudge::pasted {

struct Separator {
  enum class Kind : std::uint8_t {
    arrow,    // never means anything else, so a case may spread around it over several lines
    sign,     // also turns up in prose and in values
    columns,  // repeats along a row
  };

  bool is_arrow() const { return kind == Kind::arrow; }
  bool is_sign() const { return kind == Kind::sign; }
  bool is_columns() const { return kind == Kind::columns; }
  bool is_bar() const { return is_listed(name, "bars | │ ║ ┃"); }
  bool is_spaces() const { return name == "space" || name == "spaces"; }

  std::string_view name;  // for --separator: the mark itself, unless that is white space
  Kind kind = Kind::sign;
  double trust = 1;  // how seldom it is there by chance; 1 if the user named it
};

// The most trusted first.
std::span<const Separator> usual_separators();
Separator separator_named(std::string_view name);

// The trimmed cells, which are views of `text`: just one if the separator is not there.
Parts cut(const Text& text, const Separator& separator);

}  // namespace golfjudge::pasted
