#include "generators/typed/datum.hpp"

#include <map>

namespace golfjudge::typed {

ChoiceKey key_of(const Value& choice) {
  return {choice.is_number() ? read_real(choice.text) : std::nullopt, choice.text};
}

Binding Binding::item(std::size_t index) const {
  const Datum& part = datum->items[index];
  if (type->kind == Type::Kind::record) return {&type->parts[index], &part};
  if (type->kind == Type::Kind::alternatives) return {&type->parts[to_count(datum->number)], &part};
  // A nested list's own levels are told from its items' by a count, which those never have.
  const bool is_level = type->kind == Type::Kind::nested && part.is_branch && part.number > 0;
  return {is_level ? type : type->parts.data(), &part};
}

Value value_of(Binding bound) {
  const auto [type, datum] = bound;
  if (type->kind == Type::Kind::integer) return {Value::Kind::integer, decimal_text(datum->number)};
  if (type->kind == Type::Kind::real) return {Value::Kind::real, real_text(datum->number)};
  if (type->kind == Type::Kind::choice) return type->choices[to_count(datum->number)];
  if (type->kind == Type::Kind::alternatives) return value_of(bound.item(0));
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

Integer vertices_shown(const Type& type, const std::vector<Datum>& edges) {
  if (type.kind == Type::Kind::tree) return edges.size() + 1;
  Integer largest = 0;
  for (const Datum& edge : edges)
    largest = std::max({largest, edge.items[0].number, edge.items[1].number});
  return largest;
}

bool precedes(Binding one, Binding other) {
  if (one.type->kind == Type::Kind::choice) return key_of(value_of(one)) < key_of(value_of(other));
  const bool is_other_branch =
      one.type->kind == Type::Kind::alternatives && one.datum->number != other.datum->number;
  if (one.type->is_single() || is_other_branch) return one.datum->number < other.datum->number;
  const std::size_t shared = std::min(one.datum->items.size(), other.datum->items.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (one.datum->items[i] != other.datum->items[i]) return precedes(one.item(i), other.item(i));
  }
  return shared < other.datum->items.size();
}

void sort_items(const Type& list, std::vector<Datum>& items) {
  const Type& item = list.parts[0];
  if (item.kind != Type::Kind::choice || items.size() < item.choices.size()) {
    std::ranges::stable_sort(items, [&](const Datum& one, const Datum& other) {
      return precedes({&item, &one}, {&item, &other});
    });
    return;
  }
  std::vector<std::size_t> uses(item.choices.size());
  for (const Datum& one : items) ++uses[to_count(one.number)];
  std::multimap<ChoiceKey, std::size_t> order;
  for (std::size_t i = 0; i < uses.size(); ++i) order.emplace(key_of(item.choices[i]), i);
  items.clear();
  for (const auto& [key, place] : order) items.insert(items.end(), uses[place], Datum{place});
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
