#pragma once

// The messages between the judge and a worker. Both ends are one build on one machine, so plain
// values travel as their bytes.

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "judge/process/run.hpp"

namespace golfjudge::wire {

constexpr int worker_socket = 5;

// To the worker: `sandbox` once, then each `launch`. From it: `ready` or `fault`, then for each
// launch any number of `output` and one `facts`. A launch with streams of its own gets `idle` now
// and then, while none of its processes has work to do.
enum class Kind : char { sandbox, launch, ready, fault, output, idle, facts };

template <typename Visitor, typename Value>
void visit_members(Visitor& visit, Value& value) {
  using Plain = std::remove_const_t<Value>;
  if constexpr (std::is_same_v<Plain, Sandbox>) {
    visit(value.isolation, value.readable, value.writable, value.hidden, value.scratch_bytes);
  } else if constexpr (std::is_same_v<Plain, Launch>) {
    visit(value.argv, value.environment, value.input, value.limits, value.warm, value.request,
          value.folder, value.is_held);
  } else {
    visit(value.ending, value.code, value.usage, value.stderr_tail);
  }
}

struct Encoder {
  std::string bytes;

  template <typename... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      put(value.size());
      bytes += value;
    } else {
      put(value.size());
      for (const auto& item : value) put(item);
    }
  }
};

struct Decoder {
  std::string_view bytes;

  template <typename... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

  std::string_view take(std::size_t count) {
    if (count > bytes.size()) throw std::runtime_error("a worker's message is cut short");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  }

  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      std::size_t count = 0;
      get(count);
      if constexpr (std::is_same_v<Value, std::string>) {
        value = take(count);
      } else {
        value.resize(count);
        for (auto& item : value) get(item);
      }
    }
  }
};

template <typename Value>
std::string encode(const Value& value) {
  Encoder encoder;
  visit_members(encoder, value);
  return std::move(encoder.bytes);
}

template <typename Value>
Value decode(std::string_view bytes) {
  Decoder decoder{bytes};
  Value value;
  visit_members(decoder, value);
  return value;
}

struct Message {
  Kind kind;
  std::string_view body;  // valid until the next `receive`
};

class Closed : public std::runtime_error {
 public:
  Closed() : std::runtime_error("the other end is gone") {}
};

// Framed messages over a socket that someone else owns. Throws Closed.
class Channel {
 public:
  explicit Channel(int socket) : socket_(socket) {}

  // Holds a message back, so that it goes with the next `send` and wakes the other end once.
  void queue(Kind kind, std::string_view body);
  // At most two descriptors may go with it.
  void send(Kind kind, std::string_view body, const std::vector<int>& descriptors = {});
  // Absent when the socket's timeout passes or a signal arrives.
  std::optional<Message> receive();
  // Those that have come since the last call. The caller must close them.
  std::vector<int> take_descriptors() { return std::exchange(descriptors_, {}); }

 private:
  int socket_;
  std::string outgoing_;
  std::string incoming_;
  std::vector<int> descriptors_;
  std::size_t start_ = 0;  // `incoming_` holds unread bytes from here to `end_`
  std::size_t end_ = 0;
};

}  // namespace golfjudge::wire
