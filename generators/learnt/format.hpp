#pragma once

// A format is a layout, and what may stand at each of its places.

#include <memory>
#include <set>

#include "generators/learnt/layout.hpp"

namespace golfjudge::learnt {

// Both ends included.
struct Span {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

// The stricter come first.
enum class Rule : std::uint8_t {
  ascending,  // no less than its neighbour
  tree,
  graph,
  permutation,
  sorted,
  distinct,
  unequal,  // to its neighbour
};

// What one step reads, or one word of one kind of query.
struct Slot {
  enum class Type : std::uint8_t { none, integer, real, text, pattern, choice };
  enum class Guessed : std::uint8_t { nothing, size, values };

  std::size_t step = 0;
  std::string label;                     // of its kind of query
  std::optional<std::size_t> neighbour;  // the slot of the single word before it on its line
  std::shared_ptr<const std::vector<Sighting>> sightings;

  Type type = Type::none;
  std::set<Rule> rules;
  bool is_size = false;
  Span length;  // of a list or a loop that nothing counts

  Span values;
  Guessed guessed = Guessed::nothing;  // what those bound, if they are only a guess
  std::size_t huge_digits = 0;         // if there are integers past 10^18
  std::vector<std::size_t> ceilings;   // slots that it never passes; the first is believed
  bool stays_below = false;            // that ceiling, as an index from 0 does
  Span decimals;
  std::optional<std::size_t> names;  // the slot of the names that it picks from, by number

  std::set<std::string> alphabet;
  Span characters;
  std::optional<Count> counted_characters;
  bool has_single_spaces = false;  // between words, and nowhere else
  std::string pattern;
  std::set<std::string> choices;

  bool keeps(Rule rule) const { return rules.contains(rule); }
  std::optional<std::size_t> ceiling() const;
};

struct Format {
  Layout layout;
  std::vector<Slot> slots;  // one for each step, and then those of the queries

  const Step& step_of(const Slot& slot) const { return layout[slot.step]; }
  // Whether the loop's body is one line of so many single words.
  bool has_rows_of(std::size_t loop, std::size_t words) const;
  // The slot of the count of vertices, if the loop's rows start with two of them.
  std::optional<std::size_t> vertices_of(std::size_t loop) const;
  // Whether it counts a loop of several lines.
  bool counts_tests(std::size_t step) const;
};

inline const std::string lower_letters = "abcdefghijklmnopqrstuvwxyz";
inline const std::string upper_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline const std::string decimal_digits = "0123456789";

// In the grammar of docs/inputs.md.
std::string spec_of(const Format& format);

// The most values that any one slot may hold in an input.
double bulk_of(const Format& format);
// Lowers the greatest sizes, though not below the samples', until an input is of a usable size.
void limit_size(Format& format, const Format& as_seen);

// What a spec can't say: an input of the spec with its names in place of their numbers, no more
// decimals than the samples have, and rows that make a tree where theirs do.
std::string respelt(const Format& format, const std::string& text);
bool needs_respelling(const Format& format);
bool has_unsaid_trees(const Format& format);

}  // namespace golfjudge::learnt
