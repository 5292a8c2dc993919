#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

Value value_of(Binding bound);
// Whether a single value that the type can't hold is refused, or replaced by one like it.
enum class Match { exact, nearest };
// Absent if the value has another shape. It may still be out of range.
std::optional<Datum> datum_of(const Type& type, const Value& value, Match match = Match::exact);
// The largest vertex that the edges name, and for a tree one more than they are.
Integer vertices_shown(const Type& type, const std::vector<Datum>& edges);

// The order of sorted(...).
using ChoiceKey = std::pair<std::optional<Integer>, std::string>;
ChoiceKey key_of(const Value& choice);
bool precedes(Binding one, Binding other);
void sort_items(const Type& list, std::vector<Datum>& items);
// Any fixed order, for sets.
struct DatumOrder {
  bool operator()(const Datum& one, const Datum& other) const;
};

Datum edge_between(std::size_t from, std::size_t to);
// Numbers them 1, 2, 3... in their order, and equal ones by their places.
void replace_by_ranks(std::vector<Datum>& items);

}  // namespace golfjudge::typed
