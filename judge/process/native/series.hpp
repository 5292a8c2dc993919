#pragma once

#include <array>
#include <string_view>

#include "judge/process/run.hpp"

namespace golfjudge::native {

// The inputs of one request for many runs, and what those runs have written. The server shares it
// with the child that makes them, so that what is finished outlasts a crash.
class Series {
 public:
  // Null if there is no room for it.
  static Series* open();
  void close();
  // A request begins with the inputs on stdin, and ends with its finished runs on stdout.
  void take_inputs();
  void give_reply();
  // The same for a request for one run, which is made a series of one. False if it is too large.
  bool take_one_input(std::string_view arguments);
  // Gives its exit status.
  int give_one_reply();
  bool is_of_one() const { return is_of_one_; }
  // Each is followed by a zero byte.
  std::string_view arguments() const { return {arguments_.data(), arguments_size_}; }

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

  void clear();

  bool is_of_one_;
  int last_status_;
  std::size_t arguments_size_;
  std::size_t input_size_;
  std::size_t next_input_;
  int begun_count_;
  int finished_count_;
  std::size_t reply_size_;
  std::size_t output_size_;  // of the run in progress, which follows the reply and a heading
  std::size_t errors_size_;
  std::array<char, longest_warm_request> arguments_;
  std::array<char, 1 << 14> errors_;
  std::array<char, 1 << 20> inputs_;
  std::array<char, 1 << 21> reply_;
};

}  // namespace golfjudge::native
