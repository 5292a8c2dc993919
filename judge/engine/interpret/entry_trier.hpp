#pragma once

#include "judge/calling/choice.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// Lets the search for a calling try an entry on a challenge's examples.
class EntryTrier final : public Trier {
 public:
  // There must be an example.
  EntryTrier(const Runner& runner, Cases examples);

  Choice choose(const Calling& given, const std::function<bool()>& is_valid_program);
  // The callings other than `used` that pass the examples and the case it failed, the best on
  // `further` cases first. `used` is among them, in its place, if there are any.
  Callings rivals_of(const Calling& used, const CaseResult& failure, const Case& failed,
                     const Callings& fitting, const std::function<Cases()>& further);

  // How likely a wrong entry is to pass every example by drawing from their answers.
  double chance_of_luck() const;

  std::size_t example_count() const override { return examples_.size(); }
  Attempt attempt(const Calling& calling, std::size_t example, Care care,
                  const Turn& turn) override;
  Calling completed(const Calling& calling, Care care, const Turn& turn) override;
  bool has_every_case() const override {
    const Challenge& challenge = runner_.session().challenge;
    return challenge.tests && !challenge.has_generator() &&
           challenge.cases.size() == examples_.size();
  }
  bool is_dear(const Calling& calling) override { return !runner_.runs_warm(calling); }
  double start_seconds() const override { return runner_.start_seconds(); }
  // The way that the entry seems to be written for, if it passes only because `fit` quotes its text
  // or ignores what it returns.
  std::optional<Calling> plainer_rival(const Calling& fit);

 private:
  Attempt try_case(const Case& test, const Calling& calling, RunMode mode, const Turn& turn) const;
  Callings fair_guesses(Callings guesses) const;
  bool has_declared_input() const;
  // True if the plain way is right so often that it must be the one that is meant.
  bool narrow(Callings& guesses, const Calling& plain, bool keeps_order);
  bool gives_the_answer_away(const Calling& calling) const;
  std::size_t count_passes(const Calling& calling, const Cases& cases, double seconds) const;

  const Runner& runner_;
  Cases examples_;
  std::mutex showing_;
  std::int64_t attempts_ = 0;
};

// The entry's functions. Absent if its language has no wrapper, or that can't load it.
std::optional<std::vector<Signature>> describe_functions(const Runner& runner);

}  // namespace golfjudge
