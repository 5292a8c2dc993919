#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge {

struct ThreadPost {
  std::optional<std::int64_t> answer_id;
  std::string body;
  bool is_html = true;
  std::optional<std::int64_t> created;  // in seconds since 1970
};

// The answers in the Stack Exchange API's JSON, in a saved page, or in Markdown. Throws UserError
// if it has none.
std::vector<ThreadPost> read_thread(std::string_view text);

}  // namespace golfjudge
