#pragma once

#include <optional>

#include "judge/entry/language/score.hpp"
#include "judge/entry/options/options.hpp"
#include "judge/post/thread.hpp"

namespace golfjudge {

struct Entry {
  std::string name;
  fs::path file;  // empty for a link or a command
  EntryOptions options;
  Words command;                       // for `-- COMMAND`, which has no language, code or score
  const Language* language = nullptr;  // null also when it could not be told
  bool language_is_guessed = false;
  bool is_posted = false;
  bool is_for_older_version = false;
  std::string unknown_language;  // as a post or a link names it
  std::string site;              // of its link
  std::string site_id;
  std::string code;
  std::string header;
  std::string footer;
  // A link's footer usually runs its author's tests, so it is used only if the entry needs it.
  std::string optional_footer;
  Words flags;
  Words build_flags;                  // ours, for a build that checks or traces it
  bool flags_are_from_prose = false;  // so they may be meant for something else
  std::string types = R"({"inputs":null,"output":"any"})";  // of its cases, for a function's build
  // Files that it may import, by their places in its build folder, where it lies in `subfolder`.
  std::map<fs::path, fs::path> companions;
  fs::path subfolder;
  // Then it is optimised, in the newest standard, and has a stack as large as its memory.
  bool is_for_contest = false;
  // A contest's program may have more files: their contents, by their names.
  std::map<fs::path, std::string> files;
  Words more_sources;  // those of them that are in its language, besides the code
  bool runs_among_its_files = false;
  std::optional<Score> score;
  std::optional<std::int64_t> claimed_score;
  std::optional<double> fractional_claim;
  bool claims_characters = false;
  Words struck_scores;
  Words notes;
};

std::string read_entry_file(const fs::path& path);
// From a source file, a saved post or a link, with the ENTRY.toml beside a file. `bytes` stand for
// those of the file. Throws UserError.
Entry load_entry(const std::string& place, const EntryOptions& given,
                 const std::optional<std::string>& bytes = {});
Entry posted_entry(const std::string& name, const ThreadPost& post, const EntryOptions& given);
Entry command_entry(const Words& command, const EntryOptions& given);

}  // namespace golfjudge
