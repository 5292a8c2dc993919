#include "judge/audit/known_entries.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/engine/interpret/interpret.hpp"
#include "judge/engine/jobs/side_by_side.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Failures = std::map<std::size_t, CaseResult>;

Subject subject_on_tests(const Session& session, const Entry& entry, const Cases& old_cases) {
  Subject subject = interpret({&session, 1}, entry, [&](std::int64_t count) {
    Cases cases = old_cases.empty() ? session.challenge.cases : old_cases;
    cases.resize(std::min<std::size_t>(cases.size(), count));
    return cases;
  });
  if (subject.report.interrupted) throw Stopped();
  return subject;
}

std::string why_left_out(const Subject& subject) {
  return subject.entry.name + " was left out: " + subject.report.conclusion().message;
}

Failures first_failure_on_tests(const Subject& subject, const Corpus& corpus) {
  return failures_of(subject, corpus.old, places_below(corpus.old.size()), 1);
}

bool has_a_limit(const Failures& failures) {
  return std::ranges::any_of(
      failures, [](const auto& failure) { return is_limit(failure.second.verdict()); });
}

Failures failures_in_waves(const Subject& subject, const Corpus& corpus, double seconds,
                           std::size_t most) {
  Failures failures;
  in_waves(corpus.found, seconds, [&](const Places& wave) {
    failures.merge(failures_of(subject, corpus.found, wave, most - failures.size()));
    return failures.size() < most && !has_a_limit(failures);
  });
  return failures;
}

bool gives_the_answers(const std::deque<Subject>& right, std::size_t at) {
  return at == 0 && right[0].session.challenge.borrowing;
}

void note_undefined_answer(const std::string& name, const Specimen& on, const CaseResult& result,
                           Audit& found) {
  const std::string start = "no case was added where the answer of " + name + " is undefined";
  if (std::ranges::any_of(found.notes, [&](const auto& note) { return note.starts_with(start); }))
    return;
  found.notes.push_back(start + ", as on " + quote(trim_end(on.input->text())) + ": " +
                        result.judgement.message);
}

// `failures` has those of each right entry in turn. Gives whether there were none.
bool drop_failed(const std::deque<Subject>& right, const std::vector<Failures>& failures,
                 Corpus& corpus, Audit& found) {
  std::set<std::size_t> disputed;
  for (std::size_t at = 0; at < failures.size(); ++at) {
    const std::string& name = right[at].entry.name;
    for (const auto& [place, result] : failures[at]) {
      if (gives_the_answers(right, at) && result.verdict() == Verdict::wrong_answer)
        throw JudgeError(name + " gives another answer each time, so its tests need a --checker");
      disputed.insert(place);
      if (result.judgement.kind == sanitizer_report) {
        note_undefined_answer(name, corpus.found[place], result, found);
      } else if (std::ranges::count(found.disagreements, name, &Disagreement::entry) == 0)
        found.disagreements.push_back({name, corpus.found[place], result.judgement.message});
    }
  }
  for (const std::size_t place : disputed | std::views::reverse)
    corpus.found.erase(corpus.found.begin() + place);
  return disputed.empty();
}

Places last_of_usual_size(const Corpus& corpus, std::size_t count) {
  Places places = places_below(corpus.found.size());
  std::erase_if(places, [&](std::size_t at) { return corpus.found[at].origin.has_value(); });
  places.erase(places.begin(), places.end() - std::min(places.size(), count));
  return places;
}

struct WrongEntryTrial {
  std::optional<std::string> left_out;
  bool is_wanted = false;  // it runs, so some case should catch it
  Failures on_tests;
  Failures on_corpus;
};

WrongEntryTrial try_wrong_entry(const Subject& subject, const Corpus& corpus) {
  constexpr double seconds = 20;
  constexpr std::size_t most_failures = 30;
  const auto& obstacle = subject.report.obstacle;
  if (obstacle && obstacle->is_entrys_fault) return {};
  if (!subject.executor) return {why_left_out(subject)};
  WrongEntryTrial trial{.is_wanted = true, .on_tests = first_failure_on_tests(subject, corpus)};
  if (trial.on_tests.empty())
    trial.on_corpus = failures_in_waves(subject, corpus, seconds, most_failures);
  return trial;
}

