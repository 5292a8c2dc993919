#include "judge/challenge/hosted/starter.hpp"

namespace golfjudge {

std::map<std::string, std::string> starter_files() {
  return {
      {"challenge.toml", R"(format = 1
title = "Spread"
summary = "Print the largest number of a list less the smallest"

reference = "reference.py"
generator = "generator.py"
# Optional. With it, failing inputs shrink much further.
validator = "validator.py"
# Optional. Names the input's parts, so that a function can take them as arguments.
fields = ["list:numbers"]

# One line can take the place of those three:
# input = 'list: list(int(0..999), 1..100)'

# Where many answers are right:
# checker = "checker.py"
# protocol = "icpc"  # or "testlib", or "oj"
)"},
      {"statement.md", R"(# Spread

Given a line of one or more whole numbers from 0 to 999, print the largest less the smallest.
)"},
      {"reference.py", R"("""Reads one input and prints the right answer."""
numbers = [int(word) for word in input().split()]
print(max(numbers) - min(numbers))
)"},
      {"generator.py", R"("""Reads a seed and a size (1 to 100), and prints one input."""
import random

seed, size = map(int, input().split())
random.seed(seed)
count = random.randint(1, size)
print(*(random.randint(0, min(999, 10 * size)) for _ in range(count)))
)"},
      {"validator.py", R"py("""Exits with 0 if stdin is a valid input."""
import re
import sys

NUMBER = "(0|[1-9][0-9]{0,2})"
if not re.fullmatch(f"{NUMBER}( {NUMBER})*\n", sys.stdin.read()):
    sys.exit("expected one line of numbers from 0 to 999")
)py"},
      {"examples/example-1.in", "3 1 4 1 5\n"},
      {"examples/example-1.out", "4\n"},
      {"entries/right.py", "lambda l:max(l)-min(l)\n"},
      {"entries/wrong.py", "l=input().split()\nprint(int(max(l))-int(min(l)))\n"},
  };
}

}  // namespace golfjudge
