#pragma once

// Whole lists with a pattern. Each is filled from one seed: drawing every item through RapidCheck
// is some fifty times slower.

#include "generators/typed/leanings.hpp"

namespace golfjudge::typed {

// Single values of the list's item type. Absent if there are too few for a distinct list. Past
// `most_drawn`, they are copies of earlier ones.
std::optional<std::vector<Datum>> draw_items(const Type& list, const Interval& allowed,
                                             std::size_t length, const Earlier& earlier,
                                             Random& random, std::size_t most_drawn = SIZE_MAX);
// Sorts, reverses, mirrors or repeats them, as the list's type allows, or leaves them be.
void arrange(const Type& list, std::vector<Datum>& items, Random& random);
// Cuts items into rows, which may then be made symmetric or alike.
std::vector<Datum> into_rows(std::vector<Datum> items, std::size_t rows, const Interval& allowed,
                             Random& random);
std::vector<Datum> random_permutation(std::size_t length, Random& random);
// Puts the items, in their order, into a ragged list.
Datum nest(std::vector<Datum> items, std::size_t depth, Random& random);

}  // namespace golfjudge::typed
