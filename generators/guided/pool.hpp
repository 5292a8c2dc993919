#pragma once

#include <array>
#include <unordered_set>

#include "generators/core/generator.hpp"

namespace golfjudge {

// Hashes of what an input showed: its traits, and the branches that it took.
using Signals = std::vector<std::uint64_t>;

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
  void add(const InputPtr& input, Stage stage);

  const Generator& generator_;
  const Dictionary dictionary_;
  std::array<std::vector<InputPtr>, 3> members_;  // those within each stage, the oldest first
  std::unordered_set<std::uint64_t> known_;
};

}  // namespace golfjudge
