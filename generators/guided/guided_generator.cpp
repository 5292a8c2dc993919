#include "generators/guided/guided_generator.hpp"

#include "generators/guided/editor.hpp"
#include "generators/guided/value_shrinking.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace guided {
namespace {

Values values_within(const InputPtr& input) { return values_of(input->fields({})); }

std::vector<Values> columns_of(const std::vector<Values>& examples) {
  std::vector<Values> columns(examples.empty() ? 0 : examples[0].size());
  for (const Values& example : examples) {
    for (std::size_t at = 0; at < columns.size(); ++at) columns[at].push_back(example[at]);
  }
  return columns;
}

std::vector<Precedent> precedents_of(const std::vector<Values>& examples) {
  std::vector<Precedent> fields;
  for (const Values& column : columns_of(examples)) fields.emplace_back(column);
  return fields;
}

// A field that is always an item of another. A spec's `count` would find "a" in ["ab"] too.
struct Membership {
  std::size_t item;
  std::size_t whole;
};

std::vector<Membership> memberships_in(const std::vector<Values>& examples) {
  const std::vector<Values> columns = columns_of(examples);
  std::vector<Membership> found;
  for (std::size_t item = 0; item < columns.size(); ++item) {
    for (std::size_t whole = 0; whole < columns.size(); ++whole) {
      if (are_members(columns[item], columns[whole])) found.push_back({item, whole});
    }
  }
  return found;
}

void allow_fractions(std::vector<Precedent>& places) {
  for (Precedent& place : places) {
    place.may_be_fractions = true;
    allow_fractions(place.items);
  }
}

// A spec, for values that may lack its fields of lengths.
class LooseSpec {
 public:
  LooseSpec(const InputSpec& spec, const std::vector<std::string>& names)
      : generator(spec.generator()), spec_(spec) {
    Random random(1);
    const Fields all = generator.families[0].make(random, 0)->fields({});
    for (const bool spares_named : {true, false}) {
      is_lacking_.clear();
      for (const Field& field : all) {
        is_lacking_.push_back(all.size() != names.size() && field.is_size &&
                              !(spares_named && contains(names, field.name)));
      }
      if (std::ranges::count(is_lacking_, false) == std::ssize(names)) break;
    }
  }

  InputPtr nearest_to(const Values& values) const {
    if (std::ranges::count(is_lacking_, false) != std::ssize(values)) return nullptr;
    Values all;
    auto next = values.begin();
    for (const bool is_lacking : is_lacking_) all.push_back(is_lacking ? Value::of(0) : *next++);
    return spec_.nearest_to(all);
  }

  Values values_in(const InputPtr& input) const {
    Values values = values_within(input);
    for (std::size_t at = values.size(); at-- > 0;) {
      if (is_lacking_[at]) values.erase(values.begin() + at);
    }
    return values;
  }

  const Generator generator;

 private:
  InputSpec spec_;
  std::vector<bool> is_lacking_;
};

// A spec writes 3 as 3.0 where it has floats, and 7 as "7" where it has strings.
bool are_alike(const Values& some, const Values& others) {
  return std::ranges::equal(some, others, [](const Value& one, const Value& other) {
    if (one.is_real() || other.is_real()) return size_of(one) == size_of(other);
    return one.is_true() == other.is_true() && are_alike(one.items, other.items) &&
           (one.text == other.text || one.kind == Value::Kind::boolean);
  });
}

class ModelledInput final : public Input {
 public:
  ModelledInput(Fields fields, Oddity departure, InputPtr as_typed)
      : oddity(std::move(departure)), typed(std::move(as_typed)), fields_(std::move(fields)) {}

  std::string text() const override {
    return print_literal(Value::list(values_of(fields_))) + "\n";
  }
  Fields fields(const Styles& /*styles*/) const override { return fields_; }

  const Oddity oddity;
  const InputPtr typed;  // the same under the guessed rules, if it keeps to them

 private:
  Fields fields_;
};

class Model {
 public:
  explicit Model(const ModelledInputs& given)
      : names_(names_of(given.examples[0], &Field::name)), is_guarded_(given.guard != Guard::none) {
    std::vector<Values> examples;
    std::ranges::transform(given.examples, std::back_inserter(examples), values_of);
    fields_ = precedents_of(examples);
    memberships_ = memberships_in(examples);
    if (given.guard == Guard::types) allow_fractions(fields_);
    if (given.alike) alike.emplace(*given.alike, names_);
    if (given.rules) rules_.emplace(*given.rules, names_);
    for (Values& example : examples) seeds.push_back(made_of(std::move(example), {}, nullptr));
  }

  // Null if it goes past that stage. `typed` is the same input under the rules, where known.
  InputPtr admitted(Values values, Stage widest, InputPtr typed = nullptr) const {
    bool keeps_rules = true;
    if (rules_ && !typed) {
      typed = rules_->nearest_to(values);
      Values mended = typed ? rules_->values_in(typed) : Values();
      keeps_rules = typed && are_alike(mended, values);
      if (!keeps_rules && is_guarded_ && widest == Stage::unusual) {
        typed = nullptr;
      } else if (!typed) {
        return nullptr;
      } else if (!std::exchange(keeps_rules, true)) {
        values = std::move(mended);
      }
    }
    auto [oddity, breaks_a_form] = departure_of(values, fields_, names_);
    for (const auto [item, whole] : memberships_) {
      if (is_member(values[item], values[whole])) continue;
      breaks_a_form = true;
      oddity = {Stage::unusual,
                names_[item] + " is not in " + names_[whole] + ", unlike in the tests"};
    }
    if (!keeps_rules && oddity.stage != Stage::unusual)
      oddity = {Stage::unusual, "it breaks a pattern that all the tests keep to"};
    if (oddity.stage > widest || (breaks_a_form && !is_guarded_)) return nullptr;
    return made_of(std::move(values), std::move(oddity), std::move(typed));
  }

