#include "generators/typed/drawing/drawing.hpp"

#include <array>
#include <map>
#include <set>
#include <utility>

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/composing.hpp"
#include "generators/typed/drawing/purses.hpp"
#include "generators/typed/drawing/shapes.hpp"
#include "generators/typed/drawing/steering.hpp"
#include "generators/typed/evaluation.hpp"
#include "generators/typed/patterns.hpp"
#include "generators/typed/reading/extent.hpp"
#include "generators/typed/rounds.hpp"

namespace golfjudge::typed {
namespace {

// Makes the generators of one input's parts, and keeps what a part may depend on. So each is run
// once, and before the next is made.
class Composer {
 public:
  Composer(Lengths lengths, std::uint64_t seed) : lengths_(lengths), planning_(seed) {}

  DrawnGen part(const Type& type) {
    if (!affords(1)) return just(nullptr);
    if (type.is_single())
      return from_seed([this, &type](Random& random) { return single(type, random); });
    if (type.kind == Type::Kind::record) return record(type);
    if (type.kind == Type::Kind::alternatives) return alternative(type);
    if (type.kind != Type::Kind::nested) return collection(type, sizes_of(type, scope_));
    return then(collection(type, {0, most_nested_items}), [&type](const Drawn& flat) {
      return from_seed([&type, flat](Random& random) {
        return nest(std::move(flat->items), to_count(type.range.high.number), random);
      });
    });
  }

 private:
  static constexpr int most_tries = 200;

  struct Progress {
    std::size_t index = 0;
    std::size_t count = 1;
  };
  // A record, as far as it is drawn.
  struct Draft {
    bool is_whole() const { return made->items.size() == type.parts.size(); }
    const Type& next() const { return type.parts[made->items.size()]; }

    const Type& type;
    Drawn made = held(Datum::of({}));
  };
  // A list of parts, while they are drawn.
  struct Series {
    std::function<DrawnGen()> item;
    Progress progress;
    std::map<std::size_t, Dealer> dealers;  // by their purses' places
    std::optional<std::set<Datum, DatumOrder>> seen;
    bool has_failed = false;
  };

  bool is_full() const { return lengths_.fill && !is_retry_; }

  // A fill or a budget is too dear to start over, so its parts are tried for longer, within a bound
  // on all the work.
  bool is_patient() const { return lengths_.fill || !purses_.empty(); }
  bool affords(std::size_t values) {
    return (work_ += values) <= 3 * most_values_at_all || !is_patient();
  }

  // How a part tends in all its rounds.
  const Fill& habit_of(const Type& type) {
    if (const auto found = habits_.find(&type); found != habits_.end()) return found->second;
    Fill habit = Fill::any(planning_);
    const bool is_greatest = lengths_.fill && lengths_.fill->kind == Fill::Kind::greatest;
    if (lengths_.fill && planning_.percent(is_greatest ? 100 : 65))
      habit.kind = lengths_.fill->kind;
    // An interval is widest when it starts low.
    if (type.is_floor && planning_.percent(40)) habit.kind = Fill::Kind::least;
    return habits_[&type] = habit;
  }

  Interval within_budgets(const Type& field, Interval allowed) {
    for (const Purse& purse : purses_) {
      const bool leaves_room = !purse.must_be_spent && planning_.percent(50);
      const Integer most = purse.affordable(field, allowed, scope_, leaves_room);
      if (purse.must_be_spent && most < allowed.high) allowed.low = most;
      allowed.high = most;
    }
    return allowed;
  }

  Integer size_in(const Type& type, Interval allowed, Random& random) const {
    if (type.filling_counts) allowed.high = allowed.nearest(type.filling_counts->high);
    if (!is_full()) return draw_size(allowed, lengths_.reach, lengths_.is_stretched, random);
    allowed.high = std::min(allowed.high, std::max(allowed.low, Integer(0)) + lengths_.reach);
    if (!type.filling_counts || random.percent(25)) return allowed.high;
    const int parts = random.pick(std::array{1, 1, 1, 1, 2, 30});
    return allowed.nearest(type.filling_counts->low * parts);
  }

  std::optional<Datum> single(const Type& type, Random& random) {
    Interval allowed = interval_of(type.range, scope_);
    if (allowed.is_empty()) return std::nullopt;
    return Datum{number_in(type, within_budgets(type, std::move(allowed)), random)};
  }

