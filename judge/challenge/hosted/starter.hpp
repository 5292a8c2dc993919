#pragma once

#include <map>
#include <string>

namespace golfjudge {

// A small working challenge for a host to start from: contents by path.
std::map<std::string, std::string> starter_files();

}  // namespace golfjudge
