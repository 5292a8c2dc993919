#include "judge/package/grading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/package/default_validator.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using GroupGrades = std::map<std::string, GroupGrade>;
using GradedParts = std::vector<GroupGrade>;

constexpr double any_score = 1e300;

std::string first_failure_of(const GradedParts& parts) {
  const auto failed =
      std::ranges::find_if(parts, [](const GroupGrade& part) { return part.grade != "AC"; });
  return failed == parts.end() ? "AC" : failed->grade;
}

double aggregate(const GradedParts& parts, const std::string& mode) {
  if (parts.empty()) return 0;
  if (mode == "min") return std::ranges::min(parts, {}, &GroupGrade::score).score;
  if (mode == "max") return std::ranges::max(parts, {}, &GroupGrade::score).score;
  double sum = 0;
  for (const GroupGrade& part : parts) sum += part.score;
  return mode == "avg" ? sum / static_cast<double>(parts.size()) : sum;
}

// The groups right under one, by the first of their cases, and its own cases, all in order.
struct Member {
  std::size_t first_case;
  std::string group;  // empty for a case
};

std::vector<Member> members_of(const ProblemPackage& package, const std::string& group) {
  std::vector<Member> members;
  for (std::size_t at = 0; at < package.cases.size(); ++at) {
    const std::string& own = package.cases[at].group;
    if (!is_under(own, group)) continue;
    const std::string inner = own == group ? "" : own.substr(0, own.find('/', group.size() + 1));
    if (inner.empty() || members.empty() || members.back().group != inner)
      members.push_back({at, inner});
  }
  return members;
}

// Older packages give these in problem.yaml, and that overrules every group.
Yaml grading_key(const ProblemPackage& package, const DataGroup& group, const std::string& key) {
  const Yaml for_all = package.settings["grading"][key];
  const bool has_no_say = !for_all || for_all.words() == Words{"worst_error"};
  return has_no_say ? group.inherited(key) : for_all;
}

bool stops_at_a_failure(const ProblemPackage& package, const DataGroup& group) {
  return contains(Words{"break", "first_error"},
                  grading_key(package, group, "on_reject").text("break"));
}

GroupGrade default_grader(GradedParts parts, const Words& flags) {
  std::string verdicts = "worst_error";
  std::string scores = "sum";
  for (const std::string& flag : flags) {
    if (contains(Words{"worst_error", "first_error", "always_accept"}, flag)) verdicts = flag;
    if (contains(Words{"sum", "avg", "min", "max"}, flag)) scores = flag;
  }
  GroupGrade whole{first_failure_of(parts), aggregate(parts, scores)};
  const auto has = [&](const char* grade) {
    return std::ranges::count(parts, grade, &GroupGrade::grade) > 0;
  };
  for (const char* worse : {"WA", "TLE", "RTE"}) {
    if (verdicts == "worst_error" && has(worse)) whole.grade = worse;
  }
  if (verdicts == "always_accept" || (contains(flags, "accept_if_any_accepted") && has("AC")))
    whole.grade = "AC";
  return whole;
}

class Grader {
 public:
  Grader(const ProblemPackage& package, const CaseGrades& grades)
      : package_(package), grades_(grades) {}

  GroupGrade legacy_group(const std::string& name) {
    const DataGroup group = package_.group(name);
    const Words flags = group.inherited("grader_flags").words();
    const auto score_of = [&](const char* key, double usual) {
      return grading_key(package_, group, key).number(-any_score, any_score).value_or(usual);
    };
    GradedParts parts;
    bool has_stopped = false;
    for (const auto& [at, inner] : members_of(package_, name)) {
      const CaseGrade& one = grades_[at];
      const GroupGrade part =
          !inner.empty() ? legacy_group(inner)
          : one.grade != "AC"
              ? GroupGrade{one.grade, score_of("reject_score", 0)}
              : GroupGrade{"AC", one.points ? one.points->value : score_of("accept_score", 1)};
      if (has_stopped || part.grade.empty() ||
          (inner == "sample" && contains(flags, "ignore_sample")))
        continue;
      parts.push_back(part);
      has_stopped = part.grade != "AC" && stops_at_a_failure(package_, group);
    }
    const GroupGrade whole = parts.empty() ? GroupGrade{""} : default_grader(parts, flags);
    const Words range = grading_key(package_, group, "range").words();
    if (package_.is_scoring && whole.grade == "AC" && range.size() == 2 &&
        (whole.score < read_float(range[0]).value_or(-any_score) - 1e-6 ||
         whole.score > read_float(range[1]).value_or(any_score) + 1e-6))
      throw JudgeError(
          fmt::format("data/{} gives {:g} points, outside its range", name, whole.score));
    return by_group[name] = whole;
  }

