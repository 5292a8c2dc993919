#pragma once

#include "judge/calling/search.hpp"

namespace golfjudge {

// The ways in which an entry might be meant to be called.
struct Possibilities {
  Calling given;
  bool may_guess = true;
  std::function<std::optional<Callings>()> calls;  // absent if it has no function
  std::function<Callings()> layouts;  // dear for large inputs, and a function needs none
  std::function<bool()> is_valid_program;
  bool takes_any_format = false;  // then `given` is only our first guess
  bool may_hold_function = true;  // going by its text
  bool may_print = true;          // likewise
  bool takes_one_number = false;
  bool may_be_endless = false;  // as one of the layouts has it
  bool parses_first = false;    // an invalid program runs on no input
};

struct Choice {
  // The entry's own way: the plainest that fits most examples, or else the nearest.
  Fit fit;
  // The others that pass every example, likeliest first. If `fit` does not, they only mend it.
  Callings rivals;
  std::size_t surprise = 0;  // how many likelier ways did not fit
  std::vector<Fit> runners_up;
  Callings likeliest_calls;
  // Why a failure under `fit` may not be the entry's.
  std::optional<std::string> doubt;
  bool never_ran = false;            // that is the reason
  std::set<std::string> complaints;  // of the other ways
  bool was_silent = false;           // as a program, it ends well and prints nothing
  std::string errors;                // what the first few guesses wrote to stderr
};

// Works out how an entry takes its input, from what it does with the examples.
Choice choose_calling(Trier& trier, const Possibilities& possible, int jobs);

// The same rule again on further cases, among the ways that the examples left open.
Choice choose_again(Trier& further, Choice choice, int jobs);

}  // namespace golfjudge
