#pragma once

// Reads the tables within a language file.

#include "judge/base/settings.hpp"
#include "judge/entry/language.hpp"

namespace golfjudge {

std::string read_pattern(const Settings& file, std::string_view key);
CodePage read_code_page(const Settings& table);
FunctionSupport read_function_support(const Settings& table);
Sources read_sources(const Settings& table);
Posting read_posting(const Settings& table, const fs::path& folder);
// How values reach a program and come back from it.
void read_conventions(const Settings& file, Language& language);

}  // namespace golfjudge
