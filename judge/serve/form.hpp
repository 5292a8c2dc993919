#pragma once

#include "judge/serve/questions/question.hpp"

namespace golfjudge {

// What the page sends: one JSON object. None of its parts can name a file or an interpreter.
struct Form {
  // Throws UserError.
  explicit Form(std::string_view json);

  // Empty if it was not sent.
  std::string text(const std::string& key) const {
    return texts.contains(key) ? texts.at(key) : "";
  }

  Texts texts;
  Texts fields;  // of a question
  Texts revisions;
  Texts saved;  // by an earlier release
  std::vector<Texts> cases;
};

}  // namespace golfjudge
