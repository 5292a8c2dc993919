#pragma once

#include <set>

#include "judge/audit/mutants/code_tokens.hpp"
#include "judge/audit/mutants/mutant.hpp"

namespace golfjudge {

// Holds the number of the mutant that is to run.
constexpr std::string_view mutant_variable = "GOLFJUDGE_MUTANT";

// Many mutants of C or C++ in one source. Each is a copy of only the statement that it edits,
// behind a test that is made at run time, so they share headers, templates and global data.
class SwitchedSource {
 public:
  // It needs both to outlive it.
  SwitchedSource(std::string_view code, const MutationData& data);

  // False outside the bodies of functions, and in a language that has no such switch.
  bool can_hold(const CodeEdit& edit) const { return span_around(edit).has_value(); }
  // The edits are by their numbers, which must not be negative.
  std::string with(const std::map<std::size_t, CodeEdit>& edits) const;

  // The numbers of those in which a compiler found errors.
  static std::set<std::size_t> blamed_in(std::string_view compiler_output);

 private:
  struct Span {
    std::size_t begin;  // in bytes
    std::size_t end;
  };

  std::optional<Span> span_around(const CodeEdit& edit) const;
  std::optional<Span> span_in_block(std::size_t block, const CodeEdit& edit) const;
  bool holds_statements(std::size_t opener) const;
  std::size_t after_statement(std::size_t at) const;
  bool may_declare(std::size_t at) const;

  std::string_view code_;
  const MutationData& data_;
  CodeTokens tokens_;
};

}  // namespace golfjudge
