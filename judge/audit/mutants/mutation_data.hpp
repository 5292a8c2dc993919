#pragma once

// What a language's mutation files say; docs/language-files.md describes the keys.

#include "judge/entry/language/language.hpp"

namespace golfjudge {

struct MistakeRule {
  std::string what;
  Words from;  // tokens and wildcards
  Words to;    // each gives a mutant
};

struct MutationData {
  bool splits_characters = false;
  bool lines_end_statements = false;
  bool has_generics = false;
  Words comments;  // an opening, and after a space its closing if that is not the line's end
  Words strings;   // an opening, and after a space its closing if that is another
  Words operators;
  Words keywords;
  Words joiners;
  Words separators;
  Words unmutated;
  Words refusals;
  std::string macro;
  std::vector<MistakeRule> rules;
  std::optional<std::size_t> most_own_builds;
  std::string switch_declaration;  // empty where mutants can't share a build
  Words switch_check;
};

// `language` may be null. Throws UserError.
MutationData mutation_data_of(const Language* language);

}  // namespace golfjudge
