#include "judge/post/links/link_formats.hpp"

#include <fmt/format.h>
#include <nettle/base64.h>
#include <zlib.h>

#include <algorithm>
#include <charconv>

#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge {

UserError damaged_link(const std::string& cause) {
  return UserError("the link is damaged: " + cause + "; copy it again in full");
}

std::string percent_decode(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

std::string base64_decode(std::string_view text) {
  std::string digits(text.substr(0, text.find_last_not_of("= \n") + 1));
  for (const auto& [theirs, plain] : {std::pair('@', '+'), {'-', '+'}, {'_', '/'}}) {
    std::ranges::replace(digits, theirs, plain);
  }
  base64_decode_ctx decoder{};
  base64_decode_init(&decoder);
  std::vector<std::uint8_t> bytes(BASE64_DECODE_LENGTH(digits.size()) + 1);
  std::size_t size = 0;
  if (base64_decode_update(&decoder, &size, bytes.data(), digits.size(), digits.data()) == 0) {
    throw damaged_link("its data is not base64");
  }
  // Padding is optional, so only a digit that completes no byte shows a cut.
  if (decoder.bits == 6) throw damaged_link("its data is cut short");
  return {bytes.data(), bytes.data() + size};
}

std::string base64_encode(std::string_view bytes) {
  const std::vector<std::uint8_t> input(bytes.begin(), bytes.end());
  std::string digits(BASE64_ENCODE_RAW_LENGTH(input.size()), '=');
  base64_encode_raw(digits.data(), input.size(), input.data());
  return digits;
}

std::string packed_link(std::string_view bytes, char plus, char slash) {
  std::vector<Bytef> input(bytes.begin(), bytes.end());
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw JudgeError("zlib could not be started");
  std::vector<Bytef> output(deflateBound(&stream, input.size()));
  stream.next_in = input.data();
  stream.avail_in = static_cast<uInt>(input.size());
  stream.next_out = output.data();
  stream.avail_out = static_cast<uInt>(output.size());
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  std::string digits = base64_encode(std::string(output.data(), stream.next_out));
  std::erase(digits, '=');
  std::ranges::replace(digits, '+', plus);
  std::ranges::replace(digits, '/', slash);
  return digits;
}

bool fits_a_text_box(std::string_view bytes) {
  return is_utf8(bytes) && bytes.find('\r') == std::string_view::npos;
}

std::string inflate_link(std::string_view deflated) {
  constexpr std::size_t limit = largest_link_mib << 20;
  std::vector<Bytef> input(deflated.begin(), deflated.end());
  std::vector<Bytef> output(limit + 1);
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw JudgeError("zlib could not be started");
  stream.next_in = input.data();
  stream.avail_in = static_cast<uInt>(input.size());
  stream.next_out = output.data();
  stream.avail_out = static_cast<uInt>(output.size());
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (stream.total_out > limit) {
    throw UserError(fmt::format("the link inflates to more than {} MiB; save its code as a file",
                                largest_link_mib));
  }
  if (status == Z_BUF_ERROR) throw damaged_link("its data is cut short");
  if (status != Z_STREAM_END) throw damaged_link("its data can't be inflated");
  if (stream.avail_in != 0) throw damaged_link("there is something after its data");
  return {output.data(), stream.next_out};
}

Words split_fields(std::string_view text, char separator) {
  Words fields(1);
  for (const char c : text) {
    if (c == separator) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  return fields;
}

std::string query_value(std::string_view query, std::string_view key) {
  const std::string start = std::string(key) + '=';
  for (const std::string& field : split_fields(query, '&')) {
    if (field.starts_with(start)) return field.substr(start.size());
  }
  return "";
}

}  // namespace golfjudge
