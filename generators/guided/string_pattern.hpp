#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace golfjudge::guided {

using Tokens = std::vector<std::string>;

// What some strings of one skeleton, such as "9:9 a", have at each of its places.
class StringPattern {
 public:
  explicit StringPattern(const std::vector<Tokens>& examples);

  // These two take the tokens of a string with that skeleton.
  bool allows(const Tokens& tokens) const;
  bool is_of_another_century(const Tokens& tokens) const;
  // Of strings like the examples, for a spec. Absent if a spec can't hold one of its characters.
  std::optional<std::string> regex() const;

 private:
  struct Place {
    std::set<std::string> seen;
    // The rest are about a run of digits.
    std::size_t fewest = SIZE_MAX;
    std::size_t most = 0;
    bool is_padded = false;
    int least = INT32_MAX;
    int greatest = 0;
  };

  // The places of a date's parts.
  struct DateOrder {
    std::size_t year;
    std::size_t month;
    std::size_t day;

    bool holds_a_date(const Tokens& tokens) const;
  };

  struct Dial {
    int first;
    int last;
  };

  void find_dates(const std::vector<Tokens>& examples);
  std::optional<Dial> dial_at(std::size_t at) const;
  std::string regex_at(std::size_t at) const;
  std::string regex_of_date() const;

  std::vector<Place> places_;
  bool has_dials_ = false;
  std::vector<DateOrder> date_orders_;  // each reads a real date in every example
  std::size_t date_start_ = SIZE_MAX;
  std::set<std::string> leap_days_;
};

}  // namespace golfjudge::guided
