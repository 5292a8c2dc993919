#include "judge/report/audit/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t widest_value = 72;

std::string cut_to_width(std::string_view text, std::size_t whole_bytes) {
  if (text.size() <= widest_value) return std::string(text);
  return fmt::format("{}… ({})", start_of(text, widest_value - 16),
                     count_of(static_cast<std::int64_t>(whole_bytes), "byte"));
}

std::string one_line_of(std::string_view text) {
  const std::string start(start_of(text, 2 * widest_value));
  const bool is_plain =
      !text.empty() && trim(start) == start && start.find('\n') == std::string::npos;
  return cut_to_width(is_plain ? start : print_literal(Value::of(start)), text.size());
}

struct ShownSides {
  std::string input;
  std::string output;
};

// A challenge with a format of its own shows that, and any other shows values.
ShownSides sides_of(const Challenge& challenge, const AuditCase& one) {
  if (!challenge.folder.empty() || has_raw_inputs(challenge, *one.input)) {
    const std::string text = one.input->text();
    return {one_line_of(std::string_view(text).substr(0, text.find_last_not_of('\n') + 1)),
            one_line_of(trim_end(one.answer.text))};
  }
  const TableCase test = as_table_case(challenge, *one.input, one.answer);
  Words literals;
  for (const Value& value : test.input) literals.push_back(print_literal(value));
  const std::string input = join(literals, ", ");
  const std::string output = print_literal(test.output);
  return {cut_to_width(input, input.size()), cut_to_width(output, output.size())};
}

