#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "reference/core/errors.hpp"

namespace golfjudge {

// Edits are insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view from, std::string_view to);

// "unknown challenge 'miror'; did you mean 'mirror'?", or the choices when none is near.
UserError unknown_name(std::string_view kind, std::string_view name,
                       const std::vector<std::string>& known);

template <typename Items, typename Item>
bool contains(const Items& items, const Item& item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <typename Items, typename Member>
std::vector<std::string> names_of(const Items& items, Member member) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(item.*member);
  return names;
}

}  // namespace golfjudge
