// Cases whose values all have names, such as `Key:`, `Text:` and `Cipher:`.

#include <map>

#include "judge/table/layouts/draft.hpp"
#include "judge/table/layouts/labelled_value.hpp"

namespace golfjudge::pasted {
namespace {

// The name in `Key: 3`, `n = 3` or `A + B =`. Empty if the text opens with none.
std::string_view opening_name(std::string_view text) {
  constexpr std::size_t longest = 30;
  const std::size_t sign = first_of(text, {":", "="});
  if (sign > longest || text.substr(sign).starts_with("://")) return {};
  const std::string_view name = trim(text.substr(0, sign));
  if (!is_letter(initial(name))) return {};
  if (text[sign] == '=') {
    const Text value = trim(text.substr(sign + 1));
    const bool is_sum = name.size() <= 7 && is_letter(name.back()) && !holds_digit(name) &&
                        count_if(name, is_letter) <= 2;
    if (is_sum && (value.empty() || value == "[" || is_notation(value))) return name;
    // `n = 3` is a name and its value only if nothing follows.
    if (holds(name, " ") || !is_notation(value)) return {};
  }
  const bool is_plain = all_of(name, [](char c) { return is_name_byte(c) || c == ' '; });
  return is_plain && !mentions(name, "explanation note reason comment because") ? name : "";
}

// Those that every case has, in their order.
Parts recurring_names(Lines lines) {
  constexpr std::size_t most_names = 12;
  std::map<std::string_view, int> counts;
  Parts names;
  int most = 2;
  for (const Line& line : lines) {
    const std::string_view name = opening_name(line.text);
    if (name.empty() || spells(name, "example test case truthy falsy falsey true false")) continue;
    if (counts[name]++ == 0) names.push_back(name);
    most = std::max(most, counts[name]);
  }
  std::erase_if(names, [&](std::string_view name) { return counts[name] < most; });
  return names.size() > most_names ? Parts{} : names;
}

std::string taken_for_answer(std::string_view name) {
  return quote(name) + " was taken for the answer";
}

}  // namespace

void draft_named(Lines lines, Drafts& drafts) {
  const Parts names = recurring_names(lines);
  const auto is_step = [](std::string_view name) { return names_step(std::string(name) + ':'); };
  if (names.size() < 2 || (names_input(names[0]) && any_of(names, is_step))) return;
  Draft draft(Layout::names);
  std::size_t answer = find_if(names.begin() + 1, names.end(), names_output) - names.begin();
  if (answer == names.size()) draft.doubts.add(taken_for_answer(names[--answer]));
  if (answer + 1 < names.size()) draft.doubts.add(quote(names[answer + 1]) + " was left out");
  draft.header.assign(names.begin(), names.begin() + answer);
  const auto is_named = [&](const Line& line) {
    return std::ranges::count(names, opening_name(line.text)) > 0;
  };
  std::size_t count = 0;
  for (const auto& [line, below] : sections_of(lines, is_named)) {
    const std::size_t place = count++ % names.size();
    if (opening_name(line->text) != names[place]) return;
    if (place == 0) draft.rows.push_back({.line = line->number, .weight = 0});
    if (place > answer) continue;
    const Labelled part{
        {Role::in, trim(line->text.substr(first_of(line->text, {":", "="}) + 1))}, line, below};
    const Lines value = value_lines(part, draft.doubts);
    if (!part.label.rest.empty() && !value.empty() && !opening_name(value[0].text).empty())
      draft.doubts.add("this name is not in every case", value[0].number);
    if (place < answer && value.size() < without_blank_ends(below).size())
      draft.doubts.of_case("only part of this input was read", line->number);
    Row& row = draft.rows.back();
    (place < answer ? row.inputs.emplace_back() : row.output) = value_text(part, value);
    row.last_line = value.empty() ? line->number : value.back().number;
    row.weight += static_cast<int>(value.size()) + 1;
  }
  drafts.push_back(std::move(draft));
}

// `n = 3, result = 8`, or `n = 3. Mean = 8`.
void draft_names_on_a_line(Lines lines, Drafts& drafts) {
  const auto unstopped = [](std::string_view text) {
    return text.substr(0, text.size() - text.ends_with('.'));
  };
  Draft& draft = drafts.emplace_back(Layout::names_on_a_line);
  Parts names;
  for (const Line& line : lines) {
    const bool is_led = spells(before(line.text, " "), "for if when");
    const Text text = is_led ? Text(line.text.substr(line.text.find(' ') + 1)) : line.text;
    const Assignments all = assignments_in(text, '=');
    if (all.names.size() < 2 || line.has_arrow() || (!names.empty() && all.names != names))
      continue;
    const std::string_view last_input = all.values[all.values.size() - 2];
    const bool is_named = names_output(all.names.back());
    if (last_input.empty() || (!is_named && !last_input.ends_with('.'))) continue;
    if (!is_named) draft.doubts.add(taken_for_answer(all.names.back()));
    names = all.names;
    draft.add(just(line), {unstopped(spanning(trim(text), last_input))},
              unstopped(all.values.back()));
    draft.signals.may_stand_alone = is_named;
  }
}

}  // namespace golfjudge::pasted
