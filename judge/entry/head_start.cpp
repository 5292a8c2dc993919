#include "judge/entry/head_start.hpp"

#include <sys/stat.h>

#include "judge/process/posix.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::string_view planned_folder = "{head start}";

void replace_in_each(Words& words, std::string_view from, std::string_view to) {
  for (std::string& word : words) word = replace_all(std::move(word), from, to);
}

Launch in_other_folder(Launch launch, std::string_view from, std::string_view to) {
  replace_in_each(launch.argv, from, to);
  replace_in_each(launch.environment, from, to);
  return launch;
}

Sandbox in_other_folder(Sandbox sandbox, std::string_view from, std::string_view to) {
  replace_in_each(sandbox.readable, from, to);
  return sandbox;
}

// A request's own secrets are seldom where an entry could read them in the first place.
Words paths_worth_hiding(const Sandbox& sandbox) {
  const auto resolved = [](const fs::path& path) {
    std::error_code missing;
    return (fs::canonical(path, missing) / "").native();
  };
  Words open = sandbox.readable;
  append(open, sandbox.writable);
  std::ranges::transform(open, open.begin(), resolved);
  std::erase(open, "");
  Words hidden = sandbox.hidden;
  std::erase_if(hidden, [&](const std::string& path) {
    const std::string real = resolved(path);
    return !real.empty() &&
           std::ranges::none_of(open, [&](const auto& folder) { return real.starts_with(folder); });
  });
  return hidden;
}

}  // namespace

StartPlan StartPlan::of(const Program& program, const Launch& launch) {
  const std::string folder = program.build_folder();
  Sandbox sandbox = program.sandbox();
  sandbox.hidden = paths_worth_hiding(sandbox);
  const Launch start{.argv = launch.argv,
                     .environment = launch.environment,
                     .limits = {.memory_bytes = launch.limits.memory_bytes,
                                .stack_bytes = launch.limits.stack_bytes},
                     .warm = launch.warm,
                     .is_held = true};
  return {in_other_folder(std::move(sandbox), folder, planned_folder),
          in_other_folder(start, folder, planned_folder), program.entry().language->source};
}

bool StartPlan::is_like(const StartPlan& other) const {
  const auto parts = [](const StartPlan& plan) {
    const auto& [isolation, readable, writable, hidden, scratch_bytes] = plan.sandbox;
    const Launch& start = plan.launch;
    return std::tie(start.argv, start.environment, start.warm, start.limits.memory_bytes,
                    start.limits.stack_bytes, isolation, readable, writable, hidden, scratch_bytes,
                    plan.source_name);
  };
  return parts(*this) == parts(other);
}

HeadStart::HeadStart(StartPlan plan, const std::stop_token& stop)
    : plan_(std::move(plan)),
      worker_(in_other_folder(plan_.sandbox, planned_folder, folder_.path().native())) {
  checked(mkfifo((folder_.path() / plan_.source_name).c_str(), DEFFILEMODE), "make a named pipe");
  if (!hold(stop)) throw JudgeError(plan_.launch.argv[0] + " does not wait for its source");
}

bool HeadStart::hold(const std::stop_token& stop) {
  const Launch start = in_other_folder(plan_.launch, planned_folder, folder_.path().native());
  return worker_.run(start, {.stop = stop}).ended_well();
}

bool HeadStart::is_unharmed() try {
  return fs::is_fifo(folder_.path() / plan_.source_name) && hold({});
} catch (const JudgeError&) {
  return false;  // its worker is gone
}

void HeadStart::load(const Program& program) {
  programs_folder_ = program.build_folder();
  fs::remove(folder_.path() / plan_.source_name);
  fs::copy(programs_folder_, folder_.path(), fs::copy_options::recursive);
}

RunFacts HeadStart::run(Launch launch, const RunWatcher& watcher) {
  const std::string& own = folder_.path().native();
  RunFacts facts = worker_.run(in_other_folder(std::move(launch), programs_folder_, own), watcher);
  facts.stderr_tail = replace_all(std::move(facts.stderr_tail), own, programs_folder_);
  return facts;
}

}  // namespace golfjudge
