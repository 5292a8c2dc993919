#include "generators/typed/drawing/drawing.hpp"

#include <array>
#include <map>
#include <set>

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/purses.hpp"
#include "generators/typed/drawing/shapes.hpp"
#include "generators/typed/drawing/steering.hpp"
#include "generators/typed/evaluation.hpp"
#include "generators/typed/patterns.hpp"
#include "generators/typed/reading/extent.hpp"
#include "generators/typed/rounds.hpp"

namespace golfjudge::typed {
namespace {

using Drawn = std::optional<Datum>;

class Drawer {
 public:
  Drawer(Lengths lengths, Random& random) : lengths_(lengths), random_(random) {}

  Drawn part(const Type& type) {
    if (!affords(1)) return std::nullopt;
    if (type.is_single()) return single(type);
    if (type.kind == Type::Kind::record) return record(type);
    if (type.kind == Type::Kind::alternatives) return alternative(type);
    const bool is_nested = type.kind == Type::Kind::nested;
    Interval sizes = is_nested ? Interval{0, most_nested_items} : sizes_of(type, scope_);
    if (type.is_distinct && type.parts[0].is_single()) {
      const Interval values = interval_of(type.parts[0].range, scope_);
      sizes.high = std::min(sizes.high, std::max(values.high - values.low + 1, Integer(0)));
    }
    if (sizes.is_empty()) return std::nullopt;
    sizes = within_budgets(type, sizes);
    Integer size = size_in(type, sizes);
    if (!is_full() && !earlier_.lists.empty() && random_.percent(25))
      size =
          sizes.nearest(std::min(random_.pick(earlier_.lists).datum->items.size(), lengths_.reach));
    Drawn flat = sized(type, to_count(size));
    if (!flat || !is_nested) return flat;
    return nest(std::move(flat->items), to_count(type.range.high.number), random_);
  }

 private:
  // How a field tends in all its rounds, so that they are alike more often than by chance.
  struct Habit {
    std::optional<Lean> lean;
    Fill fill;
  };
  struct Progress {
    std::size_t index = 0;
    std::size_t count = 1;
  };

  bool is_full() const { return lengths_.fill && !is_retry_; }

  // Bounds the time and memory of one draw, whatever the spec.
  bool affords(std::size_t values) { return (work_ += values) <= 3 * most_values_at_all; }

  const Habit& habit_of(const Type& type) {
    if (const auto found = habits_.find(&type); found != habits_.end()) return found->second;
    Habit habit{std::nullopt, Fill::any(random_)};
    if (random_.percent(40)) habit.lean = any_lean(random_);
    const bool is_greatest = lengths_.fill && lengths_.fill->kind == Fill::Kind::greatest;
    if (lengths_.fill && random_.percent(is_greatest ? 100 : 65))
      habit.fill.kind = lengths_.fill->kind;
    // An interval is widest when it starts low.
    if (type.is_floor && random_.percent(40)) habit.fill.kind = Fill::Kind::least;
    return habits_[&type] = habit;
  }

  Interval within_budgets(const Type& field, Interval allowed) {
    for (const Purse& purse : purses_) {
      const bool leaves_room = !purse.must_be_spent && random_.percent(50);
      const Integer most = purse.affordable(field, allowed, scope_, leaves_room);
      if (purse.must_be_spent && most < allowed.high) allowed.low = most;
      allowed.high = most;
    }
    return allowed;
  }

  Integer size_in(const Type& type, Interval allowed) {
    if (allowed.low == allowed.high) return allowed.low;
    if (type.filling_counts) allowed.high = allowed.nearest(type.filling_counts->high);
    if (!is_full()) return draw_size(allowed, lengths_.reach, lengths_.is_stretched, random_);
    allowed.high = std::min(allowed.high, std::max(allowed.low, Integer(0)) + lengths_.reach);
    if (!type.filling_counts || random_.percent(25)) return allowed.high;
    const int parts = random_.pick(std::array{1, 1, 1, 1, 2, 30});
    return allowed.nearest(type.filling_counts->low * parts);
  }

