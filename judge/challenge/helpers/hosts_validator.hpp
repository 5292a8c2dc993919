#pragma once

#include <atomic>

#include "generators/ctd/checktestdata.hpp"
#include "judge/challenge/helpers/hosts_function.hpp"
#include "judge/challenge/hosted/recent_answers.hpp"

namespace golfjudge {

// Says which inputs are legal: a program, a function or a .ctd file. Safe to share between threads.
class HostsValidator {
 public:
  explicit HostsValidator(HostsCode code);

  const std::string& title() const { return title_; }
  const std::optional<Checktestdata>& format() const { return format_; }
  // Inputs that should be legal show how it is to be called. Only before any other use.
  void learn_from(const std::vector<InputPtr>& legal);
  // Why it refuses the input, if it does. Throws JudgeError, naming it, if it can't say.
  std::optional<std::string> objection_to(const Input& input,
                                          std::optional<double> seconds = std::nullopt);

 private:
  bool acts_as_a_program() const;
  void settle(const std::vector<Question>& samples, bool are_legal);
  Opinion ask_program(const std::string& text, std::optional<double> seconds) const;
  Opinion opinion_of(const Input& input, std::optional<double> seconds);
  bool is_a_refusal(const Opinion& crash);

  std::string title_;
  HostsCode code_;
  std::optional<Checktestdata> format_;
  std::mutex settling_;
  bool is_settled_ = false;                 // an input on which every call throws settles nothing
  std::shared_ptr<HelperProgram> program_;  // once it is settled, it has one of these two
  std::optional<HostsCall> call_;
  std::atomic<bool> has_answered_ = false;
  std::atomic<int> throws_ = 0;
  RecentAnswers recent_;  // an objection is an answer's doubt
};

// For `Challenge::objection_to`. Each objection names the validator.
std::function<std::optional<std::string>(const Input&)> objections_of(
    std::shared_ptr<HostsValidator> validator);

}  // namespace golfjudge
