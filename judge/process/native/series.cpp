#include "judge/process/native/series.hpp"

#include <sys/mman.h>

#include <cstring>

#include "judge/process/native/system.hpp"

namespace golfjudge::native {

Series* Series::open() {
  const long address = system_call(SYS_mmap, own_memory_start, sizeof(Series),
                                   PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0L);
  if (address < 0) return nullptr;
  auto* series = at_address<Series>(address);
  series->input_size_ = read_all(STDIN_FILENO, series->inputs_.data(), series->inputs_.size());
  return series;
}

void Series::close() {
  for (std::size_t done = 0; done < reply_size_;) {
    const long written = system_call(SYS_write, STDOUT_FILENO, &reply_[done], reply_size_ - done);
    if (written < 0) end_process(1);
    done += written;
  }
  system_call(SYS_munmap, this, sizeof(Series));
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
    for (std::size_t digit = digits; digit-- > 0; number /= 10) place[digit] = '0' + number % 10;
    place[digits] = ' ';
    place += digits + 1;
  }
  place[-1] = '\n';
  std::memcpy(place + output_size_, errors_.data(), errors_size_);
  ++finished_count_;
  // The process may be ended at any moment, so this comes last.
  __atomic_store_n(&reply_size_, reply_size_ + heading_size + output_size_ + errors_size_,
                   __ATOMIC_RELEASE);
}

}  // namespace golfjudge::native
