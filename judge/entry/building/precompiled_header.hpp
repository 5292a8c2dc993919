#pragma once

#include <optional>

#include "judge/entry/entry.hpp"

namespace golfjudge {

// One of the compiler's own headers, as GCC precompiles it for one set of flags.
//
// No byte of an entry goes into it, and builds can only read it, so none can change what another
// gets. GCC itself passes it over where the source has defined a macro that it depends on, or has
// put anything else before the #include.
class PrecompiledHeader {
 public:
  // The one that this entry's build could use. Absent if it includes none, or has flags whose
  // effect on a header GCC might not notice.
  static std::optional<PrecompiledHeader> wanted_by(const Entry& entry, const Words& compiler);

  // Where a finished one is, whose sources are unchanged: in the user's cache, or beside golfjudge.
  std::optional<fs::path> find() const;
  // What makes the compiler use the one in that folder. They go before all other flags.
  Words flags_to_use(const fs::path& folder) const;
  // That takes as long as three builds, so nobody waits for it, and it may outlast this process.
  void make_in_background() const;
  // False if that fails.
  bool make_in(const fs::path& shelf) const;

 private:
  std::string name_;
  Words command_;
  std::string key_;
  bool must_be_forced_ = false;
};

// Makes those of golf's and of contests' builds, for all languages, beside golfjudge itself.
void precompile_usual_headers();

}  // namespace golfjudge
