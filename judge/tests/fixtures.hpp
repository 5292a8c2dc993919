#pragma once

// What several areas' tests set up: small entries, copies of the build, and processes to watch.

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <thread>

#include "judge/tests/harness.hpp"
#include "reference/core/names.hpp"

namespace golfjudge::test {

inline const std::string small_room = "5 4 2 0 /\n";
inline const std::string small_room_picture = "+-/-+\n|/ /|\n|\\/ |\n+---+\n";
// Perl that prints that picture.
inline const std::string print_small_room = R"($|=1;print"+-/-+\n|/ /|\n|\\/ |\n+---+\n";)";

inline Words joined(Words first, const Words& rest) {
  append(first, rest);
  return first;
}

// The wait is long only when the test is about to fail.
inline bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(15);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

// How many processes have given themselves this title, as Perl does for `$0 = ...`.
inline int processes_titled(const std::string& title) {
  int count = 0;
  for (const auto& item : fs::directory_iterator("/proc")) {
    if (!is_digit(item.path().filename().native()[0])) continue;
    const Descriptor file(open((item.path() / "cmdline").c_str(), O_RDONLY | O_CLOEXEC));
    std::string start(title.size(), '\0');
    count += file && read(file.get(), start.data(), start.size()) > 0 && start == title;
  }
  return count;
}

inline std::map<std::string, std::string> contents_of(const fs::path& folder) {
  std::map<std::string, std::string> contents;
  for (const auto& item : fs::recursive_directory_iterator(folder)) {
    contents[item.path().lexically_relative(folder)] = item.is_directory() ? "" : slurp(item);
  }
  return contents;
}

// A working build with its own copy of one challenge's data, which a test may change. Gives the
// program.
inline std::string copy_build(const fs::path& folder, const std::string& challenge) {
  const fs::path build = build_folder;
  fs::create_directories(folder / "data/testdata");
  for (const char* name : {"golfjudge", "golfjudge-worker"}) fs::copy(build / name, folder);
  fs::copy(build / "data/languages", folder / "data/languages", fs::copy_options::recursive);
  fs::copy(testdata() / challenge, folder / "data/testdata" / challenge,
           fs::copy_options::recursive);
  return folder / "golfjudge";
}

// Judges Perl entries on one mirror case, `small_room`.
class OneRoom : public Cli {
 protected:
  OneRoom() { write("room/small.in", small_room); }

  Words judging(const std::string& code, const Words& options = {}) const {
    write("entry.pl", code);
    return joined({"judge", "mirror", "entry.pl", "--tests", "room", "--no-guess"}, options);
  }

  Json judged(const std::string& code, const Words& options = {}) const {
    return report(judging(code, options));
  }

  std::string verdict_of(const std::string& code, const Words& options = {}) const {
    return outcome_of(judged(code, options));
  }

  // A process title that no other test uses, and Perl that takes it.
  std::string title() const { return "entry of " + path("").parent_path().filename().string(); }
  std::string take_title() const { return "$0='" + title() + "';"; }
};

}  // namespace golfjudge::test
