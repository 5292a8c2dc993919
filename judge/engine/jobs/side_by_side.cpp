#include "judge/engine/jobs/side_by_side.hpp"

#include "judge/base/in_parallel.hpp"

namespace golfjudge {

void side_by_side(const Session& session, const std::string& phase, std::size_t count,
                  const std::function<void(std::size_t at, const Session& own)>& work) {
  if (count == 0) return;
  Session own = session;
  own.jobs = static_cast<int>(std::max<std::size_t>(1, session.jobs / count));
  own.show_progress = Session().show_progress;
  const auto show = [&](std::size_t done) {
    session.show_progress({phase, static_cast<std::int64_t>(done),
                           static_cast<double>(done) / static_cast<double>(count)});
  };
  show(0);
  in_parallel_for(
      count, session.jobs, [&](std::size_t at) { work(at, own); },
      [&](std::size_t at) { show(at + 1); });
}

}  // namespace golfjudge
