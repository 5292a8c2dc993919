#include "generators/typed/editing/part_edits.hpp"

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/shapes.hpp"
#include "generators/typed/editing/following.hpp"

namespace golfjudge::typed {
namespace {

constexpr std::size_t longest_searched = 1000;
constexpr std::size_t most_spans = 2000;
constexpr std::size_t longest_fiddled = 24;

// Halves to sixteenths from anywhere, and then a binary search from each end.
std::vector<Span> bold_spans_in(std::size_t count) {
  constexpr std::size_t most_parts = 16;
  std::vector<Span> spans{{0, count}};
  for (std::size_t parts = 2; parts <= count; parts *= 2) {
    const std::size_t length = count / parts;
    spans.push_back({count - length, length});
    for (std::size_t i = 0; i < (parts <= most_parts ? parts - 1 : 1); ++i)
      spans.push_back({i * length, length});
  }
  return spans;
}

// Halves never line up with a pair of brackets, so a short list also loses every run of two or
// three.
std::vector<Span> spans_in(std::size_t count) {
  if (count > longest_searched) return bold_spans_in(count);
  std::vector<Span> spans = removal_spans(count);
  spans.resize(std::min(spans.size(), most_spans));
  for (std::size_t start = 0; count <= longest_fiddled && start < count; ++start) {
    for (const std::size_t length : {2, 3}) {
      if (start + length < count) spans.push_back({start, length});
    }
  }
  std::ranges::stable_sort(spans, std::greater(), &Span::length);
  return spans;
}

void remove_items(Datum& list, Span span) {
  if (span.start + span.length <= list.items.size())
    list.items = without(std::move(list.items), span);
}

// A number such as k in "the kth item" must follow its item.
void follow_removal(const Sites& sites, Span span, Datum& input) {
  for (const Site& site : sites.singles) {
    const bool may_be_place =
        site.type->kind == Type::Kind::integer && !site.is_label && !site.type->is_size &&
        (site.is_field || site.type->range.high.op != Expression::Op::constant);
    if (may_be_place && site.datum->number > span.start) site.in(input).number -= span.length;
  }
}

void add_removal(const SharedSites& sites, Span span, const std::function<void(Datum&)>& remove,
                 EditList& list) {
  list.add(remove, span.start);
  if (list.is_huge) return;
  list.add(
      [=](Datum& input) {
        follow_removal(*sites, span, input);
        remove(input);
      },
      span.start);
}

// Lowering a length takes the same items from all that it counts.
void lower_sizes(const SharedSites& sites, EditList& list) {
  list.start_pass();
  std::size_t index = 0;
  for (const Site& site : sites->singles) {
    if (!site.type->is_size || !list.is_near(++index)) continue;
    for (const Span span : spans_in(to_count(site.datum->number))) {
      list.move_to(index, span.length);
      add_removal(
          sites, span, [sites, &site, span](Datum& input) { site.in(input).number -= span.length; },
          list);
    }
  }
}

// Where one test leaves something behind for the next, their sizes must fall together.
void lower_sizes_together(const SharedSites& sites, EditList& list) {
  list.start_pass();
  std::map<std::size_t, std::vector<const Site*>> by_field;
  for (const Site& site : sites->singles) {
    if (site.type->is_size) by_field[site.type->at].push_back(&site);
  }
  std::size_t index = 0;
  for (const auto& [at, all] : by_field) {
    if (all.size() < 2) continue;
    const auto group = std::make_shared<const std::vector<const Site*>>(all);
    std::size_t least = SIZE_MAX;
    for (const Site* site : all) least = std::min(least, to_count(site->datum->number));
    ++index;
    for (const Span span : spans_in(least)) {
      list.move_to(index, span.length);
      add_removal(
          sites, span,
          [sites, group, span](Datum& input) {
            for (const Site* site : *group) site->in(input).number -= span.length;
          },
          list);
    }
  }
}

// Another alternative, or another match, may share no part with this one.
void replace_wholes(const SharedSites& sites, EditList& list) {
  constexpr std::size_t most_matches = 24;
  list.start_pass();
  std::size_t index = 0;
  for (const Site& site : sites->alternatives) {
    list.move_to(++index);
    for (std::size_t branch = 0; list.is_near(index) && branch < site.type->parts.size(); ++branch)
      list.add([sites, &site, branch](Datum& input) { site.in(input) = Datum::of({}, branch); });
  }
  for (const Site& site : sites->lists) {
    if (!site.type->pattern) continue;
    list.move_to(++index);
    for (std::size_t seed = 0; list.is_near(index) && seed < most_matches; ++seed) {
      list.add([sites, &site, seed](Datum& input) {
        const regular::Regex& regex = site.type->pattern->regex;
        Random random(seed);
        const std::string text =
            seed == 0 ? regex.shortest()
                      : regex.draw(random, site.datum->items.size() * (seed + 1) / most_matches);
        if (auto match = datum_of(*site.type, Value::of(text))) site.in(input) = std::move(*match);
      });
    }
  }
}

void shorten(const SharedSites& sites, const Site& site, std::size_t index, EditList& list) {
  const Type& type = *site.type;
  const auto& items = site.datum->items;
  if (type.range.is_fixed() && type.kind != Type::Kind::nested) return;
  for (const Span span : spans_in(type.has_edges() ? to_count(site.datum->number) : items.size())) {
    list.move_to(index, span.length);
    const auto remove = [sites, &site, span](Datum& input) {
      site.type->has_edges()
          ? remove_vertices(site.in(input), span, site.type->kind == Type::Kind::tree)
          : remove_items(site.in(input), span);
    };
    add_removal(sites, span, remove, list);
  }
}

// Lists as long as each other may be columns of one table, or a square's rows and the square.
void shorten_together(const SharedSites& sites, EditList& list) {
  list.start_pass();
  std::map<std::pair<std::size_t, const Type*>, std::vector<const Site*>> groups;
  for (const Site& site : sites->lists) {
    if (site.type->kind == Type::Kind::tree || site.type->kind == Type::Kind::nested) continue;
    groups[{site.datum->items.size(), nullptr}].push_back(&site);
    groups[{site.datum->items.size(), site.type}].push_back(&site);
  }
  std::size_t index = 0;
  for (const Site& site : sites->lists) {
    for (const Type* type : {static_cast<const Type*>(nullptr), site.type}) {
      const auto found = groups.extract({site.datum->items.size(), type});
      if (!found || (found.mapped().size() < 2 && site.type->kind != Type::Kind::graph) ||
          !list.is_near(++index))
        continue;
      const auto group = std::make_shared<std::vector<const Site*>>(found.mapped().rbegin(),
                                                                    found.mapped().rend());
      for (const Span span : spans_in(site.datum->items.size())) {
        list.move_to(index, span.length);
        list.add([sites, group, span](Datum& input) {
          for (const Site* one : *group) remove_items(one->in(input), span);
          let_sizes_follow(*sites->spec, input);
        });
      }
    }
  }
}

void merge_neighbours(const SharedSites& sites, const Site& site, EditList& list) {
  const Type& item = site.type->parts[0];
  for (std::size_t i = 0; i < site.datum->items.size(); ++i) {
    const Datum& one = site.datum->items[i];
    if (site.type->kind == Type::Kind::nested && one.is_branch && one.number > 0) {
      list.add([sites, &site, i](Datum& input) {
        auto& items = site.in(input).items;
        const Datum level = std::move(items[i]);
        items.insert(items.erase(items.begin() + i), level.items.begin(), level.items.end());
      });
    }
    if (i == 0 || site.type->kind != Type::Kind::list || item.kind > Type::Kind::real) continue;
    const Expression& length = site.type->range.low;
    list.add(
        [sites, &site, &length, i](Datum& input) {
          auto& items = site.in(input).items;
          items[i - 1].number += items[i].number;
          items.erase(items.begin() + i);
          // The nearest field before it that counts as many.
          const Site* count = nullptr;
          for (const Site& other : sites->singles) {
            if (other.type->is_size && other.path < site.path &&
                other.datum->number == items.size() + 1)
              count = &other;
          }
          if (count != nullptr && length.op != Expression::Op::constant) --count->in(input).number;
        },
        i);
  }
}

void reorder(const SharedSites& sites, const Site& site, EditList& list) {
  const auto edit = [&](const std::function<void(Datum&)>& change) {
    list.add([sites, &site, change](Datum& input) { change(site.in(input)); });
  };
  const std::size_t count = site.datum->items.size();
  if (site.type->has_edges()) edit(relabel_in_order);
  if (site.type->kind != Type::Kind::nested && site.type->parts[0].kind != Type::Kind::nested)
    edit([&site](Datum& whole) { sort_items(*site.type, whole.items); });
  if (count > longest_fiddled) return;
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) edit([i](Datum& whole) { std::swap(whole.items[i - 1], whole.items[i]); });
    if (site.type->has_edges())
      edit([i](Datum& graph) { std::ranges::reverse(graph.items[i].items); });
  }
  const std::size_t vertices =
      site.type->has_edges() ? std::min(to_count(site.datum->number), longest_fiddled) : 0;
  for (std::size_t nth = 0; nth < vertices * (vertices - 1) / 2; ++nth) {
    edit([pair = nth_edge(nth).items](Datum& graph) {
      for (Datum& edge : graph.items) {
        for (Datum& end : edge.items)
          end = end == pair[0] ? pair[1] : end == pair[1] ? pair[0] : end;
      }
    });
  }
}

}  // namespace

void add_part_edits(const SharedSites& sites, EditList& list) {
  const auto for_each_list = [&](const std::function<void(const Site&, std::size_t)>& add) {
    list.start_pass();
    for (std::size_t i = 0; i < sites->lists.size(); ++i) {
      list.move_to(i);
      if (list.is_near(i)) add(sites->lists[i], i);
    }
  };
  lower_sizes(sites, list);
  for_each_list([&](const Site& site, std::size_t index) { shorten(sites, site, index, list); });
  lower_sizes_together(sites, list);
  shorten_together(sites, list);
  replace_wholes(sites, list);
  for_each_list([&](const Site& site, std::size_t /*index*/) {
    if (site.datum->items.size() <= most_spans) merge_neighbours(sites, site, list);
  });
  for_each_list([&](const Site& site, std::size_t /*index*/) { reorder(sites, site, list); });
}

}  // namespace golfjudge::typed
