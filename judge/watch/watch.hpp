#pragma once

#include "judge/app/evaluate.hpp"
#include "judge/app/versions.hpp"

namespace golfjudge {

struct WatchState {
  fs::path entry;
  std::int64_t verdicts = 0;     // so far, with the errors
  std::optional<Report> report;  // the latest, unless there was an error instead
  std::string error;
  Words warnings;
  std::optional<Version> kept;          // what that report is of, if it passed
  std::optional<Version> best;          // the shortest that passes the tests as they are now
  std::optional<double> score_to_beat;  // the best before the latest save
  // While a save is being judged, and all the above are of the one before it.
  std::optional<ProgressStep> running;
  std::optional<Report> unjudged;
};

// Judges or fuzzes the request's entry, and again whenever it or its tests are saved, until the
// stop. `show` hears the state at each change, and some ten times a second. Throws UserError if the
// first run does.
void watch(Request request, const std::function<void(const WatchState&)>& show,
           const std::stop_token& stop);

}  // namespace golfjudge
