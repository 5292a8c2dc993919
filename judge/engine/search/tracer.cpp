#include "judge/engine/search/tracer.hpp"

#include <charconv>

#include "generators/core/case_tree.hpp"

namespace golfjudge {
namespace {

// Each probe prints this, then what it saw, any gap in hex after an =, and a newline.
constexpr char probe_mark = '\x1F';
constexpr Limits traced_limits{0.5, 1024 * mebibyte, 4 * mebibyte};

}  // namespace

Tracer::Tracer(const Session& session, Entry entry, Calling calling)
    : session_(session), entry_(std::move(entry)), calling_(std::move(calling)) {}

HelperProgram* Tracer::program() {
  // Probes can make a long loop a hundred times slower, and then cost more than they show.
  constexpr double seconds_to_spare = 2;
  constexpr double seconds_for_a_run = 0.005;
  std::call_once(built_, [&] {
    const Language* language = entry_.language;
    if (language == nullptr || (language->trace.empty() && language->trace_flags.empty())) return;
    Entry traced = entry_;
    append(traced.build_flags, language->trace_flags);
    if (!language->trace.empty()) {
      const Program plain(entry_, session_.isolation, session_.all_secrets(), session_.stop);
      if (plain.failure()) return;
      const Captured rewritten = plain.run_tool(language->trace, session_.stop);
      if (!rewritten.facts.ended_well()) return;
      traced.code = rewritten.output;
      traced.header = traced.footer = "";
    }
    program_ = std::make_shared<HelperProgram>(std::move(traced), traced_limits, session_.isolation,
                                               session_.all_secrets(), session_.stop);
    if (!program_->compiles()) program_.reset();
  });
  return seconds_spent_ < seconds_to_spare + seconds_for_a_run * runs_ ? program_.get() : nullptr;
}

void Tracer::count_time_since(Clock::time_point started) {
  seconds_spent_ += std::chrono::duration<double>(Clock::now() - started).count();
}

void Tracer::expect(const std::vector<InputPtr>& inputs) {
  HelperProgram* traced = program();
  if (traced == nullptr) return;
  const auto started = Clock::now();
  traced->expect(batch_of(calling_, inputs, entry_.language));
  count_time_since(started);
}

void Tracer::add_signals(const Input& input, Signals& signals) {
  HelperProgram* traced = program();
  if (traced == nullptr) return;
  const auto started = Clock::now();
  const auto [facts, output] = traced->try_run(
      {.invocation = invocation_of(calling_, input, entry_.language), .routine_codes = {0, 1}});
  count_time_since(started);
  ++runs_;
  const std::uint64_t whose = entry_.code.size();
  for (std::size_t at = output.find(probe_mark); at != std::string::npos;
       at = output.find(probe_mark, at + 1)) {
    const auto seen = std::string_view(output).substr(at, output.find('\n', at) - at);
    const std::size_t sign = std::min(seen.find('='), seen.size());
    Signal& signal = signals.emplace_back(
        Signal{derive_seed(whose, std::hash<std::string_view>()(seen.substr(0, sign)))});
    signal.is_branch = true;
    if (sign < seen.size()) std::from_chars(&seen[sign] + 1, seen.end(), signal.gap, 16);
  }
}

}  // namespace golfjudge
