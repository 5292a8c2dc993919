#pragma once

#include "judge/base/in_order.hpp"
#include "judge/calling/function_result.hpp"
#include "judge/process/run.hpp"

namespace golfjudge {

// What one way of calling did on one example.
struct Attempt {
  enum class Result {
    right,
    wrong,
    crashed,
    misfit,  // it failed as a call with the wrong arguments does, so the fault may be ours
    too_slow,
    excused,
  };

  Result result = Result::right;
  std::string answer;    // its start; empty if none was given
  bool is_echo = false;  // it shows nothing, as when a watched argument came back unchanged
  bool printed_and_returned = false;
  bool may_return_by_chance = false;  // so what it prints is the likelier answer
  bool filled_memory = false;
  bool prints_on = false;            // it was still printing at a limit
  bool may_answer_by_exit = false;   // it exited without a word, and the challenge allows that
  bool may_crash_for_false = false;  // it crashed without a word, and answers are true or false
  std::string error;                 // the end of stderr
  std::string complaint;             // the line of that which names the error
  double clock_seconds = 0;          // past its start, and also those that it only waited
  double seconds = 0;                // that it needed
};

// The line of stderr that says why a run failed. Empty if none does.
std::string error_line(const RunFacts& facts);

// Whether a crash may come from the form in which the entry got its input.
bool may_be_misfit(const Language* language, const std::string& error);

// `call` holds a program's output as printed text.
Attempt attempt_of(const Calling& calling, const Invocation& invocation, const CallResult& call,
                   const RunFacts& facts, bool is_right, const Language* language);

enum class Care {
  glancing,   // with a few times what its runs have needed, once some guess has run out of time
  brief,      // with little time, where a slow guess will have another chance
  hurried,    // with a short time limit, since a wrong guess may loop
  unhurried,  // with the whole limit
  confirmed,  // and a failure is repeated in a fresh interpreter
  fresh,      // in a fresh interpreter alone
};

// An entry and the examples, as the search sees them. Different lanes may be used at once.
class Trier {
 public:
  virtual ~Trier() = default;
  virtual std::size_t example_count() const = 0;
  virtual Attempt attempt(const Calling& calling, std::size_t example, Care care,
                          const Turn& turn) = 0;
  virtual std::string example_name(std::size_t example) const = 0;
  virtual std::size_t shortest_example() const { return 0; }
  // How many examples the best constant answer would pass.
  virtual std::size_t commonest_answer_count() const { return 1; }
  // Then any way of calling passes about half of them.
  virtual bool asks_yes_or_no() const { return false; }
  // Whether a calling that fits the examples is right on all that will be judged, so that no rival
  // could do better. It uses every lane.
  virtual bool passes_every_case(const Calling& /*calling*/) { return false; }
  // Says that the examples from `first` on are to be attempted, up to one that fails. They may be
  // run now, on every lane.
  virtual void run_ahead(const Calling& /*calling*/, std::size_t /*first*/, Care /*care*/,
                         const Turn& /*turn*/) {}
  // With whatever must be learnt from the entry itself before its answers can be judged.
  virtual Calling completed(const Calling& calling, Care /*care*/, const Turn& /*turn*/) {
    return calling;
  }
  // Whether each attempt starts an interpreter.
  virtual bool is_dear(const Calling& calling) = 0;
  // How long its language's file says that a start takes, where that is long.
  virtual double start_seconds() const { return 0; }
};

}  // namespace golfjudge
