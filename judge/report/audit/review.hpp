#pragma once

// An audit in words, for a terminal, Markdown or HTML to lay out. All its text is raw.

#include <algorithm>
#include "judge/audit/audited.hpp"

namespace golfjudge {

struct Review {
  struct Line {
    enum class Kind : std::uint8_t { before, after, labelled };

    Kind kind = Kind::labelled;
    std::string label;
    std::string text;
  };

  struct Item {
    std::string text;
    bool is_code = false;
    std::string remark;
    std::vector<Line> lines;
    std::string caution;  // for the author to check
  };

  struct Section {
    std::string title;
    std::vector<Item> items;
    std::size_t most_shown = SIZE_MAX;  // where the rest can't be folded away
    bool is_numbered = false;

    std::size_t shown() const { return std::min(most_shown, items.size()); }
  };

  bool is_weak = false;
  std::string verdict;  // a word or two
  std::string headline;
  std::string facts;
  std::vector<Section> sections;
  Words notes;
};

Review review_of(const Audited& audited);
// "- old", "+ new" or "input     1, 2"
std::string line_text(const Review::Line& line);
// Says what the block to post lacks, if anything.
std::string caveat_of_block(const Audited& audited);

}  // namespace golfjudge
