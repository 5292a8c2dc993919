#include <array>

#include "generators/ctd/changes.hpp"
#include "generators/ctd/checktestdata.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace ctd {
namespace {

using ProgramPtr = std::shared_ptr<const Program>;

class WrittenInput : public Input {
 public:
  explicit WrittenInput(std::string text) : text_(std::move(text)) {}

  std::string text() const override { return text_; }
  Fields fields(const Styles& /*styles*/) const override { return {}; }
  Traits traits() const override { return {.large = text_.size() > 100'000}; }

 private:
  std::string text_;
};

InputPtr as_input(std::optional<std::string> text) {
  return text ? std::make_shared<WrittenInput>(std::move(*text)) : nullptr;
}

struct Recorded {
  Recorded(const Program& program, const InputPtr& input)
      : text(input ? input->text() : ""), is_valid(!read_input(program, text, &record)) {}

  std::size_t steps_to_replay() const { return 20'000 + 40 * (text.size() + record.items.size()); }

  std::string text;
  Record record;
  bool is_valid;
};

InputPtr fresh_input(const Program& program, Manner manner, const std::vector<InputPtr>& seeds,
                     Random& random) {
  const int most_tries = seeds.empty() ? 300 : 12;
  for (int tried = 0; tried < most_tries; ++tried) {
    // Now and then there is time for a program whose smallest input is large.
    const std::size_t steps = tried % 10 == 9 && tried < 30 ? 3'000'000 : 20'000;
    const std::size_t most_steps = steps + (manner.is_full ? 8 : 60) * manner.room;
    if (auto text = write_input(program, manner, {}, most_steps, random)) return as_input(text);
    if (manner.room > 30) manner.room /= 3;
    if (tried > 2) manner.window = random.pick(std::array{0, 2, 10, 100});
  }
  if (!seeds.empty()) return random.pick(seeds);
  const auto refusal = read_input(program, "");
  throw JudgeError(refusal && refusal->is_of_program
                       ? refusal->message
                       : program.name + ": no input was found that it accepts; add a valid sample");
}

InputPtr edited_input(const Program& program, const InputPtr& input, const Materials& materials,
                      Random& random) {
  const Recorded own(program, input);
  const Recorded other(program, materials.other);
  if (!own.is_valid) return nullptr;
  const Record& donor = other.is_valid ? other.record : own.record;
  Plan plan{&own.record.whole};
  try {
    for (int left = random.pick(std::array{1, 1, 1, 2, 2, 3, 5}); left > 0; --left)
      add_edit(plan, own.record, donor, materials.dictionary, random);
  } catch (const Fault&) {
    return nullptr;
  }
  const Manner manner{.room = 20,
                      .window = static_cast<std::size_t>(random.pick(std::array{0, 0, 3, 10})),
                      .words = materials.dictionary.strings};
  const auto text = write_input(program, manner, plan, own.steps_to_replay(), random);
  return text == own.text ? nullptr : as_input(text);
}

Candidates simpler_inputs(const ProgramPtr& program, const InputPtr& input) {
  const auto own = std::make_shared<const Recorded>(*program, input);
  Candidates candidates;
  if (!own->is_valid) return candidates;
  for (Change& change : simplifications(own->record)) {
    candidates.emplace_back([program, own, change = std::move(change)]() -> InputPtr {
      Plan plan{&own->record.whole};
      change(plan);
      if (plan.rounds.empty() && std::ranges::all_of(plan.texts, [](const auto& changed) {
            return changed.first->text == changed.second;
          }))
        return nullptr;
      Random random(0);
      const auto text = write_input(*program, {.room = 4, .window = 3, .is_plain = true}, plan,
                                    own->steps_to_replay(), random);
      if (!text || text->size() > own->text.size()) return nullptr;
      return text->size() < own->text.size() || *text < own->text ? as_input(text) : nullptr;
    });
  }
  return candidates;
}

}  // namespace
}  // namespace ctd

Generator Checktestdata::generator(const std::vector<std::string>& samples) const {
  using ctd::Manner;
  Generator made;
  for (const std::string& sample : samples) {
    if (!ctd::read_input(*program_, sample)) made.seeds.push_back(ctd::as_input(sample));
  }
  const auto add = [&](const char* name, const char* about, int weight, auto manner_of) {
    const auto make = [program = program_, seeds = made.seeds, manner_of](Random& random,
                                                                          int size) {
      return ctd::fresh_input(*program, manner_of(random, size), seeds, random);
    };
    made.families.push_back({name, about, make, weight});
  };
  const auto up_to = [](int size, int low, int high) -> std::size_t {
    return scaled(size, low, high);
  };
  add("dense", "Few values from a tiny range, so that they collide", 4,
      [up_to](Random& random, int size) {
        return Manner{up_to(size, 4, 24), static_cast<std::size_t>(random.between(1, 6))};
      });
  add("small", "Small counts and small values", 3, [up_to](Random& random, int size) {
    return Manner{up_to(size, 8, 80),
                  static_cast<std::size_t>(random.pick(std::array{10, 20, 100}))};
  });
  add("edges", "Bounds, round numbers, repeats and patterns", 4,
      [up_to](Random& /*random*/, int size) { return Manner{up_to(size, 6, 80)}; });
  add("long", "Up to some thousands of values", 1, [up_to](Random& random, int size) {
    return Manner{up_to(size * size / max_size, 50, 2000),
                  static_cast<std::size_t>(random.pick(std::array{0, 0, 3, 60})), true};
  });
  add("full-size", "Counts and lengths at their bounds", 1, [](Random& random, int /*size*/) {
    return Manner{1'000'000, static_cast<std::size_t>(random.pick(std::array{0, 0, 0, 1000})), true,
                  true};
  });
  made.families.back().tier = Tier::large;
  made.shrink = [program = program_](const InputPtr& input) {
    return ctd::simpler_inputs(program, input);
  };
  made.edit = [program = program_](const InputPtr& input, const Materials& materials,
                                   Random& random) {
    return ctd::edited_input(*program, input, materials, random);
  };
  return made;
}

}  // namespace golfjudge
