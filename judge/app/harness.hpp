#pragma once

// Writes the header and footer that run tests on another site. For each case they print
// "INPUT -> RESULT    expected: ANSWER", and leave the comparing to the reader.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

struct LinkedCase {
  Case test;
  std::string label;
  std::string expected;
};

struct Surroundings {
  std::string header;
  std::string footer;
};

LinkedCase linked_case(const Case& test, std::string_view answer);
// A literal for each argument that the call takes from the input.
Words values_of_call(const Calling& calling, const Input& input, const Literals& literals);
// The entry's own, and what it has for nothing here.
Surroundings surroundings_of(const Entry& entry);
// Each that may suit the entry as its options say to call it, the plainest first.
std::vector<Surroundings> harnesses_for(const Entry& entry, const std::vector<LinkedCase>& cases);
// One for each case, from what a harness printed. Absent if any is missing.
std::optional<Words> printed_results(std::string_view output, const std::vector<LinkedCase>& cases);

}  // namespace golfjudge
