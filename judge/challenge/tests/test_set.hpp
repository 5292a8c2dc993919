#pragma once

#include "judge/challenge/forms/case_files.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Its fields, or its text where it has none.
std::vector<Value> values_in(const Input& input);
// The longest, which shows best what its fields can hold. There must be one.
const Input& fullest_input(const Cases& cases);

// Which cases are wanted beyond the standard ones.
struct Tiers {
  bool large = false;
  bool disputed = false;

  bool allow(Tier tier) const {
    return tier == Tier::standard || (tier == Tier::large ? large : disputed);
  }
  bool allow(const Traits& traits) const {
    return (large || !traits.large) && (disputed || !traits.disputed);
  }
};

// Those of `case_files_in`.
std::vector<fs::path> input_files_in(const fs::path& folder);
std::optional<std::string> answer_in(const CaseFiles& files);
// Those inputs, each with its answer where there is one. Throws UserError.
Cases read_cases(const Challenge& challenge, const fs::path& folder);
Cases read_examples(const Challenge& challenge);
// The examples, the kept regressions, the stored cases, then those of the recipe's large and
// disputed cases that are asked for.
Cases read_test_set(const Challenge& challenge, Tiers tiers);

// Writes NAME.in and NAME.out, and gives the first. A different case of that name is left alone,
// and a number is added to the new one's name.
fs::path save_case(const Challenge& challenge, const fs::path& folder, const std::string& name,
                   const Input& input);
// The same for a case that is to stay in a folder of tests, named as the others there are.
fs::path keep_case(const Challenge& challenge, const fs::path& folder, const std::string& name,
                   const Input& input);

}  // namespace golfjudge
