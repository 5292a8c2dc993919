// Cases under `Input:` and `Output:` labels, or under any names that recur.

#include <algorithm>
#include <map>

#include "judge/table/cell.hpp"
#include "judge/table/labelled_value.hpp"
#include "judge/table/separator.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// `Input: 3 -> Output: 4`.
std::optional<Row> row_on_one_line(const Labelled& input) {
  const std::string_view rest = input.label.rest;
  const std::string outline = lowercase(Outline(rest).text);
  for (const std::string_view name : {"expected output", "output", "out", "result"}) {
    const std::size_t at = outline.rfind(name);
    if (at == nowhere || at == 0 || is_letter(outline[at - 1])) continue;
    const auto label = label_of(rest.substr(at));
    if (!label || label->rest.empty()) continue;
    std::string_view given = trim(rest.substr(0, at));
    for (const std::string_view mark : {"-->", "->", "==>", "=>", "→", ",", ";", "|", " -"}) {
      if (!given.ends_with(mark)) continue;
      given = trim(given.substr(0, given.size() - mark.size()));
      break;
    }
    if (given.size() > 1 && given.ends_with('.') &&
        is_among(given[given.size() - 2], "])0123456789"))
      given.remove_suffix(1);
    return Row{
        input.line->number, input.line->number, {std::string(given)}, std::string(label->rest)};
  }
  return std::nullopt;
}

bool names_types(std::string_view text) {
  return mentions(text, "integer integers number numbers string list input output");
}

bool describes_value(std::string_view text) {
  return reads_as_sentence(text) ||
         (is_listed(text.substr(0, text.find(' ')), "A An The") && names_types(text));
}

// `Input 2: A harder one` or `input: # empty list`, with the value under it.
bool has_caption_for_value(const Labelled& part) {
  const std::string_view rest = part.label.rest;
  const Lines below = without_blank_ends(part.below);
  if (part.label.role != Role::in || rest.empty() || below.empty() || !below[0].is_data())
    return false;
  const std::string_view words = trim_marks(rest, "#/");
  if (rest.starts_with('#') || rest.starts_with("//"))
    return is_title(words) && !is_among(below[0].text[0], "#/");
  const bool is_numbered = holds_digit(part.line->text.substr(0, part.line->text.find(':')));
  return is_numbered && part.below[0].is_blank() && holds(rest, " ") &&
         is_title(rest.substr(0, rest.find(' '))) && !is_caption(below[0].text);
}

std::vector<Labelled> labelled_parts(Lines lines) {
  std::vector<Labelled> parts{{{}, nullptr, lines.first(0)}};
  for (const Line& line : lines) {
    if (const auto label = label_of(line.text)) {
      parts.back().is_closed = true;
      parts.push_back({*label, &line, {&line + 1, std::size_t{0}}});
    } else {
      parts.back().below = {parts.back().below.data(), &line + 1};
    }
  }
  for (Labelled& part : parts) {
    // The 2 of `Input 2` numbers the case, if a value stands under it.
    const bool is_numbered = part.line != nullptr &&
                             part.line->text.find_first_of(":=") == nowhere &&
                             !part.line->text.ends_with('.') && part.label.rest.size() <= 2;
    if (is_numbered && holds_digit(part.label.rest) &&
        std::ranges::any_of(part.below, &Line::is_data))
      part.label.rest = {};
    if (has_caption_for_value(part)) part.label.rest = {};
  }
  return parts;
}

// All the inputs under one label, and all the answers under another.
std::optional<Draft> parallel_lists(const Labelled& input, const Labelled& output, double trust) {
  const auto items_of = [](const Labelled& part) {
    std::vector<Line> items;
    if (part.label.is_plural && !part.label.rest.empty()) {
      for (const std::string_view item : split_items(part.label.rest))
        items.push_back({part.line->number, item});
      return items;
    }
    std::ranges::copy_if(part.below, std::back_inserter(items), &Line::is_data);
    return items;
  };
  const auto inputs = items_of(input);
  const auto outputs = items_of(output);
  if (inputs.size() < 2 || inputs.size() != outputs.size()) return std::nullopt;
  Draft draft{"lists", "a list of inputs, then a list of answers", trust};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    const int line = inputs[at].number;
    draft.rows.push_back({line, line, {text_of({&inputs[at], 1})}, text_of({&outputs[at], 1}), 2});
    draft.rows.back().answer_line = outputs[at].number;
  }
  draft.heading_lines = {input.line->number, output.line->number};
  if (input.label.is_plural || output.label.is_plural) draft.trust *= 2;
  return draft;
}