void add_need_for(const std::string& name, const WrongEntryTrial& trial, Corpus& corpus,
                  Needs& needs) {
  Need need{{"wrong_entry", name + " passes, and is known to be wrong."}, "it catches " + name, 20};
  if (!trial.on_corpus.empty()) {
    const auto& [simplest, result] = *trial.on_corpus.begin();
    need.gap.exposed_by = corpus.found[simplest];
    need.gap.wrong_output = failure_in_words(result);
  } else if (trial.on_tests.empty()) {
    need.gap.what += " No input was found that shows it.";
  }
  const std::size_t place = needs.add(std::move(need));
  for (const auto& [at, result] : trial.on_tests) corpus.old[at].meets.push_back(place);
  for (const auto& [at, result] : trial.on_corpus) corpus.found[at].meets.push_back(place);
}

}  // namespace

std::deque<Subject> right_subjects(const Session& session, const std::vector<Entry>& entries,
                                   Audit& found) {
  std::vector<Subject> built(entries.size());
  side_by_side(session, "building", entries.size(), [&](std::size_t at, const Session& own) {
    Session session_of_one = own;
    // A package's answers have the other submissions to vouch for them.
    if (at == 0 && own.challenge.borrowing && !own.challenge.package)
      session_of_one.sanitizing = Sanitizing::all;
    built[at] = subject_on_tests(session_of_one, entries[at], found.old_cases);
  });
  std::deque<Subject> right;
  Words left_out;
  for (Subject& subject : built) {
    if (!subject.executor) {
      left_out.push_back(why_left_out(subject));
      continue;
    }
    subject.session.jobs = session.jobs;
    found.entries.push_back(subject.entry.name);
    right.push_back(std::move(subject));
  }
  if (right.empty())
    throw JudgeError("none of the right entries can be run: " + join(left_out, "\n"));
  append(found.notes, left_out);
  return right;
}

void require_passes(std::deque<Subject>& right, const Corpus& corpus) {
  // Golfed code may live on undefined behaviour, and then a report says nothing of an answer.
  if (right[0].sanitizer) {
    const Specimens& plainest = corpus.old.empty() ? corpus.found : corpus.old;
    const std::size_t count =
        corpus.old.empty() ? std::min<std::size_t>(1, plainest.size()) : plainest.size();
    if (!failures_of(right[0], plainest, places_below(count), 1).empty())
      right[0].sanitizer.reset();
  }
  for (const Subject& subject : right | std::views::take(most_mutated)) {
    for (const auto& [at, result] : first_failure_on_tests(subject, corpus)) {
      throw JudgeError(fmt::format("{} is no right entry, as it gets {} on {}: {}",
                                   subject.entry.name, verdict_name(result.verdict()), result.name,
                                   result.judgement.message));
    }
  }
}

void drop_disputed(const std::deque<Subject>& right, Corpus& corpus, Audit& found) {
  constexpr double seconds_for_each = 1.5;
  constexpr double seconds_under_sanitizers = 8;
  constexpr std::size_t most_failures = 8;
  std::vector<Failures> failures;
  for (std::size_t at = 0; at < std::min(right.size(), most_mutated); ++at) {
    if (right[at].sanitizer) {
      failures.push_back(failures_in_waves(right[at], corpus, seconds_under_sanitizers, SIZE_MAX));
    } else if (gives_the_answers(right, at)) {
      // A few inputs show whether the answers vary.
      failures.push_back(failures_of(right[at], corpus.found,
                                     last_of_usual_size(corpus, most_failures), most_failures));
    } else {
      failures.push_back(failures_in_waves(right[at], corpus, seconds_for_each, most_failures));
    }
  }
  drop_failed(right, failures, corpus, found);
}

bool keep_if_agreed(const std::deque<Subject>& right, Places chosen, Corpus& corpus, Audit& found) {
  std::ranges::sort(chosen);
  std::erase_if(chosen, [&](std::size_t at) { return corpus.found[at].is_agreed; });
  std::vector<Failures> failures;
  failures.reserve(right.size());
  for (const Subject& subject : right) {
    failures.push_back(failures_of(subject, corpus.found, chosen, chosen.size()));
    // Nothing was tried past a limit.
    if (has_a_limit(failures.back())) return drop_failed(right, failures, corpus, found);
  }
  for (const std::size_t at : chosen) corpus.found[at].is_agreed = true;
  return drop_failed(right, failures, corpus, found);
}

void add_wrong_entries(const Session& session, const std::vector<Entry>& entries, Corpus& corpus,
                       Needs& needs, Audit& found) {
  std::vector<WrongEntryTrial> trials(entries.size());
  side_by_side(
      session, "trying the wrong entries", entries.size(), [&](std::size_t at, const Session& own) {
        trials[at] = try_wrong_entry(subject_on_tests(own, entries[at], found.old_cases), corpus);
      });
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (trials[at].left_out) found.notes.push_back(*trials[at].left_out);
    if (trials[at].is_wanted) add_need_for(entries[at].name, trials[at], corpus, needs);
  }
}

}  // namespace golfjudge
