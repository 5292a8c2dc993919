#pragma once

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

// How a challenge's test set is made.
struct Recipe {
  struct Group {
    const Family* family;
    std::vector<std::int64_t> sizes;  // one case for each
    Tier tier = family->tier;
  };

  std::uint64_t seed = 1;
  std::vector<Group> groups;
};

// From recipe.toml. Without one, every family gives cases across all sizes.
Recipe read_recipe(const Challenge& challenge);
// The distinct cases of one tier, smallest first, each named for its family.
Cases make_cases(const Challenge& challenge, const Recipe& recipe, Tier tier);

}  // namespace golfjudge
