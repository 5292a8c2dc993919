#include "judge/execute/dialogue.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <atomic>
#include <future>

#include "judge/process/posix.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_undelivered = 1 << 20;
constexpr std::size_t longest_transcript = 1 << 16;
// The first may have been seen before it was woken, and the second as it was ending.
constexpr int idle_signs_of_no_objection = 3;

// One party's run, on a thread of its own, and our ends of its streams.
class Speaker {
 public:
  Speaker(Party party, const char* line_mark, const std::stop_token& outer)
      : mark(line_mark), link_(outer, [this] { stop.request_stop(); }) {
    for (const Descriptor* ours : {&input.writer, &output.reader}) {
      fcntl(ours->get(), F_SETFL, O_NONBLOCK);
      fchmod(ours->get(), 0666);  // lets /dev/stdin be opened after a change of user
    }
    party.launch.streams = {input.reader.get(), output.writer.get()};
    run_ = std::async(std::launch::async, [this, party, ending = std::move(ended.writer),
                                           theirs = std::move(output.writer)]() mutable {
      const Descriptor closes_at_the_end = std::move(ending);
      Descriptor closes_at_the_start = std::move(theirs);
      return party.worker.run(party.launch, {.started = [&] { closes_at_the_start = {}; },
                                             .stop = stop.get_token(),
                                             .found_idle = [this] { ++times_idle; }});
    });
  }
  ~Speaker() { stop.request_stop(); }

  void take_facts() {
    ended.reader = {};
    try {
      facts = run_.get();
    } catch (const Stopped&) {
      facts.emplace();
    }
  }

  bool has_unread_input() const {
    int bytes = 0;
    ioctl(input.reader.get(), FIONREAD, &bytes);
    return bytes > 0 || !undelivered.empty();
  }

  void deliver() {
    const ssize_t sent =
        undelivered.empty() ? 0 : write(input.writer.get(), undelivered.data(), undelivered.size());
    undelivered.erase(0, facts || !input.writer ? undelivered.size() : std::max<ssize_t>(sent, 0));
  }

  const char* const mark;
  // We keep the reading end too, so that no write of ours can raise SIGPIPE.
  Pipe input;
  Pipe output;
  Pipe ended;
  std::string undelivered;
  std::optional<RunFacts> facts;
  std::stop_source stop;
  std::atomic<int> times_idle = 0;

 private:
  std::stop_callback<std::function<void()>> link_;
  std::future<RunFacts> run_;
};

class Relay {
 public:
  Relay(Party entry, Party referee, const std::stop_token& stop)
      : entry_seconds_(entry.launch.limits.seconds),
        entry_(std::move(entry), "> ", stop),
        referee_(std::move(referee), "< ", stop) {}

  Dialogue run(const std::function<bool(const RunFacts&)>& is_over) {
    while (!entry_.facts || !referee_.facts || entry_.output.reader || referee_.output.reader) {
      const bool entry_had_ended = entry_.facts.has_value();
      wait_and_pass_on();
      if (entry_.facts && !entry_had_ended) note_the_entrys_end();
      if (referee_.facts && is_over(*referee_.facts)) entry_.stop.request_stop();
      if (!referee_.output.reader && entry_.undelivered.empty()) entry_.input.writer = {};
      if (entry_.facts && !referee_.facts) tell_of_the_entrys_end();
    }
    dialogue_.entry = *entry_.facts;
    dialogue_.referee = *referee_.facts;
    dialogue_.referee_ended_first = static_cast<bool>(referee_.input.writer);
    return std::move(dialogue_);
  }

 private:
  void wait_and_pass_on() {
    constexpr int patient_ms = 10;
    std::array<pollfd, 6> watched{};
    for (const int side : {0, 1}) {
      const Speaker& one = side == 0 ? entry_ : referee_;
      const bool has_room = (side == 0 ? referee_ : entry_).undelivered.size() < most_undelivered;
      watched.at(side) = {has_room ? one.output.reader.get() : -1, POLLIN};
      watched.at(2 + side) = {one.undelivered.empty() ? -1 : one.input.writer.get(), POLLOUT};
      watched.at(4 + side) = {one.ended.reader.get(), POLLIN};
    }
    poll(watched.data(), watched.size(), entry_.facts ? patient_ms : -1);
    for (const int side : {0, 1}) {
      Speaker& one = side == 0 ? entry_ : referee_;
      if (watched.at(side).revents != 0) listen(one, side == 0 ? referee_ : entry_);
      if (watched.at(4 + side).revents != 0) one.take_facts();
    }
    entry_.deliver();
    referee_.deliver();
  }

  void listen(Speaker& speaker, Speaker& hearer) {
    const ssize_t size = read(speaker.output.reader.get(), buffer_.data(), buffer_.size());
    if (size == 0) speaker.output.reader = {};
    if (size <= 0) return;
    const std::string_view said(buffer_.data(), size);
    hearer.undelivered += said;
    dialogue_.referee_spoke_too_late |= &speaker == &referee_ && entry_.facts;
    std::string& text = dialogue_.transcript;
    if (std::exchange(last_speaker_, &speaker) != &speaker && !text.empty() &&
        !text.ends_with('\n'))
      text += '\n';
    for (const char c : said) {
      if (text.empty() || text.ends_with('\n')) text += speaker.mark;
      text += c;
    }
    if (text.size() > 2 * longest_transcript)
      text = std::string(end_of_text(text, longest_transcript));
  }

  void note_the_entrys_end() {
    dialogue_.entry_was_waiting = entry_.facts->ending == Ending::time_limit &&
                                  entry_.facts->usage.cpu_ms < entry_seconds_ * 1e3;
    dialogue_.referee_was_behind = dialogue_.entry_was_waiting && !referee_.facts &&
                                   referee_.has_unread_input() && !entry_.has_unread_input();
    idle_before_ = referee_.times_idle;
  }

  // After a failure, the referee may still object to what the entry had said, until it has nothing
  // left to do. It is then needed only to show, by ending, that it was listening and not stuck.
  void tell_of_the_entrys_end() {
    const bool has_heard_all = !entry_.output.reader && referee_.undelivered.empty();
    if (entry_.facts->ended_well()
            ? !has_heard_all
            : referee_.times_idle < idle_before_ + idle_signs_of_no_objection)
      return;
    referee_.input.writer = {};
    if (!entry_.facts->ended_well() &&
        (!dialogue_.entry_was_waiting || referee_.has_unread_input()))
      referee_.stop.request_stop();
  }

  const double entry_seconds_;
  Speaker entry_;
  Speaker referee_;
  Dialogue dialogue_;
  const Speaker* last_speaker_ = nullptr;
  int idle_before_ = 0;
  std::array<char, 65536> buffer_{};
};

}  // namespace

Dialogue converse(Party entry, Party referee, const std::function<bool(const RunFacts&)>& is_over,
                  const std::stop_token& stop) {
  Dialogue dialogue = Relay(std::move(entry), std::move(referee), stop).run(is_over);
  throw_if_stopped(stop);
  return dialogue;
}

}  // namespace golfjudge
