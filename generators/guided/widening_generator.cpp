#include "generators/guided/widening_generator.hpp"

#include "generators/guided/guided_generator.hpp"

namespace golfjudge {
namespace guided {
namespace {

class Ladder {
 public:
  Ladder(const InputSpec& guessed, const std::vector<InputPtr>& seeds,
         const std::vector<WiderSpec>& wider) {
    rungs_.push_back({guessed, Stage::like_the_tests, guided_by(guessed, seeds)});
    for (const auto& [spec, stage] : wider) rungs_.push_back({spec, stage, guided_by(spec, seeds)});
  }

  const Generator& lowest() const { return rungs_[0].generator; }

  Oddity oddity_of(const Input& input) const {
    const std::vector<Value> values = values_of(input.fields({}));
    const std::size_t place = place_of(values);
    if (place == 0) return {};
    // The rung just below objects to -1 where the lowest would first object to a 0.
    const std::string objection = rungs_[place - 1].spec.objection_to(values).value_or("");
    return {rungs_[place].stage, "it goes past the bounds that the samples suggest (" +
                                     objection.substr(0, objection.find(" is not ")) + ")"};
  }

  // None is less believable than the input itself.
  Candidates simpler_than(const InputPtr& input) const {
    return rungs_[place_of(values_of(input->fields({})))].generator.shrink(input);
  }

  InputPtr edited(const InputPtr& input, const Materials& materials, Random& random) const {
    std::vector<const Rung*> due;
    for (const Rung& rung : rungs_) {
      if (rung.stage == materials.stage) due.push_back(&rung);
    }
    if (due.empty() || materials.stage == Stage::like_the_tests)
      return lowest().edit(input, materials, random);
    const Generator& generator = random.pick(due)->generator;
    // Edits alone seldom bring all the values to a bound, as an overflow needs.
    if (random.percent(35)) {
      const Family& family = generator.families[random.percent(85) ? 0 : 1];
      return family.make(random, random.between(0, max_size));
    }
    return generator.edit(input, {materials.other, materials.dictionary, Stage::unusual}, random);
  }

 private:
  struct Rung {
    InputSpec spec;
    Stage stage;
    Generator generator;
  };

  // Of the first rung that allows them.
  std::size_t place_of(const std::vector<Value>& values) const {
    std::size_t place = 0;
    while (place + 1 < rungs_.size() && rungs_[place].spec.objection_to(values)) ++place;
    return place;
  }

  std::vector<Rung> rungs_;
};

}  // namespace
}  // namespace guided

Generator widening_from(const InputSpec& guessed, const std::vector<InputPtr>& seeds,
                        const std::vector<WiderSpec>& wider) {
  const auto ladder = std::make_shared<const guided::Ladder>(guessed, seeds, wider);
  Generator made = ladder->lowest();
  made.oddity = [ladder](const InputPtr& input) { return ladder->oddity_of(*input); };
  made.shrink = [ladder](const InputPtr& input) { return ladder->simpler_than(input); };
  made.edit = [ladder](const InputPtr& input, const Materials& materials, Random& random) {
    return ladder->edited(input, materials, random);
  };
  return made;
}

}  // namespace golfjudge
