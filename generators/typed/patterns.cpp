#include "generators/typed/patterns.hpp"

#include <array>
#include <set>

#include "generators/typed/datum.hpp"

namespace golfjudge::typed {
namespace {

using Items = std::vector<Datum>;

std::optional<Integer> place_of(const Type& item, const std::string& character) {
  const auto found = datum_of(item, Value::of(character));
  return found && item.kind == Type::Kind::choice ? std::optional(found->number) : std::nullopt;
}

// Random brackets almost never match.
void balance_brackets(const Type& item, Items& items, Random& random) {
  std::vector<std::pair<Integer, Integer>> pairs;
  for (const std::string pair : {"()", "[]", "{}", "<>"}) {
    const auto opening = place_of(item, pair.substr(0, 1));
    const auto closing = place_of(item, pair.substr(1));
    if (opening && closing) pairs.emplace_back(*opening, *closing);
  }
  if (pairs.empty() || random.percent(40)) return;
  const bool has_only_brackets = item.choices.size() == 2 * pairs.size();
  if (random.percent(30)) pairs = {random.pick(pairs)};
  const int closes = random.pick(std::array{0, 20, 45, 45, 70});
  std::vector<Integer> owed;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!owed.empty() && (owed.size() + 1 >= items.size() - i || random.percent(closes))) {
      items[i].number = owed.back();
      owed.pop_back();
    } else if (has_only_brackets || random.percent(60)) {
      std::tie(items[i].number, owed.emplace_back()) = random.pick(pairs);
    }
  }
}

void add_spaces(const Type& item, Items& items, Random& random) {
  const auto space = place_of(item, " ");
  const int share = random.pick(std::array{0, 0, 15, 25, 50});
  for (Datum& one : items) {
    if (space && random.percent(share)) one.number = *space;
  }
}

void mix_case(const Type& item, Items& items, Random& random) {
  for (Datum& one : items) {
    std::string letter = item.choices[to_count(one.number)].text;
    if (letter.size() != 1 || std::isalpha(letter[0] & 0xFF) == 0 || random.percent(65)) continue;
    letter[0] ^= 'a' ^ 'A';
    one.number = place_of(item, letter).value_or(one.number);
  }
}

// An earlier list again: whole, from some way in, backwards or shuffled.
void copy_earlier(const Type& item, Binding source, const Interval& allowed, Items& items,
                  Random& random) {
  const Type& theirs = source.type->parts[0];
  Items copied = source.datum->items;
  if (theirs.kind != item.kind || theirs.choices != item.choices || copied.empty()) return;
  if (random.percent(20)) std::ranges::reverse(copied);
  if (random.percent(25)) random.shuffle(copied);
  const std::size_t start = random.percent(60) ? 0 : random.below(copied.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    items[i].number = allowed.nearest(copied[(start + i) % copied.size()].number);
}

void count_up(const Interval& allowed, Items& items, Random& random) {
  const int step = random.pick(std::array{1, 1, 1, -1, 2});
  const int gaps = random.pick(std::array{0, 15, 35});
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Integer next =
        items[i - 1].number + step * (random.percent(gaps) ? random.between(0, 3) : 1);
    if (allowed.holds(next)) items[i].number = next;
  }
}

bool make_distinct(const Interval& allowed, Items& items, Random& random) {
  if (allowed.high - allowed.low + 1 < items.size()) return false;
  std::set<Integer> seen;
  for (Datum& item : items) {
    if (seen.contains(item.number) && allowed.holds(item.number + 1)) ++item.number;
    while (!seen.insert(item.number).second) item.number = uniform_in(allowed, random);
  }
  return true;
}

// One long winding corridor among walls, with or without branches.
void carve_maze(Items& cells, int rows, int columns, const Interval& allowed, Random& random) {
  Integer wall = cells[0].number;
  Integer floor = wall == allowed.low ? allowed.high : allowed.low;
  if (random.percent(50)) std::swap(wall, floor);
  for (Datum& cell : cells) cell.number = wall;
  const auto at = [&](int row, int column) -> Integer& {
    return cells[row * columns + column].number;
  };
  const bool has_branches = random.percent(50);
  std::vector<std::pair<int, int>> trail{
      {2 * random.below((rows + 1) / 2), 2 * random.below((columns + 1) / 2)}};
  while (!trail.empty() && wall != floor) {
    const auto [row, column] = trail.back();
    at(row, column) = floor;
    std::vector<std::pair<int, int>> steps{{0, 2}, {2, 0}, {0, -2}, {-2, 0}};
    std::erase_if(steps, [&, row = row, column = column](const auto& step) {
      const int to_row = row + step.first;
      const int to_column = column + step.second;
      return to_row < 0 || to_row >= rows || to_column < 0 || to_column >= columns ||
             at(to_row, to_column) == floor;
    });
    if (steps.empty()) {
      trail.resize(has_branches ? trail.size() - 1 : 0);
      continue;
    }
    const auto [down, right] = random.pick(steps);
    at(row + down / 2, column + right / 2) = floor;
    trail.emplace_back(row + down, column + right);
  }
}

void nest_level(Items& items, Datum& level, std::size_t depth, int closes, Random& random) {
  while (!items.empty()) {
    if (depth > 1 && random.percent(35)) {
      Datum& inner = level.items.emplace_back(Datum::of({}, 1));
      if (random.percent(85)) nest_level(items, inner, depth - 1, 40, random);
      if (random.percent(90) || !inner.items.empty()) continue;
    } else {
      level.items.push_back(std::move(items.back()));
    }
    items.pop_back();
    if (random.percent(closes)) return;
  }
}

}  // namespace

