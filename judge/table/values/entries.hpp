#pragma once

// A column's cells, each with the value that it is taken for so far.

#include "judge/table/values/column.hpp"

namespace golfjudge::pasted {

struct ColumnEntry : Parsed {
  bool is(Shape other) const { return shape == other; }
  void read_as(Parsed parsed) { static_cast<Parsed&>(*this) = std::move(parsed); }
  void read_as_written() { read_as({Shape::text, Value::of(std::string(text))}); }

  Cell text;
};

using ColumnEntries = std::vector<ColumnEntry>;

inline std::ptrdiff_t count_shape(const ColumnEntries& entries, Shape shape) {
  return std::ranges::count(entries, shape, &Parsed::shape);
}

// Reads each cell again in the light of the others: `()` is no list beside `(()`, and `0xFF` is a
// number where there are no other words.
void reread_among_others(ColumnEntries& entries, Doubts& doubts);

}  // namespace golfjudge::pasted
