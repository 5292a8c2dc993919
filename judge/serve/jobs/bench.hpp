#pragma once

// A question as a job was sent it, laid out in a temporary folder just as it would be saved. So the
// page's verdict is the commands', and waits for no save and no other tab.

#include "judge/app/request.hpp"
#include "judge/serve/questions/store.hpp"

namespace golfjudge {

class Bench {
 public:
  // What was added by hand to the folder of question `id` counts too. The id may be empty.
  Bench(PageQuestion question, const QuestionStore& store, const std::string& id);

  const PageQuestion& question() const { return question_; }
  bool is_built_in() const { return built_in_.has_value(); }
  bool has_samples() const { return question_.text("source") == "samples"; }

  // `settings` with the question. It names no challenge if there are no cases.
  Request request(Request settings) const;
  InputChoice inputs() const;
  EntrySource source(const std::string& entry) const;
  // The command that gives the same verdict in the question's own folder.
  std::string command(const std::string& entry, const fs::path& kept) const;

  // With the page's words in place of this folder's paths.
  std::string tidy(std::string text) const;
  // The one that a message places its fault in, if any.
  std::string field_blamed_by(const std::string& message) const;

 private:
  void copy_other_files(const fs::path& kept, const Words& known) const;
  // For a question whose folder is no challenge, with paths from `folder`.
  std::vector<std::pair<std::string, std::string>> loose_options(const fs::path& folder) const;

  PageQuestion question_;
  std::optional<std::string> built_in_;
  TemporaryFolder scratch_;
  fs::path folder_ = scratch_.path() / "question";
  QuestionFiles layout_;
};

}  // namespace golfjudge
