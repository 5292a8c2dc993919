#pragma once

#include "judge/calling/search.hpp"

namespace golfjudge {

// The ways in which an entry might be meant to be called.
struct Possibilities {
  Calling given;
  bool may_guess = true;
  std::function<std::optional<Callings>()> calls;  // absent if it has no function
  Callings layouts;
  std::function<bool()> is_valid_program;
  bool takes_any_format = false;  // then `given` is only our first guess
  bool may_hold_function = true;  // going by its text
  bool takes_one_number = false;
};

struct Choice {
  // Those that pass every example, likeliest first. After `given` itself they are untried, and
  // matter only if it fails a later case.
  Callings fitting;
  std::size_t tried_before_a_fit = 0;
  Callings likeliest_calls;
  // If there are none: the one whose failure is the entry's own.
  Calling nearest;
  std::size_t passes = 0;  // of that one, beyond luck
  // Or else why the entry can't be judged.
  std::optional<std::string> doubt;
  std::optional<std::string> advice;
  bool was_silent = false;  // as a program, it ends well and prints nothing
  std::string errors;       // what the first few guesses wrote to stderr
};

// Works out how an entry takes its input, from what it does with the examples.
Choice choose_calling(Trier& trier, const Possibilities& possible, int jobs);

}  // namespace golfjudge
