#include "generators/learnt/stretching.hpp"

#include <algorithm>

#include "generators/learnt/survey.hpp"

namespace golfjudge::learnt {
namespace {

class Stretcher {
 public:
  Stretcher(const Format& format, const Samples& samples)
      : format_(format),
        words_(format.layout.size()),
        taken_(format.layout.size()),
        readings_(format.layout.size()) {
    for (std::size_t step = 0; step < words_.size(); ++step) {
      const Slot& slot = format.slots[step];
      const Step::Kind kind = format.layout[step].kind;
      if (kind > Step::Kind::query) continue;
      for (const Sighting& seen : *slot.sightings) {
        for (std::string& word : kind == Step::Kind::query
                                     ? std::vector{samples[seen.sample].lines[seen.line].text}
                                     : texts_at(format, slot, seen, samples))
          words_[step].push_back(std::move(word));
      }
    }
  }

  // The steps are the body of a loop, in that round, unless they are the whole layout.
  void write(std::size_t first, std::size_t end, std::int64_t round) {
    for (std::size_t step = first; step < end; ++step) {
      const Step::Kind kind = format_.layout[step].kind;
      const bool is_list = kind == Step::Kind::list;
      if (kind == Step::Kind::line_end) {
        text += '\n';
      } else if (kind == Step::Kind::loop) {
        const std::size_t loop_end = end_of_loop(format_.layout, step);
        for (std::int64_t at = 0; at < count_at(step); ++at) write(step + 1, loop_end, at);
        step = loop_end;
      } else {
        for (std::int64_t at = 0; at < (is_list ? count_at(step) : 1); ++at) {
          const auto ruled = is_list     ? item_in_order(step, format_.slots[step], at)
                             : first > 0 ? word_of_row(step, first - 1, round)
                                         : std::nullopt;
          text += (text.empty() || text.ends_with('\n') ? "" : " ") +
                  (ruled ? *ruled : next_word(step));
        }
      }
    }
  }

  std::string text;

 private:
  std::int64_t count_at(std::size_t step) const {
    return format_.layout[step].count.value(readings_).value_or(format_.slots[step].length.high);
  }

  // Rising items are sorted, distinct and a permutation at once.
  std::optional<std::string> item_in_order(std::size_t step, const Slot& order,
                                           std::int64_t place) const {
    const Slot& slot = format_.slots[step];
    if (order.rules.empty() || slot.is_size) return std::nullopt;
    if (slot.type == Slot::Type::integer) {
      const bool must_differ = order.keeps(Rule::distinct) || order.keeps(Rule::permutation);
      const std::int64_t least = order.keeps(Rule::permutation) ? 1 : slot.values.low;
      return std::to_string(least + (must_differ ? place : 0));
    }
    std::vector<std::string> letters(slot.alphabet.begin(), slot.alphabet.end());
    std::erase(letters, " ");
    if (slot.type != Slot::Type::text || letters.size() < 2) return std::nullopt;
    const std::int64_t length =
        slot.counted_characters.value_or(Count()).value(readings_).value_or(slot.characters.low);
    std::string word;
    for (std::int64_t at = 0; at < length || place > 0; ++at, place /= std::ssize(letters))
      word += letters[static_cast<std::size_t>(place % std::ssize(letters))];
    return word;
  }

  // Edges join vertices one apart, and then two apart: so they start with a tree, and never repeat.
  std::optional<std::string> word_of_row(std::size_t step, std::size_t loop,
                                         std::int64_t round) const {
    const Slot& order = format_.slots[loop];
    const auto vertices = format_.vertices_of(loop);
    if (order.rules.empty() || !vertices || !readings_[*vertices])
      return step == loop + 1 ? item_in_order(step, order, round) : std::nullopt;
    if (step > loop + 2) return std::nullopt;
    std::int64_t gap = 1;
    for (; gap < *readings_[*vertices] && round >= *readings_[*vertices] - gap; ++gap)
      round -= *readings_[*vertices] - gap;
    const std::int64_t first_vertex = format_.slots[loop + 1].values.low == 0 ? 0 : 1;
    return std::to_string(first_vertex + round + (step == loop + 2 ? gap : 0));
  }

  std::string next_word(std::size_t step) {
    const Slot& slot = format_.slots[step];
    if (slot.is_size) return std::to_string(readings_[step].emplace(slot.values.high));
    if (words_[step].empty() || slot.names) return "1";
    const std::string& seen = words_[step][taken_[step]++ % words_[step].size()];
    if (!slot.counted_characters) return seen;
    const auto length =
        static_cast<std::size_t>(slot.counted_characters->value(readings_).value_or(0));
    std::string word;
    while (word.size() < length) word += seen.substr(0, length - word.size());
    return word;
  }

  const Format& format_;
  std::vector<std::vector<std::string>> words_;  // by step
  std::vector<std::size_t> taken_;
  Readings readings_;
};

}  // namespace

std::string stretched_input(const Format& format, const Samples& samples) {
  Stretcher stretcher(format, samples);
  stretcher.write(0, format.layout.size(), 0);
  const bool has_names =
      std::ranges::any_of(format.slots, [](const Slot& slot) { return slot.names.has_value(); });
  return has_names ? respelt(format, stretcher.text) : stretcher.text;
}

}  // namespace golfjudge::learnt