  Integer number_in(const Type& type, const Interval& allowed, Random& random) {
    if (type.is_size) {
      const Integer size = size_in(type, allowed, random);
      const bool repeats = !is_full() && !earlier_.numbers.empty() && random.percent(15);
      return repeats ? allowed.nearest(std::min(size, random.pick(earlier_.numbers))) : size;
    }
    if (!is_full() || type.kind == Type::Kind::real)
      return draw_single(type, allowed, any_lean(random), earlier_, random);
    const Progress at = progress_.count > 1 ? progress_ : Progress{1, 2};
    return habit_of(type).value_at(at.index, at.count, allowed, random);
  }

  // The kinds of query are mixed evenly, or one prevails, or they come in phases.
  DrawnGen alternative(const Type& type) {
    DrawnGen branch = from_seed([this, &type](Random& random) {
      const std::size_t count = type.parts.size();
      const Fill& habit = habit_of(type);
      if (habit.kind == Fill::Kind::ascending && progress_.count > 1)
        return Datum{count * progress_.index / progress_.count};
      const bool has_favourite = Random(habit.salt).percent(40);
      return Datum{(has_favourite && random.percent(60) ? habit.salt : random.next()) % count};
    });
    return then(std::move(branch), [this, &type](const Drawn& first) {
      return branch_from(type, to_count(first->number), type.parts.size());
    });
  }

  DrawnGen branch_from(const Type& type, std::size_t branch, std::size_t untried) {
    if (untried == 0) return just(nullptr);
    return after(part(type.parts[branch]), [this, &type, branch, untried](const Drawn& chosen) {
      if (!chosen) return branch_from(type, (branch + 1) % type.parts.size(), untried - 1);
      Datum made = Datum::of({}, branch);
      made.items.push_back(std::move(*chosen));
      return just(held(std::move(made)));
    });
  }

