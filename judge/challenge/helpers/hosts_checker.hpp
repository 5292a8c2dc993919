#pragma once

#include "judge/challenge/borrowed/value_forms.hpp"
#include "judge/challenge/contest/outside_checker.hpp"
#include "judge/challenge/helpers/hosts_function.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Says which answers are right: a program that speaks a protocol, or else a function. Safe to share
// between threads.
class HostsChecker {
 public:
  // The challenge's tests show what an answer is like.
  HostsChecker(HostsCode code, std::optional<CheckerProtocol> protocol, const Challenge& challenge);

  // Its checkers throw CheckerFault where it fails on that output alone, JudgeError where it fails
  // on the expected answer too, and UserError where it can't do without one.
  std::unique_ptr<Checker> checker(const Input& input, const Answer& expected);
  bool is_a_program() const { return protocol_.has_value(); }
  // Whether the tests show it to be a function that never looks at an expected answer.
  bool does_without_answers();

 private:
  // What an entry or a reference gave: a value, or printed text.
  struct Said {
    Value value;
    bool is_printed = false;
  };
  struct Solved {
    InputPtr input;
    Said answer;
  };
  class Collector;

  static Said said_in(const Answer& answer);
  std::vector<Value> readings_of(const Said& said, const Value* expected) const;
  const HostsCall& call_for(const Input& input, const Said& given, bool is_right);
  Opinion opinion_of_own(const HostsCall& call, const Input& input, const Said& right,
                         Value& reading);
  Opinion opinion_of(const HostsCall& call, const Input& input, const Said& given,
                     const Value* expected);
  Check judge(const Input& input, const Said& given, const std::optional<Said>& expected);

  HostsCode code_;
  std::optional<CheckerProtocol> protocol_;
  std::shared_ptr<HelperProgram> program_;
  std::vector<Solved> examples_;
  std::optional<ValueForms> forms_;  // of a table's answers
  std::mutex settling_;
  std::vector<HostsCall> calls_;
  const HostsCall* call_ = nullptr;
};

// The challenge with this checker in place of its comparison.
Challenge checked_by(Challenge challenge, HostsCode code, std::optional<CheckerProtocol> protocol);

// Throws UserError.
CheckerProtocol protocol_named(const std::string& name);
// For a message.
constexpr std::string_view protocol_names = "icpc, testlib, oj";

}  // namespace golfjudge
