#pragma once

// A layout is a small program that reads an input: it says where each word is, and nothing of what
// values it may have.

#include <functional>
#include <map>

#include "generators/learnt/sample.hpp"

namespace golfjudge::learnt {

// The integer that each step last read, by the step's place.
using Readings = std::vector<std::optional<std::int64_t>>;

struct Count {
  enum class Kind : std::uint8_t {
    fixed,         // plus
    linear,        // times * first + plus
    product,       // first * second
    sum,           // first + second
    all,           // to the end of the line, or of the input
    all_but_last,  // up to a last line that marks the end
  };

  Kind kind = Kind::all;
  std::size_t first = 0;
  std::size_t second = 0;
  std::int64_t times = 1;
  std::int64_t plus = 0;

  bool is_free() const { return kind >= Kind::all; }
  bool is_plain() const { return kind == Kind::linear && times == 1 && plus == 0; }
  // The steps that it depends on.
  std::vector<std::size_t> sources() const;
  // Absent if it is free, or what was read is no count.
  std::optional<std::int64_t> value(const Readings& readings) const;
};

struct Step {
  enum class Kind : std::uint8_t {
    word,
    list,      // of words
    text,      // the rest of the line
    query,     // a line whose first word says how many follow
    line_end,  // alone, an empty line
    loop,
    loop_end,
  };

  Kind kind = Kind::word;
  Count count;                                // of a list or a loop
  bool is_numeric = false;                    // as first seen
  std::map<std::string, std::size_t> widths;  // of a query's lines, by their first word
};

using Layout = std::vector<Step>;

// The loops that are open at a step, the outermost first.
std::vector<std::size_t> loops_around(const Layout& layout, std::size_t step);
// The single words that have been read by then, and are not inside a loop that has ended.
std::vector<std::size_t> words_in_scope(const Layout& layout, std::size_t step);
std::size_t end_of_loop(const Layout& layout, std::size_t loop);

// What one step read, once.
struct Sighting {
  std::size_t sample = 0;
  std::size_t line = 0;
  std::size_t word = 0;
  std::size_t count = 0;  // of words, or of a loop's rounds
  std::size_t run = 0;    // the line where the innermost loop began
  Readings readings;
};

struct Cursor {
  std::size_t line = 0;
  std::size_t word = 0;
  Readings readings;
};

// Runs a layout, or a part of one, on a sample. A query learns the kinds of line that it meets.
class LayoutRunner {
 public:
  LayoutRunner(Layout& layout, const Sample& sample, Cursor& cursor);

  bool run(std::size_t first, std::size_t end);
  // The rounds of a loop that are left after `done`.
  bool run_loop(std::size_t loop, std::size_t done);
  bool run_whole();

  std::function<void(std::size_t step, Sighting)> on_sighting;
  double surprise = 0;  // what the layout leaves unexplained, in about bits
  std::size_t work = 0;
  const char* complaint = "";  // of the cursor's line, after a failure

 private:
  bool refuse(const char* cause);
  bool read(std::size_t step);
  bool read_query(Step& step);
  const Line& line() const;

  Layout& layout_;
  const Sample& sample_;
  Cursor& cursor_;
  std::size_t run_ = 0;
};

}  // namespace golfjudge::learnt
