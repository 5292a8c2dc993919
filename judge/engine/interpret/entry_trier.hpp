#pragma once

#include <array>
#include <span>

#include "judge/calling/choice.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// Lets the search for a calling try an entry on a challenge's examples.
class EntryTrier final : public Trier {
 public:
  // There must be an example.
  EntryTrier(const Runner& runner, Cases examples);

  Choice choose(const Calling& given, bool may_guess,
                const std::function<bool()>& is_valid_program);
  bool gives_the_answer_away(const Calling& calling) const;
  // How likely a wrong entry is to pass every example by drawing from their answers.
  double chance_of_luck() const;

  std::size_t example_count() const override { return examples_.size(); }
  std::string example_name(std::size_t example) const override { return examples_[example].name; }
  std::size_t shortest_example() const override;
  std::size_t commonest_answer_count() const override;
  bool asks_yes_or_no() const override;
  Attempt attempt(const Calling& calling, std::size_t example, Care care,
                  const Turn& turn) override;
  Calling completed(const Calling& calling, Care care, const Turn& turn) override;
  bool passes_every_case(const Calling& calling) override;
  void run_ahead(const Calling& calling, std::size_t first, Care care, const Turn& turn) override;
  bool is_dear(const Calling& calling) override { return !runner_.runs_warm(calling); }
  double start_seconds() const override { return runner_.start_seconds(); }

 private:
  double seconds_for(const Calling& calling, Care care) const;
  RunMode mode_for(const Calling& calling, Care care) const;
  Attempt try_case(const Case& test, const Calling& calling, RunMode mode, const Turn& turn) const;
  bool is_right_on(std::span<const Case> cases, const Calling& calling, Care care,
                   const Turn& within) const;
  Callings fair_guesses(Callings guesses) const;
  bool has_declared_input() const;
  void narrow(Callings& guesses, const Calling& plain, bool keeps_order);
  const std::map<std::string, std::size_t>& answer_counts() const;

  const Runner& runner_;
  Cases examples_;
  mutable std::once_flag answers_counted_;
  mutable std::map<std::string, std::size_t> answer_counts_;
  std::mutex running_ahead_;
  mutable std::mutex guard_;
  std::array<std::optional<double>, 2> slowest_seconds_;  // of the cold and warm runs that ended
  bool has_overrun_ = false;                              // the whole limit
  std::int64_t attempts_ = 0;
};

// The entry's functions. Absent if its language has no wrapper, or that can't load it.
std::optional<std::vector<Signature>> describe_functions(const Runner& runner,
                                                         std::optional<double> seconds = {});

}  // namespace golfjudge
