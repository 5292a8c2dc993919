#pragma once

// A line as values in a frame of words, so that `Size 3 by 4:` is like `size 10 by 2`.

#include "judge/table/scanning.hpp"

namespace golfjudge::pasted {

struct Framed {
  std::string frame;  // the words in lower case, with a sign for the shape of each value
  Parts values;
  bool has_words = false;
};

Framed framed(std::string_view text);

}  // namespace golfjudge::pasted
