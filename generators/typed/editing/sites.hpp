#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// A part of an input, as it can be found again in a copy.
struct Site {
  Datum& in(Datum& input) const {
    Datum* part = &input;
    for (const std::size_t step : path) part = &part->items[step];
    return *part;
  }

  const Type* type;
  const Datum* datum;
  std::vector<std::size_t> path;
  bool is_label = false;  // a vertex, or an item of a permutation
  bool is_field = false;
};

struct Sites {
  explicit Sites(Binding input) : spec(input.type) { add({input.type, input.datum}); }

  // It then gets only the edits that change much of it, as each try is slow.
  bool is_huge() const { return singles.size() > 3000; }

  const Type* spec;
  std::vector<Site> alternatives;
  std::vector<Site> singles;
  std::vector<Site> lists;

 private:
  void add(const Site& site) {
    const bool is_record = site.type->kind == Type::Kind::record;
    if (site.type->kind == Type::Kind::alternatives) {
      alternatives.push_back(site);
    } else if (!is_record) {
      (site.type->is_single() ? singles : lists).push_back(site);
    }
    for (std::size_t i = 0; i < site.datum->items.size(); ++i) {
      const Binding item = Binding{site.type, site.datum}.item(i);
      Site inner{item.type, item.datum, site.path,
                 site.is_label || site.type->kind >= Type::Kind::permutation, is_record};
      inner.path.push_back(i);
      add(inner);
    }
  }
};

}  // namespace golfjudge::typed
