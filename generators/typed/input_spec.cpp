#include "generators/typed/input_spec.hpp"

#include <mutex>

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/drawing.hpp"
#include "generators/typed/drawing/smallest.hpp"
#include "generators/typed/editing/conform.hpp"
#include "generators/typed/editing/edits.hpp"
#include "generators/typed/editing/following.hpp"
#include "generators/typed/reading/extent.hpp"
#include "generators/typed/reading/spec_reader.hpp"
#include "generators/typed/stdin_layout.hpp"
#include "generators/typed/validation.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {

struct InputSpec::Parts {
  std::shared_ptr<const typed::Type> type;
  std::vector<std::string> names;
  std::size_t reach = 0;  // of lengths, in a case that is not large
  bool has_large_cases = false;
  bool may_be_few = false;           // its inputs, so that listing them all is worth a try
  std::vector<typed::Datum> spares;  // for when no input is found by chance; there is one at least
};

namespace typed {
namespace {

using SharedParts = std::shared_ptr<const InputSpec::Parts>;

constexpr int most_usual_values = 20'000;
constexpr std::size_t longest_usual_reach = 1000;
constexpr std::size_t most_listed = 1001;
constexpr std::size_t most_listed_whole = 100'001;

class TypedInput final : public Input {
 public:
  TypedInput(SharedParts parts, Datum values, Bookmark last_edit = {})
      : datum(std::move(values)),
        bookmark(std::move(last_edit)),
        parts_(std::move(parts)),
        text_(stdin_text(bound())) {}

  Binding bound() const { return {parts_->type.get(), &datum}; }
  std::string text() const override { return text_; }
  Fields fields(const Styles& /*styles*/) const override {
    Fields fields;
    for (std::size_t i = 0; i < datum.items.size(); ++i)
      fields.push_back(
          {parts_->names[i], value_of(bound().item(i)), parts_->type->parts[i].is_size});
    return fields;
  }

  const Datum datum;
  const Bookmark bookmark;

