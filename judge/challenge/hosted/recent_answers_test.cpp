#include "judge/challenge/hosted/recent_answers.hpp"

#include <gmock/gmock.h>

#include "judge/challenge/helpers/unanswered.hpp"

namespace golfjudge::test::recent_answers {

TEST(RecalledAnswers, AnIllegalInputIsSolvedOnceAndRefusedEachTime) {
  RecentAnswers recent;
  int runs = 0;
  const auto refuse = [&]() -> Answer {
    ++runs;
    throw Unanswered(refused, "it is illegal");
  };
  for (int asked = 0; asked < 2; ++asked) {
    EXPECT_THAT([&] { recent.recall("0\n", refuse); },
                ::testing::Throws<Unanswered>(::testing::Field(&Unanswered::kind, refused)));
  }
  EXPECT_EQ(runs, 1);
  EXPECT_EQ(recent.recall("1\n", [] { return Answer{"2\n"}; }).text, "2\n");
  EXPECT_EQ(recent.recall("1\n", refuse).text, "2\n");
}

}  // namespace golfjudge::test::recent_answers
