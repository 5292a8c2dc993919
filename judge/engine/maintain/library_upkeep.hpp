#pragma once

// Making a Library Checker problem's cases again, and adding to them.

#include "judge/engine/maintain/regenerate.hpp"

namespace golfjudge {

// Hears of a file that matches its hash, by its name. It may be called on several threads at once.
using RemadeFile = std::function<void(const std::string& name, const std::string& bytes)>;

// Makes every case anew, and gives a line for each file that does not match hash.json. Throws
// JudgeError and Stopped.
Words remake_library_cases(const Challenge& challenge, const Hosting& hosting, int jobs,
                           const RemadeFile& take);
// A line for each file in in/ and out/ that does not match. One that is missing is made when
// wanted.
Words stale_library_files(const ProblemPackage& package);

// Adds the inputs as files in gen/, with a test in info.toml whose name starts with `stem`, and
// their hashes. It does all of that or nothing, and gives the test's name. Throws UserError,
// JudgeError and Stopped.
std::string add_library_cases(const Challenge& challenge, const std::string& stem,
                              const Words& inputs, const Hosting& hosting);

}  // namespace golfjudge
