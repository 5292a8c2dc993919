#pragma once

#include "judge/entry/entry.hpp"

namespace golfjudge {

// Takes back whatever the entry's options file added to `given` that could read the host's files or
// do the entry's work, and lists it in `ignored_keys`. Notes name those, and the files kept.
void distrust_options_file(Entry& entry, const EntryOptions& given);

}  // namespace golfjudge
