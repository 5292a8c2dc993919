#pragma once

#include "judge/process/native/system_call.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <poll.h>
#include <sys/stat.h>

#include <span>
#include <string_view>

#include "judge/process/native/series.hpp"

namespace golfjudge::native {

// The descriptors of one run: its standard streams, which are a file and two pipes as in a cold
// run, and files that it only reads. It starts as zeroed memory.
class ImitatedDescriptors {
 public:
  // Each of these begins the series' next run: as a new process, or as things were at `keep`.
  void begin(Series& series);
  void begin_again();
  void keep();

  // Whether the call would not be the same in every run, or has an effect that belongs to one.
  bool is_about_this_run(const SystemCall& call);
  long answer(const SystemCall& call);
  int real_file(int descriptor);

 private:
  enum class Kind : char { unused, input, arguments, output, file, other };

  // What one `open` gives, and `dup` shares.
  struct Opening {
    Kind kind;
    bool is_kept;  // later runs need its real descriptor
    int real;
    long position;
    long size;

    bool is_of_this_run() const { return kind == Kind::input || kind == Kind::arguments; }
  };

  struct Slot {
    bool is_open;
    bool closes_on_exec;
    unsigned char opening;
  };

  struct Table {
    std::array<Opening, 16> openings;
    std::array<Slot, 256> slots;
  };

  static constexpr int stream_count = 3;

  Opening* opening_of(int descriptor);
  long answer_about(Opening& opening, const SystemCall& call);
  std::string_view text_of(const Opening& opening) const;
  long open(const SystemCall& call);
  long add(const Opening& opening, bool closes_on_exec);
  long take_slot(int lowest, Slot slot);
  long duplicate(int from, int to, bool closes_on_exec);
  void close(int descriptor);
  long control(const Opening& opening, const SystemCall& call);
  long read(Opening& opening, char* buffer, long room);
  long write(const Opening& opening, std::string_view bytes);
  long seek(Opening& opening, long offset, int origin) const;
  long describe(const Opening& opening, struct stat& status) const;
  long poll(std::span<pollfd> watched);

  Series* series_;
  std::string_view input_;
  std::array<struct stat, stream_count> statuses_;
  int slot_count_;
  bool has_kept_;
  Table table_;
  Table kept_table_;
};

// False for a name whose meaning depends on the process or on its real descriptors.
bool is_ordinary_path(const char* path);

}  // namespace golfjudge::native

#endif
