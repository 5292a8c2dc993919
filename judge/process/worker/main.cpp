// golfjudge-worker: the small process between the judge and the programs that it runs. Starting a
// program from here is ten times cheaper than from the judge, and its memory figures are its own.

#include <sys/syscall.h>

#include <csignal>
#include <cstdio>

#include "judge/process/worker/supervisor.hpp"

namespace golfjudge {
namespace {

// Nothing that the judge's caller left open or ignored may reach an entry.
void forget_inheritance() {
  if (syscall(SYS_close_range, wire::worker_socket + 1, ~0U, 0) < 0) {
    for (int descriptor = wire::worker_socket + 1; descriptor < 4096; ++descriptor)
      close(descriptor);
  }
  fcntl(wire::worker_socket, F_SETFD, FD_CLOEXEC);
  // Holds the low numbers, which programs' streams and a server's pipes will take.
  for (int descriptor = 0; descriptor < wire::worker_socket; ++descriptor) {
    dup3(wire::worker_socket, descriptor, O_CLOEXEC);
  }
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
}

std::string_view next_message(wire::Channel& channel) {
  while (true) {
    if (const auto message = channel.receive()) return message->body;
  }
}

void serve(wire::Channel& channel) try {
  Supervisor supervisor(channel, wire::decode<Sandbox>(next_message(channel)));
  channel.send(wire::Kind::ready, "");
  while (true) {
    auto launch = wire::decode<Launch>(next_message(channel));
    launch.streams = channel.take_descriptors();
    supervisor.run(launch);
  }
} catch (const std::exception& fault) {
  channel.send(wire::Kind::fault, fault.what());
}

}  // namespace
}  // namespace golfjudge

int main() {
  using namespace golfjudge;
  if (fcntl(wire::worker_socket, F_GETFD) < 0) {
    std::fputs("golfjudge-worker is started by golfjudge, and is of no use alone\n", stderr);
    return 2;
  }
  forget_inheritance();
  try {
    wire::Channel channel(wire::worker_socket);
    serve(channel);
  } catch (const std::exception&) {
    // The judge has gone, which is how every worker ends.
  }
  return 0;
}
