#include "generators/typed/rounds.hpp"

namespace golfjudge::typed {

std::vector<Type*> records_to(Type& type, const std::function<bool(const Type&)>& is_wanted) {
  const bool is_record = type.kind == Type::Kind::record;
  if (is_record && is_wanted(type)) return {&type};
  for (Type& part : type.parts) {
    std::vector<Type*> records = records_to(part, is_wanted);
    if (records.empty()) continue;
    if (is_record) records.insert(records.begin(), &type);
    return records;
  }
  return {};
}

std::vector<Type*> with_fields_of(const std::vector<Type*>& records, std::vector<Type*> declared) {
  for (Type* record : records) {
    for (Type& field : record->parts) declared.push_back(&field);
  }
  return declared;
}

bool holds_round(const Type& type, std::size_t round_at) {
  return (type.kind == Type::Kind::record && type.at == round_at) ||
         std::ranges::any_of(type.parts,
                             [&](const Type& part) { return holds_round(part, round_at); });
}

void visit_rounds(Binding whole, std::size_t round_at, Scope& scope,
                  const std::function<void()>& visit) {
  if (!holds_round(*whole.type, round_at)) return;
  const std::size_t outer = scope.size();
  const std::size_t count = whole.datum->items.size();
  const bool is_record = whole.type->kind == Type::Kind::record;
  for (std::size_t i = 0; is_record && i < count; ++i) scope.push_back(whole.item(i));
  if (is_record && whole.type->at == round_at) {
    visit();
  } else {
    for (std::size_t i = 0; i < count; ++i) visit_rounds(whole.item(i), round_at, scope, visit);
  }
  scope.resize(outer);
}

}  // namespace golfjudge::typed
