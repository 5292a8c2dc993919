// A question about a value is a sample with one word changed. One about a size or a rule is an
// input generated from the format with that one thing changed.

#include "generators/learnt/asking.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "generators/learnt/stretching.hpp"
#include "generators/learnt/survey.hpp"
#include "generators/typed/input_spec.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge::learnt {
namespace {

constexpr std::size_t most_questions = 800;
constexpr double most_values_asked = 1'000'000;
constexpr std::int64_t tiny_size = 3;
constexpr std::int64_t small_size = 100;
constexpr std::int64_t greatest_size = 200'000;

using Allows = std::function<bool(std::int64_t)>;

// The limits that setters choose, in order.
std::vector<std::int64_t> round_numbers() {
  std::vector<std::int64_t> numbers{0, 1, 2, 3, 5, 15, 25, 250, INT32_MAX, greatest_integer};
  for (std::int64_t power = 10; power < greatest_integer; power *= 10) {
    numbers.push_back(power);
    if (power <= 1'000'000'000) numbers.insert(numbers.end(), {2 * power, 5 * power});
    if (power <= 100'000) numbers.push_back(3 * power);
  }
  for (std::size_t at = numbers.size() - 1; at > 0; --at) numbers.push_back(-numbers[at]);
  std::ranges::sort(numbers);
  return numbers;
}

// The greatest that is allowed, from one that is, up to `limit`. `hint` may well be it.
std::int64_t greatest_allowed(std::int64_t known, std::int64_t limit, std::int64_t hint,
                              const Allows& allows) {
  constexpr int most_halvings = 7;
  constexpr std::int64_t dear = 10'000;
  static const std::vector<std::int64_t> rounds = round_numbers();
  std::int64_t refused = limit + 1;
  const auto ask = [&](std::int64_t number) {
    if (number > known && number < refused) (allows(number) ? known : refused) = number;
  };
  ask(hint);
  if (known == hint) ask(hint + 1);
  for (;;) {
    const auto first = std::ranges::upper_bound(rounds, known);
    const auto end = std::ranges::lower_bound(rounds, refused);
    if (first >= end) break;
    ask(first[(end - first) / 2]);
  }
  if (limit == greatest_size && known >= dear) return known;
  ask(known + 1);
  ask(refused - 1);
  for (int halving = 0; halving < most_halvings; ++halving) ask(known + (refused - known) / 2);
  return known;
}

std::int64_t least_allowed(std::int64_t known, std::int64_t limit, std::int64_t hint,
                           const Allows& allows) {
  return -greatest_allowed(-known, -limit, -hint,
                           [&](std::int64_t number) { return allows(-number); });
}

std::optional<InputSpec> spec_if_satisfiable(const Format& format) {
  try {
    return InputSpec(spec_of(format));
  } catch (const UserError&) {
    return std::nullopt;
  }
}

bool admits(const InputSpec& spec, const std::string& text) {
  try {
    return spec.parse(text) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

class Asker {
 public:
  Asker(const Format& as_seen, const Samples& samples, const IsValid& is_valid)
      : seen_(as_seen),
        samples_(samples),
        is_valid_(is_valid),
        format_(as_seen),
        raised_(samples) {}

  Format run() {
    for (std::size_t loop = 0; loop < format_.layout.size(); ++loop) {
      if (const auto vertices = format_.vertices_of(loop);
          vertices && format_.slots[loop].keeps(Rule::graph))
        format_.slots[*vertices].is_size = true;
    }
    for (Slot& slot : format_.slots) {
      if (is_a_value(slot)) settle_ceiling(slot);
      if (slot.type >= Slot::Type::text) widen_text(slot);
    }
    // One value may only rise once another has, be that before it or after.
    for (int pass = 0; pass < 2; ++pass) {
      for (Slot& slot : format_.slots) {
        if (is_a_value(slot) && !slot.ceiling())
          raise(slot, pass == 0 ? last_high_ : slot.values.high);
      }
    }
    for (Slot& slot : format_.slots) {
      if (is_a_value(slot)) lower(slot);
    }
    // A rule may only be broken at other sizes, and a size only be reached without a rule.
    drop_idle_rules();
    lower_sizes();
    drop_idle_rules();
    lower_sizes();
    raise_sizes();
    drop_idle_rules();
    return std::move(format_);
  }

 private:
  static bool is_a_value(const Slot& slot) {
    return (slot.type == Slot::Type::integer || slot.type == Slot::Type::real) && !slot.is_size &&
           !slot.names && slot.huge_digits == 0 && slot.length.high > 0;
  }

  bool accepts(const std::string& text) {
    const auto [known, is_new] = answers_.try_emplace(std::hash<std::string>()(text), false);
    if (is_new && answers_.size() <= most_questions) known->second = is_valid_(text);
    return known->second;
  }

  // Its first place that holds a word, or its last.
  static Sighting place_of(const Slot& slot, bool is_last) {
    std::vector<const Sighting*> filled;
    for (const Sighting& seen : *slot.sightings) {
      if (seen.count > 0) filled.push_back(&seen);
    }
    return is_last ? *filled.back() : *filled.front();
  }

  // A list has its last word changed, or its first. The change stays if it is accepted.
  bool accepts_change(Sample& sample, const Slot& slot, const Sighting& place, bool is_last,
                      const std::string& word) {
    const bool is_text = format_.step_of(slot).kind == Step::Kind::text;
    Line& line = sample.lines[place.line];
    const Line before = line;
    line = is_text ? line.with(place.word, line.words.size() - place.word, word)
                   : line.with(place.word + (is_last ? place.count - 1 : 0), 1, word);
    if (accepts(sample.text())) return true;
    line = before;
    return false;
  }

  bool accepts_at(const Slot& slot, const Sighting& place, bool is_last, const std::string& word) {
    Sample sample = samples_[place.sample];
    return accepts_change(sample, slot, place, is_last, word);
  }

  bool accepts_word(const Slot& slot, const std::string& word) {
    return accepts_at(slot, place_of(slot, false), false, word) ||
           accepts_at(slot, place_of(slot, true), true, word);
  }

  static std::string number_for(const Slot& slot, std::int64_t number) {
    const auto zeros = static_cast<std::size_t>(slot.decimals.low);
    return std::to_string(number) + (zeros > 0 ? "." + std::string(zeros, '0') : "");
  }

  bool accepts_beside_ceiling(const Slot& slot, std::int64_t offset) {
    return std::ranges::any_of(std::array{false, true}, [&](bool is_last) {
      const Sighting place = place_of(slot, is_last);
      return accepts_at(slot, place, is_last,
                        std::to_string(place.readings[*slot.ceiling()].value_or(0) + offset));
    });
  }

  bool is_an_end_of_an_edge(const Slot& slot) const {
    const auto loops = loops_around(seen_.layout, slot.step);
    return !loops.empty() && slot.step <= loops.back() + 2 &&
           seen_.slots[loops.back()].keeps(Rule::graph);
  }

  bool ever_reaches_ceiling(const Slot& slot) const {
    return std::ranges::any_of(*slot.sightings, [&](const Sighting& seen) {
      const std::string ceiling = std::to_string(seen.readings[*slot.ceiling()].value_or(0));
      return std::ranges::count(texts_at(seen_, slot, seen, samples_), ceiling) > 0;
    });
  }

  // A true ceiling can be reached, or all but reached, and can't be passed.
  void settle_ceiling(Slot& slot) {
    const bool is_in_a_structure = is_an_end_of_an_edge(slot) || slot.keeps(Rule::distinct);
    for (; slot.ceiling(); slot.ceilings.erase(slot.ceilings.begin())) {
      if (accepts_beside_ceiling(slot, 1)) continue;
      if (ever_reaches_ceiling(slot) || accepts_beside_ceiling(slot, 0)) {
        slot.stays_below = false;
        return;
      }
      if (is_in_a_structure) return;
      slot.stays_below = accepts_beside_ceiling(slot, -1);
      if (slot.stays_below) return;
    }
  }

  void raise(Slot& slot, std::int64_t hint) {
    const Sighting last = place_of(slot, true);
    const std::int64_t before = slot.values.high;
    slot.values.high = greatest_allowed(before, greatest_integer, hint, [&](std::int64_t number) {
      const std::string word = number_for(slot, number);
      return accepts_change(raised_[last.sample], slot, last, true, word) ||
             accepts_at(slot, place_of(slot, false), false, word);
    });
    if (slot.values.high > before) last_high_ = slot.values.high;
  }

  void lower(Slot& slot) {
    const auto allows = [&](std::int64_t number) {
      return accepts_word(slot, number_for(slot, number));
    };
    std::int64_t& low = slot.values.low;
    if (low > 1 && (is_an_end_of_an_edge(slot) || allows(1))) low = 1;
    if (low == 1 && allows(0)) low = 0;
    if (low == 1 || (low == 0 && !allows(-1))) return;
    low = least_allowed(low, -greatest_integer, low > 0 ? low : -slot.values.high, allows);
  }

  void widen_alphabet(Slot& slot, const std::string& model) {
    const auto allows = [&](char one) {
      if (slot.alphabet.contains({one})) return true;
      std::string changed = model;
      changed[changed.size() / 2] = one;
      return accepts_at(slot, place_of(slot, false), false, changed);
    };
    const auto is_seen = [&](char one) { return slot.alphabet.contains({one}); };
    static const std::string marks = R"(.#*+-=/<>^?!()[]{}@$%&_|~:;,'"\)";
    for (const std::string& whole : {lower_letters, upper_letters, decimal_digits, marks}) {
      std::string unseen = whole;
      std::erase_if(unseen, is_seen);
      if (unseen.empty()) continue;
      const bool is_whole = whole != marks && allows(unseen.front()) && allows(unseen.back()) &&
                            allows(unseen[unseen.size() / 2]);
      for (const char one : unseen) {
        if (is_whole || (unseen != whole && allows(one))) slot.alphabet.insert({one});
      }
    }
  }

  void widen_text(Slot& slot) {
    if (slot.length.high == 0 || slot.type == Slot::Type::pattern) return;
    const std::string model = texts_at(seen_, slot, place_of(slot, false), samples_).front();
    if (slot.type == Slot::Type::choice) {
      if (format_.step_of(slot).kind == Step::Kind::list ||
          !accepts_word(slot, model + model.back()))
        return;
      slot.type = Slot::Type::text;
    }
    widen_alphabet(slot, model);
    if (slot.counted_characters || format_.step_of(slot).kind == Step::Kind::list) return;
    const auto allows = [&](std::int64_t length) {
      std::string word = model;
      word.resize(static_cast<std::size_t>(length), model.back());
      if (word.ends_with(' ')) word.back() = model.back();
      return accepts_word(slot, word);
    };
    Span& span = slot.characters;
    span = {least_allowed(span.low, 1, 1, allows),
            greatest_allowed(span.high, greatest_size, span.high, allows)};
  }

  // Whether it accepts any of a few inputs of that format, of those that are wanted.
  bool accepts_some(const Format& trial, int questions,
                    const std::function<bool(const std::string&)>& is_wanted = {}) {
    constexpr int draws_for_a_question = 15;
    const auto spec = spec_if_satisfiable(trial);
    if (!spec) return false;
    const Family family = spec->generator().families.front();
    const int draws = is_wanted ? questions * draws_for_a_question : questions;
    for (int drawn = 0; drawn < draws && questions > 0; ++drawn) {
      const std::string text = family.make(random_, drawn * max_size / draws / 4)->text();
      if (is_wanted && !is_wanted(text)) continue;
      if (accepts(needs_respelling(trial) ? respelt(trial, text) : text)) return true;
      --questions;
    }
    return false;
  }

  void drop_if_idle(const std::function<void(Format&)>& drop) {
    constexpr int questions = 6;
    Format strict = format_;
    limit_size(strict, seen_);
    Format loose = strict;
    drop(loose);
    if (spec_of(loose) == spec_of(strict)) return;
    const auto spec = spec_if_satisfiable(strict);
    const auto breaks_it = [&](const std::string& text) { return !spec || !admits(*spec, text); };
    if (accepts_some(loose, questions, breaks_it)) drop(format_);
  }

  void drop_idle_rules() {
    for (Rule rule = Rule::ascending; rule <= Rule::unequal;
         rule = static_cast<Rule>(static_cast<int>(rule) + 1)) {
      for (std::size_t index = 0; index < format_.slots.size(); ++index) {
        if (format_.slots[index].keeps(rule))
          drop_if_idle([=](Format& format) { format.slots[index].rules.erase(rule); });
      }
    }
    for (std::size_t index = 0; index < format_.slots.size(); ++index) {
      if (format_.slots[index].is_size && format_.slots[index].ceiling())
        drop_if_idle([=](Format& format) { format.slots[index].ceilings.clear(); });
    }
  }

  static Span& sizes_in(Slot& slot) { return slot.is_size ? slot.values : slot.length; }

  // The sizes that may have to grow for this one to: its ceiling, or its edges' vertices.
  std::vector<std::size_t> room_for(std::size_t index) const {
    std::vector<std::size_t> room = format_.slots[index].ceilings;
    for (std::size_t loop = index; loop < format_.layout.size(); ++loop) {
      const auto vertices = format_.vertices_of(loop);
      if (vertices && format_.layout[loop].count.sources() == std::vector{index})
        room.push_back(*vertices);
    }
    std::erase_if(room, [&](std::size_t other) { return other >= index; });
    return room;
  }

  bool allows_size(std::size_t index, std::int64_t size, const Format& found) {
    constexpr std::int64_t short_text = 8;
    Format trial = format_;
    for (Slot& slot : trial.slots) {
      slot.characters.high = std::clamp(short_text, slot.characters.low, slot.characters.high);
      if (slot.is_size && trial.counts_tests(slot.step))
        slot.values.low = slot.values.high = std::max<std::int64_t>(slot.values.low, 1);
    }
    trial.slots[index].ceilings.clear();
    sizes_in(trial.slots[index]) = {size, size};
    Format roomy = trial;
    for (const std::size_t other : room_for(index)) {
      const std::int64_t room = std::min(size + 1, found.slots[other].values.high);
      roomy.slots[other].values = {room, room};
    }
    const auto is_stretched_well = [&](const Format& one) {
      return bulk_of(one) <= most_values_asked && accepts(stretched_input(one, samples_));
    };
    if (is_stretched_well(trial) || is_stretched_well(roomy)) return true;
    // Chance may meet a rule that we have not seen, but is slow to meet those that we have.
    constexpr int questions = 3;
    const bool has_rules =
        std::ranges::any_of(trial.slots, [](const Slot& slot) { return !slot.rules.empty(); });
    return size <= (has_rules ? tiny_size : small_size) && accepts_some(trial, questions);
  }

  std::vector<std::size_t> sizes() const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < format_.layout.size(); ++index) {
      const Step& step = format_.layout[index];
      const bool has_a_length = step.kind == Step::Kind::list || step.kind == Step::Kind::loop;
      if (format_.slots[index].is_size || (has_a_length && step.count.is_free()))
        found.push_back(index);
    }
    return found;
  }

  // A later size, as of edges, often has to be low for an earlier one to be.
  void lower_sizes() {
    const std::vector<std::size_t> all = sizes();
    for (const std::size_t index : std::vector(all.rbegin(), all.rend())) {
      Span& span = sizes_in(format_.slots[index]);
      span.low = least_allowed(
          span.low, 0, 1, [&](std::int64_t size) { return allows_size(index, size, format_); });
    }
  }

  void raise_sizes() {
    Format found = format_;
    for (const std::size_t index : sizes()) {
      Span& span = sizes_in(found.slots[index]);
      span.high = greatest_allowed(span.high, greatest_size, 0, [&](std::int64_t size) {
        return allows_size(index, size, found);
      });
    }
    format_ = std::move(found);
  }

  const Format& seen_;
  const Samples& samples_;
  const IsValid& is_valid_;
  Format format_;
  Samples raised_;  // with each value as high as has been accepted
  std::int64_t last_high_ = 0;
  std::map<std::size_t, bool> answers_;  // by the text's hash
  Random random_{1};
};

}  // namespace

Format asked_format(const Format& as_seen, const Samples& samples, const IsValid& is_valid) {
  Format format = Asker(as_seen, samples, is_valid).run();
  limit_size(format, as_seen);
  return format;
}

}  // namespace golfjudge::learnt
