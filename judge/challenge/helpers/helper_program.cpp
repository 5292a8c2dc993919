#include "judge/challenge/helpers/helper_program.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

class HelperRecorder final : public Recorder {
 public:
  HelperRecorder(const HelperCall& call, fs::path folder, bool trusts_failures)
      : call_(call), folder_(std::move(folder)), trusts_failures_(trusts_failures) {}

  void reset() override {
    Recorder::reset();
    if (folder_.empty()) return;
    for (const auto& item : fs::directory_iterator(folder_)) fs::remove_all(item);
    for (const auto& [name, content] : call_.files) write_file(folder_ / name, content);
  }

  Finding end(const RunFacts& ended) override {
    Finding finding = Recorder::end(ended);
    if (ended.ending == Ending::exited) {
      finding.repeat = contains(call_.routine_codes, ended.code) ? Finding::Repeat::if_sampled
                                                                 : Finding::Repeat::always;
    }
    // After an answer it matters just how a run ends, which a server may not show.
    const bool is_plain =
        failed_an_assertion(ended) || (ended.ending == Ending::exited && output.empty());
    if (trusts_failures_ && is_plain) finding.repeat = Finding::Repeat::if_sampled;
    if (call_.message_file.empty()) return finding;
    const fs::path message = folder_ / call_.message_file;
    if (fs::is_regular_file(fs::symlink_status(message))) facts.stderr_tail += read_file(message);
    return finding;
  }

 private:
  const HelperCall& call_;
  fs::path folder_;
  bool trusts_failures_;
};

[[noreturn]] void refuse_without_consent(const std::string& cause) {
  throw UserError(cause + ", which needs your consent: --trust-options");
}

}  // namespace

void require_within(const fs::path& folder, const fs::path& path, const Hosting& hosting) {
  if (!hosting.trusts_options && !is_within(folder, path))
    refuse_without_consent(path.string() + " leads out of " + folder.string());
}

Entry hosts_entry(const fs::path& file, const fs::path& folder, const Hosting& hosting) {
  const std::string options_file = file.string() + ".toml";
  if (!hosting.trusts_options && fs::exists(options_file)) {
    require_within(folder, options_file, hosting);
    const EntryOptions options = with_options_file({}, options_file);
    if (options.interpreter) refuse_without_consent(options_file + " names an interpreter");
    Words named = options.allow_read;
    for (const auto& part : {options.header, options.footer}) {
      if (part) named.push_back(*part);
    }
    for (const std::string& path : named) {
      if (!is_within(folder, path))
        refuse_without_consent(fmt::format("{} names {}, outside its folder", options_file, path));
    }
  }
  return load_entry(file, {});
}

Entry helper_entry(const fs::path& file, const fs::path& challenge_folder, const Hosting& hosting) {
  require_within(challenge_folder, file, hosting);
  Entry entry = hosts_entry(file, challenge_folder, hosting);
  // Each file is there by its bare name, and by its path from the helper, such as ../common.h.
  const fs::path own = file.parent_path().lexically_relative(challenge_folder).lexically_normal();
  entry.subfolder = own.native().starts_with("..") || own == "." ? fs::path() : own;
  for (const fs::path& path : files_in(challenge_folder)) {
    entry.companions[path.filename()] = path;
    entry.companions[entry.subfolder / path.filename()] = path;
  }
  for (const fs::path& path : files_in(file.parent_path()))
    entry.companions[entry.subfolder / path.filename()] = path;
  for (const auto& [name, path] : entry.companions) {
    if (fs::is_regular_file(path)) require_within(challenge_folder, path, hosting);
  }
  return entry;
}

HelperProgram::HelperProgram(Entry entry, Limits limits, Isolation isolation, Words secrets,
                             std::stop_token stop, const std::string& role)
    : title_(role.empty() ? entry.name : "the " + role + " " + entry.file.filename().string()),
      entry_(std::move(entry)),
      limits_(limits),
      isolation_(isolation),
      secrets_(std::move(secrets)),
      stop_(std::move(stop)),
      gets_files_(!role.empty()) {}

std::vector<Signature> HelperProgram::functions(bool is_silent) {
  if (entry_.language == nullptr || !entry_.language->function) return {};
  const std::string& sign = entry_.language->function_sign;
  if (!is_silent && !sign.empty() && !pattern_matches(sign, entry_.code)) return {};
  build();
  if (!program_->takes_functions()) return {};
  const Invocation request{true, std::string(describe_request)};
  return read_signatures(try_run({request}).output).value_or(std::vector<Signature>());
}

