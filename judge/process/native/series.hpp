#pragma once

#include <array>
#include <string_view>

namespace golfjudge::native {

// The inputs of one request for many runs, and what those runs have written. The server shares it
// with the child that makes them, so that what is finished outlasts a crash.
class Series {
 public:
  // Takes the inputs from stdin. Null if there is no room for it.
  static Series* open();
  // Writes the finished runs to stdout, and frees it.
  void close();

  bool has_more() const { return next_input_ < input_size_; }
  int finished_count() const { return finished_count_; }
  // The next input. A run that is begun and not finished is left out of the reply.
  std::string_view begin_run();
  // False if the run has written too much to be one of a series.
  bool add_output(int descriptor, std::string_view bytes);
  void finish_run(int status);

 private:
  static constexpr std::size_t digits = 7;
  static constexpr std::size_t heading_size = 4 * (digits + 1);

  std::size_t input_size_;
  std::size_t next_input_;
  int begun_count_;
  int finished_count_;
  std::size_t reply_size_;
  std::size_t output_size_;  // of the run in progress, which follows the reply and a heading
  std::size_t errors_size_;
  std::array<char, 1 << 14> errors_;
  std::array<char, 1 << 20> inputs_;
  std::array<char, 1 << 21> reply_;
};

}  // namespace golfjudge::native
