#include "judge/engine/verdict/verdict.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "judge/base/pattern.hpp"
#include "judge/calling/attempt.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

const std::vector<std::string>& verdict_names() {
  static const std::vector<std::string> names{"accepted",      "wrong_answer",    "time_limit",
                                              "memory_limit",  "output_limit",    "runtime_error",
                                              "compile_error", "undecided",       "unavailable",
                                              "differs",       "forbidden_source"};
  return names;
}

Judgement passed_limit(Verdict verdict, const std::string& what, std::string_view flag) {
  return {verdict,
          fmt::format("{}; that limit is the judge's, not the challenge's, and {} raises it", what,
                      flag)};
}

}  // namespace

std::string verdict_name(Verdict verdict) { return verdict_names()[static_cast<int>(verdict)]; }

Verdict verdict_named(std::string_view name) {
  const auto found = std::ranges::find(verdict_names(), name);
  if (found == verdict_names().end()) throw unknown_name("verdict", name, verdict_names());
  return static_cast<Verdict>(found - verdict_names().begin());
}

Judgement undecided_by(Cause cause, std::string why, Settlements settle_with) {
  return {.verdict = Verdict::undecided,
          .message = std::move(why),
          .cause = cause,
          .settle_with = std::move(settle_with)};
}

Judgement judgement_of(const Check& check) {
  if (check.outcome != Outcome::undecided) {
    return {check.outcome == Outcome::right ? Verdict::accepted : Verdict::wrong_answer,
            check.message, check.kind, false, check.points};
  }
  if (check.kind == "form")
    return undecided_by(Cause::comparison, check.message, {{"--compare", "exact"}});
  return undecided_by(check.kind == "range" ? Cause::range : Cause::reference, check.message);
}

namespace {

Judgement judge_crash(const RunFacts& facts, const Check& check, const JudgingRules& rules) {
  const auto says = [&](const std::string& words) {
    return facts.stderr_tail.find(words) != std::string::npos;
  };
  if (const Language* language = rules.language) {
    if (says("golfjudge: beyond its types")) {
      return undecided_by(Cause::range,
                          "this case has a number too large for its types, which the question may "
                          "or may not allow");
    }
    if (const auto said = std::ranges::find_if(language->out_of_stack, says);
        said != language->out_of_stack.end()) {
      return {Verdict::runtime_error, "its recursion went too deep (" + *said + ")", "recursion"};
    }
    if (std::ranges::any_of(language->out_of_memory, says)) {
      return passed_limit(Verdict::memory_limit, "asked for more memory than it could have",
                          "--memory-limit");
    }
    if (!language->missing_library.empty() &&
        pattern_matches(language->missing_library, facts.stderr_tail)) {
      return {Verdict::unavailable,
              "it needs a library or a feature that this " + language->name + " does not have"};
    }
  }
  const std::string ending =
      describe_ending(facts, rules.limits) + (check.message.empty() ? "" : "; ") + check.message;
  const std::string error = error_line(facts);
  return {Verdict::runtime_error, error.empty() ? ending : error + " (" + ending + ")"};
}

Judgement judge_run(const RunFacts& facts, const Check& check, const JudgingRules& rules) {
  if (facts.ended_well()) return judgement_of(check);
  const std::string ending = describe_ending(facts, rules.limits);
  switch (facts.ending) {
    case Ending::time_limit:
      return passed_limit(Verdict::time_limit, ending, "--time-limit");
    case Ending::memory_limit:
      return passed_limit(Verdict::memory_limit, ending, "--memory-limit");
    case Ending::output_limit:
      return passed_limit(Verdict::output_limit, ending, "--output-limit");
    case Ending::scratch_limit:
      return {Verdict::output_limit, ending};
    case Ending::too_many_processes:
    case Ending::server_lost:
      return {Verdict::runtime_error, ending};
    case Ending::not_started:
      if (facts.code == E2BIG) return undecided_by(Cause::calling, "it " + ending);
      return {Verdict::unavailable, "it " + ending};
    case Ending::exited:
    case Ending::signalled:
      break;
  }
  if (check.outcome != Outcome::wrong && rules.policy.forgives_exits) {
    if (!rules.strict_exit) return judgement_of(check);
    return {Verdict::runtime_error, ending + ", which --strict-exit does not allow"};
  }
  return judge_crash(facts, check, rules);
}

}  // namespace

Judgement decide(const RunFacts& facts, const Check& check, const JudgingRules& rules) {
  Judgement judgement = judge_run(facts, check, rules);
  if (rules.policy.is_timed && is_limit(judgement.verdict))
    judgement.message = judgement.message.substr(0, judgement.message.find(';'));
  const std::string fault = judgement.verdict == Verdict::time_limit     ? "time"
                            : judgement.verdict == Verdict::memory_limit ? "memory"
                                                                         : judgement.kind;
  if (contains(rules.excuses, fault)) {
    return {Verdict::undecided,
            "excused: " + judgement.message.substr(0, judgement.message.find(';')), "", true};
  }
  if (fault == "recursion" && !rules.policy.is_timed)
    judgement.message += "; where the rules allow that on large cases, give --excuse recursion";
  return judgement;
}

}  // namespace golfjudge
