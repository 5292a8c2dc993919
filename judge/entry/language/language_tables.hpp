#pragma once

// Reads the tables within a language file.

#include "judge/entry/language/key_reader.hpp"
#include "judge/entry/language/language.hpp"

namespace golfjudge {

void read_language_tables(KeyReader& keys, Language& language);
// The built-in language that the table's `like` names.
const Language& language_it_is_like(const Settings& table);

}  // namespace golfjudge
