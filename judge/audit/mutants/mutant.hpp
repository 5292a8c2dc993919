#pragma once

#include "judge/entry/entry.hpp"

namespace golfjudge {

// Puts `text` in place of some bytes of the code.
struct CodeEdit {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

// A right entry with one of the mistakes that people make.
struct Mutant {
  std::string code;    // in place of the entry's own
  int line = 0;        // from 1
  std::string before;  // that line, and any more that the edit spans
  std::string after;
  std::string what;         // such as "a boundary off by one"
  bool is_shorter = false;  // by its language's score, and not only by spaces
  CodeEdit edit;
};

// Always the same ones, in the order of the code. Where there could be more than `most`, they are
// spread over its lines and over the kinds of mistake. Some may not compile. Throws UserError for a
// bad mutation file.
std::vector<Mutant> mutants_of(const Entry& entry, std::size_t most);

}  // namespace golfjudge