  // Unlike `suchThat`, it does not throw, and does not grow the size.
  DrawnGen record(const Type& type) {
    return at_once([this, &type](rc::Random source) {
      const bool is_whole = tries_ == most_tries;
      const int tries = std::exchange(tries_, std::max(1, tries_ / 8));
      const std::size_t most_work = work_ + (is_whole ? 50'000 : 2000);
      const bool was_retry = is_retry_;
      Drawn made;
      for (int tried = 0; !made && tried < (is_patient() ? most_tries : tries); ++tried) {
        if (is_patient() && work_ > most_work && (!is_whole || tried > 3)) break;
        if (is_whole) habits_.clear();
        is_retry_ = was_retry || tried > (is_whole ? 1 : 0);
        made = try_record(type, source.split());
      }
      is_retry_ = was_retry;
      tries_ = tries;
      return made;
    });
  }

  Drawn try_record(const Type& type, const rc::Random& source) {
    const std::vector<Purse> purses = purses_;
    const std::size_t outer = scope_.size();
    const std::size_t numbers = earlier_.numbers.size();
    const std::size_t lists = earlier_.lists.size();
    const Draft draft{type};
    draft.made->items.reserve(type.parts.size());  // `scope_` points into it
    Drawn made = value_from(later_fields(draft), source);
    if (!made) purses_ = purses;
    scope_.resize(outer);
    earlier_.numbers.resize(numbers);
    earlier_.lists.resize(lists);
    return made;
  }

  DrawnGen later_fields(const Draft& draft) {
    // A generator for each number would double the time of an input at full size.
    while (lengths_.fill && !draft.is_whole() && draft.next().is_single()) {
      auto number = affords(1) ? single(draft.next(), planning_) : std::nullopt;
      if (!number || !accept(draft, std::move(*number))) return just(nullptr);
    }
    if (draft.is_whole()) {
      for (Purse& purse : purses_) {
        if (purse.budget->round_at == draft.type.at) purse.pay(scope_);
      }
      return just(draft.made);
    }
    for (const Budget& budget : draft.next().budgets)
      purses_.push_back({&budget, evaluate(budget.limit, scope_).value_or(0), budget.is_exact});
    return then(part(draft.next()), [this, &draft](const Drawn& drawn) {
      purses_.resize(purses_.size() - draft.next().budgets.size());
      return accept(draft, std::move(*drawn)) ? later_fields(draft) : just(nullptr);
    });
  }

  // As the record's next field, if it can meet its condition.
  bool accept(const Draft& draft, Datum drawn) {
    const Type& field = draft.next();
    Datum& datum = draft.made->items.emplace_back(std::move(drawn));
    scope_.push_back({&field, &datum});
    if (!steer_to_condition(datum, scope_, is_patient(), planning_)) return false;
    earlier_.remember(field, datum);
    return true;
  }

  DrawnGen collection(const Type& type, Interval sizes) {
    if (type.is_distinct && type.parts[0].is_single()) {
      const Interval values = interval_of(type.parts[0].range, scope_);
      sizes.high = std::min(sizes.high, std::max(values.high - values.low + 1, Integer(0)));
    }
    if (sizes.is_empty()) return just(nullptr);
    DrawnGen size = from_seed([this, &type, sizes = within_budgets(type, sizes)](Random& random) {
      const Integer drawn = size_in(type, sizes, random);
      if (is_full() || earlier_.lists.empty() || !random.percent(25)) return Datum{drawn};
      const std::size_t repeated = random.pick(earlier_.lists).datum->items.size();
      return Datum{sizes.nearest(std::min(repeated, lengths_.reach))};
    });
    return then(std::move(size),
                [this, &type](const Drawn& drawn) { return sized(type, to_count(drawn->number)); });
  }

  DrawnGen sized(const Type& type, std::size_t size) {
    if (!affords(size)) return just(nullptr);
    if (type.is_rectangular) return rectangle(type, size);
    if (!type.parts[0].is_single() && !type.has_edges())
      return repeated(type, size, [this, &type] { return part(type.parts[0]); });
    return from_seed([this, &type, size](Random& random) { return filled(type, size, random); });
  }

  std::optional<Datum> filled(const Type& type, std::size_t size, Random& random) {
    if (type.pattern) return matching(type, size, random);
    if (type.kind == Type::Kind::tree) return Datum::of(random_tree(size, is_full(), random), size);
    if (type.kind == Type::Kind::graph) return graph(type, size, random);
    if (type.kind == Type::Kind::permutation) {
      return Datum::of(is_full() ? habit_of(type).items(size, {1, size}, true, random)
                                 : random_permutation(size, random));
    }
    auto items = singles(type, size, random);
    return items ? std::optional(Datum::of(std::move(*items))) : std::nullopt;
  }

  std::optional<std::vector<Datum>> singles(const Type& list, std::size_t count, Random& random) {
    const Type& item = list.parts[0];
    const Interval allowed = interval_of(item.range, scope_);
    const bool is_too_few = list.is_distinct && allowed.high - allowed.low + 1 < count;
    const bool is_choice = item.kind == Type::Kind::choice;
    if (!is_full() || allowed.is_empty() || is_too_few || item.kind == Type::Kind::real ||
        (is_choice && random.percent(30))) {
      // Drawing a choice is slow, and this many show them all.
      const std::size_t most_drawn =
          lengths_.fill && is_choice ? 2000 + 4 * item.choices.size() : count;
      return draw_items(list, allowed, count, earlier_, random, most_drawn);
    }
    std::vector<Datum> items = habit_of(item).items(count, allowed, list.is_distinct, random);
    if (list.is_sorted) sort_items(list, items);
    return items;
  }

  std::optional<Datum> matching(const Type& type, std::size_t length, Random& random) {
    const regular::Regex& regex = type.pattern->regex;
    for (int tries = 0; tries < 20 && affords(length); ++tries) {
      const std::string text = regex.draw(random, length);
      if (sizes_of(type, scope_).holds(text.size()) && regex.matches(text))
        return datum_of(type, Value::of(text));
    }
    return std::nullopt;
  }

  std::optional<Datum> graph(const Type& type, std::size_t vertices, Random& random) {
    const Interval counts = edge_counts_of(type, vertices, scope_);
    if (counts.is_empty()) return std::nullopt;
    const std::size_t count = to_count(size_in(type, counts, random));
    if (!affords(count)) return std::nullopt;
    return Datum::of(random_graph(vertices, count, random), vertices);
  }

  DrawnGen rectangle(const Type& type, std::size_t rows) {
    const Type& row = type.parts[0];
    const Interval widths = sizes_of(row, scope_);
    if (widths.is_empty()) return just(nullptr);
    DrawnGen width = from_seed([this, &row, widths, rows](Random& random) {
      const bool is_square = !is_full() && random.percent(25);
      return Datum{is_square ? widths.nearest(std::min(rows, lengths_.reach))
                             : size_in(row, widths, random)};
    });
    return then(std::move(width), [this, &type, &row, rows](const Drawn& drawn) {
      const std::size_t columns = to_count(drawn->number);
      if (!row.parts[0].is_single() || type.is_distinct || type.is_sorted)
        return repeated(type, rows, [this, &row, columns] { return sized(row, columns); });
      return from_seed([this, &row, rows, columns](Random& random) -> std::optional<Datum> {
        auto cells = affords(rows * columns) ? singles(row, rows * columns, random) : std::nullopt;
        if (!cells) return std::nullopt;
        const Interval allowed = interval_of(row.parts[0].range, scope_);
        return Datum::of(into_rows(std::move(*cells), rows, allowed, random));
      });
    });
  }

  // A distinct list has spare items to drop its repeats for, unless they are drawn again.
  DrawnGen repeated(const Type& list, std::size_t length, std::function<DrawnGen()> item) {
    using enum Sharing;
    const std::size_t count = list.is_distinct && !is_patient() ? 3 * length : length;
    const auto series = std::make_shared<Series>(Series{std::move(item), {0, count}});
    if (list.is_distinct && is_patient()) series->seen.emplace();
    const Sharing sharing =
        is_full() ? planning_.pick(std::array{even, uneven, all_to_one}) : loose;
    for (std::size_t i = 0; i < purses_.size(); ++i) {
      if (holds_round(list, purses_[i].budget->round_at))
        series->dealers.try_emplace(i, purses_[i], count, sharing, planning_);
    }
    // A copy of an item would be spent without being paid for.
    const bool is_arranged = series->dealers.empty() && !is_full();
    const DrawnGen next =
        at_once([this, series](const rc::Random& source) { return next_of(*series, source); });
    return then(several(count, next), [&list, length, is_arranged](const Drawn& drawn) {
      return from_seed([&list, length, is_arranged, drawn](Random& random) -> std::optional<Datum> {
        std::vector<Datum>& items = drawn->items;
        if (items.size() > length) items = first_distinct(std::move(items), length);
        if (items.size() < length) return std::nullopt;
        if (is_arranged) arrange(list, items, random);
        if (list.is_sorted) sort_items(list, items);
        return std::move(*drawn);
      });
    });
  }

  Drawn next_of(Series& series, const rc::Random& source) {
    if (series.has_failed) return nullptr;
    const Progress outer = std::exchange(progress_, series.progress);
    for (auto& [place, dealer] : series.dealers)
      purses_[place] = dealer.share_for(progress_.index, planning_);
    Drawn item = series.seen ? unseen(series, source) : value_from(series.item(), source);
    for (auto& [place, dealer] : series.dealers) {
      dealer.take_back(purses_[place]);
      purses_[place] = dealer.rest();
    }
    progress_ = outer;
    ++series.progress.index;
    series.has_failed = !item;
    return item;
  }

  Drawn unseen(Series& series, rc::Random source) {
    const bool was_retry = is_retry_;
    Drawn item = value_from(series.item(), source.split());
    is_retry_ = true;
    for (int tries = 0; item && !series.seen->insert(*item).second; ++tries)
      item = tries < 100 ? value_from(series.item(), source.split()) : nullptr;
    is_retry_ = was_retry;
    return item;
  }

  static std::vector<Datum> first_distinct(std::vector<Datum> items, std::size_t most) {
    std::set<Datum, DatumOrder> seen;
    std::vector<Datum> kept;
    for (Datum& item : items) {
      if (kept.size() < most && seen.insert(item).second) kept.push_back(std::move(item));
    }
    return kept;
  }

  const Lengths lengths_;
  Random planning_;  // for what spans several parts, such as habits and shares of a budget
  Scope scope_;
  Earlier earlier_;
  std::vector<Purse> purses_;
  std::map<const Type*, Fill> habits_;
  Progress progress_;
  int tries_ = most_tries;  // for a record; fewer, the deeper it lies
  bool is_retry_ = false;   // what failed is not tried again with the same habits
  std::size_t work_ = 0;
};

}  // namespace

std::optional<Datum> draw(const Type& spec, const Lengths& lengths, Random& random) {
  const std::uint64_t seed = random.next();
  Composer composer(lengths, seed);
  const Drawn drawn = value_from(composer.part(spec), rc::Random(seed));
  return drawn ? std::optional(std::move(*drawn)) : std::nullopt;
}

}  // namespace golfjudge::typed