std::optional<Items> draw_items(const Type& list, const Interval& allowed, std::size_t length,
                                const Earlier& earlier, Random& random, std::size_t most_drawn) {
  if (length == 0) return Items();
  if (allowed.is_empty()) return std::nullopt;
  const Type& item = list.parts[0];
  // One side of zero, since a list that is all negative is as rare by chance as it is telling.
  Interval leaning = allowed;
  if (allowed.low < 0 && allowed.high > 0 && random.percent(25))
    (random.percent(60) ? leaning.high : leaning.low) = 0;
  const Lean lean = any_lean(random);
  const bool is_mixed = random.percent(35);
  const std::size_t palette =
      random.percent(35) ? random.pick(std::array{1, 2, 2, 3, 3, 5}) : std::min(length, most_drawn);
  Items items;
  while (items.size() < std::min(palette, length))
    items.push_back({draw_single(
        item, leaning, is_mixed || palette < length ? any_lean(random) : lean, earlier, random)});
  while (items.size() < length) items.push_back(items[random.below(palette)]);

  if (item.kind != Type::Kind::real && random.percent(10)) count_up(allowed, items, random);
  if (item.kind == Type::Kind::choice) add_spaces(item, items, random);
  arrange(list, items, random);
  if (item.kind == Type::Kind::choice) balance_brackets(item, items, random);
  if (!earlier.lists.empty() && random.percent(30))
    copy_earlier(item, random.pick(earlier.lists), allowed, items, random);
  if (item.kind == Type::Kind::choice && length < 1000 && random.percent(20))
    mix_case(item, items, random);
  if (random.percent(20)) {
    const std::size_t odd_one =
        random.percent(50) ? random.below(length) : random.below(2) * (length - 1);
    items[odd_one].number = draw_single(item, allowed, any_lean(random), earlier, random);
  }
  // Next to an input with a pattern lie those that a shortcut takes for it.
  if (length > 1 && random.percent(20)) {
    const std::size_t at = random.below(length - 1);
    std::swap(items[at], items[at + 1]);
  }
  if (list.is_distinct && !make_distinct(allowed, items, random)) return std::nullopt;
  if (list.is_sorted) sort_items(list, items);
  return items;
}

void arrange(const Type& list, Items& items, Random& random) {
  enum Pattern { ascending, descending, mirrored, periodic, runs, gap, one_repeat, ends_alike };
  const std::size_t count = items.size();
  if (count < 2) return;
  const int pattern = random.below(ends_alike + 8);
  if (pattern <= descending && list.parts[0].kind != Type::Kind::nested) sort_items(list, items);
  if (pattern == descending) std::ranges::reverse(items);
  if (list.is_distinct) return;
  const std::size_t period = 1 + random.below(std::min<std::size_t>(count - 1, 12));
  for (std::size_t i = 1; i < count; ++i) {
    if (pattern == mirrored && 2 * i >= count) items[i] = items[count - 1 - i];
    if (pattern == periodic && i >= period) items[i] = items[i - period];
    if (pattern == runs && random.below(period + 1) > 0) items[i] = items[i - 1];
  }
  if (pattern == gap) {
    const Datum filler = random.pick(items);
    const auto kept = [&] { return std::min<std::size_t>(count / 2, random.between(1, 3)); };
    const auto first = items.begin() + kept();
    std::fill(first, items.end() - kept(), filler);
  }
  if (pattern == ends_alike) items.back() = items.front();
  if (pattern == one_repeat) {
    const Datum repeated = random.pick(items);
    items[random.below(count)] = repeated;
  }
}

Items into_rows(Items items, std::size_t rows, const Interval& allowed, Random& random) {
  enum Pattern { symmetric, opposite, maze, transposed };
  const int pattern = random.below(transposed + 5);
  const std::size_t columns = rows == 0 ? 0 : items.size() / rows;
  if (pattern == maze && !items.empty())
    carve_maze(items, static_cast<int>(rows), static_cast<int>(columns), allowed, random);
  Items made(rows, Datum::of({}));
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      Datum cell = items[pattern == transposed ? column * rows + row : row * columns + column];
      if (rows == columns && pattern == symmetric && column < row) cell = made[column].items[row];
      if (rows == columns && pattern == opposite && column <= row)
        cell.number = allowed.nearest(column == row ? 0 : -made[column].items[row].number);
      made[row].items.push_back(std::move(cell));
    }
  }
  return made;
}

Items random_permutation(std::size_t length, Random& random) {
  enum Pattern { ascending, descending, cycles, rotated };
  Items items;
  for (std::size_t i = 1; i <= length; ++i) items.push_back({i});
  if (length < 2) return items;
  const int pattern = random.below(2 * (rotated + 1));
  if (pattern == descending) std::ranges::reverse(items);
  if (pattern == rotated) std::ranges::rotate(items, items.begin() + random.below(length));
  for (std::size_t start = 0, size = 1; pattern == cycles && start < length; start += size) {
    size = std::min<std::size_t>(length - start, size + random.between(1, 3));
    std::rotate(items.begin() + start, items.begin() + start + 1, items.begin() + start + size);
  }
  if (pattern > rotated) random.shuffle(items);
  for (int swaps = random.pick(std::array{0, 0, 1, 2}); swaps > 0; --swaps) {
    Datum& one = items[random.below(length)];
    std::swap(one, items[random.below(length)]);
  }
  return items;
}

Datum nest(Items items, std::size_t depth, Random& random) {
  std::ranges::reverse(items);
  Datum whole = Datum::of({}, 1);
  nest_level(items, whole, depth, 0, random);
  return whole;
}

}  // namespace golfjudge::typed
