#pragma once

#include "judge/entry/language/language.hpp"

namespace golfjudge {

enum class Supplier { either, debian, conda };

// The commands that install a language; none if its file does not say how. With `either`, packages
// come from conda-forge if a program for that is here, since that needs no root.
std::vector<Words> install_commands(const Language& language, Supplier supplier = Supplier::either);
// Sentences on how to get it, with the exact commands.
std::string install_advice(const Language& language);

}  // namespace golfjudge