 private:
  SharedParts parts_;
  std::string text_;
};

UserError with_caret(std::string_view text, const SpecFault& fault) {
  constexpr std::size_t shown = 70;
  const std::size_t at = std::min(fault.at, text.size());
  const std::string_view earlier = text.substr(0, at);
  const std::string before(end_of_text(earlier.substr(earlier.rfind('\n') + 1), shown));
  const std::string_view after = start_of(text.substr(at, text.find('\n', at) - at), shown);
  return UserError(fault.cause + "\n  " + replace_all(before + std::string(after), "\t", " ") +
                   "\n  " + std::string(characters_of(before).items.size(), ' ') + "^");
}

void measure(InputSpec::Parts& parts) {
  const Type& spec = *parts.type;
  const Integer most = most_values(spec, Integer(1) << most_bits);
  if (most > most_values_at_all) {
    const auto largest = std::ranges::find_if_not(spec.parts, &Type::is_single);
    throw SpecFault{
        largest == spec.parts.end() ? 0 : largest->at,
        "an input could hold " +
            (most > INT64_MAX ? "over 10^18" : with_commas(most.convert_to<std::int64_t>())) +
            " values, and the limit is " + with_commas(most_values_at_all) +
            "; lower the lengths, as bugs show in small inputs"};
  }
  parts.reach = longest_usual_reach;
  while (parts.reach > 4 && most_values(spec, parts.reach) > most_usual_values)
    parts.reach = parts.reach * 9 / 10;
  constexpr double room_for_error = 40;
  parts.may_be_few = most <= 20 && estimated_count(spec) < room_for_error * most_listed_whole;
  parts.has_large_cases = most_values(spec, parts.reach) < most;
}

void find_spares(InputSpec::Parts& parts) {
  constexpr std::size_t enough = 8;
  Listing listing = list_smallest(*parts.type, enough);
  parts.spares = std::move(listing.inputs);
  Random random(1);
  const std::size_t rounds =
      listing.is_complete ? 0 : 1 + to_count(2000 / (most_values(*parts.type, parts.reach) + 20));
  for (std::size_t round = 0; parts.spares.empty() && round < rounds; ++round) {
    if (auto found = draw(*parts.type, {parts.reach, round % 2 == 0}, random))
      parts.spares.push_back(std::move(*found));
  }
  if (!parts.spares.empty()) return;
  const Type& obstacle = *listing.obstacle;
  throw SpecFault{obstacle.condition ? obstacle.condition_at : obstacle.at,
                  listing.is_complete
                      ? "no input can satisfy this"
                      : "no input was found that satisfies this; if there are some, work one field "
                        "out from the others, as in b: int(a+1..99)"};
}

Family family_of(const SharedParts& parts, Family family,
                 const std::function<Lengths(int size, Random&)>& lengths_at) {
  family.make = [parts, lengths_at](Random& random, int size) {
    auto drawn = draw(*parts->type, lengths_at(size, random), random);
    if (!drawn) drawn = draw(*parts->type, {parts->reach}, random);
    return std::make_shared<TypedInput>(parts,
                                        drawn ? std::move(*drawn) : random.pick(parts->spares));
  };
  return family;
}

std::function<const Listing&()> lazy_listing(const SharedParts& parts, std::size_t count) {
  const auto listed = std::make_shared<std::pair<std::once_flag, Listing>>();
  return [parts, count, listed]() -> const Listing& {
    std::call_once(listed->first, [&] {
      listed->second = list_smallest(*parts->type, count);
      if (count > most_listed && !listed->second.is_complete) listed->second.inputs = {};
    });
    return listed->second;
  };
}

Candidates simpler_inputs(const SharedParts& parts, const InputPtr& input) {
  const auto parent = std::dynamic_pointer_cast<const TypedInput>(input);
  Candidates candidates;
  if (!parent) return candidates;
  for (Edit& edit : edits_of(parent->bound(), parent->bookmark)) {
    candidates.emplace_back([parts, parent, edit = std::move(edit)]() -> InputPtr {
      Datum datum = parent->datum;
      edit.apply(datum);
      const Type& spec = *parts->type;
      if (!conform(spec, datum, edit.cut) || datum == parent->datum || objection_to(spec, datum) ||
          !is_simpler({&spec, &datum}, parent->bound()))
        return nullptr;
      return std::make_shared<TypedInput>(parts, std::move(datum), edit.bookmark);
    });
  }
  return candidates;
}

}  // namespace
}  // namespace typed

InputSpec::InputSpec(std::string_view text) {
  try {
    Parts parts{std::make_shared<const typed::Type>(typed::read_spec(text))};
    for (const typed::Type& field : parts.type->parts) parts.names.push_back(field.name);
    parts.names = usable_field_names(parts.names, parts.names.size());
    typed::measure(parts);
    typed::find_spares(parts);
    parts_ = std::make_shared<const Parts>(std::move(parts));
  } catch (const typed::SpecFault& fault) {
    throw typed::with_caret(text, fault);
  }
}

