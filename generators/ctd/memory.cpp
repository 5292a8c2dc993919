#include "generators/ctd/memory.hpp"

#include <fmt/format.h>

#include <memory_resource>

#include "reference/core/strings.hpp"

namespace golfjudge::ctd {

Origin latest_of(const std::vector<Origin>& origins) {
  return origins.empty() ? no_origin : std::ranges::max(origins);
}

std::size_t IndexHash::operator()(const std::string& index) const {
  std::size_t hash = 0;
  for (const char sign : index)
    hash = is_digit(sign) ? 10 * hash + (sign - '0') : 1'000'003 * (hash + 1);
  return hash;
}

Memory::Memory(const Program& program, std::size_t most_steps, std::size_t most_cells,
               bool can_undo)
    : program_(program),
      variables_(program.variables.size()),
      most_steps_(most_steps),
      most_cells_(most_cells),
      can_undo_(can_undo) {}

void Memory::spend(std::size_t steps) {
  steps_ += steps;
  if (is_spent()) throw Fault{"it has not ended after " + count_of(most_steps_, "step"), true};
}

Fault Memory::lack_of(std::size_t variable, const std::string& index) const {
  const Program::Variable& known = program_.variables[variable];
  if (known.assignments == 0) return {"nothing gives " + known.name + " a value", true};
  return {known.name + (index.empty() ? "" : "[" + index + "]") + " has no value"};
}

const Memory::Variable& Memory::array(std::size_t variable) const {
  if (cells(variable).empty()) throw lack_of(variable, "");
  return variables_[variable];
}

std::string Memory::index_of(const Expression& variable) {
  std::string index;
  for (const Expression& operand : variable.operands) {
    const Scalar value = evaluate(operand);
    if (!index.empty()) index += ',';
    index += value.small() ? value.key() : value.integer().str();
  }
  return index;
}

Scalar Memory::evaluate(const Expression& expression) {
  using enum Expression::Op;
  if (expression.op == constant) return expression.constant;
  if (expression.op == length) return Scalar(std::ssize(evaluate(expression.operands[0]).text()));
  if (expression.op == arithmetic) {
    const Scalar left = evaluate(expression.operands[0]);
    const Scalar right = evaluate(expression.operands[1]);
    Scalar result = calculate(expression.sign[0], left, right);
    if (const std::size_t limbs = std::max(left.limbs(), result.limbs()); limbs > 1)
      spend(limbs + limbs * limbs / 256);
    return result;
  }
  const std::string index = index_of(expression);
  const auto found = cells(expression.variable).find(index);
  if (found == cells(expression.variable).end()) throw lack_of(expression.variable, index);
  const auto& [value, origin] = found->second;
  if (origin == no_origin) return value;
  origins.push_back(origin);
  return origin == nudged && value.small() ? calculate('+', value, Scalar(1)) : value;
}

bool Memory::holds(const Expression& test) {
  using enum Expression::Op;
  const std::vector<Expression>& operands = test.operands;
  switch (test.op) {
    case negation:
      return !holds(operands[0]);
    case both:
      return holds(operands[0]) && holds(operands[1]);
    case either:
      return holds(operands[0]) || holds(operands[1]);
    case at_end:
      return next_symbol == end_symbol;
    case next_is:
      return evaluate(operands[0]).text().find(static_cast<char>(next_symbol)) !=
                 std::string::npos &&
             next_symbol != end_symbol;
    case unique:
      return is_unique(test);
    case in_array:
      return array(test.variable).counts.contains(evaluate(operands[0]).key());
    default: {
      const Scalar left = evaluate(operands[0]);
      const int order = compare(left, evaluate(operands[1]));
      if (test.sign == "!=") return order != 0;
      return order == 0 ? test.sign.back() == '=' : test.sign[0] == (order < 0 ? '<' : '>');
    }
  }
}

std::optional<std::string> Memory::tuple_at(const Expression& unique,
                                            const std::string& index) const {
  std::string tuple;
  for (const Expression& name : unique.operands) {
    const auto found = cells(name.variable).find(index);
    if (found == cells(name.variable).end()) return std::nullopt;
    tuple += found->second.value.key();
    tuple += ',';
  }
  return tuple;
}

bool Memory::is_unique(const Expression& test) {
  const Cells& first = array(test.operands[0].variable).cells;
  spend(4 * first.size());
  repeated = "the arrays have different indices";
  for (const Expression& name : test.operands) {
    if (array(name.variable).cells.size() != first.size()) return false;
  }
  std::pmr::monotonic_buffer_resource arena;
  std::pmr::unordered_map<std::string, std::string_view> seen(first.size(), &arena);
  for (const auto& [index, cell] : first) {
    const auto tuple = tuple_at(test, index);
    if (!tuple) return false;
    if (const auto [earlier, is_new] = seen.emplace(*tuple, index); !is_new) {
      repeated = fmt::format("[{}] and [{}] are the same", index, earlier->second);
      return false;
    }
  }
  repeated.clear();
  return true;
}

std::size_t Memory::count_of_rounds(const Command& repeat) {
  const Scalar count = evaluate(repeat.arguments[0]);
  if (count.integer() < 0 || count.integer() > UINT32_MAX)
    throw Fault{"nothing can be repeated " + count.shown() + " times"};
  return *count.small();
}

const regular::Regex& Memory::regex(const Command& command) {
  if (command.regex) return *command.regex;
  const std::string pattern = evaluate(command.arguments[0]).text();
  if (!regexes_.contains(pattern)) {
    if (regexes_.size() > 16) regexes_.clear();
    regexes_.emplace(pattern, regex_of(pattern));
  }
  return regexes_.at(pattern);
}

std::optional<Cell> Memory::replace(std::size_t variable, const std::string& index,
                                    std::optional<Cell> cell) {
  auto& [all, counts] = variables_[variable];
  const auto [place, is_new] = all.try_emplace(index);
  std::optional<Cell> before;
  if (!is_new) before = std::move(place->second);
  if (program_.variables[variable].is_searched) {
    if (before && --counts[before->value.key()] == 0) counts.erase(before->value.key());
    if (cell) ++counts[cell->value.key()];
  }
  if (cell) {
    place->second = std::move(*cell);
  } else {
    all.erase(place);
  }
  return before;
}

std::string Memory::assign(const Expression& variable, Cell cell) {
  std::string index = index_of(variable);
  const Program::Variable& known = program_.variables[variable.variable];
  if (known.mentions == known.assignments) return index;  // nothing reads it
  if (cells(variable.variable).size() > most_cells_)
    throw Fault{"an array has over " + count_of(most_cells_, "item"), true};
  auto before = replace(variable.variable, index, std::move(cell));
  if (can_undo_) changes_.push_back({variable.variable, index, std::move(before)});
  return index;
}

std::string Memory::assign(const Expression& variable, const Expression& value) {
  origins.clear();
  Scalar result = evaluate(value);
  return assign(variable, Cell{std::move(result), latest_of(origins)});
}

void Memory::unset(std::size_t variable) {
  if (can_undo_) {
    for (const auto& [index, cell] : cells(variable)) changes_.push_back({variable, index, cell});
  }
  variables_[variable] = {};
}

void Memory::undo_to(std::size_t history) {
  for (; changes_.size() > history; changes_.pop_back())
    replace(changes_.back().variable, changes_.back().index, changes_.back().before);
}

}  // namespace golfjudge::ctd
