#include "generators/text/edited_text.hpp"

#include <algorithm>

namespace golfjudge {

std::string with_replacements(std::string_view text, std::vector<Replacement> replacements) {
  std::ranges::sort(replacements, {}, [](const Replacement& one) { return one.span.start; });
  std::string edited;
  std::size_t done = 0;
  for (const auto& [span, replacement] : replacements) {
    if (span.start > done) edited += text.substr(done, span.start - done);
    edited += replacement;
    done = std::min(std::max(done, span.start + span.length), text.size());
  }
  return edited.append(text.substr(done));
}

std::vector<Span> digit_runs(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::vector<Span> runs;
  for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(digits, at), text.size());
    runs.push_back({at, end - at});
    at = text.find_first_of(digits, end);
  }
  return runs;
}

}  // namespace golfjudge