Generator InputSpec::generator() const {
  using namespace typed;
  const std::size_t reach = parts_->reach;
  const auto usual_reach = [reach](int size) {
    return std::min<std::size_t>(reach, 2 + std::min(size, 3) + size / 3);
  };
  Generator made{
      {family_of(parts_, {"varied", "Bounds, round numbers, repeats and patterns", {}, 5},
                 [=](int size, Random& /*random*/) { return Lengths{usual_reach(size)}; }),
       family_of(parts_, {"long", "The same at the greatest lengths", {}, 2},
                 [=](int size, Random& /*random*/) {
                   return Lengths{size > max_size / 2 ? reach : usual_reach(size), true};
                 })},
      [parts = parts_](const InputPtr& input) { return simpler_inputs(parts, input); }};
  if (parts_->has_large_cases) {
    made.families.push_back(family_of(
        parts_, {"greatest", "The greatest lengths and the greatest values", {}, 1, Tier::large},
        [](int /*size*/, Random& /*random*/) {
          return Lengths{most_values_at_all, true, Fill{Fill::Kind::greatest}};
        }));
    made.families.push_back(
        family_of(parts_,
                  {"full-size",
                   "The greatest lengths, with values in order, alike or random",
                   {},
                   1,
                   Tier::large},
                  [](int /*size*/, Random& random) {
                    return Lengths{most_values_at_all, true, Fill::any(random)};
                  }));
    // It has no share of a search, as it is slow under a strict `where`.
    made.families.push_back(family_of(parts_,
                                      {"large", "As long as the spec allows", {}, 0, Tier::large},
                                      [](int /*size*/, Random& /*random*/) {
                                        return Lengths{most_values_at_all, true};
                                      }));
  }
  const auto listing = lazy_listing(parts_, most_listed);
  const auto whole = lazy_listing(parts_, most_listed_whole);
  made.smallest = [parts = parts_, listing, whole](std::size_t index) -> InputPtr {
    const bool goes_on = index >= most_listed && parts->may_be_few && whole().is_complete;
    const std::vector<Datum>& inputs = (goes_on ? whole() : listing()).inputs;
    return index < inputs.size() ? std::make_shared<TypedInput>(parts, inputs[index]) : nullptr;
  };
  made.count_of_all = [listing] {
    return listing().is_complete ? std::optional(listing().inputs.size()) : std::nullopt;
  };
  return made;
}

InputPtr InputSpec::parse(std::string_view text) const {
  const auto read = [&](std::string_view lines) {
    typed::Datum datum = typed::read_stdin_text(*parts_->type, lines);
    if (const auto objection = typed::objection_to(*parts_->type, datum))
      throw InputError(1, 0, "the input's spec does not allow it: " + *objection);
    return std::make_shared<typed::TypedInput>(parts_, std::move(datum));
  };
  // White space may be part of the input, so it goes only if the spec objects.
  try {
    return read(text);
  } catch (const InputError&) {
    const std::string tidy = tidy_lines(text);
    return read(std::string_view(tidy).substr(std::min(tidy.size(), tidy.find_first_not_of('\n'))));
  }
}

InputPtr InputSpec::input_of(const std::vector<Value>& values) const {
  auto datum = typed::datum_of(*parts_->type, Value::list(values));
  const auto objection = datum ? typed::objection_to(*parts_->type, *datum) : "it has other fields";
  if (objection) throw UserError("the input's spec does not allow it: " + *objection);
  return std::make_shared<typed::TypedInput>(parts_, std::move(*datum));
}

std::optional<std::string> InputSpec::objection_to(const std::vector<Value>& values) const {
  const auto datum = typed::datum_of(*parts_->type, Value::list(values));
  return datum ? typed::objection_to(*parts_->type, *datum) : "it has other fields";
}

InputPtr InputSpec::nearest_to(const std::vector<Value>& values) const {
  const typed::Type& spec = *parts_->type;
  auto datum = typed::datum_of(spec, Value::list(values), typed::Match::nearest);
  if (!datum) return nullptr;
  typed::let_sizes_follow(spec, *datum);
  if (!typed::conform(spec, *datum, SIZE_MAX) || typed::objection_to(spec, *datum)) return nullptr;
  return std::make_shared<typed::TypedInput>(parts_, std::move(*datum));
}

void InputSpec::require_readable() const {
  constexpr std::size_t samples = 40;
  const typed::Type& spec = *parts_->type;
  std::vector<typed::Datum> inputs = typed::list_smallest(spec, samples).inputs;
  Random random(1);
  for (std::size_t i = 0; i < samples && inputs.size() == samples + i; ++i) {
    if (auto drawn = typed::draw(spec, {4}, random)) inputs.push_back(std::move(*drawn));
  }
  for (const typed::Datum& input : inputs) {
    const std::string text = typed::stdin_text({&spec, &input});
    try {
      const typed::Datum read = typed::read_stdin_text(spec, text);
      if (typed::value_of({&spec, &read}) == typed::value_of({&spec, &input})) continue;
    } catch (const InputError&) {
      // The same fault as reading it wrongly.
    }
    throw UserError("in " + quote(text) +
                    " there is no telling where one field ends; put ';' between them, or give a "
                    "length a field of its own");
  }
}

}  // namespace golfjudge
