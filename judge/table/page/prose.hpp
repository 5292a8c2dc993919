#pragma once

// Telling a question's own words from its data.

#include "judge/table/text/text.hpp"

namespace golfjudge::pasted {

enum class Topic : std::uint8_t { none, tests, examples, other };

// What the section under this heading is about. None, if it is no heading of a section.
Topic topic_headed_by(std::string_view text);
bool reads_as_sentence(const Text& text);
// A heading or a caption, such as "Example 2" or "Larger cases:".
bool is_caption(std::string_view text);
// A few plain words that start with a capital, such as "Good luck!". They may yet be data.
bool is_title(std::string_view text);
// Such as "any number from 7 to 10", where a value should stand.
bool describes_values(const Text& text);

// A case told in words, as in "If the input is 3, the output should be 6."
struct ToldCase {
  std::string_view input;   // empty in "This returns 6."
  std::string_view answer;  // empty if it stands under the sentence
};

std::optional<ToldCase> told_case(const Text& text);

enum class Role : std::uint8_t { in, out, skip };

// The words that say an input or an answer follows, such as `Input:` or "It should print".
struct Label {
  Role role = Role::skip;
  std::string_view rest;  // of its line
  bool is_plural = false;
};

std::optional<Label> label_of(std::string_view text);

}  // namespace golfjudge::pasted
