#include "judge/entry/program_worker.hpp"

#include "judge/entry/head_start_stock.hpp"

namespace golfjudge {

RunFacts ProgramWorker::run(const Launch& launch, const RunWatcher& watcher) {
  if (HeadStartStock* stock = HeadStartStock::current(); stock != nullptr && may_take_) {
    discard_head_start();
    head_start_ = stock->take(program_, launch);
    may_take_ = !launch.warm;  // a server stays
  }
  return head_start_ ? head_start_->run(launch, watcher) : worker_.run(launch, watcher);
}

void ProgramWorker::discard_head_start() {
  if (head_start_) HeadStartStock::current()->discard(std::move(head_start_));
}

}  // namespace golfjudge
