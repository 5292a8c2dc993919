#include "judge/watch/watch.hpp"

#include <list>

#include "judge/app/background.hpp"
#include "judge/challenge/helpers/hosts_code.hpp"
#include "judge/engine/interpret/subject.hpp"
#include "judge/post/posted.hpp"
#include "judge/watch/saves.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

using WatchedRun = Background<Evaluation>;

EntrySource& entry_in(Request& request) {
  auto* fuzzing = std::get_if<FuzzRequest>(&request.work);
  return fuzzing != nullptr ? fuzzing->entry : std::get<JudgeRequest>(request.work).entry;
}

class Watcher {
 public:
  explicit Watcher(Request request) : request_(std::move(request)) {
    const EntrySource& entry = entry_in(request_);
    if (entry.place.empty() || is_answer_link(entry.place) || entry.place == "-" ||
        request_.challenge == "-")
      throw UserError("--watch needs files to watch, not a command, a link or stdin");
    state_.entry = entry.place;
    read_entry_file(state_.entry);
    watch_sources();
    judge_anew();
  }

  const WatchState& state() const { return state_; }

  void wait_and_react() {
    if (const auto saved = saves_.wait(std::chrono::milliseconds(100)); !saved.empty()) {
      if (saved != std::set{state_.entry}) forget_what_passed();
      judge_anew();
    } else if (run_ && run_->is_done()) {
      state_.running ? take_verdict() : take_verdict_on_kept();
      check_next_kept();
    } else if (state_.running) {
      state_.running = run_->latest_step();
    }
    cancelled_.remove_if([](const auto& run) { return run->is_done(); });
  }

 private:
  void watch_entry(const EntrySource& source) {
    if (is_answer_link(source.place)) return;
    for (const std::string& file : {source.place, source.place + ".toml"}) saves_.watch_file(file);
    watch_parts(source.options);
  }

  void watch_parts(const EntryOptions& options) {
    for (const auto& part : {options.header, options.footer}) {
      if (part) saves_.watch_file(*part);
    }
  }

  void watch_tests(const fs::path& place) {
    if (fs::is_directory(place)) saves_.watch_folder(place);
    if (fs::is_regular_file(place)) saves_.watch_file(place);
  }

  void watch_sources() {
    watch_entry(entry_in(request_));
    if (request_.challenge && !contains(built_in_challenge_ids(), *request_.challenge))
      watch_tests(*request_.challenge);
    for (const auto& check :
         {request_.challenge_options.checker, request_.challenge_options.validator,
          request_.challenge_options.output}) {
      if (check && !is_lambda_text(*check)) saves_.watch_file(*check);
    }
    if (const auto* fuzzing = std::get_if<FuzzRequest>(&request_.work)) {
      if (fuzzing->against) watch_entry(*fuzzing->against);
      if (fuzzing->inputs.generator) saves_.watch_file(*fuzzing->inputs.generator);
    } else if (const auto& tests = std::get<JudgeRequest>(request_.work).tests) {
      watch_tests(*tests);
    }
  }

  void forget_what_passed() {
    state_.best.reset();
    checked_.clear();
    if (auto* fuzzing = std::get_if<FuzzRequest>(&request_.work)) fuzzing->plan.suspects.clear();
  }

  // The new run does not wait for the old one to wind up.
  void start(const fs::path& file) {
    if (run_) {
      run_->stop();
      cancelled_.push_back(std::move(run_));
    }
    bytes_ = std::make_shared<std::string>();
    run_ = std::make_unique<WatchedRun>(
        [request = request_, file, bytes = bytes_](Progress& progress,
                                                   const std::stop_token& stop) mutable {
          entry_in(request).bytes = *bytes = read_entry_file(file);
          return evaluate(request, progress, stop);
        },
        [this] { saves_.wake(); });
  }

  void judge_anew() {
    if (std::error_code gone; state_.best && !fs::exists(state_.best->file, gone)) {
      state_.best.reset();
      checked_.clear();
    }
    start(state_.entry);
    state_.running.emplace();
    try {
      state_.unjudged = describe_entry(entry_in(request_).load());
    } catch (const UserError&) {
      state_.unjudged.reset();  // the run says why
    }
  }

  void take_verdict() {
    const auto run = std::move(run_);
    state_ = {.entry = state_.entry,
              .verdicts = state_.verdicts + 1,
              .warnings = run->warnings(),
              .best = state_.best,
              .score_to_beat = state_.best ? std::optional(state_.best->score) : std::nullopt};
    try {
      state_.report = std::get<Report>(run->take().result);
    } catch (const std::runtime_error& error) {
      if (state_.verdicts == 1) throw;
      state_.error = error.what();
      return;
    }
    const Report& report = *state_.report;
    if (report.as_run) watch_parts(report.as_run->options);
    remember_counterexample(report);
    if (report.verdict() == Verdict::accepted) keep(report);
  }

  // Stored cases keep their order, since the first that fails gives the verdict.
  void remember_counterexample(const Report& report) {
    constexpr std::size_t most_remembered = 20;
    auto* fuzzing = std::get_if<FuzzRequest>(&request_.work);
    if (fuzzing == nullptr || !report.counterexample) return;
    const InputPtr& found = report.counterexample->input;
    std::vector<InputPtr>& suspects = fuzzing->plan.suspects;
    std::erase_if(suspects, [&](const InputPtr& one) { return one->text() == found->text(); });
    suspects.insert(suspects.begin(), found);
    if (suspects.size() > most_remembered) suspects.pop_back();
  }

  void keep(const Report& report) {
    try {
      state_.kept = keep_version(state_.entry, *bytes_, report);
    } catch (const UserError& error) {
      state_.warnings.push_back(std::string("this version is not kept: ") + error.what());
      return;
    }
    checked_.insert(state_.kept->file);
    if (report.bytes && (!state_.best || state_.kept->score < state_.best->score))
      state_.best = state_.kept;
  }

  // A version from before counts as the best only once it has passed the tests as they are now.
  void check_next_kept() {
    if (!state_.report) return;
    for (const Version& version : kept_versions(state_.entry)) {
      if (state_.best && version.score >= state_.best->score) return;
      if (checked_.contains(version.file)) continue;
      candidate_ = version.file;
      return start(candidate_);
    }
  }

  void take_verdict_on_kept() {
    const auto run = std::move(run_);
    checked_.insert(candidate_);
    try {
      const Report report = std::get<Report>(run->take().result);
      if (report.verdict() != Verdict::accepted || !report.bytes ||
          (state_.best && report.score() >= state_.best->score))
        return;
      state_.best = {candidate_, report.score()};
      state_.score_to_beat = report.score();
    } catch (const std::runtime_error&) {
      // Then it is no version to go back to.
    }
  }

  Request request_;
  WatchState state_;
  Saves saves_;
  std::set<fs::path> checked_;
  fs::path candidate_;
  std::shared_ptr<std::string> bytes_;  // what `run_` read, once it is done
  std::list<std::unique_ptr<WatchedRun>> cancelled_;
  std::unique_ptr<WatchedRun> run_;
};

}  // namespace

void watch(Request request, const std::function<void(const WatchState&)>& show,
           const std::stop_token& stop) {
  Watcher watcher(std::move(request));
  while (!stop.stop_requested()) {
    show(watcher.state());
    watcher.wait_and_react();
  }
}

}  // namespace golfjudge
