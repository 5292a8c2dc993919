#pragma once

#include "judge/base/shell_words.hpp"

namespace golfjudge {

struct PostDraft {
  std::string language_name;
  Words flags;
  Words struck_scores;
  std::string score;  // with its unit; empty if there is none
  std::string code;
  std::string highlighting;
  std::string site;  // "tio" or "ato"
  std::string link;  // may be empty
};

// As Markdown that Stack Exchange shows, and `read_post` reads, with every byte of the code.
std::string write_post(const PostDraft& draft);

}  // namespace golfjudge
