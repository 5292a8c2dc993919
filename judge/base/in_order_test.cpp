#include "judge/base/in_order.hpp"

#include <latch>

#include "reference/core/testing.hpp"

namespace golfjudge::test::ordering {

// Item 0 finishes only after item 1 has begun, so their results may come in either order.
std::vector<int> taken(int last, int faulty, int jobs) {
  std::latch second_began(jobs > 1 ? 1 : 0);
  std::vector<int> items;
  try {
    InOrder<int>{.work = [&](const Turn& turn) -> std::optional<int> {
                   if (turn.index == 0) second_began.wait();
                   if (turn.index == 1 && jobs > 1) second_began.count_down();
                   if (turn.index == faulty) throw JudgeError("faulty");
                   return turn.index < 6 ? std::optional<int>(turn.index) : std::nullopt;
                 },
                 .is_last = [&](const int& item) { return item == last; },
                 .take =
                     [&](int&& item) {
                       items.push_back(item);
                       return true;
                     }}
        .run(jobs);
  } catch (const JudgeError&) {
    items.push_back(-1);
  }
  return items;
}

TEST(Ordering, ResultsAndFaultsComeInOrderForAnyNumberOfJobs) {
  for (const int jobs : {1, 2, 8}) {
    EXPECT_THAT(taken(9, 9, jobs), ::testing::ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_THAT(taken(2, 9, jobs), ::testing::ElementsAre(0, 1, 2));
    EXPECT_THAT(taken(9, 1, jobs), ::testing::ElementsAre(0, -1));
    EXPECT_THAT(taken(0, 1, jobs), ::testing::ElementsAre(0));
  }
}

TEST(Ordering, ItemsThatAreTakenManyAtATimeStillComeInOrderAndEndAtTheLast) {
  for (const int jobs : {1, 3}) {
    int next = 0;
    InOrder<int>{.work = [](const Turn& turn) { return std::optional<int>(turn.index); },
                 .is_last = [](const int& item) { return item == 5000; },
                 .take =
                     [&](int&& item) {
                       if (item != next) return false;
                       ++next;
                       return true;
                     },
                 .foresee = [](const Turn& /*first*/,
                               std::int64_t /*count*/) { throw JudgeError("only a hint"); }}
        .run(jobs);
    EXPECT_EQ(next, 5001);
  }
}

}  // namespace golfjudge::test::ordering
