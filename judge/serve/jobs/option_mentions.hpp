#pragma once

// Finds the command line's options in a message, which is written for the commands.

#include "judge/base/shell_words.hpp"

namespace golfjudge {

struct PlainText {
  std::string text;
  Words options;  // those that it advised with their values, as a command line has them
  Words named;    // the settings that it only named
};

// A setting of the page gets its label. A clause about any other option is dropped.
PlainText without_options(std::string text);

// Each name with its value, which is "true" for a switch.
std::vector<std::pair<std::string, std::string>> settings_given_by(const Words& options);

}  // namespace golfjudge
