#include "judge/challenge/inputs/modelled_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "generators/guided/precedent.hpp"
#include "judge/base/shell_words.hpp"
#include "judge/challenge/inputs/modelled_type.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// How many cases must keep to a relation between fields before it is taken as a rule.
constexpr std::size_t convincing_cases = 6;

using Measures = std::vector<std::int64_t>;  // one for each case

// Empty unless every value is a small integer.
Measures numbers_in(const Column& column) {
  Measures numbers;
  for (const Value& value : column) {
    const auto number = value.kind == Value::Kind::integer && !value.is_zero_padded()
                            ? to_integer(value.text)
                            : std::nullopt;
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

// Empty unless every value has a length, and they are not all alike.
Measures lengths_in(const Column& column) {
  Measures lengths;
  for (const Value& value : column) {
    if (!length_of(value) || value.kind != column[0].kind) return {};
    lengths.push_back(static_cast<std::int64_t>(*length_of(value)));
  }
  return std::set(lengths.begin(), lengths.end()).size() > 1 ? lengths : Measures();
}

bool holds_squares(const Column& column) {
  return std::ranges::all_of(column, [](const Value& list) {
    return list.is_list() && std::ranges::all_of(list.items, [&](const Value& row) {
             return length_of(row) == list.items.size();
           });
  });
}

class SpecModeller {
 public:
  SpecModeller(const Tests& tests, Words names, Reach reach)
      : reach_(reach), names_(std::move(names)), columns_(names_.size()) {
    for (const TableCase& test : tests.cases) {
      for (std::size_t field = 0; field < columns_.size(); ++field)
        columns_[field].push_back(test.input[field]);
    }
  }

  std::string spec() {
    for (std::size_t field = 0; field < columns_.size(); ++field) add_field(field);
    Words rules = relations();
    append(rules, memberships());
    return join(fields_, "; ") + (rules.empty() ? "" : " where " + join(rules, " and "));
  }

 private:
  void add_field(std::size_t field) {
    const Column& column = columns_[field];
    const Measures number = numbers_in(column);
    std::string type;
    for (std::size_t other = 0; other < columns_.size() && !number.empty() && column.size() > 2;
         ++other) {
      if (lengths_in(columns_[other]) != number) continue;
      type = other < field ? "int(len(" + names_[other] + "))"
                           : "int(" + modelled_lengths(columns_[other], reach_) + ")";
      size_names_.emplace(number, names_[field]);
    }
    if (type.empty()) type = modelled_type(column, size_field_for(field), reach_);
    fields_.push_back(names_[field] + ": " + type);
  }

  // The name of the field that gives its length, added now if need be. Empty if its length is free.
  std::string size_field_for(std::size_t field) {
    const Measures lengths = lengths_in(columns_[field]);
    if (const auto known = size_names_.find(lengths); known != size_names_.end())
      return known->second;
    const auto is_as_long = [&](const Column& other) { return lengths_in(other) == lengths; };
    if (lengths.size() < 3 ||
        (std::ranges::count_if(columns_, is_as_long) < 2 && !holds_squares(columns_[field])))
      return "";
    std::string name = "size";
    while (contains(names_, name) || std::ranges::count(size_names_, name, &SizeName::second) > 0)
      name += '_';
    fields_.push_back(name + ": int(" + modelled_lengths(columns_[field], reach_) + ")");
    return size_names_[lengths] = name;
  }

  // Such as an index that stays within its list, or the two ends of a range.
  Words relations() const {
    Words rules;
    for (std::size_t one = 0; one < columns_.size(); ++one) {
      const Measures lesser = numbers_in(columns_[one]);
      if (lesser.size() < convincing_cases || size_names_.contains(lesser)) continue;
      for (std::size_t other = 0; other < columns_.size(); ++other) {
        const Measures numbers = numbers_in(columns_[other]);
        const Measures greater = numbers.empty() ? lengths_in(columns_[other]) : numbers;
        if (other == one || !std::ranges::equal(lesser, greater, std::less_equal())) continue;
        rules.push_back(fmt::format(
            "{} {} {}", names_[one], std::ranges::equal(lesser, greater, std::less()) ? "<" : "<=",
            numbers.empty() ? "len(" + names_[other] + ")" : names_[other]));
        break;
      }
    }
    return rules;
  }

  Words memberships() const {
    Words rules;
    for (std::size_t one = 0; one < columns_.size(); ++one) {
      if (size_names_.contains(numbers_in(columns_[one]))) continue;
      for (std::size_t other = 0; other < columns_.size(); ++other) {
        if (guided::are_members(columns_[one], columns_[other]))
          rules.push_back(fmt::format("count({}, {}) > 0", names_[other], names_[one]));
      }
    }
    return rules;
  }

  using SizeName = std::pair<const Measures, std::string>;

  Reach reach_;
  Words names_;
  std::vector<Column> columns_;
  std::map<Measures, std::string> size_names_;
  Words fields_;
};

}  // namespace

std::string modelled_spec(const Tests& tests, const std::vector<std::string>& names, Reach reach) {
  if (tests.is_raw) throw UserError("they are files in a format of their own");
  if (names.empty()) throw UserError("they have no input");
  return SpecModeller(tests, names, reach).spec();
}

}  // namespace golfjudge
