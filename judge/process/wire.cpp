#include "judge/process/wire.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace golfjudge::wire {

namespace {

// Bytes, with room for two descriptors beside them.
struct Parcel {
  Parcel(const char* data, std::size_t size) : bytes{const_cast<char*>(data), size} {}

  iovec bytes;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(2 * sizeof(int))> room{};
  msghdr header{.msg_iov = &bytes,
                .msg_iovlen = 1,
                .msg_control = room.data(),
                .msg_controllen = room.size()};
};

}  // namespace

void Channel::queue(Kind kind, std::string_view body) {
  Encoder header;
  header(kind, body.size());
  outgoing_.append(header.bytes).append(body);
}

void Channel::send(Kind kind, std::string_view body, const std::vector<int>& descriptors) {
  queue(kind, body);
  for (std::string_view rest = outgoing_; !rest.empty();) {
    Parcel parcel(rest.data(), rest.size());
    const std::size_t size = rest.size() == outgoing_.size() ? descriptors.size() * sizeof(int) : 0;
    parcel.header.msg_controllen = size > 0 ? CMSG_SPACE(size) : 0;
    if (cmsghdr* rights = CMSG_FIRSTHDR(&parcel.header)) {
      rights->cmsg_len = CMSG_LEN(size);
      rights->cmsg_level = SOL_SOCKET;
      rights->cmsg_type = SCM_RIGHTS;
      std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    }
    // A worker's own filter may refuse sendmsg.
    const ssize_t sent = size > 0 ? sendmsg(socket_, &parcel.header, MSG_NOSIGNAL)
                                  : ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) throw Closed();
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  outgoing_.clear();
}

std::optional<Message> Channel::receive() {
  constexpr std::size_t header_size = sizeof(Kind) + sizeof(std::size_t);
  constexpr std::size_t least_room = 16384;
  while (true) {
    std::size_t size = 0;
    if (end_ - start_ >= header_size) {
      Decoder decoder{std::string_view(incoming_).substr(start_, end_ - start_)};
      Kind kind{};
      decoder(kind, size);
      if (decoder.bytes.size() >= size) {
        start_ += header_size + size;
        return Message{kind, decoder.take(size)};
      }
    }
    std::memmove(incoming_.data(), incoming_.data() + start_, end_ - start_);
    end_ -= start_;
    start_ = 0;
    incoming_.resize(std::max(incoming_.size(), size + least_room));
    Parcel parcel(incoming_.data() + end_, incoming_.size() - end_);
    const ssize_t got = recvmsg(socket_, &parcel.header, MSG_CMSG_CLOEXEC);
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) return std::nullopt;
    if (got <= 0) throw Closed();
    end_ += got;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&parcel.header)) {
      descriptors_.resize((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
      std::memcpy(descriptors_.data(), CMSG_DATA(rights), descriptors_.size() * sizeof(int));
    }
  }
}

}  // namespace golfjudge::wire