  GroupGrade newer_group(const std::string& name) {
    const Yaml own = package_.group(name).settings.back();
    const bool is_scored = package_.is_scoring && is_under(name, "secret");
    const std::string mode = own["score_aggregation"].text(name == "secret" ? "sum" : "pass-fail");
    const double most =
        own["max_score"].text() == "unbounded"
            ? HUGE_VAL
            : own["max_score"].number(0, any_score).value_or(name == "secret" ? 100 : HUGE_VAL);
    const std::vector<Member> members = members_of(package_, name);
    GradedParts parts;
    for (const auto& [at, inner] : members) {
      GroupGrade part = inner.empty() ? GroupGrade{grades_[at].grade} : newer_group(inner);
      if (inner.empty() && is_scored && mode != "pass-fail")
        part.score =
            points_of(at, mode == "sum" ? most / static_cast<double>(members.size()) : most);
      if (inner.empty() && is_scored && mode == "pass-fail" && grades_[at].points)
        throw JudgeError("the output validator wrote a score, but data/" + name + " is pass-fail");
      if (!part.grade.empty()) parts.push_back(part);
    }
    GroupGrade whole{parts.empty() ? "" : first_failure_of(parts), aggregate(parts, mode)};
    if (name.empty()) whole.score = by_group.contains("secret") ? by_group["secret"].score : 0;
    if (!is_scored) return by_group[name] = whole;
    if (mode == "pass-fail" && std::isinf(most))
      own.fail("data/" + name + " is pass-fail, and so needs a max_score");
    if (mode == "pass-fail") whole.score = whole.grade == "AC" ? most : 0;
    for (const std::string& required : own["require_pass"].words()) {
      if (!by_group.contains(required) && required != "sample")
        own["require_pass"].fail(quote(required) + " is no earlier group");
      if (by_group.contains(required) && by_group[required].grade != "AC")
        whole = {by_group[required].grade};
    }
    if (whole.score > most * (1 + 1e-9))
      throw JudgeError(
          fmt::format("{} gives {} points, but may give {} at most", name, whole.score, most));
    return by_group[name] = whole;
  }

  GroupGrades by_group;

 private:
  double points_of(std::size_t at, double most) const {
    const auto& points = grades_[at].points;
    if (grades_[at].grade != "AC") return 0;
    const double value = !points ? most : points->is_share ? points->value * most : points->value;
    if (!std::isfinite(value) || value < 0 || value > most * (1 + 1e-9))
      throw JudgeError("the output validator gave " + package_.cases[at].name +
                       " no score within its bounds");
    return value;
  }

  const ProblemPackage& package_;
  const CaseGrades& grades_;
};

}  // namespace

std::map<std::string, GroupGrade> grade_groups(const ProblemPackage& package,
                                               const CaseGrades& grades) {
  Grader grader(package, grades);
  if (package.has_legacy_groups) {
    grader.legacy_group("");
  } else {
    grader.newer_group("");
  }
  return std::move(grader.by_group);
}

bool is_all_or_nothing(const ProblemPackage& package, const std::string& group) {
  if (package.has_legacy_groups) return stops_at_a_failure(package, package.group(group));
  return package.group(group).settings.back()["score_aggregation"].text(
             group == "secret" ? "sum" : "pass-fail") != "sum";
}

std::optional<double> best_score(const ProblemPackage& package) {
  const Words bounds =
      package.has_legacy_groups
          ? grading_key(package, package.group(""), "range").words()
          : Words{"0", package.group("secret").settings.back()["max_score"].text("100")};
  return bounds.size() == 2 ? read_float(bounds[package.minimises ? 0 : 1]) : std::nullopt;
}

bool is_under(const std::string& name, const std::string& group) {
  return group.empty() || name == group || name.starts_with(group + "/");
}

}  // namespace golfjudge
