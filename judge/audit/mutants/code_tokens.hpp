#pragma once

// Code as tokens. It is no parser: a wrong cut costs only a mutant that does not compile.

#include "judge/audit/mutants/mutation_data.hpp"

namespace golfjudge {

struct CodeToken {
  enum class Kind { edge, name, keyword, number, string, symbol, opener, closer, angle, line_end };

  Kind kind = Kind::edge;
  std::string_view text;
  std::size_t begin = 0;
  std::size_t partner = 0;  // of an opener or a closer
  std::size_t parent = 0;   // the opener of the brackets around it, or 0
  bool is_frozen = false;   // it is not to be mutated
  bool is_in_macro = false;
  bool is_first_use = false;  // of a name

  std::size_t end() const { return begin + text.size(); }
  bool is_word() const { return kind == Kind::name || kind == Kind::keyword; }
  bool ends_operand() const {
    return kind == Kind::name || kind == Kind::number || kind == Kind::string ||
           kind == Kind::closer;
  }
  bool reaches_member() const { return text == "." || text == "->" || text == "::"; }
};

// The first and the last are edges, so every real token has two neighbours. A bracket with no
// partner is a symbol.
using CodeTokens = std::vector<CodeToken>;

// They point into `code`. Comments are left out.
CodeTokens tokens_of_code(std::string_view code, const MutationData& data);

// The index after a token, or after the whole group that it opens.
inline std::size_t after_group(const CodeTokens& tokens, std::size_t at) {
  return (tokens[at].kind == CodeToken::Kind::opener ? tokens[at].partner : at) + 1;
}

// The index of what ends the simple statement that starts there.
std::size_t end_of_simple_statement(const CodeTokens& tokens, std::size_t at);

bool is_word_byte(char byte);

}  // namespace golfjudge
