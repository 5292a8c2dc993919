#pragma once

// A contest's problem as plain data: an ICPC package, of the legacy or the 2025-09 version, or a
// problem of Library Checker.

#include <map>

#include "judge/package/yaml.hpp"
#include "judge/process/run.hpp"

namespace golfjudge {

struct LibraryProblem;

// What a case takes from its own settings and from those of the groups that it is in.
struct CaseSettings {
  Words arguments;
  Words output_validator_arguments;
  std::map<std::string, Words> input_validator_arguments;  // by name; "" stands for each
};

struct PackageCase : CaseSettings {
  std::string name;  // its path under data/, without ".in"
  fs::path input;
  std::string group;  // the innermost that has settings of its own, or "sample" or "secret"
  fs::path answer;

  fs::path file(const char* extension) const {
    return fs::path(input).replace_extension(extension);
  }
};

// A folder under data/, or data/ itself, whose name is empty.
struct DataGroup {
  std::string name;
  std::vector<Yaml> settings;  // its own last, after those of the folders above
  CaseSettings for_cases;

  // The nearest value of a key.
  Yaml inherited(const std::string& key) const;
};

struct ProblemPackage {
  // Takes a folder with problem.yaml or info.toml, or a zip of the first. Throws UserError for a
  // faulty package, and JudgeError for one that needs what we don't support.
  static std::shared_ptr<const ProblemPackage> open(const fs::path& path);

  // With the package's constants filled in.
  std::string read_text(const fs::path& path) const;
  // Empty if there is no such file.
  Yaml read_yaml(const fs::path& path) const;
  // The cases in one folder of data/ and under it, in order.
  std::vector<PackageCase> cases_in(const std::string& folder) const;
  DataGroup group(const std::string& name) const;

  std::string id;
  fs::path root;
  std::unique_ptr<TemporaryFolder> unzipped;
  std::shared_ptr<const LibraryProblem> library;  // null for an ICPC package
  Yaml settings;
  bool is_legacy = false;
  bool has_legacy_groups = false;  // also a draft of the newer version may
  bool is_interactive = false;
  bool is_scoring = false;
  bool minimises = false;
  bool allows_file_writing = false;
  int passes = 1;
  std::optional<double> time_limit;
  Words overruled;  // a line for each other file that names another
  double time_resolution = 1;
  double accepted_margin = 2;  // the limit is at least so many times the slowest right run
  double slow_margin = 1.5;    // and a slow submission takes at least so many limits
  Limits limits;               // of a submission, with the least time that may come of that
  Limits validator_limits;
  Words validator_flags;
  std::map<std::string, std::string> constants;  // by what stands between the braces
  std::optional<fs::path> output_validator;
  std::vector<PackageCase> cases;  // in the order that they are run in
  // A new case belongs with the last, whose group usually has the widest bounds.
  std::string group_for_new_cases;
  CaseSettings for_new_cases;
};

bool is_package(const fs::path& path);
// What is in a folder, in the order of the names' bytes, without dot-files and the like.
std::vector<fs::path> paths_in(const fs::path& folder);

}  // namespace golfjudge
