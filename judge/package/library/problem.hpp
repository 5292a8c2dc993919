#pragma once

// What a problem of Library Checker has in place of an ICPC package's folders: an info.toml that
// says how its cases are made, and a hash.json that says what they must come to.

#include "judge/package/submissions.hpp"

namespace golfjudge {

struct LibraryProblem {
  struct Source {
    fs::path file;  // from the problem's folder: a generator, or else the input itself
    int seed = 0;

    bool is_generator() const { return file.extension() != ".in"; }
  };
  struct Solution {
    fs::path file;
    Expectation expected;
    bool is_function = false;  // then grader/grader.cpp calls it
  };

  std::map<std::string, Source> sources;      // by the case's name
  std::map<std::string, std::string> hashes;  // by the file's name
  std::vector<Solution> solutions;            // the first gives the answers
  fs::path verifier;
  std::string params_header;
  fs::path common;  // the repository's shared headers; empty if there are none
  Words oddities;
  // For the cases that a folder lacks and can't be given.
  std::unique_ptr<TemporaryFolder> spare_room;
};

// Its folder, or its info.toml.
bool is_library_problem(const fs::path& path);
// Fills in a package that has only its root. Throws UserError, with the file and the line.
void read_library_problem(ProblemPackage& package);

// As "random_07", for the eighth case of gen/random.cpp.
std::string library_case_name(const fs::path& generator, int seed);
// Where the problem keeps a case's file, from its folder.
fs::path library_place_of(const fs::path& file_name);
std::string hash_json_of(const std::map<std::string, std::string>& hashes);

}  // namespace golfjudge
