#pragma once

#include <vector>

#include "generators/ctd/scalar.hpp"
#include "generators/regular/regex.hpp"

namespace golfjudge::ctd {

struct Expression {
  // clang-format off
  enum class Op {
    constant, variable, length, arithmetic,
    comparison, negation, both, either, at_end, next_is, unique, in_array,  // the tests
  };
  // clang-format on

  Op op = Op::constant;
  std::vector<Expression> operands;  // a variable's are its indices
  std::string sign;                  // such as + or <=
  Scalar constant;
  std::size_t variable = 0;

  bool is_test() const { return op >= Op::comparison; }
};

struct Command {
  // clang-format off
  enum class Kind {
    integer, real, regex,  // the tokens
    literal, end_of_file, assertion, set, unset, repeat, loop_while, branch,
  };
  // clang-format on
  enum class Notation { any, fixed, scientific };

  Kind kind = Kind::literal;
  std::size_t number = 0;             // from 0, in the source's order
  std::size_t at = 0;                 // where the source has it
  std::vector<Expression> arguments;  // SET's are variables and values by turns
  std::optional<Expression> target;   // the variable that gets the token, or counts the rounds
  Notation notation = Notation::any;
  std::optional<regular::Regex> regex;  // if its pattern is a constant
  std::vector<Command> separator;       // none or one
  std::vector<Command> body;
  std::vector<Command> otherwise;

  bool is_token() const { return kind <= Kind::regex; }
  bool is_loop() const { return kind == Kind::repeat || kind == Kind::loop_while; }
};

using Block = std::vector<Command>;

struct Program {
  std::string name;
  std::string source;
  Block commands;  // the last is always EOF
  std::size_t command_count = 0;
  struct Variable {
    std::string name;
    int mentions = 0;
    int assignments = 0;       // among the mentions
    bool is_searched = false;  // by INARRAY
  };
  std::vector<Variable> variables;
};

// Throws InputError.
Program read_program(std::string source, std::string name);
// Throws Fault.
regular::Regex regex_of(const std::string& pattern);
// Both count from 1.
std::pair<int, int> line_and_column(std::string_view text, std::size_t at);

}  // namespace golfjudge::ctd
