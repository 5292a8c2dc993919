#include "judge/execute/sanitizer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/pattern.hpp"
#include "judge/calling/attempt.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string_view after_mark(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  return at == std::string_view::npos ? "" : line.substr(at + mark.size());
}

// What a line of a report names, if that is a fault. Empty otherwise.
std::string fault_named_in(std::string_view line, bool has_crashed) {
  if (const auto undefined = after_mark(line, ": runtime error: "); !undefined.empty())
    return std::string(undefined);
  if (pattern_matches("/c\\+\\+/.*Assertion '.*' failed", line))
    return "the library's assertion " +
           replace_all(std::string(after_mark(line, "Assertion ")), "failed.", "failed");
  const std::string_view said = after_mark(line, "ERROR: AddressSanitizer: ");
  const std::string name(said.substr(0, said.find(" on ")));
  if (pattern_matches("buffer-(over|under)flow|use-after-(free|scope)|double-free", name))
    return replace_all(name, "attempting ", "");
  return has_crashed && name == "SEGV" ? "an invalid memory access" : "";
}

// "line 7", if this part of a report points into the entry's own files.
std::string place_named_in(std::string_view line, const Entry& entry, bool is_function) {
  Words sources = entry.more_sources;
  sources.push_back(entry.language->source);
  for (const std::string& source : sources) {
    if (!trim(line).starts_with("at " + source + ":") && !line.starts_with(source + ":")) continue;
    const std::string_view rest = after_mark(line, source + ":");
    std::int64_t number = to_integer(rest.substr(0, rest.find(':'))).value_or(0);
    if (source != entry.language->source) return fmt::format("line {} of {}", number, source);
    // A program is built with its header above it.
    if (!is_function && !entry.header.empty()) number -= std::ranges::count(entry.header, '\n') + 1;
    if (number > 0) return fmt::format("line {}", number);
  }
  return "";
}

}  // namespace

std::optional<SanitizerReport> read_sanitizer_report(std::string_view errors, const Entry& entry,
                                                     bool is_function, bool has_crashed) {
  if (errors.find("False positive error reports may follow") != std::string_view::npos)
    return std::nullopt;
  errors = errors.substr(0, errors.find("Shadow bytes around"));
  std::string fault;
  for (const std::string_view line : split_lines(errors)) {
    if (fault.empty()) fault = fault_named_in(line, has_crashed);
    const std::string place = fault.empty() ? "" : place_named_in(line, entry, is_function);
    if (!place.empty())
      return SanitizerReport{fmt::format("{}, on {}", fault, place), std::string(errors)};
  }
  // With no line of its own, a function's fault may be that of our wrapper.
  if (fault.empty() || is_function) return std::nullopt;
  return SanitizerReport{fault, std::string(errors)};
}

Sanitizer::Sanitizer(Entry entry, Isolation isolation, Words secrets, std::stop_token stop,
                     Starter start)
    : entry_(std::move(entry)),
      isolation_(isolation),
      secrets_(std::move(secrets)),
      stop_(std::move(stop)),
      start_(std::move(start)) {
  // Golfed code that is built unoptimised may work in no other way.
  for (const std::string& flag : entry_.language->sanitize_flags) {
    if (entry_.is_for_contest || !flag.starts_with("-O")) entry_.build_flags.push_back(flag);
  }
}

void Sanitizer::build_in_background() {
  if (builder_.joinable()) return;
  builder_ = std::jthread([this](const std::stop_token& given_up) {
    std::stop_source either;
    const std::stop_callback on_giving_up(given_up, [&] { either.request_stop(); });
    const std::stop_callback on_stop(stop_, [&] { either.request_stop(); });
    try {
      build(either.get_token());
    } catch (const std::exception&) {
      // The first run that needs it meets the same trouble.
    }
  });
}

void Sanitizer::build(const std::stop_token& stop) {
  const std::lock_guard building(building_);
  if (program_) return;
  program_ = std::make_unique<Program>(entry_, isolation_, secrets_, stop);
  if (const auto& failure = program_->failure()) {
    const std::string said = error_line({.code = 1, .stderr_tail = failure->compiler_output});
    const std::lock_guard lock(guard_);
    trouble_ = "it does not build with them: " + (said.empty() ? failure->message : said);
    return;
  }
  executor_ = start_(*program_);
}

std::optional<SanitizerReport> Sanitizer::report_on(Job job, const RunFacts& usual) {
  constexpr double most_slowdown = 20;
  build(stop_);
  if (!executor_ || (job.invocation.calls_function && !program_->takes_functions()))
    return std::nullopt;
  if (job.purpose == Purpose::probe) job.purpose = Purpose::sweep;  // a report must be whole
  job.recall = Recall::never;
  job.limits.seconds =
      2 + std::min(2 * job.limits.seconds, most_slowdown * usual.usage.cpu_ms / 1e3);
  job.limits.memory_bytes = 2 * job.limits.memory_bytes + 512 * mebibyte;
  job.limits.output_bytes = std::min(job.limits.output_bytes, Limits().output_bytes);
  Recorder recorder;
  try {
    executor_->run(job, recorder);
  } catch (const JudgeError&) {
    return std::nullopt;  // a referee that has just coped with the usual build
  }
  const RunFacts& facts = recorder.facts;
  auto report = facts.ended_well() ? std::nullopt
                                   : read_sanitizer_report(facts.stderr_tail, entry_,
                                                           job.invocation.calls_function,
                                                           usual.ending == Ending::signalled);
  if (report || (facts.ending == usual.ending && facts.code == usual.code)) {
    has_checked_ = true;
  } else if (const std::lock_guard lock(guard_); trouble_.empty() && usual.ended_well()) {
    trouble_ = "built with them, it " + describe_ending(facts, job.limits);
  }
  return report;
}

std::optional<std::string> Sanitizer::trouble() {
  const std::lock_guard lock(guard_);
  return has_checked_ || trouble_.empty() ? std::nullopt : std::optional(trouble_);
}

}  // namespace golfjudge