// A golfed line may be a whole program, so only what is near the edit is shown.
std::vector<Review::Line> diff_of(const ShownMutant& mutant) {
  constexpr std::size_t context = 32;
  const std::string_view before = trim(mutant.before);
  const std::string_view after = trim(mutant.after);
  const std::size_t shorter = std::min(before.size(), after.size());
  const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  std::size_t tail = 0;
  while (head + tail < shorter &&
         before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
    ++tail;
  const bool is_short = std::max(before.size(), after.size()) <= widest_value;
  const std::size_t from = is_short || head <= context + context / 4 ? 0 : head - context;
  const auto near_edit = [&](std::string_view line) {
    const std::string_view rest = end_of_text(line, line.size() - from);
    const std::size_t width =
        is_short ? rest.size() : std::min(line.size() - tail + context - from, 2 * widest_value);
    return fmt::format("{}{}{}", from > 0 ? "…" : "", start_of(rest, width),
                       width < rest.size() ? "…" : "");
  };
  std::vector<Review::Line> lines{{Review::Line::Kind::before, "", near_edit(before)}};
  if (!after.empty()) lines.push_back({Review::Line::Kind::after, "", near_edit(after)});
  return lines;
}

std::string place_of_mutant(const ShownMutant& mutant) {
  return fmt::format("{}:{}: {}", mutant.entry, mutant.line, mutant.what);
}

std::string caution_for(const AuditCase& one) {
  return one.oddity.empty() ? "" : "check that this input is legal: " + one.oddity;
}

void add_exposure(Review::Item& item, const Challenge& challenge, const AuditCase& one,
                  const std::string& wrong_output) {
  const ShownSides sides = sides_of(challenge, one);
  item.lines.push_back({.label = "input", .text = sides.input});
  if (!challenge.referee) item.lines.push_back({.label = "expected", .text = sides.output});
  if (!wrong_output.empty())
    item.lines.push_back(
        {.label = "got", .text = cut_to_width(trim_end(wrong_output), wrong_output.size())});
}

Review::Item item_of_gap(const Audit& found, const Gap& gap) {
  Review::Item item{.text = gap.mutant ? place_of_mutant(*gap.mutant) : gap.what,
                    .remark = gap.closed_by ? fmt::format("closed by case {}", *gap.closed_by + 1)
                                            : "still open"};
  if (gap.mutant) item.lines = diff_of(*gap.mutant);
  // The others are about what the cases lack, and the case that closes one shows it.
  if (gap.exposed_by && (gap.mutant || gap.kind == "wrong_entry" || !gap.closed_by)) {
    add_exposure(item, found.challenge, *gap.exposed_by, gap.wrong_output);
    item.caution = caution_for(*gap.exposed_by);
  }
  return item;
}

Review::Section section_for_kind(const std::string& kind) {
  if (kind == "wrong_entry") return {.title = "Wrong entries that pass", .most_shown = 3};
  if (kind == "mutant") return {.title = "Mistakes that pass", .most_shown = 4};
  if (kind == "simple_rule" || kind == "idle_argument")
    return {.title = "Shortcuts that pass", .most_shown = 3};
  return {.title = "What the cases lack", .most_shown = 6};
}

// Gaps of one kind, or of one line, are much alike. So the first of each comes before any second,
// and a mistake that is made again in the same line is only counted.
std::vector<Review::Section> sections_of_gaps(const Audit& found) {
  std::map<std::string, int> seen;
  std::multimap<std::pair<bool, int>, const Gap*> by_repeats;
  for (const Gap& gap : found.gaps) {
    const auto& mutant = gap.mutant;
    const bool is_repeat = mutant && seen[place_of_mutant(*mutant)]++ > 0;
    const std::string group = mutant ? fmt::format("{}:{}", mutant->entry, mutant->line) : gap.kind;
    by_repeats.emplace(std::pair(is_repeat, is_repeat ? 0 : seen[group]++), &gap);
  }
  std::vector<Review::Section> sections;
  for (const auto& [repeats, gap] : by_repeats) {
    const Review::Section fresh = section_for_kind(gap->kind);
    auto section = std::ranges::find(sections, fresh.title, &Review::Section::title);
    if (section == sections.end()) section = sections.insert(section, fresh);
    if (repeats.first) section->most_shown = section->shown();
    section->items.push_back(item_of_gap(found, *gap));
  }
  return sections;
}

Review::Section section_of_disagreements(const Audit& found) {
  Review::Section section{.title = "Right entries that disagree, so no case was added",
                          .most_shown = 3};
  for (const Disagreement& one : found.disagreements) {
    Review::Item& item = section.items.emplace_back(
        Review::Item{.text = one.entry + ": " + one.message.substr(0, one.message.find('\n')),
                     .caution = caution_for(one.on)});
    add_exposure(item, found.challenge, one.on, "");
  }
  return section;
}

Review::Section section_of_added(const Audit& found) {
  Review::Section section{.title = "Cases to add", .is_numbered = true};
  for (const AddedCase& one : found.added) {
    const ShownSides sides = sides_of(found.challenge, one);
    section.items.push_back(
        {.text = sides.input + (found.challenge.referee ? "" : " -> " + sides.output),
         .is_code = true,
         .remark = one.why,
         .caution = caution_for(one)});
  }
  return section;
}

Review::Section section_of_savings(const Audit& found) {
  Review::Section section{
      .title = "Possible savings, not proven: no input tried tells them from the entry",
      .most_shown = 2};
  for (const ShownMutant& one : found.savings) {
    section.items.push_back({.text = place_of_mutant(one),
                             .remark = count_of(one.bytes_saved, "byte") + " shorter",
                             .lines = diff_of(one)});
  }
  return section;
}

std::string headline_of_audit(const Audit& found) {
  const std::string old = count_of(std::ssize(found.old_cases), "case");
  const std::string added = count_of(std::ssize(found.added), "new case");
  const auto open =
      std::ranges::count_if(found.gaps, [](const Gap& gap) { return !gap.closed_by; });
  if (found.old_cases.empty())
    return added + " from nothing" +
           (open > 0 ? ", with " + count_of(open, "gap") + " left open" : "");
  if (found.gaps.empty()) {
    return lets_something_through(found) ? "entries that disagree get through " + old
                                         : "nothing that was tried gets through " + old;
  }
  std::string gaps = count_of(std::ssize(found.gaps), "gap") + " in " + old;
  if (found.added.empty()) return gaps;
  if (open > 0) return fmt::format("{}; {} would close all but {}", gaps, added, with_commas(open));
  return fmt::format("{}; {} would close {}", gaps, added,
                     found.gaps.size() == 1 ? "it" : "them all");
}

std::string facts_of_audit(const Audited& audited) {
  const Audit& found = audited.audit;
  const auto& [of, made, caught, exposed, alike] = found.mutants;
  return fmt::format(
      "{} of {}: {} caught by the tests, {} only by other inputs, {} alike · {} tried, seed {} · "
      "isolation: {}",
      count_of(made, "mutant"), join(of, ", "), with_commas(caught), with_commas(exposed),
      with_commas(alike), count_of(found.inputs_tried, "input"), found.seed, audited.isolation);
}

Words notes_of_audit(const Audit& found) {
  constexpr std::size_t most_named = 8;
  Words notes = found.notes;
  if (found.needless.empty()) return notes;
  Words names;
  for (const std::size_t at : found.needless) names.push_back(found.old_cases[at].name);
  if (names.size() > most_named) {
    names.resize(most_named);
    names.emplace_back("…");
  }
  notes.push_back(fmt::format("left out {} that caught nothing more: {}",
                              count_of(std::ssize(found.needless), "old case"), join(names, ", ")));
  return notes;
}

}  // namespace

Review review_of(const Audited& audited) {
  const Audit& found = audited.audit;
  const bool had_tests = !found.old_cases.empty();
  const bool is_weak = had_tests && lets_something_through(found);
  Review review{.is_weak = is_weak,
                .verdict = !had_tests ? "written"
                           : is_weak  ? "weak"
                                      : "no gap found",
                .headline = headline_of_audit(found),
                .facts = facts_of_audit(audited),
                .notes = notes_of_audit(found)};
  if (had_tests) review.sections = sections_of_gaps(found);
  review.sections.insert(
      review.sections.end(),
      {section_of_disagreements(found), section_of_added(found), section_of_savings(found)});
  std::erase_if(review.sections, [](const Review::Section& one) { return one.items.empty(); });
  return review;
}

std::string line_text(const Review::Line& line) {
  if (line.kind == Review::Line::Kind::labelled)
    return fmt::format("{:9}{}", line.label, line.text);
  return (line.kind == Review::Line::Kind::before ? "- " : "+ ") + line.text;
}

std::string caveat_of_block(const Audited& audited) {
  if (audited.too_long_to_post == 0) return "";
  return "The block lacks " + count_of(audited.too_long_to_post, "case") +
         " too long to post; --out writes every one.";
}

}  // namespace golfjudge
