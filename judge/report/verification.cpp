#include "judge/report/verification.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/report/leaderboard.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string outcome_word(const Verification& found) {
  return found.fails() ? "failed" : found.is_whole() ? "verified" : "undecided";
}

std::string group_cell(const GroupResult& result) {
  static const std::map<Verdict, std::string> marks{
      {Verdict::accepted, "AC"},      {Verdict::wrong_answer, "WA"},
      {Verdict::time_limit, "TLE"},   {Verdict::runtime_error, "RTE"},
      {Verdict::memory_limit, "MLE"}, {Verdict::output_limit, "OLE"}};
  const auto mark = marks.find(result.verdict);
  return fmt::format("{:3} {:.2f}{}", mark == marks.end() ? "?" : mark->second, result.seconds,
                     result.score ? fmt::format(" ({:g})", *result.score) : "");
}

std::string submissions_table(const Verification& found, const Palette& palette) {
  using enum SubmissionResult::Standing;
  TextTable table{{"Submission", "Verdict"}};
  append(table.headings, found.groups);
  for (const SubmissionResult& one : found.submissions) {
    Words& row = table.rows.emplace_back(
        Words{one.name,
              verdict_name(one.verdict) + (one.score ? fmt::format(" ({:g})", *one.score) : "")});
    for (const std::string& group : found.groups)
      row.push_back(one.groups.contains(group) ? group_cell(one.groups.at(group)) : "-");
  }
  std::string text = "\n";
  const Words lines = aligned_lines(table);
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::string& cells = lines[line];
    const auto standing = line == 0 ? as_expected : found.submissions[line - 1].standing;
    text += (line == 0                 ? palette.bold("  " + cells)
             : standing == as_expected ? "  " + cells
             : standing == unexpected  ? palette.red("! " + cells)
                                       : palette.yellow("? " + cells)) +
            "\n";
  }
  return text;
}

Json group_json(const GroupResult& result) {
  Json object{{"verdict", verdict_name(result.verdict)}, {"seconds", result.seconds}};
  if (result.score) object["score"] = *result.score;
  return object;
}

}  // namespace

std::string terminal_verification(const Verification& found, const Palette& palette) {
  using enum SubmissionResult::Standing;
  const std::string word = outcome_word(found);
  std::string text = fmt::format("{}  {}  {}, {} · time limit {:g} s · isolation: {}\n",
                                 found.fails()      ? palette.red(word)
                                 : found.is_whole() ? palette.green(word)
                                                    : palette.yellow(word),
                                 printable(found.challenge), count_of(found.case_count, "case"),
                                 count_of(std::ssize(found.submissions), "submission"),
                                 found.time_limit, found.isolation);
  if (!found.submissions.empty()) text += submissions_table(found, palette);
  Words faults = found.faults;
  Words unchecked = found.unchecked;
  for (const SubmissionResult& one : found.submissions) {
    if (one.standing != as_expected)
      (one.standing == unexpected ? faults : unchecked).push_back(one.name + ": " + one.message);
  }
  std::string remarks;
  for (const auto& [label, lines] : {std::pair{palette.red("fault: "), faults},
                                     {palette.yellow("not checked: "), unchecked},
                                     {palette.yellow("warning: "), found.warnings}}) {
    for (const std::string& line : lines)
      remarks += label + printable_message(trim_end(line), "    ") + "\n";
  }
  return text + (remarks.empty() ? "" : "\n") + remarks;
}

Json verification_json(const Verification& found) {
  using enum SubmissionResult::Standing;
  Json submissions = Json::array();
  for (const SubmissionResult& one : found.submissions) {
    Json object{
        {"name", one.name},
        {"language", one.language},
        {"as_expected", one.standing == unknown ? Json() : Json(one.standing == as_expected)},
        {"message", one.message}};
    object.update(group_json(one));
    object["groups"] = Json::object();
    for (const auto& [name, group] : one.groups) object["groups"][name] = group_json(group);
    submissions.push_back(std::move(object));
  }
  return {{"challenge", found.challenge},   {"result", outcome_word(found)},
          {"isolation", found.isolation},   {"cases", found.case_count},
          {"time_limit", found.time_limit}, {"submissions", submissions},
          {"faults", found.faults},         {"unchecked", found.unchecked},
          {"warnings", found.warnings}};
}

}  // namespace golfjudge
