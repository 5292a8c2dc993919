#include "judge/serve/jobs/job_runner.hpp"

#include <malloc.h>

#include <nlohmann/json.hpp>

#include "judge/app/background.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

Json outcome_of(Background<Json>& job) {
  try {
    Json outcome = job.take();
    outcome["warnings"] = Json::array();
    for (const std::string& warning : job.warnings()) {
      if (!contains(outcome["warnings"], plain_words(warning)))
        outcome["warnings"].push_back(plain_words(warning));
    }
    return outcome;
  } catch (const Stopped&) {
    return {{"error", "stopped"}, {"choices", Json::array()}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}, {"choices", Json::array()}};
  }
}

}  // namespace

std::shared_ptr<void> JobRunner::admit(const std::string& id) {
  std::unique_lock lock(guard_);
  if (!has_room_.wait_for(lock, std::chrono::seconds(1),
                          [&] { return running_.size() < most_jobs; }))
    return nullptr;
  return {this, [this, place = running_.emplace(id, false)](void* /*runner*/) {
            const std::lock_guard leaving(guard_);
            running_.erase(place);
            has_room_.notify_one();
            if (!running_.empty()) return;
            head_starts_.refill();
            // Each job has new threads, whose heaps would otherwise keep what they once needed.
            malloc_trim(0);
          }};
}

void JobRunner::run(const Form& form, const std::function<bool(const std::string&)>& send) {
  Background<Json> job([&](Progress& progress, const std::stop_token& stop) {
    return do_job(form, place_, progress, stop);
  });
  while (!job.is_done(std::chrono::milliseconds(40))) {
    if (is_stopped(form.text("id"))) job.stop();
    const ProgressStep step = job.latest_step();
    if (shutdown_.stop_requested() ||
        !send(json_document({{"progress",
                              {{"phase", step.phase},
                               {"done", step.done},
                               {"fraction", step.fraction ? Json(*step.fraction) : Json()}}}})))
      return;
  }
  send(json_document(outcome_of(job)));
}

void JobRunner::stop(const std::string& id) {
  const std::lock_guard lock(guard_);
  for (auto& [running, is_to_stop] : running_) is_to_stop |= running == id;
}

bool JobRunner::is_stopped(const std::string& id) {
  const std::lock_guard lock(guard_);
  return running_.find(id)->second;
}

}  // namespace golfjudge
