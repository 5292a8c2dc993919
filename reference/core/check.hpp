#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "reference/core/value.hpp"

namespace golfjudge {

enum class Outcome { right, wrong, undecided };

// Where an output first departs from the only right text.
struct Difference {
  std::size_t line = 0;                 // from 1
  std::size_t column = 0;               // in bytes, from 1
  std::optional<std::string> expected;  // the whole line; absent past the end of the text
  std::optional<std::string> actual;    // may be cut some way after `column`
};

// What a contest's validator awards for a right output.
struct Points {
  double value = 0;
  bool is_share = false;  // of the most that the case can give
};

struct Check {
  Outcome outcome = Outcome::right;
  // The reason for a wrong or undecided output, or a remark on a right one. It may quote the
  // entry's bytes raw: reports escape it.
  std::string message;
  // A fixed word for the sort of mistake, such as "illegal" or "short". Shrinking preserves it.
  std::string kind;
  std::optional<Difference> difference;
  std::optional<Points> points;
};

// Judges one output as it arrives, in memory that does not grow with the output. Chunks may be
// cut anywhere and hold any bytes.
class Checker {
 public:
  virtual ~Checker() = default;
  virtual void feed(std::string_view chunk) = 0;
  // True once no further output can make it right.
  virtual bool is_hopeless() const { return false; }
  // True once it has all that it wants of an output that need never end.
  virtual bool is_satisfied() const { return false; }
  virtual Check finish() = 0;
  // Judges what a function returned, in place of the other two. By default, as its plain text.
  virtual Check judge_value(const Value& value);
};

}  // namespace golfjudge
