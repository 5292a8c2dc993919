#include "generators/ctd/roles.hpp"

namespace golfjudge::ctd {
namespace {

using Roles = std::vector<Role>;

void mark_counts(const Expression& count, int depth, Roles& roles) {
  if (count.op == Expression::Op::variable) {
    roles[count.variable].depth = std::max(roles[count.variable].depth, depth);
  } else {
    for (const Expression& operand : count.operands) mark_counts(operand, depth, roles);
  }
}

void mark_asserted(const Expression& test, Roles& roles) {
  using enum Expression::Op;
  for (const Expression& operand : test.operands) {
    if (test.op == both) mark_asserted(operand, roles);
    if (test.op == unique) roles[operand.variable].unique_in.push_back(&test);
    if (test.op == comparison && operand.op == length) mark_counts(test, 1, roles);
  }
}

// Gives the depth of its deepest nest of loops.
int mark_roles(const Block& block, Roles& roles) {
  int deepest = 0;
  for (const Command& command : block) {
    int depth = std::max(mark_roles(command.body, roles), mark_roles(command.otherwise, roles));
    if (command.kind == Command::Kind::assertion) mark_asserted(command.arguments[0], roles);
    if (command.is_loop()) ++depth;
    if (command.kind == Command::Kind::repeat) mark_counts(command.arguments[0], depth, roles);
    for (std::size_t i = 0; command.kind == Command::Kind::set && i < command.arguments.size();
         i += 2)
      mark_counts(command.arguments[i + 1], roles[command.arguments[i].variable].depth, roles);
    deepest = std::max(deepest, depth);
  }
  return deepest;
}

}  // namespace

Roles roles_in(const Program& program) {
  Roles roles(program.variables.size());
  // The second pass carries a count back through the SET that made it.
  for (int pass = 0; pass < 2; ++pass) {
    for (Role& role : roles) role.unique_in.clear();
    mark_roles(program.commands, roles);
  }
  return roles;
}

}  // namespace golfjudge::ctd
