#pragma once

// A question as files: a challenge's folder with its entries in it. The commands use it as it is,
// and what they or an editor change there is read back. docs/golfing.md describes it.

#include "judge/base/files.hpp"
#include "judge/serve/questions/question.hpp"

namespace golfjudge {

// It has what only the page needs, and marks a folder as a question's.
constexpr const char* page_file_name = "page.toml";
constexpr const char* challenge_file_name = "challenge.toml";

// A question that has been read from its folder.
struct StoredQuestion {
  PageQuestion question;
  Words files;  // that it came from
  // The lines of keys that the page has no field for, by the entry or the file that they are in.
  Texts own_keys;
  Texts own_names;  // of the files of tests and output, where they are not the page's choice
};

struct QuestionFiles {
  Texts contents;  // by their paths in the folder
  Texts files;     // those paths, by the field that each holds
  // The question's options, with paths for those that name files.
  std::map<std::string, Words> options;
  bool has_cases = false;  // then the folder is a challenge
};

// It keeps the keys and the names that are the user's own in `stored`.
QuestionFiles layout_of(const PageQuestion& question, const StoredQuestion& stored = {});
// An empty one if the folder has none. Throws UserError.
StoredQuestion read_stored_question(const fs::path& folder);

}  // namespace golfjudge
