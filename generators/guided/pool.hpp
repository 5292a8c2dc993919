#pragma once

#include <array>
#include <deque>
#include <unordered_set>

#include "generators/core/generator.hpp"

namespace golfjudge {

// Something that an input showed: a trait, a branch that it took, or how near a comparison came.
struct Signal {
  std::uint64_t hash;
  std::int64_t gap = 0;  // between the two sides
  bool is_branch = false;
};

using Signals = std::vector<Signal>;

Signals signals_of(const Input& input, const Value* answer);

// The inputs that have each shown something new, and a RapidCheck generator of edits to them.
class InputPool {
 public:
  // It starts with the generator's seeds. The generator must outlive it.
  InputPool(const Generator& generator, Dictionary dictionary);

  // Only short ones are worth editing.
  static bool would_keep(const Input& input) { return input.text().size() <= 1000; }
  // Keeps the input if one of these is new, and gives whether one was.
  bool offer(const InputPtr& input, Stage stage, const Signals& signals);
  // Null where that seed comes to nothing. Safe on several threads while nothing is offered.
  InputPtr draw(std::uint64_t seed, Stage stage) const;
  bool is_empty() const { return members_[0].empty(); }

 private:
  // A member that brought a comparison nearer than before.
  struct NearMiss {
    InputPtr input;
    Dictionary dictionary;
  };

  void add(const InputPtr& input, Stage stage);

  const Generator& generator_;
  const Dictionary dictionary_;
  std::array<std::vector<InputPtr>, 3> members_;  // those within each stage, the oldest first
  std::deque<NearMiss> near_misses_;              // the latest few
  std::unordered_set<std::uint64_t> known_;
};

}  // namespace golfjudge