  InputPtr edited(const InputPtr& input, const Materials& materials, Random& random) const {
    const Values other = values_within(materials.other);
    return admitted(Editor(other, materials, random).edited(values_within(input), fields_),
                    materials.stage);
  }

  InputPtr near_a_test(Random& random, int size) const {
    constexpr int most_tries = 30;
    const Dictionary none;
    InputPtr input = random.pick(seeds);
    for (int tries = 0, steps = 1 + size / 20; steps > 0 && tries < most_tries; ++tries) {
      const InputPtr other = random.pick(seeds);
      const InputPtr next = edited(input, {other, none, Stage::like_the_tests}, random);
      steps -= next != nullptr;
      if (next) input = next;
    }
    return input;
  }

  InputPtr if_like_the_tests(const InputPtr& of_alike) const {
    return of_alike ? admitted(alike->values_in(of_alike), Stage::like_the_tests) : nullptr;
  }

  // None is less believable than the input itself. The model must outlive them.
  Candidates simpler_than(const ModelledInput& input) const {
    const Stage widest = input.oddity.stage;
    Candidates candidates;
    if (input.typed) {
      for (Candidate& build : rules_->generator.shrink(input.typed)) {
        candidates.emplace_back([this, widest, build = std::move(build)]() -> InputPtr {
          const InputPtr typed = build();
          return typed ? admitted(rules_->values_in(typed), widest, typed) : nullptr;
        });
      }
      return candidates;
    }
    const auto own = std::make_shared<const Values>(values_of(input.fields({})));
    for (Values& values : simpler_values(*own)) {
      candidates.emplace_back([this, widest, own, values = std::move(values)] {
        const InputPtr made = admitted(values, widest);
        return made && is_simpler(values_within(made), *own) ? made : nullptr;
      });
    }
    return candidates;
  }

  std::optional<LooseSpec> alike;
  std::vector<InputPtr> seeds;

 private:
  InputPtr made_of(Values values, Oddity oddity, InputPtr typed) const {
    Fields fields;
    for (Value& value : values) fields.push_back({names_[fields.size()], std::move(value)});
    return std::make_shared<ModelledInput>(std::move(fields), std::move(oddity), std::move(typed));
  }

  std::vector<std::string> names_;
  bool is_guarded_;
  std::vector<Precedent> fields_;
  std::vector<Membership> memberships_;
  std::optional<LooseSpec> rules_;
};

}  // namespace
}  // namespace guided

Guard guard_in(std::string_view code) {
  Guard guard = Guard::none;
  for (const std::string_view line : split_lines(code)) {
    const auto has = [&](std::string_view word) {
      return line.find(word) != std::string_view::npos;
    };
    if (has("assert"))
      guard = std::max(guard, has("type") || has("isinstance") ? Guard::types : Guard::values);
  }
  return guard;
}

Generator guided_by(const InputSpec& spec, std::vector<InputPtr> seeds) {
  using namespace guided;
  std::vector<Values> examples;
  std::ranges::transform(seeds, std::back_inserter(examples), values_within);
  const auto fields = std::make_shared<const std::vector<Precedent>>(precedents_of(examples));
  Generator made = spec.generator();
  made.edit = [spec, fields](const InputPtr& input, const Materials& materials, Random& random) {
    const Values other = values_within(materials.other);
    return spec.nearest_to(Editor(other, materials, random).edited(values_within(input), *fields));
  };
  made.seeds = std::move(seeds);
  return made;
}

InputPtr input_with(const InputSpec& spec, const Fields& values) {
  const guided::LooseSpec loose(spec, names_of(values, &Field::name));
  const InputPtr input = loose.nearest_to(values_of(values));
  return input && guided::are_alike(loose.values_in(input), values_of(values)) ? input : nullptr;
}

Generator modelled_on(const ModelledInputs& given) {
  using namespace guided;
  const auto model = std::make_shared<const Model>(given);
  Generator made;
  if (model->alike) {
    for (Family family : model->alike->generator.families) {
      if (family.tier != Tier::standard) continue;
      family.make = [model, make = family.make](Random& random, int size) {
        const InputPtr input = model->if_like_the_tests(make(random, size));
        return input ? input : model->near_a_test(random, size);
      };
      made.families.push_back(std::move(family));
    }
    made.smallest = [model](std::size_t index) {
      return model->if_like_the_tests(model->alike->generator.smallest(index));
    };
    made.count_of_all = model->alike->generator.count_of_all;
  } else {
    made.families.push_back(
        {"edited", "The tests' own inputs, edited",
         [model](Random& random, int size) { return model->near_a_test(random, size); }});
  }
  // Any other input is a stored case, and is not edited.
  made.shrink = [model](const InputPtr& input) {
    const auto* own = dynamic_cast<const ModelledInput*>(input.get());
    return own != nullptr ? model->simpler_than(*own) : Candidates();
  };
  made.oddity = [](const InputPtr& input) {
    const auto* own = dynamic_cast<const ModelledInput*>(input.get());
    return own != nullptr ? own->oddity : Oddity();
  };
  made.edit = [model](const InputPtr& input, const Materials& materials, Random& random) {
    return model->edited(input, materials, random);
  };
  made.seeds = model->seeds;
  return made;
}

}  // namespace golfjudge
