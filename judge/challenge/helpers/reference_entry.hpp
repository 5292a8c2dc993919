#pragma once

#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/challenge/hosted/recent_answers.hpp"
#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

// An entry, program or function, whose answers are taken as right. Safe to share between threads.
class ReferenceEntry {
 public:
  // What to try it on, where its way of being called is not plain. Each is asked only if need be.
  struct Samples {
    std::function<Cases()> examples;
    std::function<Cases()> generated;
  };

  ReferenceEntry(std::shared_ptr<HelperProgram> program, Samples samples);

  // Throws JudgeError, naming the reference, if it fails or never gives any answer.
  Answer answer(const Input& input, std::optional<double> seconds = std::nullopt);
  // Says that the answers to these will be wanted soon.
  void expect(std::vector<InputPtr> inputs);

 private:
  const Calling& calling(const Input& first);
  Calling find_calling(const Input& first);
  Answer run_on(const Input& input, const Calling& how, std::optional<double> seconds);
  void require_some_answer(const Calling& how);

  const std::shared_ptr<HelperProgram> program_;
  const Samples samples_;
  std::mutex settling_;
  std::optional<Calling> calling_;
  std::atomic<bool> has_answered_ = false;
  RecentAnswers recent_;
};

}  // namespace golfjudge
