#include "generators/learnt/stretching.hpp"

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

  void write(std::size_t first, std::size_t end) {
    for (std::size_t step = first; step < end; ++step) {
      const Step::Kind kind = format_.layout[step].kind;
      if (kind == Step::Kind::line_end) {
        text += '\n';
      } else if (kind == Step::Kind::loop) {
        const std::size_t loop_end = end_of_loop(format_.layout, step);
        for (std::int64_t left = count_at(step); left > 0; --left) write(step + 1, loop_end);
        step = loop_end;
      } else {
        for (std::int64_t left = kind == Step::Kind::list ? count_at(step) : 1; left > 0; --left)
          text += (text.empty() || text.ends_with('\n') ? "" : " ") + next_word(step);
      }
    }
  }

  std::string text;

 private:
  std::int64_t count_at(std::size_t step) const {
    return format_.layout[step].count.value(readings_).value_or(format_.slots[step].length.high);
  }

  std::string next_word(std::size_t step) {
    const Slot& slot = format_.slots[step];
    if (slot.is_size) return std::to_string(readings_[step].emplace(slot.values.high));
    if (words_[step].empty()) return "1";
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
  stretcher.write(0, format.layout.size());
  return std::move(stretcher.text);
}

}  // namespace golfjudge::learnt
