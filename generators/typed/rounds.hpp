#pragma once

// A round is one record within a field, such as one test of a repeat. Its type is known by `at`.

#include <functional>

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// The records on the way down to the first that is wanted, and that one last. Empty if none is.
std::vector<Type*> records_to(Type& type, const std::function<bool(const Type&)>& is_wanted);
std::vector<Type*> with_fields_of(const std::vector<Type*>& records, std::vector<Type*> declared);
bool holds_round(const Type& type, std::size_t round_at);

// During each visit, the scope has the fields of the round and of the records around it too.
void visit_rounds(Binding whole, std::size_t round_at, Scope& scope,
                  const std::function<void()>& visit);

}  // namespace golfjudge::typed
