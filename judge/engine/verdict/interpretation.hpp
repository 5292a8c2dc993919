#pragma once

#include <array>

#include "judge/base/shell_words.hpp"

namespace golfjudge {

// Who made a choice. `tests` is the challenge, or a table that can be taken in only one way.
enum class By { user, tests, guess };

inline const Words chooser_names{"user", "tests", "guess"};

struct RunnerUp {
  std::string value;
  std::string result;  // such as "fails line-3"
};

struct Chosen {
  std::string value;
  By by = By::tests;
  int surprise = 0;  // how many likelier values did not fit
  std::vector<RunnerUp> runners_up;
};

// Every choice that a verdict rests on, as `--explain` shows it.
struct Interpretation {
  Chosen rules;
  Chosen reading;
  Chosen variant;
  Chosen calling;
  Chosen comparison;
};

inline constexpr std::array<std::pair<const char*, Chosen Interpretation::*>, 5> choices_by_name{
    {{"rules", &Interpretation::rules},
     {"reading", &Interpretation::reading},
     {"variant", &Interpretation::variant},
     {"calling", &Interpretation::calling},
     {"comparison", &Interpretation::comparison}}};

}  // namespace golfjudge
