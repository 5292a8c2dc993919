#pragma once

// Runs the built program as a user would, in a folder of the test's own.

#include <spawn.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "judge/base/files.hpp"
#include "judge/base/shell_words.hpp"
#include "judge/process/posix.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test {

using Json = nlohmann::json;

inline const fs::path build_folder = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
inline const std::string program = build_folder / "golfjudge";

inline std::string bundled_entry(const std::string& challenge, const std::string& name) {
  return testdata() / challenge / "entries" / name;
}

// Material that can't be part of the project, such as other people's entries. It may be absent.
inline fs::path shared(const std::string& path) {
  return fs::path(GOLFJUDGE_SOURCE_DIR).parent_path() / "shared" / path;
}

// The verdict, and after it the cause of its first doubt, as in "undecided: calling".
inline std::string outcome_of(const Json& report) {
  const std::string verdict = report.value("verdict", "an error");
  const Json doubts = report.value("doubts", Json::array());
  return doubts.empty() ? verdict : verdict + ": " + doubts[0]["cause"].get<std::string>();
}

struct Finished {
  int code = -1;  // 128 plus the signal, if it was ended by one
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
};

class Cli : public ::testing::Test {
 protected:
  fs::path path(const std::string& name) const { return folder_.path() / name; }

  std::string write(const std::string& name, std::string_view content) const {
    write_file(path(name), content);
    return path(name);
  }

  // Starts any command in the test's folder, which is also its configuration folder. The system's
  // interpreters come first: a personal Python can take four times as long to start.
  pid_t start(const Words& command, std::string_view input = "") const {
    const std::string script = "cd " + shell_quote(path("").native()) +
                               " && PATH=/usr/bin:$PATH XDG_CONFIG_HOME=$PWD "
                               "XDG_CACHE_HOME=$PWD/.cache exec \"$@\" <.in >.out 2>.err";
    write(".in", input);
    Words words{"sh", "-c", script, "sh"};
    append(words, command);
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    pid_t process = 0;
    EXPECT_EQ(posix_spawnp(&process, "sh", nullptr, nullptr, argv.data(), environ), 0);
    return process;
  }

  Finished finish(pid_t process) const {
    int status = 0;
    waitpid(process, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), slurp(path(".out")),
            slurp(path(".err"))};
  }

  Finished execute(const Words& command, std::string_view input = "") const {
    return finish(start(command, input));
  }

  Finished golfjudge(Words arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), program);
    return execute(arguments, input);
  }

  // The same with --json.
  Json report(Words arguments) const {
    arguments.insert(arguments.begin() + 1, "--json");
    return golfjudge(arguments).json();
  }

  bool has_language(const std::string& id) const {
    return report({"doctor", id})["languages"][0]["state"] != "missing";
  }

 private:
  TemporaryFolder folder_;
};

}  // namespace golfjudge::test
