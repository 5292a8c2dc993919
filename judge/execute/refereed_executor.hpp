#pragma once

#include "judge/execute/referee.hpp"

namespace golfjudge {

// Runs an entry in a dialogue with a referee, or in the passes that a referee asks for, or both.
// The listener hears a record of that, and gets the ruling. Every run is cold.
class RefereedExecutor final : public Executor {
 public:
  RefereedExecutor(const Program& program, Referee& referee)
      : program_(program), referee_(referee) {}

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  bool takes_functions() const override { return false; }

 private:
  struct Pass {
    RunFacts facts;
    Check ruling;
    std::string record;
  };

  Pass run_plainly(Launch launch, const Briefing& briefing, Referee::Seat& seat, const Job& job);
  Pass run_in_dialogue(Launch launch, const Briefing& briefing, Referee::Seat& seat,
                       const Job& job);

  const Program& program_;
  Referee& referee_;
  Pool<Worker> workers_{[this] { return std::make_unique<Worker>(program_.sandbox()); }};
};

}  // namespace golfjudge
