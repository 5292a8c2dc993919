#include "judge/calling/search.hpp"

#include <gtest/gtest.h>

#include <map>

namespace golfjudge::test::slow_guesses {

constexpr double for_ever = 1e9;

// An entry that is right in every way of calling in which it ends. No time really passes.
class TimedTrier final : public Trier {
 public:
  using Needs = std::vector<double>;  // seconds, for each example

  explicit TimedTrier(std::vector<Needs> needs) : needs_(std::move(needs)) {}

  Findings sift(int jobs = 1) { return Search(*this, jobs).sift(all_guesses()); }

  Callings all_guesses() const {
    Callings guesses(needs_.size());
    for (std::size_t at = 0; at < guesses.size(); ++at) {
      guesses[at].styles.names = {std::to_string(at)};
      if (are_calls) guesses[at].call.emplace(at < calls.size() ? calls[at] : "f({a:string})");
    }
    return guesses;
  }

  std::size_t example_count() const override { return needs_[0].size(); }
  std::size_t shortest_example() const override { return example_count() - 1; }
  std::string example_name(std::size_t example) const override { return std::to_string(example); }
  bool is_dear(const Calling& /*calling*/) override { return false; }

  Attempt attempt(const Calling& calling, std::size_t example, Care care,
                  const Turn& /*turn*/) override {
    const double limit = care == Care::glancing ? 0.05 : care <= Care::hurried ? 0.5 : 5;
    if (const double need = needs_[std::stoul(calling.styles.names[0])][example]; need <= limit)
      return {.answer = std::to_string(example), .seconds = need};
    const std::lock_guard lock(guard_);
    if (fills_memory) {
      ++memory_overruns;
      return {.result = Attempt::Result::crashed, .filled_memory = true};
    }
    ++timeouts[limit];
    return {.result = Attempt::Result::too_slow};
  }

  void run_ahead(const Calling& calling, std::size_t /*first*/, Care /*care*/,
                 const Turn& /*turn*/) override {
    const std::lock_guard lock(guard_);
    run_ahead_for.insert(calling.styles.names[0]);
  }

  std::set<std::string> run_ahead_for;
  bool are_calls = true;
  bool fills_memory = false;  // where it does not end
  int memory_overruns = 0;
  Words calls;                     // of the first guesses
  std::map<double, int> timeouts;  // by their limit

 private:
  std::vector<Needs> needs_;
  std::mutex guard_;
};

std::string found_among(const std::vector<TimedTrier::Needs>& needs, int jobs = 1) {
  const Findings findings = TimedTrier(needs).sift(jobs);
  return findings.fitting.empty() ? "none" : findings.fitting[0].calling.styles.names[0];
}

TEST(SlowGuesses, AnEndlessEntryHasTheWholeLimitOnce) {
  for (const TimedTrier::Needs& needs :
       {TimedTrier::Needs{for_ever, for_ever, for_ever}, {0, for_ever, 0}, {for_ever, 0, 0}}) {
    for (const bool are_calls : {true, false}) {
      TimedTrier trier(std::vector(40, needs));
      trier.are_calls = are_calls;
      EXPECT_TRUE(trier.sift().fitting.empty());
      EXPECT_EQ(trier.timeouts[5], 1);
      EXPECT_EQ(trier.timeouts[0.5], are_calls ? 6 : 3);
    }
  }
}

TEST(SlowGuesses, OnlyASlowWayThatHasProvedItselfRunsItsExamplesAhead) {
  TimedTrier trier({{0, 0, 0, 0}, {0.1, 0.1, 0.1, 0.1}, {0.1, for_ever, 0.1, 0.1}});
  EXPECT_EQ(trier.sift().fitting.size(), 2);
  EXPECT_EQ(trier.run_ahead_for, std::set<std::string>{"1"});
}

TEST(SlowGuesses, AnEntryThatFillsTheMemoryIsTriedInFewWays) {
  TimedTrier trier(std::vector(300, TimedTrier::Needs(10, for_ever)));
  trier.fills_memory = true;
  Search search(trier, 1);
  Findings findings = search.sift(trier.all_guesses());
  search.add_nearest(findings);
  EXPECT_TRUE(findings.nearest);
  EXPECT_LE(trier.memory_overruns, 25);
}

TEST(SlowGuesses, ASlowRightWayIsFoundBehindOneThatLoops) {
  const TimedTrier::Needs loops{for_ever, for_ever, for_ever};
  for (const int jobs : {1, 3}) {
    EXPECT_EQ(found_among({{4, 4, 4}, loops}, jobs), "0");
    EXPECT_EQ(found_among({loops, loops, loops, {0, 0, 0}}, jobs), "3");
    EXPECT_EQ(found_among({loops, loops, loops, {0, 4, 0}}, jobs), "3");
    EXPECT_EQ(found_among({loops, loops, loops, {4, 4, 0}}, jobs), "3");
    EXPECT_EQ(found_among({loops, {4, 4, 0.4}}, jobs), "1");
    EXPECT_EQ(found_among({loops, loops, {4, 4, 0.4}}, jobs), "2");
    EXPECT_EQ(found_among({loops, loops, loops, loops, loops, {0.2, 0.2, 0.2}}, jobs), "5");
    EXPECT_EQ(found_among({{0, for_ever, 0}, {0, 0.4, 0}}, jobs), "1");
  }
}

TEST(SlowGuesses, TheOtherOrderOfArgumentsGetsTheWholeLimitToo) {
  const TimedTrier::Needs loops{for_ever, for_ever, for_ever};
  for (const int jobs : {1, 3}) {
    TimedTrier trier({loops, loops, {4, 4, 4}});
    trier.calls = {"f({a},{b})", "f({a},{b:string})", "f({b},{a})"};
    const Findings findings = trier.sift(jobs);
    ASSERT_EQ(findings.fitting.size(), 1);
    EXPECT_EQ(findings.fitting[0].calling.call->written(), "f({b},{a})");
  }
}

TEST(SlowGuesses, AfterALoopOtherOrdersComeBeforeOtherShapes) {
  std::vector needs(40, TimedTrier::Needs{for_ever, for_ever, for_ever});
  needs.back() = {0, 0, 0};
  TimedTrier trier(needs);
  trier.calls.assign(needs.size(), "f({a},{b},{c:string})");
  trier.calls.front() = "f({a},{b},{c})";
  trier.calls.back() = "f({c},{b},{a})";
  const Findings findings = trier.sift();
  ASSERT_EQ(findings.fitting.size(), 1);
  EXPECT_EQ(findings.fitting[0].calling.call->written(), "f({c},{b},{a})");
}

}  // namespace golfjudge::test::slow_guesses