  Drawn single(const Type& type) {
    Interval allowed = interval_of(type.range, scope_);
    if (allowed.is_empty()) return std::nullopt;
    allowed = within_budgets(type, allowed);
    if (type.is_size) {
      const Integer size = size_in(type, allowed);
      const bool repeats = !is_full() && !earlier_.numbers.empty() && random_.percent(15);
      return Datum{repeats ? allowed.nearest(std::min(size, random_.pick(earlier_.numbers)))
                           : size};
    }
    const Habit& habit = habit_of(type);
    if (is_full() && type.kind != Type::Kind::real) {
      const Progress at = progress_.count > 1 ? progress_ : Progress{1, 2};
      return Datum{habit.fill.value_at(at.index, at.count, allowed, random_)};
    }
    const bool keeps_habit = habit.lean && !is_retry_ && random_.percent(90);
    const Lean lean = keeps_habit ? *habit.lean : any_lean(random_);
    return Datum{draw_single(type, allowed, lean, earlier_, random_)};
  }

  Drawn alternative(const Type& type) {
    const std::size_t count = type.parts.size();
    const Habit& habit = habit_of(type);
    const bool has_phases = habit.fill.kind == Fill::Kind::ascending;
    std::size_t branch = random_.below(count);
    if (habit.lean && random_.percent(60)) branch = habit.fill.salt % count;
    if (has_phases && progress_.count > 1) branch = count * progress_.index / progress_.count;
    for (std::size_t left = count; left > 0; --left, branch = (branch + 1) % count) {
      Drawn chosen = part(type.parts[branch]);
      if (!chosen) continue;
      Datum made = Datum::of({}, branch);
      made.items.push_back(std::move(*chosen));
      return made;
    }
    return std::nullopt;
  }

