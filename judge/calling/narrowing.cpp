#include "judge/calling/narrowing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// The fields that it names, by their kind, in the order in which it gives them.
std::map<Value::Kind, Words> order_within_kinds(const Calling& calling, const Fields& fields) {
  std::map<Value::Kind, Words> orders;
  for (const Place& place : calling.places()) {
    const auto field = std::ranges::find(fields, place.field, &Field::name);
    if (field != fields.end() && !contains(orders[field->value.kind], field->name))
      orders[field->value.kind].push_back(field->name);
  }
  return orders;
}

}  // namespace

void drop_exchanges(Callings& guesses, const Calling& plain, const Fields& fields) {
  auto orders = order_within_kinds(plain, fields);
  for (const Field& field : fields) {
    if (!contains(orders[field.value.kind], field.name))
      orders[field.value.kind].push_back(field.name);
  }
  std::erase_if(guesses, [&](const Calling& guess) {
    return !std::ranges::all_of(order_within_kinds(guess, fields), [&](const auto& of_kind) {
      const Words& usual = orders[of_kind.first];
      return std::ranges::is_sorted(of_kind.second, {}, [&](const std::string& name) {
        return std::ranges::find(usual, name);
      });
    });
  });
}

bool gives_bare_values(const Calling& calling, const Fields& fields) {
  return !calling.call &&
         std::ranges::equal(calling.places(), fields, [](const Place& place, const Field& field) {
           return place.field == field.name && place.shape.empty() && !place.json && !place.literal;
         });
}

bool makes_text_of_numbers(const Calling& rival, const Calling& plain, const Fields& fields) {
  const auto gives_text = [](const Calling& calling, const Field& field) {
    return std::ranges::any_of(calling.places(), [&](const Place& place) {
      return place.field == "input" ||
             (place.field == field.name &&
              (place.shape == "digits" || value_at(place, {field}).holds(&Value::is_string)));
    });
  };
  return rival.call && plain.call && std::ranges::any_of(fields, [&](const Field& field) {
           return !gives_text(plain, field) && gives_text(rival, field);
         });
}

void drop_other_shapes(Callings& guesses, const Calling& plain) {
  const auto shapes_of = [](const Calling& calling) {
    std::set<std::tuple<std::string, std::string, bool, std::optional<std::string>>> shapes;
    for (const Place& place : calling.places())
      shapes.emplace(place.field, place.shape, place.json, place.joiner);
    return shapes;
  };
  const auto usual = shapes_of(plain);
  std::erase_if(guesses, [&](const Calling& guess) { return shapes_of(guess) != usual; });
}

void drop_all_shapes(Callings& guesses) {
  std::erase_if(guesses, [](const Calling& guess) {
    return std::ranges::any_of(guess.places(), [](const Place& place) {
      return place.field == "input" || place.spread ||
             (place.is_reshaped() && place.shape != "length");
    });
  });
}

void take_only_what_is_returned(Callings& guesses) {
  std::erase_if(guesses, [](const Calling& guess) {
    return std::ranges::any_of(guess.places(), &Place::changed);
  });
  for (Calling& guess : guesses) guess.answer = AnswerSource::returned;
}

}  // namespace golfjudge
