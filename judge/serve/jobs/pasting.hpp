#pragma once

#include "judge/entry/entry.hpp"
#include "judge/serve/questions/question.hpp"

namespace golfjudge {

struct Pasted {
  std::string kind;  // "question", "post", "thread" or "plain"
  std::string text;  // to put in the field
};

// A clipboard's plain text has lost a page's code blocks, links and struck-out scores, so its HTML
// is used where it has those.
Pasted pasted_into(const std::string& field, const std::string& text, const std::string& html);

// The fields that make plain code of the post or the link in the field `name`, and overwrite
// nothing that was typed. Empty if it is none, or is not text.
Texts unpacked_post(const Entry& entry, const PageQuestion& question, const std::string& name);

}  // namespace golfjudge
