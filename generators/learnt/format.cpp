#include "generators/learnt/format.hpp"

#include <algorithm>
#include <utility>

#include "generators/learnt/tree_rows.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::learnt {
namespace {

double greatest_of(const Count& count, const Span& if_free, const Format& format) {
  if (count.is_free()) return static_cast<double>(if_free.high);
  const auto high = [&](std::size_t step) {
    return static_cast<double>(format.slots[step].values.high);
  };
  if (count.kind == Count::Kind::fixed) return static_cast<double>(count.plus);
  if (count.kind == Count::Kind::product) return high(count.first) * high(count.second);
  return static_cast<double>(count.times) * high(count.first) +
         (count.kind == Count::Kind::sum ? high(count.second) : 0);
}

// The most values that a slot may hold in one input, and the sizes that this depends on.
std::pair<double, std::vector<std::size_t>> bulk_and_sizes(const Slot& slot, const Format& format) {
  double bulk = 1;
  std::vector<std::size_t> sizes;
  const auto multiply = [&](const Count& count, const Span& if_free, std::size_t own) {
    bulk *= greatest_of(count, if_free, format);
    for (const std::size_t source : count.is_free() ? std::vector{own} : count.sources())
      sizes.push_back(source);
  };
  for (const std::size_t loop : loops_around(format.layout, slot.step))
    multiply(format.layout[loop].count, format.slots[loop].length, loop);
  if (format.step_of(slot).kind == Step::Kind::list)
    multiply(format.step_of(slot).count, slot.length, slot.step);
  if (slot.type == Slot::Type::text) {
    multiply(slot.counted_characters.value_or(Count()), slot.characters,
             static_cast<std::size_t>(&slot - format.slots.data()));
  }
  return {bulk, sizes};
}

template <typename AnySlot>
auto& size_span_of(AnySlot& slot) {
  if (slot.type == Slot::Type::text) return slot.characters;
  return slot.is_size ? slot.values : slot.length;
}

std::int64_t round_number_below(std::int64_t number) {
  std::int64_t power = 1;
  while (power * 10 < number) power *= 10;
  return power * (number > 5 * power ? 5 : number > 2 * power ? 2 : 1);
}

std::string with_decimals(std::string number, const Span& decimals) {
  const std::size_t point = std::min(number.find('.'), number.size());
  std::string fraction = number.substr(std::min(point + 1, number.size()));
  fraction.resize(static_cast<std::size_t>(decimals.high), '0');
  while (std::ssize(fraction) > decimals.low && fraction.ends_with('0')) fraction.pop_back();
  number.resize(point);
  return fraction.empty() ? number : number + "." + fraction;
}

}  // namespace

std::optional<std::size_t> Slot::ceiling() const {
  return ceilings.empty() ? std::nullopt : std::optional(ceilings.front());
}

bool Format::has_rows_of(std::size_t loop, std::size_t words) const {
  if (end_of_loop(layout, loop) != loop + words + 2) return false;
  const auto first = layout.begin() + static_cast<std::ptrdiff_t>(loop) + 1;
  return std::all_of(first, first + static_cast<std::ptrdiff_t>(words),
                     [](const Step& step) { return step.kind == Step::Kind::word; });
}

std::optional<std::size_t> Format::vertices_of(std::size_t loop) const {
  const bool has_pair = layout[loop].kind == Step::Kind::loop && slots[loop + 2].neighbour &&
                        layout[loop + 2].kind == Step::Kind::word;
  if (!has_pair || slots[loop + 1].ceiling() != slots[loop + 2].ceiling()) return std::nullopt;
  return slots[loop + 1].ceiling();
}

bool Format::counts_tests(std::size_t step) const {
  for (std::size_t loop = step; loop < layout.size(); ++loop) {
    if (layout[loop].kind != Step::Kind::loop || layout[loop].count.sources() != std::vector{step})
      continue;
    const auto first = layout.begin() + static_cast<std::ptrdiff_t>(loop);
    const auto end = layout.begin() + static_cast<std::ptrdiff_t>(end_of_loop(layout, loop));
    if (std::ranges::count(first, end, Step::Kind::line_end, &Step::kind) > 1) return true;
  }
  return false;
}

