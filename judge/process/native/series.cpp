#include "judge/process/native/series.hpp"

#include <sys/mman.h>

#include <cstring>

#include "judge/process/native/system.hpp"

namespace golfjudge::native {
namespace {

void write_all(long descriptor, const char* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const long written = system_call(SYS_write, descriptor, bytes + done, size - done);
    if (written < 0) end_process(1);
    done += written;
  }
}

void write_number(char* place, std::size_t number, std::size_t digits, char after) {
  for (std::size_t digit = digits; digit-- > 0; number /= 10) place[digit] = '0' + number % 10;
  place[digits] = after;
}

}  // namespace

Series* Series::open() {
  const long address = system_call(SYS_mmap, own_memory_start, sizeof(Series),
                                   PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0L);
  return address < 0 ? nullptr : at_address<Series>(address);
}

void Series::close() { system_call(SYS_munmap, this, sizeof(Series)); }

void Series::clear() {
  next_input_ = reply_size_ = arguments_size_ = 0;
  begun_count_ = finished_count_ = 0;
  is_of_one_ = false;
}

void Series::take_inputs() {
  clear();
  input_size_ = read_all(STDIN_FILENO, inputs_.data(), inputs_.size());
}

void Series::give_reply() { write_all(STDOUT_FILENO, reply_.data(), reply_size_); }

bool Series::take_one_input(std::string_view arguments) {
  clear();
  // It is not consumed, since a fork may have to make the run after all.
  const long room = inputs_.size() - (digits + 1);
  const long size = system_call(SYS_pread64, STDIN_FILENO, &inputs_[digits + 1], room, 0L);
  if (size < 0 || size == room || arguments.size() > arguments_.size()) return false;
  write_number(inputs_.data(), size, digits, '\n');
  input_size_ = digits + 1 + size;
  arguments_size_ = arguments.copy(arguments_.data(), arguments.size());
  return is_of_one_ = true;
}

int Series::give_one_reply() {
  write_all(STDOUT_FILENO, &reply_[heading_size], output_size_);
  write_all(STDERR_FILENO, errors_.data(), errors_size_);
  return last_status_;
}

std::string_view Series::begin_run() {
  std::size_t size = 0;
  for (; has_more() && inputs_[next_input_] != '\n'; ++next_input_)
    size = 10 * size + (inputs_[next_input_] - '0');
  const std::size_t start = next_input_ + 1;
  next_input_ = start + size;
  if (next_input_ > input_size_) end_process(1);  // there was no room for all of it
  ++begun_count_;
  output_size_ = errors_size_ = 0;
  return {inputs_.data() + start, size};
}

bool Series::add_output(int descriptor, std::string_view bytes) {
  const std::size_t output_end = reply_size_ + heading_size + output_size_;
  if (bytes.size() > reply_.size() || output_end + bytes.size() + errors_.size() > reply_.size())
    return false;
  if (descriptor == STDOUT_FILENO) {
    std::memcpy(&reply_[output_end], bytes.data(), bytes.size());
    output_size_ += bytes.size();
    return true;
  }
  if (errors_size_ + bytes.size() > errors_.size()) return false;
  std::memcpy(errors_.data() + errors_size_, bytes.data(), bytes.size());
  errors_size_ += bytes.size();
  return true;
}

void Series::finish_run(int status) {
  if (reply_size_ + heading_size > reply_.size()) return;
  char* place = &reply_[reply_size_];
  for (std::size_t number :
       {std::size_t(begun_count_ - 1), std::size_t(status), output_size_, errors_size_}) {
    write_number(place, number, digits, ' ');
    place += digits + 1;
  }
  place[-1] = '\n';
  std::memcpy(place + output_size_, errors_.data(), errors_size_);
  last_status_ = status;
  ++finished_count_;
  // The process may be ended at any moment, so this comes last.
  __atomic_store_n(&reply_size_, reply_size_ + heading_size + output_size_ + errors_size_,
                   __ATOMIC_RELEASE);
}

}  // namespace golfjudge::native
