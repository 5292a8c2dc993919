#include "judge/base/detached_shell.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>

namespace golfjudge {

pid_t start_detached_shell(const std::string& script, const std::vector<std::string>& arguments,
                           int descriptor) {
  std::vector<std::string> words{"sh", "-c", script};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  std::string search_path = "PATH=/usr/bin:/bin";
  std::string locale = "LANG=C.UTF-8";
  const std::array<char*, 3> environment{search_path.data(), locale.data()};

  constexpr int shells_descriptor = 3;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, descriptor, shells_descriptor);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
#if __GLIBC_PREREQ(2, 34)
  posix_spawn_file_actions_addclosefrom_np(&streams, shells_descriptor + 1);
#endif
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t shell = 0;
  const int error =
      posix_spawn(&shell, "/bin/sh", &streams, &attributes, argv.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  return error == 0 ? shell : 0;
}

}  // namespace golfjudge
