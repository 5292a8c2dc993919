#pragma once

#include <set>

#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/challenge/helpers/unanswered.hpp"

namespace golfjudge {

// What an entry did with one input.
struct Reply {
  CallResult call;  // a program's output is its printed text
  RunFacts facts;

  // Empty if it said nothing.
  std::string words(AnswerSource source) const;
};

Reply reply_of(HelperProgram& program, const Calling& calling, const Input& input,
               std::optional<double> seconds);

// An entry that is asked for answers in place of a reference. Unlike a reference it may fail or be
// slow on some inputs. Safe to share between threads.
class Witness {
 public:
  Witness(std::shared_ptr<HelperProgram> program, Calling calling)
      : program_(std::move(program)), calling_(std::move(calling)) {}

  const Entry& entry() const { return program_->entry(); }
  const Calling& calling() const { return calling_; }
  // Golfed code may end in an error after a right answer. One that ends so counts from now on.
  void allow_ending_of(const Reply& right);
  void allow_endings_on(const Input& solved);
  // Says that it will be asked about these.
  void expect(const std::vector<InputPtr>& inputs);
  // From now on it gets little more time than it has needed so far, as any input may be skipped.
  void hurry() { is_hurried_ = true; }
  // Throws Unanswered.
  CallResult ask(const Input& input);

 private:
  bool is_hopelessly_slow_on(std::size_t length) const;
  Limits present_limits() const;

  std::shared_ptr<HelperProgram> program_;
  Calling calling_;
  std::set<std::string> usual_errors_;
  std::mutex timing_;
  std::multiset<std::size_t> slow_lengths_;  // of the inputs on which it ran out of time
  std::size_t longest_answered_ = 0;
  std::size_t shortest_answered_ = SIZE_MAX;
  double slowest_answer_seconds_ = 0;
  std::atomic<bool> is_hurried_ = false;
};

}  // namespace golfjudge
