#include "judge/engine/jobs/shrink.hpp"

#include <algorithm>
#include <chrono>
#include <unordered_set>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/process/stop.hpp"

namespace golfjudge {
namespace {

// Counted, so that the result does not depend on the machine's speed.
constexpr int most_timeouts = 30;
constexpr std::size_t most_harmless_bytes = 2 << 20;  // a long case has too many candidates to try
constexpr int fresh_starts = 2;
constexpr int small_cases_looked_at = 300;
constexpr int small_cases_run = 60;
// A backstop for slow entries on large cases.
constexpr std::chrono::seconds longest_shrinking{60};

struct Failing {
  CaseTree tree;
  CaseResult result;
};

using NextCase = std::function<std::optional<CaseTree>()>;

bool fails_alike(const CaseResult& one, const CaseResult& other) {
  return one.verdict() == other.verdict() && one.judgement.kind == other.judgement.kind;
}

// Walks down shrink trees, each time to the first child that still fails.
class Descent {
 public:
  Descent(const Runner& runner, const Calling& calling, Failing start, RunMode mode)
      : path{std::move(start)},
        runner_(runner),
        calling_(calling),
        mode_(mode),
        tiers_(runner.session().tiers) {
    const Traits original = path.front().tree.input()->traits();
    tiers_.large |= original.large;
    tiers_.disputed |= original.disputed;
    is_gradual = path.front().result.verdict() == Verdict::time_limit &&
                 path.front().tree.input()->text().size() > full_size_bytes;
  }

  void run(std::uint64_t seed) {
    descend();
    if (!runner_.session().challenge.has_generator()) return;
    const CaseStream stream(runner_.session().challenge, derive_seed(seed, "smaller"),
                            {.disputed = runner_.session().tiers.disputed});
    for (int attempt = 0; attempt < fresh_starts && is_within_budget(); ++attempt) {
      auto smaller = first_failing(smaller_cases(stream));
      if (!smaller) return;
      path.push_back(std::move(*smaller));
      descend();
    }
  }

  bool is_within_budget() const {
    return !is_gradual && harmless_bytes_ < most_harmless_bytes && timeouts_ < most_timeouts &&
           std::chrono::steady_clock::now() < deadline_;
  }

  std::vector<Failing> path;  // each simpler than the one before
  // It ran out of time, but in no endless loop: it is at full size, or a simpler case was slow too.
  bool is_gradual = false;

 private:
  void descend() {
    while (is_within_budget()) {
      auto simpler = first_failing(path.back().tree.shrinks());
      if (!simpler) return;
      path.push_back(std::move(*simpler));
    }
  }

  NextCase smaller_cases(const CaseStream& stream) const {
    const std::size_t length = path.back().tree.input()->text().size();
    return [&stream, length, index = 0, given = 0]() mutable -> std::optional<CaseTree> {
      while (index < small_cases_looked_at && given < small_cases_run) {
        try {
          CaseTree tree = stream.at(index, index % 4).tree;
          ++index;
          if (tree.input()->text().size() >= length) continue;
          ++given;
          return tree;
        } catch (const JudgeError&) {
          break;  // a host's generator is broken, but the failure already found still stands
        }
      }
      return std::nullopt;
    };
  }

  std::optional<Failing> first_failing(const NextCase& next) {
    const Session& session = runner_.session();
    const CaseResult& original = path.front().result;
    std::mutex guard;
    std::map<std::int64_t, std::optional<CaseTree>> drawn;
    std::int64_t drawn_count = 0;
    std::optional<Failing> found;
    InOrder<Failing>{
        .work = [&](const Turn& turn) -> std::optional<Failing> {
          std::unique_lock lock(guard);
          while (drawn_count <= turn.index) drawn[drawn_count++] = next_untried(next);
          const std::optional<CaseTree> tree = drawn.extract(turn.index).mapped();
          lock.unlock();
          if (!tree) return std::nullopt;
          return Failing{*tree, try_case({original.name, tree->input()}, turn)};
        },
        .is_last = [&](const Failing& tried) { return fails_alike(tried.result, original); },
        .take =
            [&](Failing&& tried) {
              timeouts_ += tried.result.verdict() == Verdict::time_limit;
              is_gradual =
                  original.verdict() == Verdict::time_limit &&
                  tried.result.verdict() != Verdict::time_limit &&
                  tried.result.usage.cpu_ms / 1000 > *mode_.seconds / 3 + runner_.start_seconds();
              session.show_progress({"shrinking", ++runs_});
              if (fails_alike(tried.result, original)) {
                found = std::move(tried);
              } else {
                const std::lock_guard lock(guard);
                harmless_.insert(hash_of(tried.tree));
                harmless_bytes_ += std::min(tried.tree.input()->text().size(), full_size_bytes);
              }
              return is_within_budget();
            },
        .foresee =
            [&](const Turn& first, std::int64_t count) {
              if (is_limit(original.verdict())) return;
              std::vector<InputPtr> inputs;
              std::unique_lock lock(guard);
              for (std::int64_t index = first.index; index < first.index + count; ++index) {
                while (drawn_count <= index) drawn[drawn_count++] = next_untried(next);
                const std::optional<CaseTree>& tree = drawn.at(index);
                if (!tree || tree->input()->text().size() > full_size_bytes) break;
                inputs.push_back(tree->input());
              }
              lock.unlock();
              runner_.expect(std::move(inputs), calling_, first);
            }}
        .run(session.jobs);
    return found;
  }

  // A host's program that fails on a candidate must not cost us the failure already found.
  CaseResult try_case(const Case& test, const Turn& turn) {
    try {
      return runner_.run(test, calling_, mode_, turn);
    } catch (const JudgeError& error) {
      return {.judgement = {Verdict::undecided, error.what()}};
    }
  }

