#include "reference/core/fields.hpp"

#include <algorithm>
#include <set>

#include "reference/core/strings.hpp"

namespace golfjudge {

std::vector<std::string> usable_field_names(std::vector<std::string> names, std::size_t count) {
  const auto letters_for = [](std::size_t i) {
    std::string letters;  // as a spreadsheet names its columns
    for (std::size_t left = i + 1; left > 0; left = (left - 1) / 26)
      letters.insert(letters.begin(), static_cast<char>('a' + (left - 1) % 26));
    return letters;
  };
  names.resize(names.size() == count ? count : 0);
  names.resize(count);
  std::set<std::string> taken{"", "input"};
  for (std::string& name : names) {
    name = lowercase(name);
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos ||
        !taken.insert(name).second)
      name.clear();
  }
  std::size_t next = 0;
  for (std::string& name : names) {
    while (name.empty()) {
      if (taken.insert(letters_for(next++)).second) name = letters_for(next - 1);
    }
  }
  return names;
}

Fields without_sizes(Fields fields) {
  std::erase_if(fields, [](const Field& field) { return field.is_size; });
  return fields;
}

std::vector<Value> values_of(const Fields& fields) {
  std::vector<Value> values;
  values.reserve(fields.size());
  for (const Field& field : fields) values.push_back(field.value);
  return values;
}

}  // namespace golfjudge
