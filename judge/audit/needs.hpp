#pragma once

#include <unordered_map>

#include "judge/audit/audit.hpp"
#include "judge/engine/verdict/trials.hpp"

namespace golfjudge {

// An old case, or an input that could become one.
struct Specimen : AddedCase {
  Case test;
  Stage stage = Stage::like_the_tests;
  std::size_t bytes = 0;
  double dullness = 1;             // how many times its length it counts as, when cases are chosen
  std::vector<std::size_t> meets;  // needs, by their places
  bool is_agreed = false;          // every right entry has passed it
  InputPtr named;  // the input as the spec reads it, if that gives it fields or names

  const Input& described() const { return named ? *named : *input; }
};

using Specimens = std::vector<Specimen>;

// What an entry gave, or how it ended.
std::string failure_in_words(const CaseResult& result);

// Something that a good set of tests would have a case for.
struct Need {
  Gap gap;             // as it is reported, if none has
  std::string reason;  // for adding a case that meets it; may be empty
  double weight = 1;
  // If not, its lack is no gap. It then tells apart cases that close the same gaps, and may earn a
  // case of its own in a set that has proved weak.
  bool is_required = true;
  int wanted = 1;  // how many more cases
};

class Needs {
 public:
  // The place of the need with this key, which `make` gives the first time.
  std::size_t place_of(std::uint64_t key, const std::function<Need()>& make);
  std::size_t add(Need need);
  std::vector<int> counts_wanted() const;

  std::vector<Need> all;

 private:
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

// Greedily, the specimens that meet the most of what is still wanted, for their size. `wanted` has
// a count for each need, and is brought up to date.
std::vector<std::size_t> choose_cases(const Specimens& specimens, const Needs& needs,
                                      std::vector<int>& wanted, std::size_t most,
                                      bool takes_extras);

}  // namespace golfjudge
