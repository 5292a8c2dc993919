#pragma once

#include "judge/entry/entry.hpp"

namespace golfjudge {

struct Contestant {
  std::string name;
  std::optional<std::int64_t> answer_id;
  std::function<Entry(const EntryOptions&)> load;  // throws UserError
};

struct Contestants {
  std::vector<Contestant> entries;
  Words ignored;  // files that are not entries
};

// Every entry under a folder, or every answer of a saved thread. Throws UserError if there is none.
Contestants find_contestants(const fs::path& place, bool trusts_options);
// The same from a thread's text, which `file` only names.
Contestants contestants_in_thread(const fs::path& file, const std::string& bytes);

}  // namespace golfjudge
