#include "judge/serve/jobs/crash.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/pattern.hpp"
#include "judge/calling/attempt.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// After a file's name, as in `entry.py", line 3`, `entry.c:3:9` or `entry.php on line 3`.
std::int64_t line_number_in(std::string_view rest) {
  for (const std::string_view lead : {"\", line ", ": line ", " on line ", " line ", ":", "("}) {
    if (!rest.starts_with(lead)) continue;
    rest.remove_prefix(lead.size());
    return to_integer(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
  }
  return 0;
}

// Within the code, from 1. It is 0 if no line of the code is named.
std::int64_t failing_line_of(const Entry& entry, std::string_view errors) {
  if (entry.language == nullptr || entry.language->source.empty()) return 0;
  const std::string& name = entry.language->source;
  const auto before = entry.header.empty() ? 0 : std::ranges::count(entry.header, '\n') + 1;
  const auto length = std::ranges::count(entry.code, '\n') + 1;
  const bool innermost_is_last = errors.find("most recent call last") != std::string_view::npos;
  std::int64_t found = 0;
  for (const std::string_view line : split_lines(errors)) {
    const std::size_t at = line.find(name);
    if (at == std::string_view::npos || pattern_matches("[Ww]arning|note:", line)) continue;
    const std::int64_t number = line_number_in(line.substr(at + name.size())) - before;
    if (number < 1 || number > length) continue;
    found = number;
    if (!innermost_is_last) break;
  }
  return found;
}

// A post shows its code some lines down, and a link does not show it at all.
std::int64_t line_as_typed(const Entry& entry, std::int64_t line, const std::string& typed) {
  if (!entry.is_posted || line == 0) return line;
  const auto code = split_lines(entry.code);
  const auto lines = split_lines(typed);
  const auto shown = std::ranges::search(
      lines, code, [](auto whole, auto own) { return whole.find(own) != std::string_view::npos; });
  return shown.empty() ? 0 : shown.begin() - lines.begin() + line;
}

// A compiler's later errors often only follow from its first.
std::string first_error_in(const std::string& errors) {
  for (const std::string_view line : split_lines(errors)) {
    if (const std::size_t at = line.find(": error"); at != std::string_view::npos)
      return std::string(start_of(line.substr(at + 2), 200));
  }
  return error_line({.stderr_tail = errors});
}

}  // namespace

Json crash_json(const Entry& entry, const std::string& errors, const std::string& field,
                const std::string& typed) {
  const std::int64_t line = line_as_typed(entry, failing_line_of(entry, errors), typed);
  return {{"entry", field},
          {"error", first_error_in(errors)},
          {"line", line > 0 ? Json(line) : Json()},
          {"output", trim_end(telling_part(errors))}};
}

Json crash_json(const Report& report, const std::string& field, const std::string& typed) {
  const CaseResult* shown = report.deciding_case();
  const bool has_crashed = shown != nullptr && (shown->verdict() == Verdict::runtime_error ||
                                                shown->verdict() == Verdict::unavailable);
  const std::string errors = report.obstacle ? report.obstacle->compiler_output
                             : has_crashed   ? shown->evidence.stderr_tail
                                             : "";
  if (!report.as_run || (!has_crashed && errors.empty())) return {};
  Json crash = crash_json(*report.as_run, errors, field, typed);
  if (has_crashed && trim(errors).empty()) crash["error"] = shown->judgement.message;
  return crash;
}

}  // namespace golfjudge
