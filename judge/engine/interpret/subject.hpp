#pragma once

#include "judge/calling/choice.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// At most that many cases with known answers, which must be the same in every shard.
using KnownCases = std::function<Cases(std::int64_t count)>;

// An entry, built, under one interpretation.
struct Subject {
  Session session;
  Entry entry;
  Report report;  // all that is known before any case is judged
  std::shared_ptr<const Program> program;
  std::shared_ptr<Executor> executor;  // null if it can't be run
  Choice choice;
  bool is_guess = false;                 // it is a variant that nobody asked for
  std::shared_ptr<Sanitizer> sanitizer;  // null unless the session and its language have one

  const Calling& calling() const { return choice.fit.calling; }
  // It needs this to stay where it is.
  Runner runner() const { return {session, entry, *executor, sanitizer.get(), program.get()}; }
  // False if neither its compiler, nor its interpreter, nor its wrapper can read it.
  bool compiles() const;
};

// The parts of a report that need no run.
Report describe_entry(const Entry& entry);

// An interruption, or the failure of a host's program, ends the work and goes into the report.
void recording_trouble(Report& report, const std::function<void()>& work);

// With no calling chosen yet. Throws UserError and Stopped.
Subject unbuilt_subject(const Session& session, const Entry& entry);
Subject built_subject(const Session& session, const Entry& entry);

}  // namespace golfjudge
