#pragma once

#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/package/library/problem.hpp"

namespace golfjudge {

// A file that is not the one that hash.json lists.
class HashMismatch : public UserError {
 public:
  using UserError::UserError;
};

// Makes the cases of a Library Checker problem by its own programs, each built when it is first
// wanted. Safe to share between threads. All throw JudgeError if a program fails, and Stopped.
class LibraryCases {
 public:
  LibraryCases(std::shared_ptr<const ProblemPackage> package, Hosting hosting);

  // These make a file anew, and throw HashMismatch.
  std::string input_of(const PackageCase& one);
  std::string answer_of(const PackageCase& one, const std::string& input);
  // Afterwards both its files are there, and match. It writes only one that is missing.
  void provide(const PackageCase& one);

  // These are held to no hash.
  std::string generated(const LibraryProblem::Source& source);
  std::string answer_to(const std::string& input);

 private:
  struct Provision {
    std::mutex guard;
    bool is_done = false;
  };

  HelperProgram& program_at(const fs::path& file);
  std::string matching(std::string bytes, const std::string& name, const fs::path& maker) const;

  const std::shared_ptr<const ProblemPackage> package_;
  const Hosting hosting_;
  std::map<std::string, Provision> provisions_;  // by the case's name
  std::mutex guard_;
  std::optional<Isolation> isolation_;
  std::map<fs::path, std::unique_ptr<HelperProgram>> programs_;
};

// Whether the file is the one that hash.json lists under its name.
bool matches_its_hash(const LibraryProblem& problem, const fs::path& file);

}  // namespace golfjudge
