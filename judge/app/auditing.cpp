#include "judge/app/auditing.hpp"

#include <algorithm>
#include "judge/base/settings.hpp"
#include "judge/challenge/contest/package_answers.hpp"
#include "judge/engine/jobs/assess.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/jobs/side_by_side.hpp"
#include "judge/package/programs.hpp"
#include "judge/package/submissions.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Entry with_given_limits(Entry entry, const EntryOptions& given) {
  EntryOptions& own = entry.options;
  if (given.time_limit) own.time_limit = given.time_limit;
  if (given.memory_limit_mib) own.memory_limit_mib = given.memory_limit_mib;
  if (given.output_limit_mib) own.output_limit_mib = given.output_limit_mib;
  append(own.allow_read, given.allow_read);
  return entry;
}

// Finds the entries of one audit.
class EntryFinder {
 public:
  EntryFinder(const AuditRequest& work, const Challenge& challenge,
              const std::optional<std::string>& place, const Hosting& hosting, Words& notes)
      : work_(work),
        challenge_(challenge),
        hosting_(hosting),
        notes_(notes),
        home_(challenge.folder) {
    if (!home_.empty() || !place || (challenge.tests && challenge.tests->is_pasted)) return;
    const fs::path given = *place;
    if (given.filename() == "challenge.toml") home_ = fs::absolute(given).parent_path();
    if (fs::is_directory(given)) home_ = given;
  }

  std::vector<Entry> right() const {
    std::vector<Entry> entries;
    entries.reserve(work_.right.size());
    for (const EntrySource& source : work_.right) entries.push_back(source.load());
    if (!entries.empty()) return as_they_run(std::move(entries));
    if (challenge_.package) return as_they_run(accepted_submissions(*challenge_.package));
    if (home_.empty()) return entries;
    if (fs::exists(home_ / "challenge.toml")) {
      const std::string name = Settings::read(home_ / "challenge.toml").text("reference");
      if (!name.empty()) {
        entries.push_back(helper_entry(home_ / name, home_, hosting_));
        entries.back().name = name;
      }
    }
    add_own("accepted", entries);
    return as_they_run(std::move(entries));
  }

  std::vector<Entry> wrong() const {
    std::vector<Entry> entries;
    for (const fs::path& path : work_.wrong) add_given(path, entries);
    if (!work_.wrong.empty()) return as_they_run(std::move(entries));
    if (challenge_.package) return as_they_run(wrong_submissions());
    for (const fs::path& folder :
         home_.empty() ? std::vector<fs::path>() : paths_in(home_ / "entries")) {
      if (!contains(Words{"accepted", "compile_error", "undecided"}, folder.filename().native()))
        add_own(folder.filename(), entries);
    }
    return as_they_run(std::move(entries));
  }

 private:
  std::vector<Entry> as_they_run(std::vector<Entry> entries) const {
    for (Entry& entry : entries) {
      entry = with_given_limits(std::move(entry), work_.options);
      if (challenge_.package) entry = as_submission(*challenge_.package, std::move(entry));
    }
    return entries;
  }

  std::vector<Entry> wrong_submissions() const {
    const auto demands_a_failure = [](const Expectation& one) {
      return !contains(one.required, "AC");
    };
    Words left_out;
    std::vector<Entry> entries;
    for (Submission& one : submissions_of(*challenge_.package, left_out)) {
      if (one.is_partial || (!one.overall.empty() && one.overall != "AC") ||
          std::ranges::any_of(one.expectations, demands_a_failure))
        entries.push_back(std::move(one.entry));
    }
    return entries;
  }

  void add_own(const std::string& verdict, std::vector<Entry>& entries) const {
    const fs::path folder = home_ / "entries" / verdict;
    if (fs::is_directory(folder) && !files_in(folder).empty()) add_all_in(folder, verdict, entries);
  }

  void add_given(const fs::path& path, std::vector<Entry>& entries) const try {
    const bool is_thread = path == "-" || contains(Words{".html", ".htm", ".json"},
                                                   lowercase(path.extension().native()));
    if (is_answer_link(path.native()) || !(is_thread || fs::is_directory(path))) {
      entries.push_back(load_entry(path, work_.options));
    } else {
      add_all_in(path, is_thread ? "" : path, entries);
    }
  } catch (const UserError& error) {
    throw UserError(std::string("--wrong: ") + error.what());
  }

  void add_all_in(const fs::path& place, const fs::path& prefix,
                  std::vector<Entry>& entries) const {
    for (const Contestant& one : find_contestants(place, hosting_.trusts_options).entries) {
      const std::string name = prefix / one.name;
      try {
        entries.push_back(
            one.load({.trusts_options_file = hosting_.trusts_options, .may_have_rivals = false}));
        entries.back().name = name;
      } catch (const UserError& error) {
        notes_.push_back(name + " was left out: " + error.what());
      }
    }
  }

  const AuditRequest& work_;
  const Challenge& challenge_;
  const Hosting& hosting_;
  Words& notes_;
  fs::path home_;  // the challenge's folder, if it has one
};

}  // namespace

AuditPlan plan_of_audit(const AuditRequest& work, const Challenge& challenge,
                        const std::optional<std::string>& place, const Hosting& hosting,
                        Words& notes) {
  const EntryFinder finder(work, challenge, place, hosting, notes);
  AuditPlan plan{finder.right(), finder.wrong(), work.most_added, work.minimizes, work.seed};
  if (plan.right.empty()) {
    throw UserError("an audit needs an entry that is right, and " +
                    place.value_or("the challenge") +
                    " has no reference or accepted one of its own; give it after the CHALLENGE");
  }
  // A folder of wrong entries may hold a right one too.
  std::erase_if(plan.wrong, [&](const Entry& wrong) {
    return std::ranges::any_of(plan.right, [&](const Entry& right) {
      std::error_code no_file;
      return fs::equivalent(wrong.file, right.file, no_file);
    });
  });
  return plan;
}

std::vector<Entry> those_that_run(const Session& session, std::vector<Entry> entries,
                                  Words& notes) {
  constexpr std::size_t most_tried = 3;
  JudgePlan first{read_examples(session.challenge)};
  if (entries.size() == 1 || first.cases.empty()) return entries;
  if (session.challenge.package) {
    first.cases = session.challenge.cases;
    first.cases.resize(std::min(first.cases.size(), most_tried));
  }
  std::vector<Report> reports(entries.size());
  side_by_side(session, "trying the right entries", entries.size(),
               [&](std::size_t at, const Session& own) {
                 reports[at] = assess(own, entries[at], judging(first));
               });
  std::vector<Entry> running;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const Report& report = reports[at];
    if (report.interrupted) throw Stopped();
    const Conclusion found = report.conclusion();
    if (found.verdict == Verdict::accepted) {
      running.push_back(std::move(entries[at]));
    } else {
      notes.push_back(entries[at].name + " was left out, as it gets " +
                      verdict_name(found.verdict) +
                      " here: " + found.message.substr(0, found.message.find('\n')));
    }
  }
  if (running.empty())
    throw JudgeError("none of the challenge's right entries passes here:\n" + join(notes, "\n"));
  return running;
}

}  // namespace golfjudge
