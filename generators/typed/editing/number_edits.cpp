#include "generators/typed/editing/number_edits.hpp"

#include <set>

#include "generators/core/shrinking.hpp"

namespace golfjudge::typed {
namespace {

using Group = std::vector<const Site*>;

constexpr std::size_t most_paired = 12;

// Moves a number towards zero, by `move`, in a binary search. A failure need not hold
// for every larger number, so small numbers and whole digits are tried too.
void lower(const Site& site, const std::function<void(Datum&, const Integer& lower)>& move,
           EditList& list) {
  const Integer& number = site.datum->number;
  const Integer step = site.type->kind == Type::Kind::real ? last_place_of(number) : 1;
  const Integer magnitude = abs(number) / step;
  const bool goes_on = list.next.place == list.last.place && list.last.harmless > 0;
  std::set<Integer> tried;
  const auto offer = [&](const Integer& lower) {
    if (lower < 0 || lower >= magnitude || !tried.insert(lower).second) return;
    list.add(
        [move, lower = (number < 0 ? -lower : lower) * step](Datum& input) { move(input, lower); });
  };
  const auto search_from = [&](const Integer& harmless) {
    list.next.harmless = harmless;
    for (Integer gap = (magnitude - harmless) / 2; gap > 0; gap /= 2) {
      offer(magnitude - gap);
      list.next.harmless = magnitude - gap;
    }
    list.next.harmless = 0;
  };
  if (goes_on) search_from(list.last.harmless);
  if (number < 0) list.add([move, number](Datum& input) { move(input, -number); });
  for (const int small : {0, 1, 2, 3}) offer(small);
  // The least number with each count of digits.
  for (Integer place = 10; place < magnitude && bits_of(place) < 70; place *= 10) offer(place);
  if (step < real_unit && site.type->kind == Type::Kind::real) {
    for (Integer place = real_unit / step; place > 1; place /= 10) offer(magnitude / place * place);
  }
  for (std::size_t bits = bits_of(magnitude) / 2; bits > 2; bits /= 2) offer(magnitude >> bits);
  for (const int divisor : {10, 3, 2}) offer(magnitude / divisor);
  search_from(magnitude / 2);
  for (const int less : {1, 2, 3, 10}) offer(magnitude - less);
  for (Integer place = 10; place < magnitude && bits_of(place) < 70; place *= 10) {
    offer(magnitude % place);
    offer(magnitude - place);
    offer(magnitude / (10 * place) * place + magnitude % place);
  }
}

// The others move as far as the first: the same way, or with -1 the opposite way.
void lower_together(const SharedSites& sites, const Group& group, EditList& list,
                    int direction = 1) {
  const auto shared = std::make_shared<const Group>(group);
  lower(
      *group[0],
      [sites, shared, direction](Datum& input, const Integer& lower) {
        const Integer change = lower - shared->front()->datum->number;
        for (const Site* site : *shared)
          site->in(input).number += site == shared->front() ? change : direction * change;
      },
      list);
}

void clear_runs(const SharedSites& sites, const Group& free, EditList& list) {
  const std::size_t most_runs = list.is_huge ? 15 : 500;
  const auto shared = std::make_shared<const Group>(free);
  list.start_pass();
  std::vector<Span> spans = removal_spans(free.size());
  spans.resize(std::min(spans.size(), most_runs));
  for (const Span span : spans) {
    if (span.length < 2) break;
    list.move_to(0, span.length);
    list.add([sites, shared, span](Datum& input) {
      for (std::size_t i = 0; i < span.length; ++i) (*shared)[span.start + i]->in(input).number = 0;
    });
  }
}

// Often only the numbers' order matters.
void keep_only_order(const SharedSites& sites, const Group& numbers, EditList& list) {
  list.start_pass();
  for (const int first : {0, 1, -1}) {
    list.add([sites, numbers, first](Datum& input) {
      std::map<Integer, Integer> ranks;
      for (const Site* site : numbers) ranks[site->datum->number];
      Integer next = first;
      for (auto& [number, rank] : ranks) rank = next++;
      for (const Site* site : numbers) site->in(input).number = ranks[site->datum->number];
    });
  }
}

}  // namespace

void add_number_edits(const SharedSites& sites, EditList& list) {
  Group free;
  Group numbers;
  std::map<std::pair<Type::Kind, Integer>, Group> equals;
  for (const Site& site : sites->singles) {
    if (site.type->is_size || site.is_label) continue;
    free.push_back(&site);
    if (site.type->kind == Type::Kind::integer) numbers.push_back(&site);
    if (!list.is_huge) equals[{site.type->kind, site.datum->number}].push_back(&site);
  }
  const auto pass = [&](std::size_t count, const std::function<void(std::size_t)>& add) {
    list.start_pass();
    for (std::size_t i = 0; i < count; ++i) {
      list.move_to(i);
      if (list.is_near(i)) add(i);
    }
  };
  clear_runs(sites, free, list);
  keep_only_order(sites, numbers, list);
  if (list.is_huge) {
    std::erase_if(free, [](const Site* site) { return site->path.size() > 1; });
    pass(free.size(), [&](std::size_t i) { lower_together(sites, {free[i]}, list); });
    return;
  }
  pass(free.size(), [&](std::size_t i) {
    const Group& alike = equals[{free[i]->type->kind, free[i]->datum->number}];
    if (alike.size() > 1 && alike[0] == free[i]) lower_together(sites, alike, list);
  });
  const std::size_t paired = free.size() <= most_paired ? free.size() : 0;
  const auto pairs = [&](int direction) {
    pass(paired * paired, [&](std::size_t i) {
      const Site* one = free[i / paired];
      const Site* other = free[i % paired];
      if (i / paired < i % paired && one->type->kind == other->type->kind &&
          other->datum->number != 0)
        lower_together(sites, {one, other}, list, direction);
    });
  };
  pass(free.size() > 2 ? 1 : 0, [&](std::size_t /*i*/) { lower_together(sites, free, list); });
  pass(sites->singles.size(), [&](std::size_t i) {
    if (!sites->singles[i].type->is_size) lower_together(sites, {&sites->singles[i]}, list);
  });
  pairs(1);
  pairs(-1);
}

}  // namespace golfjudge::typed
