#pragma once

// Which files of a folder are cases, and which belong together. Two do if their paths are alike but
// for a word that says what each is: 1.in and 1.ans, input_1.txt and output_1.txt, in/a.txt and
// out/a.txt.

#include <optional>
#include <utility>

#include "judge/base/files.hpp"

namespace golfjudge {

struct CaseFiles {
  std::string name;
  fs::path input;   // empty if it is missing
  fs::path answer;  // likewise
};

// At any depth, less those that an ICPC package keeps as invalid.
std::vector<CaseFiles> case_files_in(const fs::path& folder);
// By its own name and its folder's.
bool may_be_case_file(const fs::path& path);
bool may_be_input_file(const fs::path& path);

// How a folder numbers its cases, so that more can be named alike.
class CaseNumbering {
 public:
  // Absent if its cases are all NAME.in, where any name will do.
  static std::optional<CaseNumbering> of(const fs::path& folder);

  // Each call gives one that is not yet used.
  std::string next_number();
  // The input's and the answer's, from the folder.
  std::pair<std::string, std::string> files_of(const std::string& number) const;

 private:
  struct Stencil {
    std::string before;
    std::string after;
  };

  Stencil input_;
  Stencil answer_;
  std::size_t width_ = 1;
  std::int64_t last_ = 1;
};

}  // namespace golfjudge
