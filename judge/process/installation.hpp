#pragma once

#include <filesystem>

namespace golfjudge {

// Where this program's parts are. They are found from the program's own place, so an installed
// copy works under any prefix.
struct Installation {
  std::filesystem::path program;
  std::filesystem::path worker;
  std::filesystem::path languages;
  std::filesystem::path testdata;
  bool is_checkout = false;  // only then may commands write to `testdata`

  std::filesystem::path native_server() const {
    return worker.parent_path() / "golfjudge-native.so";
  }
};

// Throws JudgeError when the parts are missing.
const Installation& installation();

}  // namespace golfjudge
