#pragma once

#include <mutex>

#include "judge/base/pool.hpp"
#include "judge/execute/protocol.hpp"

namespace golfjudge {

class Referee;

struct RefereeTerms {
  enum class Scores { unchecked, allowed, required, forbidden };

  CheckerProtocol protocol = CheckerProtocol::icpc;
  bool is_interactive = false;
  int passes = 1;
  Limits limits;
  std::shared_ptr<Referee> checker;   // of what a testlib interactor wrote; may be null
  Scores scores = Scores::unchecked;  // for an output that it accepts
};

// A contest's output validator or interactor: isolated, and built when first needed. Safe to share
// between threads. Each fault of its own is thrown as JudgeError.
class Referee {
 public:
  // A worker, and a folder that lasts through the passes of one case.
  class Seat {
   public:
    explicit Seat(const Referee& referee);
    // The output is its stdin, unless the caller gives it streams.
    Launch launch_for(const Briefing& briefing, const std::string& output) const;
    Worker& worker() { return worker_; }
    Check ruling(const RunFacts& facts) const;
    Check check(const Briefing& briefing, const std::string& output, const std::stop_token& stop);
    // Whether a warm run accepts it, which is quick. False also if there can be none.
    bool accepts_warm(const Briefing& briefing, const std::string& output,
                      const std::stop_token& stop);
    // Removes the file too.
    std::optional<std::string> take_file(const char* name) const;
    void clear() const;

   private:
    std::optional<std::string> content_of(const char* name) const;
    std::optional<Points> points() const;

    const Referee& referee_;
    TemporaryFolder folder_;
    Worker worker_;
    std::optional<Worker> warm_worker_;
    bool is_warm_lost_ = false;
  };
  using SeatLoan = Pool<Seat>::Loan;

  Referee(std::string title, Entry entry, RefereeTerms terms, std::function<Isolation()> isolation,
          Words secrets)
      : title_(std::move(title)),
        entry_(std::move(entry)),
        terms_(std::move(terms)),
        isolation_(std::move(isolation)),
        secrets_(std::move(secrets)) {}

  const RefereeTerms& terms() const { return terms_; }
  // Whether it takes part in a run, and so can't judge an output alone.
  bool takes_part() const { return terms_.is_interactive || terms_.passes > 1; }
  SeatLoan seat(const std::stop_token& stop);
  [[noreturn]] void blame(const std::string& fault, const std::string& said = "") const;

 private:
  const std::string title_;
  const Entry entry_;
  const RefereeTerms terms_;
  const std::function<Isolation()> isolation_;
  const Words secrets_;
  std::mutex guard_;
  std::optional<Program> program_;
  Pool<Seat> seats_{[this] { return std::make_unique<Seat>(*this); }};
};

}  // namespace golfjudge
