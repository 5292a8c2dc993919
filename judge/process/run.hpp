#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace golfjudge {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
constexpr int process_limit = 256;  // threads count too

enum class Isolation { limits_only, landlock, namespaces };

// What the programs of one worker may touch. Paths are absolute. Where two contain a file, the
// longer one decides; where they are equal, `hidden` loses.
struct Sandbox {
  Isolation isolation = Isolation::limits_only;
  std::vector<std::string> readable;
  std::vector<std::string> writable;
  std::vector<std::string> hidden;
  std::int64_t scratch_bytes = 64 * mebibyte;
};

struct Limits {
  double seconds = 5;
  std::int64_t memory_bytes = 1024 * mebibyte;
  std::int64_t output_bytes = 64 * mebibyte;
  double idle_seconds = 0;                   // how much longer the clock may run than the processor
  std::int64_t stack_bytes = 64 * mebibyte;  // golfed code recurses where others would loop
};

struct Launch {
  std::vector<std::string> argv;         // the first is an absolute path
  std::vector<std::string> environment;  // HOME and TMPDIR default to the scratch folder
  std::string input;
  Limits limits;
  // `argv` starts a server that stays up between cases; see worker/warm_server.hpp.
  bool warm = false;
  std::string request = "\n";  // what that server is sent; if empty, it is only started
  std::string folder;          // to run in, if not the scratch folder
  // It runs only until it waits, and is stopped there. The next launch must be the same one.
  // Without this it lets it go on, and with this it only tells whether it still waits unharmed.
  bool is_held = false;
  // Descriptors that a cold run gets as stdin and stdout, in place of `input` and a watcher.
  std::vector<int> streams;
};

// A pipe delivers this much in one piece.
constexpr std::size_t longest_warm_request = 4096;

enum class Ending {
  exited,
  signalled,
  time_limit,
  memory_limit,
  output_limit,
  scratch_limit,
  too_many_processes,
  not_started,
  server_lost,
};

struct Usage {
  double wall_ms = 0;
  double cpu_ms = 0;
  std::int64_t peak_kib = 0;
  double queued_ms = 0;  // the part of `wall_ms` in which it waited for a processor
};

// What happened in one run, with no judgement of it.
struct RunFacts {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status, the signal, or the errno of a failed start
  Usage usage;
  std::string stderr_tail;

  bool ended_well() const { return ending == Ending::exited && code == 0; }
};

}  // namespace golfjudge
