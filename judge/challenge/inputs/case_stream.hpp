#pragma once

#include "generators/core/case_tree.hpp"
#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

struct GeneratedCase {
  const Family* family;
  CaseTree tree;
};

// An endless series of cases, each fixed by the seed and its own index alone. Every family comes
// once in each round, and sizes start small and grow. A generator's smallest inputs come first, and
// then ever more rarely. Safe to share between threads.
class CaseStream {
 public:
  // With a family's name, only that family. With `only_tiers`, no standard family, unless
  // the tiers asked for have none.
  CaseStream(const Challenge& challenge, std::uint64_t seed, Tiers tiers,
             const std::optional<std::string>& family = std::nullopt, bool only_tiers = false);

  GeneratedCase at(std::int64_t index) const;
  GeneratedCase at(std::int64_t index, int size) const;
  // A few cases that are new to any entry: across all sizes, smallest first.
  Cases fresh(std::int64_t count) const;
  // Where the first so many cases are all the inputs that there are.
  std::optional<std::int64_t> count_of_all() const;

 private:
  std::shared_ptr<const Generator> generator_;
  std::uint64_t seed_;
  bool lists_smallest_;
  std::vector<const Family*> schedule_;
};

// Short enough to retype, and safe as a JSON number.
std::uint64_t random_seed();

}  // namespace golfjudge
