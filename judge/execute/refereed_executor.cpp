#include "judge/execute/refereed_executor.hpp"

#include "judge/execute/dialogue.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string marked_lines(const char* mark, std::string_view text) {
  std::string marked;
  for (const std::string_view line : split_lines(text)) marked.append(mark).append(line) += '\n';
  return marked;
}

}  // namespace

RefereedExecutor::Pass RefereedExecutor::run_plainly(Launch launch, const Briefing& briefing,
                                                     Referee::Seat& seat, const Job& job) {
  launch.input = briefing.input;
  const auto [facts, output] = run_and_capture(*workers_.lend(), launch, job.stop);
  return {facts,
          facts.ended_well() ? seat.check(briefing, output, job.stop) : Check{Outcome::wrong},
          marked_lines("< ", briefing.input) + marked_lines("> ", output)};
}

RefereedExecutor::Pass RefereedExecutor::run_in_dialogue(Launch launch, const Briefing& briefing,
                                                         Referee::Seat& seat, const Job& job) {
  constexpr double growth = 4;
  constexpr double lingering_ms = 500;
  const RefereeTerms& terms = referee_.terms();
  const auto is_over = [&](const RunFacts& facts) {
    return facts.ending != Ending::exited || facts.code != accepting_status(terms.protocol);
  };
  while (true) {
    Launch refereeing = seat.launch_for(briefing, "");
    refereeing.limits.idle_seconds = launch.limits.seconds + launch.limits.idle_seconds;
    const Dialogue dialogue =
        converse({*workers_.lend(), launch}, {seat.worker(), refereeing}, is_over, job.stop);
    const RunFacts& own = dialogue.entry;
    if (dialogue.referee_ended_first && is_over(dialogue.referee))
      return {{.usage = own.usage, .stderr_tail = own.stderr_tail},
              seat.ruling(dialogue.referee),
              dialogue.transcript};
    if (own.ended_well()) return {own, seat.ruling(dialogue.referee), dialogue.transcript};
    if (dialogue.entry_was_waiting && dialogue.referee.ending != Ending::exited)
      seat.ruling(dialogue.referee);
    // The time that the referee took is not the entry's, so that run is made again with more.
    const Usage& theirs = dialogue.referee.usage;
    const bool was_busy = theirs.cpu_ms + theirs.queued_ms > launch.limits.idle_seconds * 1e3 / 2 ||
                          theirs.wall_ms > own.usage.wall_ms + lingering_ms;
    const bool may_have_slept =
        dialogue.referee_spoke_too_late && launch.limits.idle_seconds == job.limits.idle_seconds;
    const bool was_kept_waiting =
        dialogue.entry_was_waiting && (dialogue.referee_was_behind || was_busy || may_have_slept);
    if (!was_kept_waiting) return {own, {Outcome::wrong}, dialogue.transcript};
    // Nor is a busy machine the referee's fault.
    if (launch.limits.idle_seconds - theirs.queued_ms / 1e3 > terms.limits.seconds)
      referee_.blame("kept the entry waiting for too long");
    launch.limits.idle_seconds = growth * std::max(launch.limits.idle_seconds, 1.0);
    seat.take_file("nextpass.in");
  }
}

std::optional<Finding> RefereedExecutor::run(const Job& job, Listener& listener) {
  const RefereeTerms& terms = referee_.terms();
  const auto seat = referee_.seat(job.stop);
  Launch launch = program_.held_to(program_.launch(false, false), job.limits);
  append(launch.argv, job.invocation.arguments);
  Briefing briefing = job.briefing;
  listener.reset();
  listener.started();
  Usage most;
  for (int number = 1;; ++number) {
    Pass pass = terms.is_interactive ? run_in_dialogue(launch, briefing, *seat, job)
                                     : run_plainly(launch, briefing, *seat, job);
    listener.hear((number > 1 ? "---\n" : "") + pass.record);
    if (pass.facts.usage.cpu_ms >= most.cpu_ms) most = pass.facts.usage;
    const bool is_right = pass.facts.ended_well() && pass.ruling.outcome == Outcome::right;
    auto next = terms.passes > 1 ? seat->take_file("nextpass.in") : std::nullopt;
    if (next && pass.facts.ended_well() && !is_right)
      referee_.blame("rejects an output, yet asks for another pass");
    if (next && is_right) {
      if (number == terms.passes)
        referee_.blame("asks for more than " + std::to_string(number) + " passes");
      briefing.input = std::move(*next);
      continue;
    }
    if (is_right && terms.checker)
      pass.ruling = terms.checker->seat(job.stop)->check(
          briefing, seat->take_file(checked_output_file).value_or(""), job.stop);
    listener.accept_ruling(pass.ruling);
    pass.facts.usage = most;
    pass.facts.stderr_tail = program_.tidy(std::move(pass.facts.stderr_tail));
    return listener.end(pass.facts);
  }
}

}  // namespace golfjudge
