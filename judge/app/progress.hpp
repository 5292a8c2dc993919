#pragma once

#include "judge/engine/run/session.hpp"

namespace golfjudge {

// How a front end follows a request. It is called by one thread at a time.
class Progress {
 public:
  virtual ~Progress() = default;
  virtual void warn(const std::string& /*warning*/) {}
  // All files have been read, and from now on a stop gives the best report so far.
  virtual void start() {}
  virtual void show(const ProgressStep& /*step*/) {}
};

}  // namespace golfjudge
