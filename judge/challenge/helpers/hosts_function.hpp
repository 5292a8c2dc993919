#pragma once

// How a validator or a checker that is a function gets its arguments, and what its result says.

#include "judge/challenge/helpers/hosts_code.hpp"

namespace golfjudge {

struct Opinion {
  enum class Kind { yes, no, crash };

  Kind kind = Kind::yes;
  std::string words;           // why not, or how it crashed
  bool is_type_error = false;  // so it may want a value in another form
  bool has_thrown = false;     // within its limits, and not for a name that its code lacks
};

struct Question {
  const Input* input;
  std::vector<Value> answers;  // for a checker: the entry's, and then any expected one
};

// One way to call it. Safe to share between threads.
struct HostsCall {
  // Throws UserError if it needs an expected answer and gets none.
  Opinion ask(const Question& question) const;

  std::shared_ptr<HelperProgram> program;
  std::function<std::string(const Question&)> write;
  bool needs_expected = false;
};

// The calls that suit its parameters, likeliest first. Where it shows no function there are none,
// and `trouble` may say why. Throws UserError if its function takes too few or too many.
std::vector<HostsCall> calls_of(const HostsCode& code, std::vector<Question> samples,
                                std::string& trouble);

// The first that `trial` finds to say yes, or else no. Null if there are several and all crash.
const HostsCall* best_call(const std::vector<HostsCall>& calls,
                           const std::function<Opinion::Kind(const HostsCall&)>& trial);

}  // namespace golfjudge
