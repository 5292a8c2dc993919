#pragma once

#include "judge/audit/corpus.hpp"
#include "judge/audit/mutants/mutant_bench.hpp"
#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// The mutants of one right entry, sorted into caught, exposed and alike.
class MutantGaps {
 public:
  // Adds a need for each that is exposed, and the counts and the savings to `found`.
  MutantGaps(const Subject& right, std::size_t most, Corpus& corpus, Needs& needs, Audit& found);

  // Notes which of the exposed ones each of these specimens catches.
  void try_on(Specimens& specimens, const std::vector<std::size_t>& chosen);
  // Adds a need for each that the old cases catch, and notes which of those do.
  void try_caught_on(Specimens& old, Needs& needs);

 private:
  void note_failures(const std::map<std::size_t, std::size_t>& needs_by_mutant,
                     Specimens& specimens, const std::vector<std::size_t>& chosen);

  MutantBench bench_;
  std::vector<std::size_t> caught_;
  std::map<std::size_t, std::size_t> exposed_;  // with the places of their needs
};

}  // namespace golfjudge
