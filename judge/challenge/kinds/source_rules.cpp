#include "judge/challenge/kinds/source_rules.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <fmt/format.h>
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <memory>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge {
namespace {

using SourcePattern = std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)>;

PCRE2_SPTR code_units_of(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.data());
}

std::string pattern_error_text(int error) {
  std::array<PCRE2_UCHAR, 200> text{};
  pcre2_get_error_message(error, text.data(), text.size());
  return reinterpret_cast<const char*>(text.data());
}

SourcePattern source_pattern(const std::string& pattern, bool is_by_character) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  SourcePattern compiled(
      pcre2_compile(code_units_of(pattern), pattern.size(),
                    is_by_character && is_utf8(pattern) ? PCRE2_UTF : 0, &error, &offset, nullptr),
      pcre2_code_free);
  if (!compiled) {
    throw UserError(fmt::format("{} is not a regular expression: {}, after {}", quote(pattern),
                                pattern_error_text(error),
                                count_of(static_cast<std::int64_t>(offset), "byte")));
  }
  return compiled;
}

// Code that is not UTF-8 is matched by its bytes, so that none of them escapes a ban.
std::optional<std::string_view> first_match_in(std::string_view code, const std::string& pattern,
                                               std::uint32_t options) {
  const SourcePattern compiled = source_pattern(pattern, is_utf8(code));
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  const int result = pcre2_match(compiled.get(), code_units_of(code), code.size(), 0, options,
                                 match.get(), nullptr);
  if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (result < 0) {
    throw JudgeError(fmt::format("the rule {} could not be tried on its code: {}", quote(pattern),
                                 pattern_error_text(result)));
  }
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match.get());
  return code.substr(ends[0], ends[1] - ends[0]);
}

PlaceInCode place_in_code(std::string_view code, std::string_view part) {
  const std::string_view earlier(code.data(), part.data());
  return {static_cast<std::size_t>(std::ranges::count(earlier, '\n')) + 1,
          earlier.size() - (earlier.rfind('\n') + 1) + 1, part.size()};
}

}  // namespace

void require_valid_source_rule(const std::string& pattern) { source_pattern(pattern, true); }

std::optional<Breach> breach_of(const Terms& terms, std::string_view code) {
  for (const std::string& pattern : terms.forbid) {
    if (pattern.empty()) continue;
    // A ban such as [0-9]* matches nothing everywhere, which is not what its author means.
    const bool matches_nothing = first_match_in("", pattern, 0).has_value() && !code.empty();
    const auto found = first_match_in(code, pattern, matches_nothing ? PCRE2_NOTEMPTY : 0);
    if (!found) continue;
    const PlaceInCode place = place_in_code(code, *found);
    return Breach{fmt::format("line {} has {}, and {} is forbidden", place.line,
                              found->empty() ? "a match" : quote(*found), quote(pattern)),
                  place};
  }
  for (const std::string& pattern : terms.require) {
    if (!first_match_in(code, pattern, 0))
      return Breach{"nothing in its code matches " + quote(pattern) + ", which is required"};
  }
  return std::nullopt;
}

}  // namespace golfjudge