  std::optional<CaseTree> next_untried(const NextCase& next) const {
    while (auto tree = next()) {
      throw_if_stopped(runner_.session().stop);
      if (!harmless_.contains(hash_of(*tree)) && tiers_.allow(tree->input()->traits())) return tree;
    }
    return std::nullopt;
  }

  static std::size_t hash_of(const CaseTree& tree) {
    return std::hash<std::string>()(tree.input()->text());
  }

  const Runner& runner_;
  const Calling& calling_;
  const RunMode mode_;
  Tiers tiers_;
  const std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + longest_shrinking;
  std::unordered_set<std::size_t> harmless_;
  std::size_t harmless_bytes_ = 0;
  int timeouts_ = 0;
  std::int64_t runs_ = 0;
};

// Candidates get less than the full time, or a few that hang would take minutes.
double trial_seconds(const Runner& runner, const Calling& calling, const CaseResult& failure) {
  const double start = runner.runs_warm(calling) ? 0 : 2 * runner.start_seconds();
  if (failure.verdict() == Verdict::time_limit)
    return start + std::clamp(runner.limits().seconds / 20, 0.25, 1.0);
  return std::max(1.0, failure.usage.wall_ms / 100);
}

// Takes the last case of the path that fails in a cold run under the real limits. The first is
// known to. False if that was not the last.
bool confirm(const Runner& runner, const Calling& calling, std::vector<Failing>& path,
             RunMode mode = {}) {
  const std::size_t length = path.size();
  for (int tries = 0; tries < 2 && path.size() > 1; ++tries) {
    Failing& last = path.back();
    last.result = runner.run({last.result.name, last.tree.input()}, calling, mode);
    if (fails_alike(last.result, path.front().result)) return path.size() == length;
    path.erase(path.begin() + (path.size() + 1) / 2, path.end());
  }
  path.erase(path.begin() + 1, path.end());
  return length == 1;
}

Counterexample at_end_of(const std::vector<Failing>& path, Counterexample found,
                         const Runner& runner, const Calling& calling) {
  const Challenge& challenge = runner.session().challenge;
  found.result = path.back().result;
  found.shrink_steps = std::ssize(path) - 1;
  found.input = path.back().tree.input();
  if (challenge.borrowing) found.answer = answer_if_any(*challenge.rules, *found.input).value;
  if (const auto& oddity = challenge.generator->oddity) found.oddity = oddity(found.input).what;
  runner.complete_evidence(found.result, *found.input, calling);
  return found;
}

Counterexample shrink_once(const Runner& runner, const Calling& calling, const CaseTree& tree,
                           const CaseResult& failure, std::uint64_t seed) {
  const bool is_warm = runner.runs_warm(calling);
  const RunMode whole{.is_sanitized = failure.judgement.kind == sanitizer_report};
  const RunMode mode{.purpose = Purpose::probe,
                     .seconds = trial_seconds(runner, calling, failure),
                     .is_sanitized = whole.is_sanitized};
  const bool timed_out = failure.verdict() == Verdict::time_limit;
  Descent descent(runner, calling, {tree, failure}, mode);
  std::vector<Failing>& path = descent.path;
  Counterexample found{.origin = failure.name};
  try {
    descent.run(seed);
    found.was_edited = runner.session().challenge.generator->edits_inputs;
    found.is_minimal = descent.is_within_budget();
    found.is_at_its_worst = descent.is_gradual;
    if (descent.is_gradual) path.erase(path.begin() + 1, path.end());
    if (!confirm(runner, calling, path, whole)) {
      if (is_warm && !timed_out) runner.executor().note_disagreement();
      found.is_minimal = false;
      found.is_flaky = !timed_out;
    }
    if (!timed_out && !found.is_flaky) {
      found.is_flaky = !is_rejection(
          runner.run({failure.name, path.back().tree.input()}, calling, whole).verdict());
    }
  } catch (const Stopped&) {
    found.is_minimal = false;
    // A warm or hurried failure counts only once it is confirmed, and that must be quick now.
    if (timed_out) path.erase(path.begin() + 1, path.end());
    if (is_warm) confirm(runner, calling, path, {.is_winding_up = true});
  }
  path.back().result.index = failure.index;
  return at_end_of(path, std::move(found), runner, calling);
}

}  // namespace

Counterexample shrink(const Runner& runner, const Calling& calling, const CaseTree& tree,
                      const CaseResult& failure, std::uint64_t seed) {
  return runner.distrusting_warm_runs(
      [&] { return shrink_once(runner, calling, tree, failure, seed); });
}

std::optional<Counterexample> shrink_suspected_loop(const Runner& runner, const Calling& calling,
                                                    const CaseTree& tree, const CaseResult& hurried,
                                                    std::uint64_t seed) {
  constexpr double warm_trial_seconds = 0.06;
  const double seconds = runner.runs_warm(calling) ? warm_trial_seconds + runner.start_seconds() / 2
                                                   : trial_seconds(runner, calling, hurried);
  Descent descent(runner, calling, {tree, hurried},
                  {.purpose = Purpose::probe, .seconds = seconds});
  descent.run(seed);
  if (descent.is_gradual) return std::nullopt;
  Failing& last = descent.path.back();
  last.result = runner.run({hurried.name, last.tree.input()}, calling, {.recall = Recall::any});
  if (last.result.verdict() != Verdict::time_limit) return std::nullopt;
  last.result.index = hurried.index;
  Counterexample found{.origin = hurried.name};
  found.was_edited = runner.session().challenge.generator->edits_inputs;
  found.is_minimal = descent.is_within_budget();
  return at_end_of(descent.path, std::move(found), runner, calling);
}

}  // namespace golfjudge
