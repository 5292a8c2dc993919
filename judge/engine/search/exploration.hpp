#pragma once

#include <deque>

#include <cmath>
#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/engine/search/tracer.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// An input to try.
struct Proposal {
  std::string family;
  CaseTree tree;
  Oddity oddity;
  bool is_full_size = false;
  // It is far larger than any test, and nothing says that it may be: running out of time on it
  // shows nothing.
  bool is_outsized = false;
};

// An entry whose constants and coverage guide the search.
struct Guide {
  Entry entry;
  Calling calling;
};

// Those that give the challenge's answers.
std::vector<Guide> guides_of(const Challenge& challenge);

// A corpus wants the branches of every input, and draws its own at full size.
enum class Exploring { for_a_failure, for_a_corpus };

// The guided search. It goes in rounds, each drawn from the pool as the earlier ones left it, and
// so does not depend on the number of jobs. A shard has a pool of its own.
class Exploration {
 public:
  // The session must outlive it.
  Exploration(const Session& session, std::uint64_t seed, Shard shard, std::vector<Guide> guides,
              Exploring purpose = Exploring::for_a_failure);

  // Inputs that no round has had, within that stage. Empty if there are no more, or if it is told
  // that time is up.
  std::vector<Proposal> next_round(Stage widest, const std::function<bool()>& is_out_of_time);
  bool has_covered_all() const { return has_covered_all_; }

  // These two are for the round's inputs, on any thread.
  void expect(const std::vector<InputPtr>& inputs);
  Signals observe(const Input& input);
  // These two are for one thread at a time, in the round's order.
  void learn(const Proposal& tried, const Signals& signals);
  void learn_slowness(const Proposal& tried);

 private:
  struct Bulk {
    double number = 0;  // the largest in it
    std::size_t bytes = 0;
  };
  struct Drawn {
    std::optional<Proposal> proposal;
    std::uint64_t hash = 0;
    Bulk bulk;
  };

  static Bulk bulk_of(const Input& input);
  Drawn draw(std::int64_t number, Stage widest) const;
  std::optional<Proposal> propose(std::int64_t number, Stage widest) const;
  void fill(std::vector<Proposal>& round, Stage widest,
            const std::function<bool()>& is_out_of_time);
  void add_full_size(std::vector<Proposal>& round);
  void plan_tracing();

  const Session& session_;
  const Generator& generator_;
  const std::uint64_t seed_;
  const Shard shard_;
  const CaseStream stream_;
  // Where the stream's first cases are all that there are, and nothing else need be tried.
  const std::optional<std::int64_t> count_of_all_;
  InputPool pool_;
  std::deque<Tracer> tracers_;
  std::unordered_set<std::uint64_t> seen_;
  std::int64_t drawn_ = 0;
  std::int64_t proposed_ = 0;
  std::int64_t next_full_size_ = 100;
  Bulk of_tests_;
  Bulk too_slow_{HUGE_VAL, SIZE_MAX};
  bool has_covered_all_ = false;
  const Exploring purpose_;
  bool is_traced_ = purpose_ == Exploring::for_a_corpus;  // this round
  bool has_learnt_ = false;                               // in this round
  int untraced_rounds_ = 0;                               // to come
  int pause_ = 0;                                         // how many those were
};

}  // namespace golfjudge
