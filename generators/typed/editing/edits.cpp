#include "generators/typed/editing/edits.hpp"

#include "generators/typed/editing/number_edits.hpp"
#include "generators/typed/editing/part_edits.hpp"

namespace golfjudge::typed {
namespace {

std::size_t values_in(const Datum& datum) {
  std::size_t values = 1;
  for (const Datum& item : datum.items) values += values_in(item);
  return values;
}

struct Measure {
  explicit Measure(Binding input) { add(input); }

  void add(Binding bound) {
    const Integer& number = bound.datum->number;
    if (bound.type->kind == Type::Kind::real)
      decimals += bits_of(real_unit / last_place_of(number));
    total += ranks.emplace_back(2 * abs(number) - (number > 0 ? 1 : 0));
    for (std::size_t i = 0; i < bound.datum->items.size(); ++i) add(bound.item(i));
  }

  std::size_t decimals = 0;
  Integer total;
  std::vector<Integer> ranks;
};

}  // namespace

std::vector<Edit> edits_of(Binding input, const Bookmark& last) {
  const auto sites = std::make_shared<const Sites>(input);
  EditList list{last, sites->is_huge()};
  add_part_edits(sites, list);
  add_number_edits(sites, list);
  const auto is_done = [&](const Edit& edit) { return edit.bookmark.place < last.place; };
  std::ranges::rotate(list.edits, std::ranges::find_if_not(list.edits, is_done));
  return std::move(list.edits);
}

bool is_simpler(Binding one, Binding other) {
  const std::size_t values = values_in(*one.datum);
  if (const std::size_t others = values_in(*other.datum); values != others) return values < others;
  const Measure mine(one);
  const Measure theirs(other);
  return std::tie(mine.decimals, mine.total, mine.ranks) <
         std::tie(theirs.decimals, theirs.total, theirs.ranks);
}

}  // namespace golfjudge::typed
