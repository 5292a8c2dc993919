// A process that gets SIGKILL can't clear up, so a shell waits for the object or the process to
// end, and then removes the folder if it is still there. If no shell can be started, there is none.

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <string>

#include "judge/base/detached_shell.hpp"
#include "judge/base/files.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

// A compiler may still be writing there for a moment, hence the second try.
constexpr const char* sweeping_script =
    R"(read -r line <&3; [ ! -e "$0" ] || rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; })";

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
  shell_ = start_detached_shell(sweeping_script, {name}, ends[1]);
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
