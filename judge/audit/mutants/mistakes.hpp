#pragma once

#include "judge/audit/mutants/code_tokens.hpp"
#include "judge/audit/mutants/mutant.hpp"

namespace golfjudge {

struct Mistake {
  CodeEdit edit;
  std::string what;
  bool is_throughout = false;  // it is the same edit in every place where that fits
};

// Every one that can be made in the code. Two may come to the same.
std::vector<Mistake> mistakes_in(std::string_view code, const CodeTokens& tokens,
                                 const MutationData& data);

}  // namespace golfjudge
