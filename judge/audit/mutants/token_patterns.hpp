#pragma once

// The patterns of mutation files: tokens, and wildcards that take all they can and never go back.

#include "judge/audit/mutants/code_tokens.hpp"

namespace golfjudge {

// It starts a pattern whose matches are all edited at once.
constexpr std::string_view everywhere_mark = "$everywhere";

struct PatternMatch {
  std::size_t begin = 0;  // in bytes
  std::size_t end = 0;
  std::map<std::string_view, std::string_view> captures;  // by wildcard

  // `text`, with what was captured in place of each wildcard.
  std::string filled(std::string_view text) const;
};

std::optional<std::string> fault_in_pattern(const Words& pattern);

// In the order of the code. They may overlap, and hold no frozen token.
std::vector<PatternMatch> matches_of(const Words& pattern, const CodeTokens& tokens,
                                     const MutationData& data);

}  // namespace golfjudge
