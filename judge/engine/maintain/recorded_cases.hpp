#pragma once

// The cases of audit.toml: adding to them, and making their files again.

#include "judge/challenge/hosted/audit_record.hpp"
#include "judge/engine/maintain/regenerate.hpp"

namespace golfjudge {

struct CaseToRecord {
  std::string input;
  std::string output;
  std::string why;
  std::optional<RecordedCase::Draw> draw;  // how it may have been made
};

// Writes their files and their record, or nothing, and gives the folder that they are in. What
// `regen` would not make again to the byte is recorded in full, so `challenge` must be as `regen`
// opens it. Throws UserError and Stopped.
fs::path record_cases(const Challenge& challenge, const std::vector<CaseToRecord>& cases,
                      const Hosting& hosting, int jobs);

// NAME.in and its answer for each, by their paths from the record's folder. Throws UserError,
// JudgeError and Stopped.
FolderContents recorded_files(const Challenge& challenge, const Hosting& hosting, int jobs);

// Writes those that are missing or differ. A failure leaves all as they were.
void write_together(const fs::path& folder, const FolderContents& files,
                    const std::stop_token& stop);

}  // namespace golfjudge