// With no label for inputs, an answer's input is the paragraph before it.
void label_bare_inputs(std::vector<Labelled>& parts) {
  std::vector<Labelled> all;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    all.push_back(parts[at]);
    const auto paragraphs = paragraphs_of(parts[at].below);
    const bool needs_one = at > 0 && parts[at].label.rest.empty();
    if (at + 1 == parts.size() || paragraphs.size() <= needs_one) continue;
    Lines input = paragraphs.back();
    while (input.size() > 1 && !input[0].is_data() && !input.back().is_prose)
      input = input.subspan(1);
    all.back().below = {parts[at].below.data(), input.data()};
    all.push_back({{Role::in}, input.data(), input});
  }
  parts = std::move(all);
}

// The label of the first input may have been taken for the heading of the block.
void label_first_input(std::vector<Labelled>& parts, Doubts& doubts) {
  const auto paragraphs = paragraphs_of(parts[0].below);
  if (parts.size() < 4 || parts[1].label.role != Role::out || paragraphs.size() != 1 ||
      !parts[1].label.rest.empty() || !holds(parts[1].line->text, ":") ||
      parts[2].label.role != Role::in || is_caption(paragraphs[0].back().text))
    return;
  doubts.add("taken for an input, though it has no label", paragraphs[0][0].number);
  parts.insert(parts.begin() + 1, {{Role::in}, paragraphs[0].data(), paragraphs[0], true});
}

std::string_view opening_name(std::string_view text) {
  constexpr std::size_t longest = 30;
  const std::size_t colon = text.find_first_of(":=");
  if (colon > longest || text.substr(colon).starts_with("://")) return {};
  // `A + B =` names an answer by its inputs.
  const std::string_view sum = trim(text.substr(0, colon));
  const bool has_value = is_notation(text.substr(colon + 1)) ||
                         trim(text.substr(colon + 1)).empty() ||
                         trim(text.substr(colon + 1)) == "[";
  if (text[colon] == '=' && has_value && !sum.empty() && sum.size() <= 7 && is_letter(sum[0]) &&
      is_letter(sum.back()) && !holds_digit(sum) && std::ranges::count_if(sum, is_letter) <= 2)
    return sum;
  // `n = 3` is a name and its value only if nothing follows.
  if (text[colon] == '=' &&
      (!is_notation(text.substr(colon + 1)) || holds(trim(text.substr(0, colon)), " ")))
    return {};
  const std::string_view name = trim(text.substr(0, colon));
  const auto is_plain = [](char c) { return is_name_byte(c) || c == ' '; };
  const bool is_name = !name.empty() && is_letter(name[0]) && std::ranges::all_of(name, is_plain);
  return is_name && !mentions(name, "explanation note reason comment because") ? name : "";
}

// The names that every case has, such as `Key:`, `Text:` and `Cipher:`, in their order.
Parts recurring_names(Lines lines) {
  std::map<std::string_view, int> counts;
  Parts names;
  int most = 2;
  for (const Line& line : lines) {
    const std::string_view name = opening_name(line.text);
    if (name.empty() ||
        is_listed(lowercase(name), "example test case truthy falsy falsey true false"))
      continue;
    if (counts[name]++ == 0) names.push_back(name);
    most = std::max(most, counts[name]);
  }
  std::erase_if(names, [&](std::string_view name) { return counts[name] < most; });
  constexpr std::size_t most_names = 12;
  return names.size() > most_names ? Parts{} : names;
}

}  // namespace

