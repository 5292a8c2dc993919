#pragma once

#include "generators/core/random.hpp"
#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// What is left of a budget for the part that is being drawn.
struct Purse {
  // The most that a field may be, or be long, without overspending.
  Integer affordable(const Type& field, const Interval& allowed, const Scope& scope,
                     bool leaves_room) const;
  // For the round whose fields are last in the scope.
  void pay(const Scope& scope);

  const Budget* budget;
  Integer left;
  bool must_be_spent = false;
};

enum class Sharing { loose, even, uneven, all_to_one };

// Deals a purse out to the items of a list. What one leaves goes to the later ones.
class Dealer {
 public:
  Dealer(const Purse& purse, std::size_t count, Sharing sharing, Random& random);

  Purse share_for(std::size_t index, Random& random);
  void take_back(const Purse& share) { rest_.left += share.left; }
  const Purse& rest() const { return rest_; }

 private:
  Purse rest_;
  Integer least_;
  std::size_t count_;
  Sharing sharing_;
  std::size_t favourite_;
};

}  // namespace golfjudge::typed