  Drawn record(const Type& type) {
    constexpr int most_tries = 200;
    const bool is_whole = work_ == 1;
    const std::size_t most_work = work_ + (is_whole ? 50'000 : 2000);
    const std::vector<Purse> purses = purses_;
    const bool was_retry = is_retry_;
    Drawn made;
    for (int tries = 0; !made && tries < most_tries; ++tries) {
      if (work_ > most_work && (!is_whole || tries > 3)) break;
      if (is_whole) habits_.clear();
      is_retry_ = was_retry || tries > (is_whole ? 1 : 0);
      purses_ = purses;
      const std::size_t outer = scope_.size();
      const Marks marks = mark_earlier();
      made = fields(type);
      scope_.resize(outer);
      forget_since(marks);
    }
    is_retry_ = was_retry;
    return made;
  }

  Drawn fields(const Type& record) {
    Datum made = Datum::of({});
    made.items.reserve(record.parts.size());  // `scope_` points into it
    for (const Type& field : record.parts) {
      for (const Budget& budget : field.budgets)
        purses_.push_back({&budget, evaluate(budget.limit, scope_).value_or(0), budget.is_exact});
      Drawn drawn = part(field);
      purses_.resize(purses_.size() - field.budgets.size());
      if (!drawn) return std::nullopt;
      Datum& datum = made.items.emplace_back(std::move(*drawn));
      scope_.push_back({&field, &datum});
      if (!steer_to_condition(datum, scope_, random_)) return std::nullopt;
      earlier_.remember(field, datum);
    }
    for (Purse& purse : purses_) {
      if (purse.budget->round_at == record.at) purse.pay(scope_);
    }
    return made;
  }

  using Marks = std::pair<std::size_t, std::size_t>;
  Marks mark_earlier() const { return {earlier_.numbers.size(), earlier_.lists.size()}; }
  void forget_since(Marks marks) {
    earlier_.numbers.resize(marks.first);
    earlier_.lists.resize(marks.second);
  }

  Drawn sized(const Type& type, std::size_t size) {
    if (!affords(size)) return std::nullopt;
    if (type.pattern) return matching(type, size);
    if (type.is_rectangular) return rectangle(type, size);
    if (type.kind == Type::Kind::tree)
      return Datum::of(random_tree(size, is_full(), random_), size);
    if (type.kind == Type::Kind::graph) return graph(type, size);
    if (type.kind == Type::Kind::permutation) {
      return Datum::of(is_full() ? habit_of(type).fill.items(size, {1, size}, true, random_)
                                 : random_permutation(size, random_));
    }
    if (!type.parts[0].is_single())
      return repeated(type, size, [&] { return part(type.parts[0]); });
    auto items = singles(type, size);
    return items ? Drawn(Datum::of(std::move(*items))) : std::nullopt;
  }

  std::optional<std::vector<Datum>> singles(const Type& list, std::size_t count) {
    const Type& item = list.parts[0];
    const Interval allowed = interval_of(item.range, scope_);
    const bool is_too_few = list.is_distinct && allowed.high - allowed.low + 1 < count;
    if (!is_full() || allowed.is_empty() || is_too_few || item.kind == Type::Kind::real ||
        (item.kind == Type::Kind::choice && random_.percent(30)))
      return draw_items(list, allowed, count, earlier_, random_);
    std::vector<Datum> items = habit_of(item).fill.items(count, allowed, list.is_distinct, random_);
    if (list.is_sorted) sort_items(list, items);
    return items;
  }

  Drawn matching(const Type& type, std::size_t length) {
    const regular::Regex& regex = type.pattern->regex;
    for (int tries = 0; tries < 20 && affords(length); ++tries) {
      const std::string text = regex.draw(random_, length);
      if (sizes_of(type, scope_).holds(text.size()) && regex.matches(text))
        return datum_of(type, Value::of(text));
    }
    return std::nullopt;
  }

  Drawn graph(const Type& type, std::size_t vertices) {
    const Interval counts = edge_counts_of(type, vertices, scope_);
    if (counts.is_empty()) return std::nullopt;
    const std::size_t count = to_count(size_in(type, counts));
    if (!affords(count)) return std::nullopt;
    return Datum::of(random_graph(vertices, count, random_), vertices);
  }

  Drawn rectangle(const Type& type, std::size_t rows) {
    const Type& row = type.parts[0];
    const Interval widths = sizes_of(row, scope_);
    if (widths.is_empty()) return std::nullopt;
    const bool is_square = !is_full() && random_.percent(25);
    const std::size_t columns =
        to_count(is_square ? widths.nearest(std::min(rows, lengths_.reach)) : size_in(row, widths));
    if (!row.parts[0].is_single() || type.is_distinct || type.is_sorted)
      return repeated(type, rows, [&] { return sized(row, columns); });
    auto cells = affords(rows * columns) ? singles(row, rows * columns) : std::nullopt;
    if (!cells) return std::nullopt;
    const Interval allowed = interval_of(row.parts[0].range, scope_);
    return Datum::of(into_rows(std::move(*cells), rows, allowed, random_));
  }

  Drawn repeated(const Type& list, std::size_t count, const std::function<Drawn()>& draw_item) {
    using enum Sharing;
    const Sharing sharing = is_full() ? random_.pick(std::array{even, uneven, all_to_one}) : loose;
    std::map<std::size_t, Dealer> dealers;  // by their purses' places
    for (std::size_t i = 0; i < purses_.size(); ++i) {
      if (holds_round(list, purses_[i].budget->round_at))
        dealers.try_emplace(i, purses_[i], count, sharing, random_);
    }
    const Progress outer = progress_;
    const bool echoes = !is_full() && random_.percent(50);
    std::set<Datum, DatumOrder> seen;
    std::vector<Datum> items;
    while (items.size() < count) {
      progress_ = {items.size(), count};
      for (auto& [place, dealer] : dealers)
        purses_[place] = dealer.share_for(items.size(), random_);
      const Marks marks = mark_earlier();
      if (echoes && !items.empty())
        earlier_.remember(list.parts[0], items[random_.below(items.size())]);
      Drawn item = list.is_distinct ? unseen(draw_item, seen) : draw_item();
      forget_since(marks);
      for (auto& [place, dealer] : dealers) dealer.take_back(purses_[place]);
      if (!item) break;
      items.push_back(std::move(*item));
    }
    progress_ = outer;
    for (const auto& [place, dealer] : dealers) purses_[place] = dealer.rest();
    if (items.size() < count) return std::nullopt;
    // A copy of an item would be spent without being paid for.
    if (dealers.empty() && !is_full()) arrange(list, items, random_);
    if (list.is_sorted) sort_items(list, items);
    return Datum::of(std::move(items));
  }

  Drawn unseen(const std::function<Drawn()>& draw_item, std::set<Datum, DatumOrder>& seen) {
    const bool was_retry = is_retry_;
    Drawn item = draw_item();
    is_retry_ = true;
    for (int tries = 0; item && !seen.insert(*item).second; ++tries)
      item = tries < 100 ? draw_item() : std::nullopt;
    is_retry_ = was_retry;
    return item;
  }

  const Lengths lengths_;
  Random& random_;
  Scope scope_;
  Earlier earlier_;
  std::vector<Purse> purses_;
  std::map<const Type*, Habit> habits_;
  Progress progress_;
  bool is_retry_ = false;  // what failed is not tried again with the same habits
  std::size_t work_ = 0;
};

}  // namespace

std::optional<Datum> draw(const Type& spec, const Lengths& lengths, Random& random) {
  return Drawer(lengths, random).part(spec);
}

}  // namespace golfjudge::typed