void draft_labelled(Lines lines, Drafts& drafts) {
  auto parts = labelled_parts(lines);
  const auto is_input = [](const Labelled& part) { return part.label.role == Role::in; };
  Draft draft{"labels", "Input and Output labels", 1.1};
  draft.input_notes = Notes::after_values;
  if (std::ranges::none_of(parts, is_input)) {
    label_bare_inputs(parts);
    draft.trust = 0.9;
  } else {
    label_first_input(parts, draft.doubts);
  }
  std::size_t last_input = 0;
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const Labelled& input = parts[at];
    if (!is_input(input)) {
      if (!is_input(parts[at - 1]) && input.is_closed && holds(input.line->text, ":") &&
          !describes_value(input.label.rest))
        draft.doubts.add("an answer with no input", input.line->number);
      continue;
    }
    if (auto row = row_on_one_line(input)) {
      draft.rows.push_back(std::move(*row));
      continue;
    }
    if (at + 1 == parts.size() || parts[at + 1].label.role != Role::out) {
      if (!input.label.rest.empty())
        draft.doubts.add("an input with no answer", input.line->number);
      continue;
    }
    const Labelled& output = parts[at + 1];
    if (input.label.rest.empty() && input.below.empty() && !holds(input.line->text, ":")) continue;
    Doubts settled_below;
    Lines given = value_lines(input, settled_below);
    // Nothing but the input stands between the two labels, blank lines and all.
    const auto is_step = [](const Line& line) { return names_step(line.text); };
    const Lines between =
        without_blank_ends({input.below.begin(), std::ranges::find_if(input.below, is_step)});
    if (!given.empty() && !given[0].is_fenced &&
        (std::ranges::none_of(between, &Line::is_prose) ||
         (input.label.rest.empty() && paragraphs_of(between).size() == 1)))
      given = between;
    // Arrows under a value show the way to its answer.
    if (!given.empty() && is_notation(input.label.rest.empty() ? given[0].text : input.label.rest))
      given = {given.begin(), std::ranges::find_if(given, holds_arrow, &Line::text)};
    const Lines answer = answer_lines(output, given, draft.doubts);
    Row row{input.line->number,
            answer.empty() ? output.line->number : answer.back().number,
            {value_text(input, given)},
            value_text(output, answer)};
    if (row.inputs[0].starts_with("- ") && row.output.starts_with("- ")) {
      row.inputs[0].erase(0, 2);
      row.output.erase(0, 2);
    }
    // The question's own sections on input and output have the same labels.
    const bool is_line_for_line = given.size() > 2 && given.size() == answer.size();
    const bool is_described =
        !is_line_for_line && describes_value(row.inputs[0]) && describes_value(row.output);
    if (is_described && (!holds(input.line->text, ":") || parts.size() == 3)) continue;
    if (is_described && at + 2 == parts.size() && draft.rows.size() > 1 &&
        is_notation(draft.rows.back().output))
      continue;
    if (is_described && names_types(row.inputs[0] + ' ' + row.output))
      draft.doubts.add("may describe the task, and be no case", row.line);
    if (given.size() < between.size())
      draft.doubts.add("only part of this input was read", row.line, Doubts::Reach::its_case);
    if (row.output.empty())
      draft.doubts.add("nothing stands under this label", output.line->number);
    const auto is_named = [](const Line& line) {
      return holds(line.text, ": ") && !opening_name(line.text).empty();
    };
    if (!input.label.rest.empty() && std::ranges::any_of(given, is_named))
      draft.doubts.add("the named lines under this input may be only steps", row.line);
    row.weight = given.size() + answer.size() + 2;
    draft.rows.push_back(std::move(row));
    last_input = at;
  }
  if (draft.rows.size() == 1 && last_input > 0) {
    if (auto lists = parallel_lists(parts[last_input], parts[last_input + 1], draft.trust))
      drafts.push_back(std::move(*lists));
  }
  drafts.push_back(std::move(draft));
}

void draft_named(Lines lines, Drafts& drafts) {
  const auto names = recurring_names(lines);
  const auto is_step = [](std::string_view name) { return names_step(std::string(name) + ':'); };
  if (names.size() < 2 || (names_input(names[0]) && std::ranges::any_of(names, is_step))) return;
  std::vector<std::pair<std::size_t, Labelled>> parts;
  for (const Line& line : lines) {
    if (const auto name = std::ranges::find(names, opening_name(line.text)); name != names.end()) {
      const Label label{Role::in, trim(line.text.substr(line.text.find_first_of(":=") + 1))};
      parts.emplace_back(name - names.begin(), Labelled{label, &line, {&line + 1, std::size_t{0}}});
    } else if (!parts.empty()) {
      parts.back().second.below = {parts.back().second.below.data(), &line + 1};
    }
  }
  Draft draft{"names", "a name before each input and each answer", 1.05};
  std::size_t answer = std::find_if(names.begin() + 1, names.end(), names_output) - names.begin();
  if (answer == names.size())
    draft.doubts.add(quote(names[--answer]) + " was taken for the answer");
  if (answer + 1 < names.size()) draft.doubts.add(quote(names[answer + 1]) + " was left out");
  draft.header.assign(names.begin(), names.begin() + answer);
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const auto& [place, part] = parts[at];
    if (place != at % names.size()) return;
    if (place == 0) draft.rows.push_back({.line = part.line->number, .weight = 0});
    if (place > answer) continue;
    Row& row = draft.rows.back();
    const Lines value = value_lines(part, draft.doubts);
    if (!part.label.rest.empty() && !value.empty() && !opening_name(value[0].text).empty())
      draft.doubts.add("this name is not in every case", value[0].number);
    if (place < answer && value.size() < without_blank_ends(part.below).size())
      draft.doubts.add("only part of this input was read", part.line->number,
                       Doubts::Reach::its_case);
    (place < answer ? row.inputs.emplace_back() : row.output) = value_text(part, value);
    row.last_line = value.empty() ? part.line->number : value.back().number;
    row.weight += value.size() + 1;
  }
  drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted
