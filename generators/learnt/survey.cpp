#include "generators/learnt/survey.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "reference/core/strings.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::learnt {
namespace {

using Numbers = std::vector<std::int64_t>;
using Texts = std::vector<std::string>;

Span span_of(const Numbers& numbers) {
  if (numbers.empty()) return {1, 1};
  const auto [low, high] = std::ranges::minmax(numbers);
  return {low, high};
}

template <typename Item>
bool are_distinct(std::vector<Item> items) {
  std::ranges::sort(items);
  return std::ranges::adjacent_find(items) == items.end();
}

bool is_forest(const std::vector<Numbers>& edges) {
  std::map<std::int64_t, std::int64_t> leaders;
  const auto leader_of = [&](std::int64_t vertex) {
    leaders.emplace(vertex, vertex);
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  return std::ranges::all_of(edges, [&](const Numbers& edge) {
    const std::int64_t from = leader_of(edge[0]);
    const std::int64_t to = leader_of(edge[1]);
    leaders[from] = to;
    return from != to;
  });
}

bool is_simple_graph(std::vector<Numbers> edges) {
  for (Numbers& edge : edges) edge = {std::min(edge[0], edge[1]), std::max(edge[0], edge[1])};
  return are_distinct(edges) &&
         std::ranges::none_of(edges, [](const Numbers& edge) { return edge[0] == edge[1]; });
}

// For such as dates and times: digits, each as high as was seen, between fixed marks.
std::string pattern_of(const Texts& texts) {
  std::string pattern;
  const auto has_length = [&](const std::string& one) { return one.size() == texts[0].size(); };
  if (!std::ranges::all_of(texts, has_length) || !is_digit(texts[0].front()) ||
      std::ranges::all_of(texts[0], is_digit))
    return "";
  for (std::size_t at = 0; at < texts[0].size(); ++at) {
    const auto here = [at](const std::string& one) { return one[at]; };
    const char low = std::ranges::min(texts, {}, here)[at];
    const char high = std::ranges::max(texts, {}, here)[at];
    const bool is_mark = low == high && std::string_view(":-/.,").find(low) != std::string::npos;
    if (!is_mark && !(is_digit(low) && is_digit(high))) return "";
    pattern += low == '.'    ? "[.]"
               : low == high ? std::string{low}
                             : std::string{'[', low, '-', high, ']'};
  }
  return pattern;
}

class Surveyor {
 public:
  Surveyor(Layout layout, Samples samples)
      : format_{std::move(layout)}, samples_(std::move(samples)) {}

  Format run(bool numbers_names) {
    make_slots();
    for (const Slot& slot : format_.slots) count_edges_second(slot);
    for (Slot& slot : format_.slots) {
      if (numbers_names) number_names(slot);
      describe_values(slot);
    }
    for (const Step& step : format_.layout) mark_sizes(step.count);
    for (Slot& slot : format_.slots) {
      if (slot.type == Slot::Type::integer) find_ceilings(slot);
      if (slot.neighbour && format_.step_of(slot).kind != Step::Kind::list)
        compare_with_neighbour(slot);
      if (format_.step_of(slot).kind == Step::Kind::list) find_order_of_list(slot);
    }
    for (Slot& slot : format_.slots) {
      if (slot.neighbour) share_ceiling(format_.slots[*slot.neighbour], slot);
    }
    for (Slot& slot : format_.slots) {
      if (format_.step_of(slot).kind == Step::Kind::loop) find_order_of_rows(slot);
    }
    return std::move(format_);
  }

 private:
  void make_slots() {
    Layout& layout = format_.layout;
    std::vector<std::vector<Sighting>> sightings(layout.size());
    for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
      Cursor cursor;
      LayoutRunner runner(layout, samples_[sample], cursor);
      runner.on_sighting = [&](std::size_t step, Sighting seen) {
        seen.sample = sample;
        sightings[step].push_back(std::move(seen));
      };
      runner.run_whole();
    }
    for (std::size_t step = 0; step < layout.size(); ++step) {
      const bool has_neighbour = step > 0 && layout[step - 1].kind == Step::Kind::word &&
                                 layout[step].kind != Step::Kind::line_end;
      add_slot({step, "", has_neighbour ? std::optional(step - 1) : std::nullopt}, sightings[step]);
    }
    for (std::size_t step = 0; step < layout.size(); ++step) {
      for (const auto& [label, width] : layout[step].widths)
        add_query_slots({step, label}, width, sightings[step]);
    }
  }

  void add_slot(Slot slot, std::vector<Sighting> sightings) {
    slot.sightings = std::make_shared<const std::vector<Sighting>>(std::move(sightings));
    format_.slots.push_back(std::move(slot));
  }

  void add_query_slots(Slot slot, std::size_t width, std::vector<Sighting> lines) {
    std::erase_if(lines,
                  [&](const Sighting& seen) { return words_at(seen)[0].text != slot.label; });
    for (std::size_t word = 1; word < width; ++word) {
      for (Sighting& seen : lines) std::tie(seen.word, seen.count) = std::pair(word, 1);
      add_slot(slot, lines);
      slot.neighbour = format_.slots.size() - 1;
    }
  }

  std::span<Word> words_at(const Sighting& seen) {
    if (seen.count == 0) return {};
    return std::span(samples_[seen.sample].lines[seen.line].words).subspan(seen.word, seen.count);
  }

  Numbers numbers_at(const Sighting& seen) {
    Numbers numbers;
    for (const Word& word : words_at(seen)) numbers.push_back(word.integer.value_or(0));
    return numbers;
  }

  bool has_values(const Slot& slot) const {
    const Step::Kind kind = format_.step_of(slot).kind;
    return kind < Step::Kind::query || !slot.label.empty();
  }

  // If "n m" are always equal, either could count the rows. Edges are counted by the second.
  void count_edges_second(const Slot& loop) {
    Layout& layout = format_.layout;
    Count& count = layout[loop.step].count;
    if (layout[loop.step].kind != Step::Kind::loop || !count.is_plain() ||
        layout[loop.step + 1].kind != Step::Kind::word ||
        layout[loop.step + 2].kind != Step::Kind::word)
      return;
    const std::size_t twin = count.first + 1;
    const auto has_small_ends = [&](std::size_t step) {
      return std::ranges::all_of(*format_.slots[step].sightings, [&](const Sighting& seen) {
        const auto& readings = seen.readings;
        return readings[twin] == readings[count.first] && readings[step] >= 0 &&
               readings[step] <= readings[twin];
      });
    };
    const auto is_used = [&](const Step& step) {
      return std::ranges::count(step.count.sources(), twin) > 0;
    };
    if (has_small_ends(loop.step + 1) && has_small_ends(loop.step + 2) &&
        std::ranges::none_of(layout, is_used))
      count.first = twin;
  }

  void mark_sizes(const Count& count) {
    for (const std::size_t source : count.sources()) format_.slots[source].is_size = true;
  }

  // The place of each of its words among the latest names before it, if all are there.
  std::optional<Numbers> places_among(const Slot& slot, const Slot& names) {
    Numbers places;
    std::map<std::string, std::int64_t> latest;
    auto next = names.sightings->begin();
    for (const Sighting& seen : *slot.sightings) {
      for (; next != names.sightings->end() &&
             std::pair(next->sample, next->line) < std::pair(seen.sample, seen.line);
           ++next) {
        if (next->line == next->run) latest.clear();
        if (!latest.emplace(words_at(*next)[0].text, std::ssize(latest) + 1).second)
          return std::nullopt;
      }
      for (const Word& word : words_at(seen)) {
        if (word.is_number || !latest.contains(word.text)) return std::nullopt;
        places.push_back(latest.at(word.text));
      }
    }
    return places;
  }

  void number_names(Slot& slot) {
    const Step::Kind kind = format_.step_of(slot).kind;
    if (kind != Step::Kind::word && kind != Step::Kind::list) return;
    for (std::size_t loop = 0; loop < slot.step; ++loop) {
      const Step& step = format_.layout[loop];
      if (step.kind != Step::Kind::loop || !step.count.is_plain() ||
          end_of_loop(format_.layout, loop) > slot.step ||
          format_.layout[loop + 1].kind != Step::Kind::word ||
          std::ranges::count(words_in_scope(format_.layout, slot.step), step.count.first) == 0)
        continue;
      const auto places = places_among(slot, format_.slots[loop + 1]);
      if (!places || places->empty()) continue;
      auto place = places->begin();
      for (const Sighting& seen : *slot.sightings) {
        for (Word& word : words_at(seen)) {
          word = {std::to_string(*place), true, *place};
          ++place;
        }
      }
      slot.names = loop + 1;
      slot.ceilings = {step.count.first};
      return;
    }
  }

  std::optional<Count> count_of_characters(const Slot& slot, const Numbers& lengths) const {
    if (lengths.size() != slot.sightings->size() || format_.step_of(slot).kind == Step::Kind::list)
      return std::nullopt;
    std::vector<std::size_t> sources = words_in_scope(format_.layout, slot.step);
    std::ranges::reverse(sources);
    for (const auto& [times, plus] : {std::pair(1, 0), {1, -1}, {2, 0}}) {
      for (const std::size_t source : sources) {
        const Count count{Count::Kind::linear, source, 0, times, plus};
        const auto is_counted = [&](const Sighting& seen, std::int64_t length) {
          return count.value(seen.readings) == length;
        };
        if (format_.slots[source].type == Slot::Type::integer &&
            span_of(lengths).high > (count.is_plain() ? 1 : 3) &&
            std::ranges::equal(*slot.sightings, lengths, is_counted))
          return count;
      }
    }
    return std::nullopt;
  }

  void describe_values(Slot& slot) {
    Numbers counts;
    for (const Sighting& seen : *slot.sightings)
      counts.push_back(static_cast<std::int64_t>(seen.count));
    slot.length = span_of(counts);
    if (!has_values(slot)) return;
    Texts texts;
    bool are_numbers = format_.step_of(slot).kind != Step::Kind::text;
    for (const Sighting& seen : *slot.sightings) {
      for (std::string& text : texts_at(format_, slot, seen, samples_))
        texts.push_back(std::move(text));
      are_numbers = are_numbers && std::ranges::all_of(words_at(seen), &Word::is_number);
    }
    Numbers lengths;
    for (const std::string& text : texts) {
      const Value characters = characters_of(text);
      lengths.push_back(std::ssize(characters.items));
      for (const Value& one : characters.items) slot.alphabet.insert(one.text);
    }
    slot.characters = span_of(lengths);
    const auto counted = count_of_characters(slot, lengths);
    if (are_numbers && !are_strings_of_digits(slot, texts, counted))
      return describe_numbers(slot, texts);
    slot.counted_characters = counted;
    if (counted) mark_sizes(*counted);
    describe_texts(slot, texts);
  }

  bool are_strings_of_digits(const Slot& slot, const Texts& texts,
                             const std::optional<Count>& counted) const {
    const auto is_padded = [](const std::string& text) {
      return text.size() > 1 && text[0] == '0' && is_digit(text[1]);
    };
    const bool is_a_count = std::ranges::any_of(format_.layout, [&](const Step& step) {
      return std::ranges::count(step.count.sources(), slot.step) > 0;
    });
    const bool are_bits = slot.alphabet.size() <= 2 && texts.size() > 1;
    const bool is_counted = counted && counted->is_plain() && !slot.alphabet.contains("-") &&
                            !slot.alphabet.contains(".") &&
                            slot.characters.high > (are_bits ? 1 : 3);
    return !is_a_count && !slot.names && (is_counted || std::ranges::any_of(texts, is_padded));
  }

  static void describe_numbers(Slot& slot, const Texts& texts) {
    constexpr auto limit = static_cast<double>(greatest_integer);
    Numbers values;
    Numbers decimals;
    for (const std::string& text : texts) {
      const std::size_t point = std::min(text.find('.'), text.size() - 1);
      decimals.push_back(static_cast<std::int64_t>(text.size() - 1 - point));
      const double rough = std::strtod(text.c_str(), nullptr);
      if (const auto exact = to_integer(text);
          exact && std::abs(*exact / 2) <= greatest_integer / 2) {
        values.push_back(*exact);
        continue;
      }
      if (std::abs(rough) >= limit) slot.huge_digits = std::max(slot.huge_digits, text.size());
      values.push_back(static_cast<std::int64_t>(std::floor(std::clamp(rough, -limit, limit))));
      values.push_back(static_cast<std::int64_t>(std::ceil(std::clamp(rough, -limit, limit))));
    }
    slot.values = span_of(values);
    slot.decimals = span_of(decimals);
    slot.type = slot.alphabet.contains(".") ? Slot::Type::real : Slot::Type::integer;
  }

  void describe_texts(Slot& slot, const Texts& texts) const {
    constexpr std::size_t most_keywords = 6;
    const std::set<std::string> different(texts.begin(), texts.end());
    const bool are_keywords = different.size() <= most_keywords && !slot.counted_characters &&
                              texts.size() > different.size() + 1 &&
                              texts.size() >= 2 * different.size();
    // A spec gives each string of a list a line of its own.
    const bool is_list = format_.step_of(slot).kind == Step::Kind::list;
    slot.type = Slot::Type::text;
    if (slot.characters.high == 1) return;
    slot.has_single_spaces = slot.alphabet.contains(" ") && !slot.counted_characters &&
                             std::ranges::all_of(texts, [](const std::string& text) {
                               return trim(text) == text && text.find("  ") == std::string::npos;
                             });
    slot.pattern = slot.counted_characters ? "" : pattern_of(texts);
    if (!slot.pattern.empty()) slot.type = Slot::Type::pattern;
    if (!is_list && !are_keywords) return;
    slot.type = Slot::Type::choice;
    slot.choices = different;
  }

  // The likeliest is one that is reached, and that is not already the count of these very rows.
  void find_ceilings(Slot& slot) {
    if (slot.names || slot.values.low < 0 || slot.huge_digits > 0) return;
    const auto loops = loops_around(format_.layout, slot.step);
    std::map<std::tuple<bool, bool, std::size_t>, std::size_t> ranked;
    for (const std::size_t source : words_in_scope(format_.layout, slot.step)) {
      const Slot& above = format_.slots[source];
      const bool is_in_its_row = !loops.empty() && source > loops.back() && !above.is_size &&
                                 format_.slots[slot.step].neighbour &&
                                 !format_.counts_tests(format_.layout[loops.back()].count.first);
      if (above.type != Slot::Type::integer || above.huge_digits > 0 || above.names ||
          format_.counts_tests(source) || is_in_its_row)
        continue;
      std::int64_t gap = greatest_integer;
      for (const Sighting& seen : *slot.sightings) {
        for (const std::int64_t value : numbers_at(seen))
          gap = std::min(gap, seen.readings[source].value_or(-1) - value);
      }
      const Count rows = loops.empty() ? Count() : format_.layout[loops.back()].count;
      if (gap >= 0) ranked[{rows.is_plain() && rows.first == source, gap > 1, source}] = source;
    }
    for (const auto& [rank, source] : ranked) slot.ceilings.push_back(source);
    slot.stays_below = slot.values.low == 0 && is_below_ceiling(slot);
  }

  bool is_below_ceiling(const Slot& slot) {
    return slot.ceiling() && std::ranges::all_of(*slot.sightings, [&](const Sighting& seen) {
             return seen.count == 0 ||
                    span_of(numbers_at(seen)).high < seen.readings[*slot.ceiling()];
           });
  }

  // The ends of an edge or a range are numbered alike.
  void share_ceiling(Slot& left, Slot& right) {
    if (loops_around(format_.layout, right.step).empty()) return;
    const auto shared = std::ranges::find_first_of(right.ceilings, left.ceilings);
    const bool is_paired =
        left.neighbour && format_.slots[*left.neighbour].ceiling() == left.ceiling();
    if (shared == right.ceilings.end() || (is_paired && *shared != left.ceiling())) return;
    const std::size_t ceiling = *shared;
    for (Slot* end : {&left, &right}) {
      std::erase(end->ceilings, ceiling);
      end->ceilings.insert(end->ceilings.begin(), ceiling);
    }
    const bool is_from_zero = std::min(left.values.low, right.values.low) == 0;
    const bool are_indices = is_from_zero && is_below_ceiling(left) && is_below_ceiling(right);
    for (Slot* end : {&left, &right}) {
      if (are_indices && !is_paired && !end->is_size) end->values.low = 0;
      end->stays_below = end->values.low == 0 && is_below_ceiling(*end);
    }
  }

  void compare_with_neighbour(Slot& slot) {
    const Slot& left = format_.slots[*slot.neighbour];
    if (slot.type != Slot::Type::integer || left.type != Slot::Type::integer || slot.is_size ||
        left.is_size || slot.huge_digits + left.huge_digits > 0)
      return;
    slot.rules = {Rule::ascending, Rule::unequal};
    for (Sighting seen : *slot.sightings) {
      std::tie(seen.word, seen.count) = std::pair(seen.word - 1, 2);
      const Numbers pair = numbers_at(seen);
      if (pair[0] > pair[1]) slot.rules.erase(Rule::ascending);
      if (pair[0] == pair[1]) slot.rules.erase(Rule::unequal);
    }
  }

  void find_order_of_list(Slot& slot) {
    if (slot.type != Slot::Type::integer || slot.huge_digits > 0) return;
    slot.rules = {Rule::permutation, Rule::sorted, Rule::distinct};
    for (const Sighting& seen : *slot.sightings) {
      const Numbers numbers = numbers_at(seen);
      const Span span = span_of(numbers);
      if (!std::ranges::is_sorted(numbers)) slot.rules.erase(Rule::sorted);
      if (!are_distinct(numbers)) slot.rules.erase(Rule::distinct);
      if (!numbers.empty() && (span.low != 1 || span.high != std::ssize(numbers)))
        slot.rules.erase(Rule::permutation);
    }
    // 1 2 3 is only the first list that comes to mind.
    if (!slot.keeps(Rule::distinct) || slot.keeps(Rule::sorted))
      slot.rules.erase(Rule::permutation);
  }

  void find_order_of_rows(Slot& loop) {
    const std::size_t width = end_of_loop(format_.layout, loop.step) - loop.step - 2;
    if (!format_.has_rows_of(loop.step, width) || width == 0) return;
    const Slot& first = format_.slots[loop.step + 1];
    const Count& count = format_.step_of(loop).count;
    const auto vertices = format_.vertices_of(loop.step);
    loop.rules = {Rule::distinct};
    if (width == 1 && first.type == Slot::Type::integer && first.huge_digits == 0)
      loop.rules.insert(Rule::sorted);
    if (vertices && !count.is_free()) loop.rules.insert(Rule::graph);
    if (vertices && count.sources() == std::vector{*vertices} && count.times == 1 &&
        count.plus == -1)
      loop.rules.insert(Rule::tree);
    for (const Sighting& seen : *loop.sightings) {
      std::vector<Numbers> rows;
      Texts lines;
      for (std::size_t line = seen.line; line < seen.line + seen.count; ++line) {
        rows.push_back(numbers_at({seen.sample, line, 0, width}));
        lines.push_back(
            join(texts_at(format_, first, {seen.sample, line, 0, width}, samples_), " "));
      }
      if (!std::ranges::is_sorted(rows)) loop.rules.erase(Rule::sorted);
      if (!are_distinct(lines)) loop.rules.erase(Rule::distinct);
      if (loop.keeps(Rule::graph) && !is_simple_graph(rows)) loop.rules.erase(Rule::graph);
      if (loop.keeps(Rule::tree) && !is_forest(rows)) loop.rules.erase(Rule::tree);
    }
  }

  Format format_;
  Samples samples_;
};

}  // namespace

Format survey(Layout layout, Samples samples, bool numbers_names) {
  return Surveyor(std::move(layout), std::move(samples)).run(numbers_names);
}

std::vector<std::string> texts_at(const Format& format, const Slot& slot, const Sighting& seen,
                                  const Samples& samples) {
  if (seen.count == 0) return {};
  const Line& line = samples[seen.sample].lines[seen.line];
  if (format.step_of(slot).kind == Step::Kind::text)
    return {std::string(line.from_word(seen.word))};
  std::vector<std::string> texts;
  for (const Word& word : std::span(line.words).subspan(seen.word, seen.count))
    texts.push_back(word.text);
  return texts;
}

}  // namespace golfjudge::learnt
