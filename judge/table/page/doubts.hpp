#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "judge/table/page/page.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

// Each doubt is one warning, however many lines raise it. What it puts in doubt is up to its kind.
class Doubts {
 public:
  // The inputs, or which part is the answer, in all the cases.
  void add(std::string_view cause, int line = 0) { add(cause, line, Kind::layout); }
  void of_case(std::string_view cause, int line) { add(cause, line, Kind::its_case); }
  // The line is in no case, but may be a part of those before and after it.
  void around(std::string_view cause, int line) { add(cause, line, Kind::cases_around); }
  // It is in no case, and could only be more of the answer before it.
  void under(std::string_view cause, int line) { add(cause, line, Kind::answer_above); }
  // Every case under the line.
  void from(std::string_view cause, int line) { add(cause, line, Kind::cases_under); }
  // How much of its text is the answer: on this line, or else in every case.
  void of_extent(std::string_view cause, int line = 0) { add(cause, line, Kind::extent); }
  // That the answer is right to all its digits.
  void of_precision(std::string_view cause, int line) { add(cause, line, Kind::precision); }
  // That no other answers are right.
  void of_uniqueness(std::string_view cause, int line = 0) { add(cause, line, Kind::uniqueness); }
  // None of the cases that were read.
  void left_out(std::string_view cause, int line) { add(cause, line, Kind::left_out); }

  std::size_t size() const { return doubts_.size(); }
  bool empty() const { return doubts_.empty(); }
  bool bear_on_layout() const;
  void append(const Doubts& others);
  // Doubts of extent need an uncut answer for each case, and those `under` a case need the page.
  void apply_to(Table& table, const std::vector<std::string_view>& uncut_answers = {},
                Lines page = {}) const;

 private:
  enum class Kind : std::uint8_t {
    left_out,
    answer_above,
    extent,
    precision,
    its_case,
    cases_around,
    cases_under,
    uniqueness,
    layout
  };

  struct Doubt {
    std::string cause;
    std::map<int, Kind> kind_by_line;  // 0 stands for every case
  };

  void add(std::string_view cause, int line, Kind kind);

  std::vector<Doubt> doubts_;
};

}  // namespace golfjudge::pasted
