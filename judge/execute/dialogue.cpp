#include "judge/execute/dialogue.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <future>

#include "judge/process/posix.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_undelivered = 1 << 20;
constexpr std::size_t longest_transcript = 1 << 16;
// How long a referee has to object to an entry's last words, before it hears of the entry's crash.
constexpr std::chrono::milliseconds time_to_object{250};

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
      return party.worker.run(
          party.launch, {.started = [&] { closes_at_the_start = {}; }, .stop = stop.get_token()});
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

 private:
  std::stop_callback<std::function<void()>> link_;
  std::future<RunFacts> run_;
};

class Relay {
 public:
  Relay(Party entry, Party referee, const std::stop_token& stop)
      : entry_(std::move(entry), "> ", stop), referee_(std::move(referee), "< ", stop) {}

  Dialogue run(const std::function<bool(const RunFacts&)>& is_over) {
    while (!entry_.facts || !referee_.facts || entry_.output.reader || referee_.output.reader) {
      const bool entry_had_ended = entry_.facts.has_value();
      wait_and_pass_on();
      if (entry_.facts && !entry_had_ended)
        dialogue_.referee_was_behind =
            !referee_.facts && referee_.has_unread_input() && !entry_.has_unread_input();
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

  // The end of its input is held back until the entry has ended, and so can't be the cause of that.
  void tell_of_the_entrys_end() {
    if (entry_.output.reader || !referee_.undelivered.empty()) return;
    const auto now = std::chrono::steady_clock::now();
    if (!caught_up_ && !referee_.has_unread_input()) caught_up_ = now;
    if (entry_.facts->ended_well() || (caught_up_ && now - *caught_up_ > time_to_object))
      referee_.input.writer = {};
  }

  Speaker entry_;
  Speaker referee_;
  Dialogue dialogue_;
  const Speaker* last_speaker_ = nullptr;
  std::optional<std::chrono::steady_clock::time_point> caught_up_;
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
