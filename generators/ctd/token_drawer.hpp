#pragma once

#include "generators/ctd/roles.hpp"
#include "generators/ctd/tokens.hpp"
#include "generators/typed/drawing/fills.hpp"
#include "generators/typed/leanings.hpp"

namespace golfjudge::ctd {

// The kind of input that is wanted.
struct Manner {
  std::size_t room = 10;      // about the most values that it holds
  std::size_t window = 0;     // how far most numbers go from the plainest; 0 for any distance
  bool is_stretched = false;  // counts and lengths lean to their greatest
  bool is_full = false;       // and reach it
  bool is_plain = false;      // what is not planned is as simple as can be
  regular::Plants words;
};

// Limits on a token's value, or on its length, that a failed ASSERT has shown.
struct Narrowing {
  std::optional<Scalar> low;
  std::optional<Scalar> high;

  // The whole numbers left of an interval, where the limits are scaled alike.
  Interval of(Interval allowed, const Integer& scale = 1) const;
};

// Where a token or a loop is being written.
struct Setting {
  std::size_t room = 1;
  std::size_t round = 0;  // of the innermost loop
  std::size_t rounds = 1;
  int tries = 0;            // that have failed here
  bool is_chained = false;  // an earlier round bounds it
  Narrowing narrowing;
};

// Draws the tokens of one input. They may yet miss the demand.
class TokenDrawer {
 public:
  TokenDrawer(const std::vector<Role>& roles, const Manner& manner, Random& random)
      : roles_(roles), manner_(manner), random_(random) {}

  std::string draw(const Demand& demand, const Setting& setting);
  std::size_t draw_rounds(const Setting& setting);

 private:
  // What the tokens of one command have in common.
  struct Habit {
    typed::Lean lean;
    bool keeps_to_window;
    std::size_t decimals;
    int repeat_chance;
    typed::Fill fill;                // at full size
    std::vector<typed::Datum> list;  // a pattern for the current loop
    std::vector<std::string> texts;
    Narrowing lengths;
  };

  Habit& habit_of(const Command& command);
  Integer draw_count(Interval allowed, int depth, const Setting& setting);
  Integer fill_number(Habit& habit, const Role& role, const Interval& allowed,
                      const Setting& setting);
  Integer draw_number(const Command& command, Interval allowed, const Setting& setting);
  std::string draw_real(const Demand& demand, const Setting& setting);
  std::string draw_text(const Demand& demand, const Setting& setting);

  const std::vector<Role>& roles_;
  const Manner& manner_;
  Random& random_;
  std::map<std::size_t, Habit> habits_;
  typed::Earlier earlier_;
};

}  // namespace golfjudge::ctd
