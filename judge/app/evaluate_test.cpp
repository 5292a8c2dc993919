#include "judge/app/evaluate.hpp"

#include <future>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::evaluating {

class StopsAtOnce final : public Progress {
 public:
  void show(const ProgressStep& /*step*/) override { source.request_stop(); }
  std::stop_source source;
};

TEST(Evaluating, StoppingOneRequestLeavesAnotherAlone) {
  const Request request{"mirror", FuzzRequest{{bundled_entry("mirror", "accepted/golfed.c")},
                                              {.seed = 1, .cases = 50}}};
  StopsAtOnce impatient;
  Progress quiet;
  auto other = std::async(std::launch::async, [&] { return evaluate(request, quiet, {}); });
  const Report stopped =
      std::get<Report>(evaluate(request, impatient, impatient.source.get_token()).result);
  EXPECT_TRUE(stopped.interrupted);
  EXPECT_EQ(stopped.verdict(), Verdict::undecided);
  const Report whole = std::get<Report>(other.get().result);
  EXPECT_EQ(whole.verdict(), Verdict::accepted);
  EXPECT_EQ(whole.fuzzing->cases_run, 50);
}

}  // namespace golfjudge::test::evaluating
