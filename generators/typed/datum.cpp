#include "generators/typed/datum.hpp"

#include <map>

#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge::typed {
namespace {

// The order of sorted(...).
auto key_of(const Value& choice) {
  return std::pair(choice.is_number() ? read_real(choice.text) : std::nullopt, choice.text);
}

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

}  // namespace

Binding Binding::item(std::size_t index) const {
  const Datum& part = datum->items[index];
  if (type->kind == Type::Kind::record) return {&type->parts[index], &part};
  // A nested list's own levels are told from its items' by a count, which those never have.
  const bool is_level = type->kind == Type::Kind::nested && part.is_branch && part.number > 0;
  return {is_level ? type : type->parts.data(), &part};
}

Value value_of(Binding bound) {
  const auto [type, datum] = bound;
  if (type->kind == Type::Kind::integer) return {Value::Kind::integer, datum->number.str()};
  if (type->kind == Type::Kind::real) return {Value::Kind::real, real_text(datum->number)};
  if (type->kind == Type::Kind::choice) return type->choices[to_count(datum->number)];
  Value whole{type->is_text ? Value::Kind::string : Value::Kind::list};
  for (std::size_t i = 0; i < datum->items.size(); ++i) {
    Value item = value_of(bound.item(i));
    if (type->is_text) {
      whole.text += item.text;
    } else {
      whole.items.push_back(std::move(item));
    }
  }
  return whole;
}

std::optional<Datum> datum_of(const Type& type, const Value& value, Match match) {
  if (type.is_single()) return single_datum(type, value, match);
  if (type.is_text && !value.is_list()) return datum_of(type, characters_of(value.text), match);
  const bool is_record = type.kind == Type::Kind::record;
  if (!value.is_list() || (is_record && value.items.size() != type.parts.size()))
    return std::nullopt;
  Datum whole = Datum::of({}, type.kind == Type::Kind::nested ? 1 : 0);
  for (const Value& item : value.items) {
    const bool is_level = type.kind == Type::Kind::nested && item.is_list();
    auto part =
        datum_of(is_level ? type : type.parts[is_record ? whole.items.size() : 0], item, match);
    if (!part) return std::nullopt;
    whole.items.push_back(std::move(*part));
  }
  if (type.has_edges()) whole.number = vertices_shown(type, whole.items);
  return whole;
}

Integer vertices_shown(const Type& type, const std::vector<Datum>& edges) {
  if (type.kind == Type::Kind::tree) return edges.size() + 1;
  Integer largest = 0;
  for (const Datum& edge : edges)
    largest = std::max({largest, edge.items[0].number, edge.items[1].number});
  return largest;
}

bool precedes(Binding one, Binding other) {
  if (one.type->kind == Type::Kind::choice) return key_of(value_of(one)) < key_of(value_of(other));
  if (one.type->is_single()) return one.datum->number < other.datum->number;
  const std::size_t shared = std::min(one.datum->items.size(), other.datum->items.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (one.datum->items[i] != other.datum->items[i]) return precedes(one.item(i), other.item(i));
  }
  return shared < other.datum->items.size();
}

void sort_items(const Type& list, std::vector<Datum>& items) {
  std::multimap<Binding, const Datum*, decltype(&precedes)> order(precedes);
  for (const Datum& item : items) order.emplace(Binding{list.parts.data(), &item}, &item);
  std::vector<Datum> sorted;
  for (const auto& [key, item] : order) sorted.push_back(*item);
  items = std::move(sorted);
}

bool DatumOrder::operator()(const Datum& one, const Datum& other) const {
  if (one.number != other.number) return one.number < other.number;
  const auto [mine, theirs] = std::ranges::mismatch(one.items, other.items);
  return theirs != other.items.end() && (mine == one.items.end() || (*this)(*mine, *theirs));
}

Datum edge_between(std::size_t from, std::size_t to) { return Datum::of({{from}, {to}}); }

void replace_by_ranks(std::vector<Datum>& items) {
  std::vector<Integer*> order;
  order.reserve(items.size());
  for (Datum& item : items) order.push_back(&item.number);
  std::ranges::stable_sort(order, [](Integer* one, Integer* other) { return *one < *other; });
  for (std::size_t i = 0; i < order.size(); ++i) *order[i] = i + 1;
}

}  // namespace golfjudge::typed