void HelperProgram::blame(const std::string& fault, const RunFacts& facts) const {
  constexpr std::size_t shown = 600;
  const std::string_view said = trim(facts.stderr_tail);
  throw JudgeError(title_ + " " + fault + (said.empty() ? "" : ": ") +
                   std::string(end_of_text(said, shown)));
}

bool HelperProgram::crashed(const RunFacts& facts) const {
  // A failed assertion is how many checkers say no.
  const std::string& sign = entry_.language->crash;
  return !sign.empty() && pattern_matches(sign, facts.stderr_tail) &&
         facts.stderr_tail.find("Assertion") == std::string::npos;
}

bool HelperProgram::compiles() {
  const std::lock_guard lock(guard_);
  if (!program_) program_.emplace(entry_, isolation_, secrets_, stop_);
  return !program_->failure();
}

void HelperProgram::build() {
  if (!compiles()) {
    const auto& failure = program_->failure();
    if (!failure->is_entrys_fault && failure->compiler_output.empty())
      throw MissingLanguage(title_ + " can't run: " + failure->message);
    blame("can't run: " + failure->message, {.stderr_tail = failure->compiler_output});
  }
  const std::lock_guard lock(guard_);
  if (executor_) return;
  const std::function with_folder = [this](int lane) {
    Sandbox sandbox = program_->sandbox();
    sandbox.writable.push_back(folder_of(lane));
    return sandbox;
  };
  executor_ = make_executor(*program_, true, gets_files_ ? with_folder : nullptr);
}

fs::path HelperProgram::folder_of(int lane) {
  const std::lock_guard lock(guard_);
  return gets_files_ ? folders_[lane].path() : fs::path();
}

void HelperProgram::expect(const Batch& batch) {
  if (batch.inputs.empty()) return;
  build();
  const auto lane = lanes_.lend();
  executor_->expect(batch, {.limits = limits_, .lane = *lane, .stop = stop_});
}

Captured HelperProgram::try_run(const HelperCall& call) {
  constexpr int runs_that_prove = 24;
  constexpr int failures_that_prove = 2;
  build();
  const auto lane = lanes_.lend();
  Job job{call.invocation, limits_, Purpose::sweep, !warm_is_proven_ || is_sampled(++runs_), *lane};
  if (!stop_.stop_requested()) job.stop = stop_;
  job.limits.seconds = std::min(limits_.seconds, call.seconds.value_or(limits_.seconds));
  const fs::path folder = folder_of(job.lane);
  for (std::string& argument : job.invocation.arguments) {
    if (!call.files.empty()) argument = replace_all(argument, "{folder}", folder.native());
  }
  HelperRecorder recorder(call, folder,
                          call.may_fail && confirmed_failures_ >= failures_that_prove);
  const bool was_routine = executor_->run(job, recorder)->repeat == Finding::Repeat::if_sampled;
  confirmed_failures_ += !was_routine && kept_to_limits(recorder.facts);
  const std::lock_guard lock(guard_);
  if (was_routine && !warm_is_proven_) {
    // A warm run gets no arguments. One that needs them always prints the same, and may once
    // agree with a cold run by luck.
    if (!first_output_) first_output_ = recorder.output;
    warm_is_proven_ = call.invocation.arguments_are != Invocation::Arguments::optional ||
                      recorder.output != first_output_ || runs_unproven_++ == runs_that_prove;
  }
  return {std::move(recorder.facts), std::move(recorder.output)};
}

Captured HelperProgram::run(const HelperCall& call) {
  Captured result = try_run(call);
  if (result.facts.ending != Ending::exited)
    blame(describe_ending(result.facts, limits_), result.facts);
  return result;
}

std::string HelperProgram::output_of(const HelperCall& call) {
  Captured result = run(call);
  if (!result.facts.ended_well()) blame(describe_ending(result.facts, limits_), result.facts);
  return std::move(result.output);
}

std::string last_words(std::string_view said, const std::string& otherwise) {
  constexpr std::size_t longest = 500;
  const auto lines = split_lines(trim(said));
  return lines.empty() ? otherwise : std::string(start_of(lines.back(), longest));
}

}  // namespace golfjudge
