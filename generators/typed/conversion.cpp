// From values in no language's notation to a spec's own data.

#include "generators/typed/datum.hpp"
#include "generators/typed/validation.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge::typed {
namespace {

// The first that does not come before the value, or else the last.
Datum nearest_choice(const Type& type, const Value& value) {
  const auto wanted = key_of(value);
  const auto found =
      std::ranges::find_if(type.choices, [&](const Value& one) { return key_of(one) >= wanted; });
  return {std::min(found, type.choices.end() - 1) - type.choices.begin()};
}

std::optional<Datum> single_datum(const Type& type, const Value& value, Match match) {
  if (type.kind == Type::Kind::choice) {
    auto found = std::ranges::find(type.choices, value);
    const auto spelling = [](const Value& one) {
      return one.kind == Value::Kind::boolean ? (one.is_true() ? "1" : "0") : plain_text(one);
    };
    if (found == type.choices.end())
      found = std::ranges::find(type.choices, spelling(value), spelling);
    if (found != type.choices.end()) return Datum{found - type.choices.begin()};
    return match == Match::exact ? std::nullopt : std::optional(nearest_choice(type, value));
  }
  if (type.kind == Type::Kind::integer && value.kind == Value::Kind::integer) {
    if (const auto small = to_integer(value.text)) return Datum{*small};
  }
  const auto real = value.is_number() ? read_real(value.text) : std::nullopt;
  if (!real ||
      (match == Match::exact && type.kind == Type::Kind::integer && *real % real_unit != 0))
    return std::nullopt;
  return Datum{type.kind == Type::Kind::real ? *real : *real / real_unit};
}

class Converter {
 public:
  std::optional<Datum> convert(const Type& type, const Value& value, Match match) {
    if (type.is_single()) return single_datum(type, value, match);
    if (type.kind == Type::Kind::alternatives) return alternative(type, value, match);
    if (type.pattern && !value.is_list()) return bytes_of(*type.pattern, value.text);
    if (type.is_text && !value.is_list()) return convert(type, characters_of(value.text), match);
    const bool is_record = type.kind == Type::Kind::record;
    if (!value.is_list() || (is_record && value.items.size() != type.parts.size()))
      return std::nullopt;
    Datum whole = Datum::of({}, type.kind == Type::Kind::nested ? 1 : 0);
    whole.items.reserve(value.items.size());  // `scope_` points into it
    const std::size_t outer = scope_.size();
    for (const Value& item : value.items) {
      const bool is_level = type.kind == Type::Kind::nested && item.is_list();
      const Type& its_type = is_level ? type : type.parts[is_record ? whole.items.size() : 0];
      auto part = convert(its_type, item, match);
      if (!part) break;
      whole.items.push_back(std::move(*part));
      if (is_record) scope_.push_back({&its_type, &whole.items.back()});
    }
    scope_.resize(outer);
    if (whole.items.size() < value.items.size()) return std::nullopt;
    if (type.has_edges()) whole.number = vertices_shown(type, whole.items);
    return whole;
  }

 private:
  static Datum bytes_of(const TextPattern& pattern, std::string_view text) {
    Datum made = Datum::of({});
    for (const unsigned char byte : text) made.items.push_back({pattern.places[byte]});
    return made;
  }

  // The first that allows the value, or else the first of its shape.
  std::optional<Datum> alternative(const Type& type, const Value& value, Match match) {
    std::optional<Datum> first;
    for (std::size_t branch = 0; branch < type.parts.size(); ++branch) {
      auto part = convert(type.parts[branch], value, Match::exact);
      if (part && !objection_to(type.parts[branch], *part, scope_))
        return Datum::of({std::move(*part)}, branch);
      if (part && !first) first = Datum::of({std::move(*part)}, branch);
    }
    for (std::size_t i = 0; !first && match == Match::nearest && i < type.parts.size(); ++i) {
      if (auto part = convert(type.parts[i], value, match)) first = Datum::of({*part}, i);
    }
    return first;
  }

  Scope scope_;
};

}  // namespace

std::optional<Datum> datum_of(const Type& type, const Value& value, Match match) {
  return Converter().convert(type, value, match);
}

}  // namespace golfjudge::typed
