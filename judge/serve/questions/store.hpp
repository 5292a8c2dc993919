#pragma once

// The folder of questions. Any thread, and any number of servers, may use it at once. Everything
// throws UserError, and gives what the page is sent.

#include "judge/report/json.hpp"
#include "judge/serve/questions/layout.hpp"

namespace golfjudge {

class NoSuchQuestion : public UserError {
 public:
  using UserError::UserError;
};

fs::path usual_questions_folder();

class QuestionStore {
 public:
  // The folder is made when it is first needed.
  explicit QuestionStore(const fs::path& root);

  const fs::path& root() const { return root_; }
  // It need not exist.
  fs::path folder_of(const std::string& id) const;

  Json list() const;
  Json open(const std::string& id) const;
  // With an empty id, a new one is chosen. One that exists is only opened.
  Json create(std::string id, const PageQuestion& question) const;
  // Where a field's stored text is not of the revision in `bases`, it is kept as a conflict. A
  // question that is deleted or unknown comes to be.
  Json save(const std::string& id, const Texts& changes, const Texts& bases) const;
  void dismiss(const std::string& id, const std::string& conflict) const;
  // These move it to the folder of deleted ones, and back.
  void remove(const std::string& id) const;
  void restore(const std::string& id) const;
  // Whether it is there, deleted or not.
  bool knows(const std::string& id) const;

  // While nothing else reads or writes. The folder need not exist.
  void with_folder(const std::string& id, const std::function<void(const fs::path&)>& use) const;

 private:
  fs::path deleted_folder_of(const std::string& id) const;

  fs::path root_;
};

// Makes it, for its owner alone, if it is not there.
void make_private_folder(const fs::path& folder);

}  // namespace golfjudge
