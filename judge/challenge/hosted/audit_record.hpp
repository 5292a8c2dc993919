#pragma once

// audit.toml, which says how each case that `audit --keep` added was made.

#include "judge/challenge/inputs/chosen_inputs.hpp"

namespace golfjudge {

struct RecordedCase {
  // A case too large to write out.
  struct Draw {
    std::string family;
    std::uint64_t seed = 0;
    int size = 0;
    InputChoice inputs;  // by default the challenge's own; a path starts from the record's folder
    std::string sha256;  // of the input
  };

  fs::path name;  // from the record's folder, without ".in"
  std::string why;
  std::string input;  // unless it is drawn
  std::optional<Draw> draw;
  std::optional<std::string> output;  // absent where the challenge's own reference gives it
};

// Where the record is or would be. Absent unless the challenge's cases are files.
std::optional<fs::path> audit_record_path(const Challenge& challenge);
// Empty if there is no record. Throws UserError.
std::vector<RecordedCase> read_audit_record(const Challenge& challenge);
// The text of that record with more cases at its end.
std::string extended_audit_record(const fs::path& path, const std::vector<RecordedCase>& added);

}  // namespace golfjudge
