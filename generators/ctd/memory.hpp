#pragma once

#include <map>
#include <unordered_map>

#include "generators/ctd/program.hpp"

namespace golfjudge::ctd {

// The number of the token that a value came from, or of the last of several.
using Origin = int;
constexpr Origin no_origin = -1;

// What comes next in the input: a byte, or this.
constexpr int end_symbol = 256;

struct Cell {
  Scalar value;
  Origin origin = no_origin;
};

// Neighbouring indices get neighbouring buckets, which spares a long array most cache misses.
struct IndexHash {
  std::size_t operator()(const std::string& index) const;
};

// The variables of one run, and the values of expressions in them. Throws Fault.
class Memory {
 public:
  using Cells =
      std::unordered_map<std::string, Cell, IndexHash>;  // by their indices, such as "2,3"

  Memory(const Program& program, std::size_t most_steps, std::size_t most_cells, bool can_undo);

  Scalar evaluate(const Expression& expression);
  bool holds(const Expression& test);
  std::size_t count_of_rounds(const Command& repeat);
  const regular::Regex& regex(const Command& command);
  std::string index_of(const Expression& variable);

  // Gives the index.
  std::string assign(const Expression& variable, Cell cell);
  // The same, with the latest origin that the value draws on.
  std::string assign(const Expression& variable, const Expression& value);
  void unset(std::size_t variable);
  const Cells& cells(std::size_t variable) const { return variables_[variable].cells; }
  // Absent unless each variable has that index.
  std::optional<std::string> tuple_at(const Expression& unique, const std::string& index) const;

  void spend(std::size_t steps);
  bool is_spent() const { return steps_ > most_steps_; }
  std::size_t history() const { return changes_.size(); }
  void undo_to(std::size_t history);

  int next_symbol = end_symbol;
  std::vector<Origin> origins;  // of what was read since its user cleared it
  Origin nudged = no_origin;    // integers from there read as 1 more
  std::string repeated;         // what the last UNIQUE that failed found

 private:
  struct Variable {
    Cells cells;
    std::unordered_map<std::string, std::size_t> counts;  // of each value, if it is searched
  };
  struct Change {
    std::size_t variable;
    std::string index;
    std::optional<Cell> before;
  };

  std::optional<Cell> replace(std::size_t variable, const std::string& index,
                              std::optional<Cell> cell);
  Fault lack_of(std::size_t variable, const std::string& index) const;
  const Variable& array(std::size_t variable) const;
  bool is_unique(const Expression& test);

  const Program& program_;
  std::vector<Variable> variables_;
  std::vector<Change> changes_;
  std::map<std::string, regular::Regex> regexes_;
  std::size_t steps_ = 0;
  std::size_t most_steps_;
  std::size_t most_cells_;
  bool can_undo_;
};

Origin latest_of(const std::vector<Origin>& origins);

}  // namespace golfjudge::ctd