double bulk_of(const Format& format) {
  double most = 0;
  for (const Slot& slot : format.slots) most = std::max(most, bulk_and_sizes(slot, format).first);
  return most;
}

void limit_size(Format& format, const Format& as_seen) {
  constexpr double most_values = 400'000;
  constexpr std::int64_t tests_worth_keeping = 10;
  const auto least = [&](std::size_t size) { return size_span_of(as_seen.slots[size]).high; };
  const auto high = [&](std::size_t size) -> auto& {
    return size_span_of(format.slots[size]).high;
  };
  // A long test shows more than many tests do.
  const auto dispensability = [&](std::size_t size) {
    return std::tuple(high(size) > least(size),
                      format.counts_tests(size) && high(size) > tests_worth_keeping, high(size));
  };
  for (const Slot& slot : format.slots) {
    for (;;) {
      const auto [bulk, sizes] = bulk_and_sizes(slot, format);
      if (bulk <= most_values || sizes.empty()) break;
      const std::size_t size = std::ranges::max(sizes, {}, dispensability);
      if (high(size) <= least(size)) break;
      high(size) = std::max(least(size), round_number_below(high(size)));
    }
  }
}

bool has_unsaid_trees(const Format& format) {
  return std::ranges::any_of(format.slots,
                             [&](const Slot& slot) { return is_unsaid_tree(format, slot.step); });
}

bool needs_respelling(const Format& format) {
  return has_unsaid_trees(format) || std::ranges::any_of(format.slots, [](const Slot& slot) {
           return slot.names || slot.type == Slot::Type::real;
         });
}

std::string respelt(const Format& format, const std::string& text) {
  Sample sample = sample_of("", text);
  Layout layout = format.layout;
  std::vector<std::pair<std::size_t, Sighting>> sightings;
  Cursor cursor;
  LayoutRunner runner(layout, sample, cursor);
  runner.on_sighting = [&](std::size_t step, Sighting seen) {
    seen.readings = {};
    const bool has_words =
        layout[step].kind == Step::Kind::word || layout[step].kind == Step::Kind::list;
    if ((has_words || is_unsaid_tree(format, step)) && seen.count > 0)
      sightings.emplace_back(step, std::move(seen));
  };
  if (!runner.run_whole()) return text;
  // Before any vertex gives way to its name.
  for (const auto& [step, seen] : sightings) {
    if (is_unsaid_tree(format, step))
      make_a_tree(format, step, std::span(sample.lines).subspan(seen.line, seen.count));
  }
  std::erase_if(sightings, [&](const auto& one) { return is_unsaid_tree(format, one.first); });
  std::map<std::size_t, std::pair<std::size_t, std::vector<std::string>>> latest_run;  // by step
  for (const auto& [step, seen] : sightings) {
    const Slot& slot = format.slots[step];
    Line& line = sample.lines[seen.line];
    auto& [run, said] = latest_run[step];
    if (std::exchange(run, seen.run) != seen.run) said.clear();
    said.push_back(line.words[seen.word].text);
    if (!slot.names && slot.type != Slot::Type::real) continue;
    std::vector<std::string> words;
    for (std::size_t at = seen.word; at < seen.word + seen.count; ++at) {
      const Word& word = line.words[at];
      if (!slot.names) {
        words.push_back(with_decimals(word.text, slot.decimals));
        continue;
      }
      const auto& names = latest_run[*slot.names].second;
      const auto place = static_cast<std::size_t>(word.integer.value_or(0) - 1);
      words.push_back(place < names.size() ? names[place] : word.text);
    }
    line = line.with(seen.word, seen.count, join(words, " "));
  }
  // Empty lists at the end keep their lines.
  const std::size_t empty_lines = split_lines(text).size() - sample.lines.size();
  return sample.text() + std::string(empty_lines, '\n');
}

}  // namespace golfjudge::learnt
