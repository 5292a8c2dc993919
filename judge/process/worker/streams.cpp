#include "judge/process/worker/streams.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include "reference/core/strings.hpp"

namespace golfjudge {

Streams::Streams() {
  const Descriptor input(checked(memfd_create("input", MFD_CLOEXEC), "memfd_create"));
  dup2(input.get(), STDIN_FILENO);
  dup2(stdout_.writer.get(), STDOUT_FILENO);
  dup2(stderr_.writer.get(), STDERR_FILENO);
  for (const Pipe* pipe : {&stdout_, &stderr_}) {
    fcntl(pipe->reader.get(), F_SETFL, O_NONBLOCK);
    fchmod(pipe->writer.get(), 0622);  // lets /dev/stdout be opened after a change of user
  }
}

void Streams::begin_case(std::string_view input) {
  // The last program may have changed the flags, which it shares with us.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) fcntl(stream, F_SETFL, 0);
  for (std::size_t done = 0; done < input.size();) {
    done += checked(pwrite(STDIN_FILENO, input.data() + done, input.size() - done, done),
                    "write the input");
  }
  checked(ftruncate(STDIN_FILENO, input.size()), "write the input");
  lseek(STDIN_FILENO, 0, SEEK_SET);
  output.clear();
  output_bytes = 0;
  stderr_tail.clear();
}

std::string_view Streams::read_some(int descriptor) {
  const ssize_t size = read(descriptor, buffer_.data(), buffer_.size());
  return {buffer_.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

bool Streams::read_stdout() {
  const std::string_view chunk = read_some(stdout_reader());
  output += chunk;
  output_bytes += chunk.size();
  return !chunk.empty();
}

bool Streams::read_stderr() {
  // Some programs give the cause of a crash first, and some last.
  constexpr std::size_t kept = 8192;
  constexpr std::string_view gap = "\n…\n";
  const std::string_view chunk = read_some(stderr_reader());
  stderr_tail += chunk;
  if (stderr_tail.size() > 2 * kept + gap.size()) {
    const std::size_t start = start_of(stderr_tail, kept).size();
    stderr_tail.replace(start, stderr_tail.size() - start - end_of_text(stderr_tail, kept).size(),
                        gap);
  }
  return !chunk.empty();
}

void Streams::drain() {
  while (read_stdout() || read_stderr()) {
  }
}

}  // namespace golfjudge
