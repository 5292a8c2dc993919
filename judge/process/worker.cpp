#include "judge/process/worker.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <boost/version.hpp>
#include <chrono>
#include <utility>

#if BOOST_VERSION >= 108600
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#endif

#include "judge/base/files.hpp"
#include "judge/process/installation.hpp"
#include "judge/process/posix.hpp"
#include "judge/process/wire.hpp"

namespace golfjudge {

namespace bp = boost::process;

constexpr std::chrono::microseconds stop_check_interval{40'000};

class Worker::Connection {
 public:
  Connection() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    const timeval timeout{0, stop_check_interval.count()};
    setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    channel = wire::Channel(socket_.get());
    // In a session of its own the worker has no terminal, and Ctrl-C reaches only the judge.
    process_ = bp::child(
        bp::exe = installation().worker.string(),
        bp::extend::on_exec_setup = [&](auto& /*executor*/) {
          setsid();
          dup2(far_end.get(), wire::worker_socket);
          fcntl(wire::worker_socket, F_SETFD, 0);
        });
  }

  // The worker clears up and exits when its socket closes.
  void hang_up() { shutdown(socket_.get(), SHUT_RDWR); }

  ~Connection() {
    hang_up();
    std::error_code ignored;
    process_.wait(ignored);
  }

  wire::Channel channel{-1};

 private:
  Descriptor socket_;
  bp::child process_;
};

Worker::Worker(Sandbox sandbox) : sandbox_(std::move(sandbox)) {}
Worker::~Worker() = default;

void Worker::connect() {
  if (connection_) return;
  temporary_root();  // the worker needs it, and its lack is no refusal of isolation
  auto connection = std::make_unique<Connection>();
  try {
    connection->channel.send(wire::Kind::sandbox, wire::encode(sandbox_));
    std::optional<wire::Message> reply;
    while (!reply) reply = connection->channel.receive();
    if (reply->kind != wire::Kind::ready) throw IsolationRefused(std::string(reply->body));
  } catch (const wire::Closed&) {
    throw IsolationRefused("the worker ended while it was setting up");
  }
  connection_ = std::move(connection);
}

void Worker::hang_up() {
  if (connection_) connection_->hang_up();
}

RunFacts Worker::run(const Launch& launch, const RunWatcher& watcher) {
  using Clock = std::chrono::steady_clock;
  throw_if_stopped(watcher.stop);
  try {
    connect();
  } catch (const IsolationRefused&) {
    throw_if_stopped(watcher.stop);  // Ctrl-C reaches a worker that has only just started
    throw;
  }
  // Any exception drops the connection, and that ends the run.
  auto connection = std::move(connection_);
  try {
    connection->channel.send(wire::Kind::launch, wire::encode(launch), launch.streams);
    if (watcher.started) watcher.started();
    // A short run is left to finish even when unwanted: that is cheaper than a new worker.
    const auto patience_ends = Clock::now() + stop_check_interval;
    while (true) {
      if (const auto message = connection->channel.receive()) {
        if (message->kind == wire::Kind::fault) throw JudgeError(std::string(message->body));
        if (message->kind == wire::Kind::facts) {
          connection_ = std::move(connection);
          return wire::decode<RunFacts>(message->body);
        }
        if (message->kind == wire::Kind::idle && watcher.found_idle) watcher.found_idle();
        if (message->kind == wire::Kind::output && watcher.output) watcher.output(message->body);
      }
      throw_if_stopped(watcher.stop);
      if (watcher.is_unwanted && Clock::now() > patience_ends && watcher.is_unwanted()) {
        throw Stopped();
      }
    }
  } catch (const wire::Closed&) {
    throw JudgeError("a worker process was ended from outside");
  }
}

Captured run_and_capture(Worker& worker, const Launch& launch, const std::stop_token& stop) {
  Captured captured;
  captured.facts = worker.run(
      launch, {.output = [&](std::string_view chunk) { captured.output += chunk; }, .stop = stop});
  return captured;
}

int run_attended(const std::vector<std::string>& command) {
  bp::child child(
      bp::exe = "/usr/bin/env", bp::args = command,
      bp::extend::on_exec_setup = [](auto& /*executor*/) { dup2(STDERR_FILENO, STDOUT_FILENO); });
  child.wait();
  return child.exit_code();
}

}  // namespace golfjudge
