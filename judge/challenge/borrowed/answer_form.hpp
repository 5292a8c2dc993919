#pragma once

#include "judge/challenge/borrowed/value_forms.hpp"
#include "judge/challenge/borrowed/witness.hpp"
#include "judge/challenge/open/challenge.hpp"
#include "reference/core/comparison.hpp"

namespace golfjudge {

// Makes answers of what witnesses say, each in its own way, and compares others with them.
class AnswerForm {
 public:
  // As the challenge has its own answers.
  // In a vote on modelled inputs, an answer of a form that no test has counts as none.
  explicit AnswerForm(const Challenge& challenge, bool is_for_a_vote = false);
  // From what one witness said, under the comparison of that name or else the one that suits it.
  AnswerForm(const std::vector<Value>& said, bool were_printed,
             const std::optional<std::string>& compare);

  const std::string& comparison_name() const { return name_; }
  // Throws NoAnswer.
  Answer answer_from(Witness& witness, const Input& input) const;
  std::unique_ptr<Checker> checker(const Input& input, const Answer& answer,
                                   const CheckOptions& options) const;
  bool agree(const Input& input, const Answer& one, const Answer& other) const;

 private:
  void learn_from(const std::vector<Value>& answers);
  std::optional<Answer> truth_in(const CallResult& call, const Witness& witness,
                                 const Input& input) const;

  std::string name_;
  Comparison comparison_;
  Comparator comparator_;
  std::optional<ValueForms> forms_;  // of a table's answers
  bool skips_other_forms_ = false;
  bool has_checker_ = false;  // then the comparison only shapes what a witness says
  std::vector<Value> truths_{Value::boolean(false), Value::boolean(true)};
  double tolerance_ = 1e-6;  // absolute
  bool is_strict_ = false;   // the user asked for no tolerance
};

// What it returned, or the value that it printed.
Value value_said(const CallResult& call, AnswerSource source);

}  // namespace golfjudge
