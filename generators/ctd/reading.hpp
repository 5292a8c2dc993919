#pragma once

// Runs a program on an input.

#include <deque>

#include "generators/ctd/program.hpp"

namespace golfjudge::ctd {

struct Item;
// What one pass through a loop's body, or the whole program, met. No command is there twice.
using Round = std::vector<const Item*>;

// A token, a loop or an IF, as an input has it.
struct Item {
  const Command* command;
  std::string_view text;
  bool is_taken = false;  // of an IF
  std::vector<Round> rounds;
  const Item* counter = nullptr;   // the integer that a REP's count comes from
  std::int64_t rounds_a_unit = 0;  // how many more rounds 1 more there makes
};

// It points into the text that was read.
struct Record {
  std::deque<Item> items;
  Round whole;
};

struct Refusal {
  std::string message;
  bool is_of_program;
};

std::optional<Refusal> read_input(const Program& program, std::string_view input,
                                  Record* record = nullptr);

}  // namespace golfjudge::ctd
