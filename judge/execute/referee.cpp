#include "judge/execute/referee.hpp"

#include <cmath>

#include "judge/base/pattern.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t longest_ruling = 4096;

Sandbox with_writable(Sandbox sandbox, const fs::path& folder) {
  sandbox.writable.push_back(folder);
  return sandbox;
}

}  // namespace

Referee::Seat::Seat(const Referee& referee)
    : referee_(referee), worker_(with_writable(referee.program_->sandbox(), folder_.path())) {}

void Referee::Seat::clear() const {
  for (const auto& item : fs::directory_iterator(folder_.path())) fs::remove_all(item);
}

Launch Referee::Seat::launch_for(const Briefing& briefing, const std::string& output) const {
  Handover given = handover(referee_.terms_.protocol, folder_.path(), briefing, output);
  for (const auto& [name, content] : given.files) {
    fs::remove_all(folder_.path() / name);  // an earlier pass may have left a link there
    write_file(folder_.path() / name, content);
  }
  const Program& program = *referee_.program_;
  Launch launch = program.held_to(program.launch(false, false), referee_.terms_.limits);
  launch.input = std::move(given.invocation.input);
  append(launch.argv, given.invocation.arguments);
  return launch;
}

// Never through a link, which we would follow outside its sandbox.
std::optional<std::string> Referee::Seat::content_of(const char* name) const {
  const fs::path path = folder_.path() / name;
  return fs::is_regular_file(fs::symlink_status(path)) ? std::optional(read_file(path))
                                                       : std::nullopt;
}

std::optional<std::string> Referee::Seat::take_file(const char* name) const {
  auto content = content_of(name);
  fs::remove_all(folder_.path() / name);
  return content;
}

std::optional<Points> Referee::Seat::points() const {
  std::optional<Points> points;
  for (const bool is_share : {false, true}) {
    const auto written = content_of(is_share ? "score_multiplier.txt" : "score.txt");
    if (!written) continue;
    if (points) referee_.blame("wrote both score.txt and score_multiplier.txt");
    char* end = nullptr;
    points = {std::strtod(written->c_str(), &end), is_share};
    if (trim(*written).empty() || !trim(end).empty() || !std::isfinite(points->value))
      referee_.blame("gave the score " + quote(*written) + ", which is no number");
  }
  return points;
}

Check Referee::Seat::ruling(const RunFacts& facts) const {
  using enum RefereeTerms::Scores;
  const RefereeTerms& terms = referee_.terms_;
  const std::string& crash = referee_.entry_.language->crash;
  const bool rejects = is_rejecting_status(
      terms.protocol, facts.code, !crash.empty() && pattern_matches(crash, facts.stderr_tail));
  std::string said(trim(content_of(judge_message_file).value_or("")));
  const bool accepts = facts.code == accepting_status(terms.protocol);
  if (facts.ending != Ending::exited || (!accepts && !rejects))
    referee_.blame(describe_ending(facts, terms.limits), said + facts.stderr_tail);
  if (said.empty() && rejects) said = trim(facts.stderr_tail);
  said = std::string(start_of(said, longest_ruling));
  const std::optional<Points> given = terms.scores == unchecked ? std::nullopt : points();
  // With several passes, the score may be from an earlier one.
  if (given && rejects && terms.passes == 1)
    referee_.blame("rejects an output, yet gives it a score");
  if (rejects)
    return {Outcome::wrong, said.empty() ? referee_.title_ + " rejects it" : said, "rejected"};
  if (given && terms.scores == forbidden)
    referee_.blame("wrote a score, as in score.txt, but problem.yaml asks for none");
  if (!given && terms.scores == required)
    referee_.blame("wrote no score.txt, which 'validation: custom score' asks for");
  return {.message = said, .points = given};
}

Check Referee::Seat::check(const Briefing& briefing, const std::string& output,
                           const std::stop_token& stop) {
  return ruling(worker_.run(launch_for(briefing, output), {.stop = stop}));
}

bool Referee::Seat::accepts_warm(const Briefing& briefing, const std::string& output,
                                 const std::stop_token& stop) {
  const Program& program = *referee_.program_;
  if (is_warm_lost_ || !program.has_warm_mode(false) ||
      !program.entry().language->warm_takes_arguments)
    return false;
  const Launch cold = launch_for(briefing, output);
  Launch launch = program.held_to(program.launch(false, true), cold.limits);
  launch.input = cold.input;
  for (const std::string& argument :
       handover(referee_.terms_.protocol, folder_.path(), briefing, "").invocation.arguments)
    launch.request += argument + '\0';
  if (launch.request.size() > longest_warm_request) return false;
  if (!warm_worker_) warm_worker_.emplace(with_writable(program.sandbox(), folder_.path()));
  const RunFacts facts = warm_worker_->run(launch, {.stop = stop});
  is_warm_lost_ = facts.ending == Ending::server_lost;
  return facts.ending == Ending::exited && facts.code == accepting_status(referee_.terms_.protocol);
}

Referee::SeatLoan Referee::seat(const std::stop_token& stop) {
  std::unique_lock lock(guard_);
  if (!program_) program_.emplace(entry_, isolation_(), secrets_, stop);
  const auto& failure = program_->failure();
  if (failure && !failure->is_entrys_fault)
    throw MissingLanguage(title_ + " can't run: " + failure->message);
  if (failure) blame("can't run: " + failure->message, failure->compiler_output);
  lock.unlock();
  SeatLoan loan = seats_.lend();
  loan->clear();
  return loan;
}

void Referee::blame(const std::string& fault, const std::string& said) const {
  constexpr std::size_t shown = 600;
  throw JudgeError(title_ + " " + fault + (trim(said).empty() ? "" : ": ") +
                   std::string(end_of_text(trim(said), shown)));
}

}  // namespace golfjudge
