#include "judge/audit/needs.hpp"

#include <gmock/gmock.h>

namespace golfjudge::test::choosing {

using ::testing::ElementsAre;

Specimen specimen_with(std::size_t bytes, std::vector<std::size_t> meets) {
  return {.bytes = bytes, .meets = std::move(meets)};
}

TEST(ChoosingCases, OneShortCaseThatClosesSeveralGapsIsPreferred) {
  Needs needs;
  needs.all.resize(3);
  const Specimens specimens{specimen_with(5, {0}), specimen_with(900, {0, 1}),
                            specimen_with(9, {0, 1}), specimen_with(5, {2})};
  std::vector<int> wanted{1, 1, 1};
  EXPECT_THAT(choose_cases(specimens, needs, wanted, 20, true), ElementsAre(2, 3));
}

TEST(ChoosingCases, AGapComesBeforeAnyExtraAndMayWantSeveralCases) {
  Needs needs;
  needs.add({.wanted = 2});
  needs.add({.weight = 50, .is_required = false});
  const Specimens specimens{specimen_with(5, {1}), specimen_with(5, {0}), specimen_with(6, {0}),
                            specimen_with(7, {0})};
  const auto chosen = [&](std::size_t most, bool takes_extras) {
    std::vector<int> wanted{2, 1};
    return choose_cases(specimens, needs, wanted, most, takes_extras);
  };
  EXPECT_THAT(chosen(20, false), ElementsAre(1, 2));
  EXPECT_THAT(chosen(2, true), ElementsAre(1, 2));
  EXPECT_THAT(chosen(20, true), ElementsAre(1, 2, 0));
}

}  // namespace golfjudge::test::choosing
