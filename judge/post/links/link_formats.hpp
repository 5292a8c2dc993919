#pragma once

#include "judge/base/shell_words.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {

constexpr std::size_t largest_link_mib = 1;

// What a link holds, before its language is looked up.
struct LinkContents {
  std::string language_id;  // the site's own
  std::string header;
  std::string code;
  std::string footer;
  Words options;
  Words arguments;
  Words notes;
  // These are only written.
  std::string input;
  std::string option_list;  // TIO's name for `options`
  bool is_single_byte = false;
};

// These throw UserError. `rest` is all that follows the link's host.
LinkContents read_tio_link(std::string_view host, std::string_view rest);
LinkContents read_ato_link(std::string_view rest);
LinkContents read_vyxal_link(std::string_view rest);
LinkContents read_dso_link(std::string_view rest);

// Whether a browser's text box would give these bytes back. ATO's links can hold any.
bool fits_a_text_box(std::string_view bytes);
std::string write_tio_link(const LinkContents& link);
std::string write_ato_link(const LinkContents& link);

UserError damaged_link(const std::string& cause);
std::string percent_decode(std::string_view text);
// In the plain, URL-safe or TIO alphabet, with or without padding.
std::string base64_decode(std::string_view text);
std::string base64_encode(std::string_view bytes);
std::string inflate_link(std::string_view deflated);
// Deflated, and in base64 without padding, with these in place of its '+' and '/'.
std::string packed_link(std::string_view bytes, char plus, char slash);
// Unlike `split_words`, this keeps empty parts.
Words split_fields(std::string_view text, char separator);
// The value of `key` in "a=1&b=2"; empty if it has none.
std::string query_value(std::string_view query, std::string_view key);

}  // namespace golfjudge
