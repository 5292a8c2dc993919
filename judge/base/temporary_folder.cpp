// A process that gets SIGKILL can't clear up, so a shell waits for the object or the process to
// end, and then removes the folder if it is still there. If no shell can be started, there is none.

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <string>

#include "judge/base/files.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

// Gives 0 on failure.
pid_t start_sweeping_shell(std::string folder, int lifeline) {
  // A compiler may still be writing there for a moment, hence the second try.
  std::string script =
      R"(read -r line; [ ! -e "$0" ] || rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; })";
  std::string name = "sh";
  std::string option = "-c";
  std::string search_path = "PATH=/usr/bin:/bin";
  const std::array<char*, 5> arguments{name.data(), option.data(), script.data(), folder.data()};
  const std::array<char*, 2> environment{search_path.data()};

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, lifeline, STDIN_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  // In a session of its own, it is spared when our whole process group is killed.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t shell = 0;
  const int error =
      posix_spawn(&shell, "/bin/sh", &streams, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  return error == 0 ? shell : 0;
}

}  // namespace

TemporaryFolder::TemporaryFolder(const fs::path& prefix) {
  std::string name = fs::absolute(prefix).string() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw UserError("can't make a folder in " + prefix.parent_path().string() + ": " +
                    std::strerror(errno));
  path_ = name;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) < 0) return;
  lifeline_ = ends[0];
  shell_ = start_sweeping_shell(name, ends[1]);
  close(ends[1]);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  if (lifeline_ < 0) return;
  shutdown(lifeline_, SHUT_RDWR);  // unlike closing, this does not wait for a fork's copy
  close(lifeline_);
  if (shell_ != 0) waitpid(shell_, nullptr, 0);
}

}  // namespace golfjudge
