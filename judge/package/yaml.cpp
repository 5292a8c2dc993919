#include "judge/package/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "judge/base/value_json.hpp"
#include "judge/package/default_validator.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Aliases can make a small file stand for a huge or an endless value.
Value value_of_node(const YAML::Node& node, int depth, int& nodes_left) {
  if (depth == 0 || --nodes_left < 0)
    throw YAML::Exception(node.Mark(), "it is too large or too deep");
  if (node.IsScalar()) return Value::of(node.Scalar());
  if (!node.IsMap() && !node.IsSequence()) return {};
  Value all{node.IsMap() ? Value::Kind::map : Value::Kind::list};
  const auto inner = [&](const YAML::Node& part) {
    return value_of_node(part, depth - 1, nodes_left);
  };
  std::vector<Value> merged;
  std::set<std::string> keys;
  for (const auto& item : node) {
    if (node.IsSequence()) {
      all.items.push_back(inner(item));
    } else if (item.first.Scalar() == "<<" && item.first.Tag() == "?") {  // so not in quotes
      const Value maps = inner(item.second);
      for (const Value& map : maps.is_list() ? maps.items : std::vector{maps}) {
        if (map.kind != Value::Kind::map)
          throw YAML::Exception(item.first.Mark(), "<< takes keys with their values");
        merged.insert(merged.end(), map.items.begin(), map.items.end());
      }
    } else {
      all.items.push_back(Value::list({inner(item.first), inner(item.second)}));
      keys.insert(item.first.Scalar());
    }
  }
  std::ranges::copy_if(merged, std::back_inserter(all.items),
                       [&](const Value& pair) { return keys.insert(pair.items[0].text).second; });
  return all;
}

}  // namespace

Yaml Yaml::parse(const std::string& text, const std::string& file_name) {
  constexpr int deepest = 32;
  int nodes_left = 100'000;
  Yaml yaml;
  yaml.place_ = file_name;
  try {
    yaml.value_ = value_of_node(YAML::Load(text), deepest, nodes_left);
  } catch (const YAML::Exception& error) {
    throw UserError(fmt::format("{}:{}: {}", file_name, error.mark.line + 1, error.msg));
  }
  return yaml;
}

Words Yaml::keys() const {
  if (*this && !is_map()) fail("this must be keys with their values");
  Words all;
  for (const Value& pair : value_.items) all.push_back(pair.items[0].text);
  return all;
}

Yaml Yaml::operator[](const std::string& key) const {
  if (*this && !is_map()) fail("this must be keys with their values");
  Yaml part;
  if (const Value* found = member(value_, key)) part.value_ = *found;
  part.place_ = place_ + ": " + key;
  return part;
}

std::string Yaml::text(const std::string& otherwise) const {
  if (value_.has_items()) fail("this must be a single value");
  return *this ? value_.text : otherwise;
}

Words Yaml::words() const {
  if (is_map() || std::ranges::any_of(value_.items, &Value::has_items))
    fail("this must be a list of words");
  Words all;
  for (const Value& item : value_.items) all.push_back(item.text);
  for (const std::string_view word : split_words(value_.text)) all.emplace_back(word);
  return all;
}

std::optional<double> Yaml::number(double least, double most) const {
  if (!*this) return std::nullopt;
  const std::string written = text();
  const auto read = read_float(written);
  if (!read || *read < least || *read > most)
    fail(fmt::format("{} is not a number from {} to {}", quote(written), least, most));
  return read;
}

void Yaml::fail(const std::string& cause) const { throw UserError(place_ + ": " + cause); }

}  // namespace golfjudge
