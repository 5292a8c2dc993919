// Cases under `Input:` and `Output:` labels.

#include "judge/table/layouts/draft.hpp"
#include "judge/table/layouts/labelled_value.hpp"

namespace golfjudge::pasted {
namespace {

// `Input: 3 -> Output: 4`. Says whether the line is such a case.
bool add_case_on_one_line(const Labelled& input, Draft& draft) {
  const Text rest = input.label.rest;
  if (!mentions(rest, "output outputs out result results")) return false;
  const std::string outside = lowercase(rest.outside());
  for (const std::string_view name : {"expected output", "output", "out", "result"}) {
    const std::size_t at = outside.rfind(name);
    if (at == nowhere || at == 0 || is_letter(outside[at - 1])) continue;
    const auto label = label_of(rest.substr(at));
    if (!label || label->rest.empty()) continue;
    std::string_view given = trim(rest.substr(0, at));
    const Marks marks{"-->", "->", "==>", "=>", "→", ",", ";", "|", " -"};
    const auto* ending =
        find_if(marks, [&](std::string_view mark) { return given.ends_with(mark); });
    if (ending != marks.end()) given = trim(given.substr(0, given.size() - ending->size()));
    if (given.size() > 1 && given.ends_with('.') &&
        is_among(given[given.size() - 2], "])0123456789"))
      given.remove_suffix(1);
    draft.add(just(*input.line), {given}, label->rest);
    return true;
  }
  return false;
}

bool names_types(std::string_view text) {
  return mentions(text, "integer integers number numbers string list input output");
}

bool reads_as_specification(const Text& text) {
  return reads_as_sentence(text) || (is_listed(before(text, " "), "A An The") && names_types(text));
}

// `Input 2`, `Input 2: A harder one` or `input: # empty list`, with the value under it.
bool has_caption_for_value(const Labelled& part) {
  const std::string_view rest = part.label.rest;
  const std::string_view text = part.line->text;
  const Lines below = without_blank_ends(part.below);
  if (rest.empty() || below.empty()) return false;
  if (rest.size() <= 2 && holds_digit(rest) && !holds_one_of(text, ":=") && !text.ends_with('.'))
    return any_of(below, &Line::is_data);
  if (!part.is_input() || !below[0].is_data()) return false;
  if (starts_with_any(rest, {"#", "//"}))
    return is_title(trim_marks(rest, "#/")) && !is_among(below[0].text[0], "#/");
  return holds_digit(before(text, ":")) && part.below[0].is_blank() && holds(rest, " ") &&
         is_title(before(rest, " ")) && !below[0].is_caption;
}

// The first has no label, and holds what stands before them all.
std::vector<Labelled> labelled_parts(Lines lines) {
  const auto has_label = [](const Line& line) { return line.label.has_value(); };
  std::vector<Labelled> parts{{{}, nullptr, {lines.begin(), find_if(lines, has_label)}}};
  for (const auto& [heading, below] : sections_of(lines, has_label)) {
    parts.back().is_closed = true;
    parts.push_back({*heading->label, heading, below});
    if (has_caption_for_value(parts.back())) parts.back().label.rest = {};
  }
  return parts;
}

// All the inputs under one label, and all the answers under another.
void draft_parallel_lists(const Labelled& input, const Labelled& output, Signals signals,
                          Drafts& drafts) {
  const auto items_of = [](const Labelled& part) {
    std::vector<Line> items;
    if (part.label.is_plural && !part.label.rest.empty()) {
      for (const std::string_view item : split_items(part.label.rest))
        items.push_back({part.line->number, item});
    } else {
      std::ranges::copy_if(part.below, std::back_inserter(items), &Line::is_data);
    }
    return items;
  };
  const auto inputs = items_of(input);
  const auto outputs = items_of(output);
  if (inputs.size() < 2 || inputs.size() != outputs.size()) return;
  Draft& draft = drafts.emplace_back(Layout::lists);
  draft.signals.lacks_input_labels = signals.lacks_input_labels;
  draft.signals.has_plural_label = input.label.is_plural || output.label.is_plural;
  draft.heading_lines = {input.line->number, output.line->number};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    Row& row = draft.add(just(inputs[at]), {inputs[at].text.trimmed()}, outputs[at].text.trimmed());
    row.weight = 2;
    row.answer_line = outputs[at].number;
  }
}

// With no label for inputs, an answer's input is the paragraph before it.
void label_bare_inputs(std::vector<Labelled>& parts) {
  std::vector<Labelled> all;
  for (const Labelled& part : parts) {
    all.push_back(part);
    if (!part.is_closed) break;
    const auto paragraphs = paragraphs_of(part.below);
    const std::size_t own = part.line != nullptr && part.label.rest.empty() ? 1 : 0;
    // One sentence over the only label is more of the question.
    if (paragraphs.size() <= own ||
        (parts.size() == 2 && parts[1].label.is_plural && paragraphs.back().back().is_prose))
      continue;
    Lines input = paragraphs.back();
    while (input.size() > 1 && input[0].is_aside() && !input.back().is_prose)
      input = input.subspan(1);
    all.back().below = {part.below.data(), input.data()};
    all.push_back({{Role::in}, input.data(), input});
  }
  parts = std::move(all);
}

// The label of the first input may have been taken for the heading of the block.
void label_first_input(std::vector<Labelled>& parts, Doubts& doubts) {
  const auto paragraphs = paragraphs_of(parts[0].below);
  if (parts.size() < 4 || !parts[1].is_answer() || paragraphs.size() != 1 ||
      !parts[1].label.rest.empty() || !parts[1].has_colon() || !parts[2].is_input() ||
      paragraphs[0].back().is_caption)
    return;
  doubts.of_case("taken for an input, though it has no label", paragraphs[0][0].number);
  parts.insert(parts.begin() + 1, {{Role::in}, paragraphs[0].data(), paragraphs[0], true});
}

// `between` is all that stands under the label, up to any steps.
Lines input_lines(const Labelled& input, Lines between) {
  Doubts settled_here;
  Lines given = value_lines(input, settled_here);
  if (given.empty()) return given;
  // Nothing but the input stands between the two labels, blank lines and all.
  const bool is_one_piece = input.label.rest.empty() && none_of(between, &Line::is_blank);
  if (!given[0].is_fenced && (is_one_piece || none_of(between, &Line::is_prose))) given = between;
  while (given.size() > 1 && given.back().is_prose && given.back().text.ends_with('.') &&
         is_notation(given[0].text))
    given = without_last(given);
  // Such as "which looks like:", over a picture of it.
  const auto caption =
      find_if(given, [](const Line& line) { return line.is_caption && word_count(line.text) > 2; });
  if (caption != given.begin() && caption != given.end() && starts_with_notation(given[0].text))
    given = without_blank_ends({given.begin(), caption});
  // Arrows under a value show the way to its answer.
  const auto arrow = find_if(given, &Line::has_arrow);
  if (arrow == given.end() ||
      !is_notation(input.label.rest.empty() ? given[0].text : Text(input.label.rest)))
    return given;
  return {given.begin(), arrow};
}

// An input that reads like prose has an answer that does too.
Lines answer_lines(const Labelled& output, Lines input, Doubts& doubts) {
  if (input.size() > 1 && output.label.rest.empty() && any_of(input, &Line::is_prose)) {
    const auto paragraphs = paragraphs_of(output.below);
    if (!paragraphs.empty() && paragraphs[0].size() == input.size()) return paragraphs[0];
  }
  return value_lines(output, doubts);
}

// Says whether the two are a case.
bool add_labelled_case(const Labelled& input, const Labelled& output, bool is_only_pair,
                       Draft& draft) {
  if (input.label.rest.empty() && input.below.empty() && !input.has_colon()) return false;
  const Lines below = past_caption(input);
  const Lines between =
      without_blank_ends({below.begin(), find_if(below, names_step, &Line::text)});
  const Lines given = input_lines(input, between);
  const Lines answer = answer_lines(output, given, draft.doubts);
  Text question = value_text(input, given);
  Text result = value_text(output, answer);
  if (question.starts_with("- ") && result.starts_with("- ")) {
    question = question.substr(2);
    result = result.substr(2);
  }
  const int line = input.line->number;
  const bool follows_values =
      !output.is_closed && draft.rows.size() > 1 && is_notation(draft.rows.back().output);
  // The question's own sections on input and output have the same labels.
  const bool is_line_for_line = given.size() > 2 && given.size() == answer.size();
  if (!is_line_for_line && reads_as_specification(question) && reads_as_specification(result)) {
    if (!input.has_colon() || is_only_pair || follows_values ||
        (names_input(question) && names_output(result)))
      return false;
    if (names_types(question) || names_types(result))
      draft.doubts.of_case("may describe the task, and be no case", line);
  }
  if (follows_values && names_types(question) && names_types(result) && !is_notation(result))
    return false;
  const auto is_remark = [](const Line& rest) {
    return rest.is_blank() || (rest.is_prose && mentions(rest.text, "input output"));
  };
  const bool is_explained =
      is_notation(question) &&
      all_of(between.subspan(std::min(given.size(), between.size())), is_remark);
  if (given.size() < between.size() && !is_explained)
    draft.doubts.of_case("only part of this input was read", line);
  if (result.empty()) draft.doubts.of_case("nothing stands under this label", output.line->number);
  const Lines whole = spanning(just(*input.line), answer.empty() ? just(*output.line) : answer);
  draft.add(whole, {question}, result).weight = static_cast<int>(given.size() + answer.size() + 2);
  return true;
}

}  // namespace

void draft_labelled(Lines lines, Drafts& drafts) {
  auto parts = labelled_parts(lines);
  Draft draft(Layout::labels);
  draft.input_notes = Notes::after_values;
  draft.signals.lacks_input_labels = none_of(parts, &Labelled::is_input);
  if (draft.signals.lacks_input_labels) {
    label_bare_inputs(parts);
  } else {
    label_first_input(parts, draft.doubts);
  }
  std::size_t last_input = 0;
  std::size_t unanswered = 0;
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const Labelled& part = parts[at];
    if (part.is_answer()) {
      if (!parts[at - 1].is_input() && part.is_closed && part.has_colon() &&
          !reads_as_specification(part.label.rest))
        draft.doubts.around("an answer with no input", part.line->number);
    } else if (add_case_on_one_line(part, draft)) {
      continue;
    } else if (at + 1 < parts.size() && parts[at + 1].is_answer()) {
      if (add_labelled_case(part, parts[at + 1], parts.size() == 3, draft)) last_input = at;
    } else if (!part.label.rest.empty()) {
      draft.doubts.add("an input with no answer", part.line->number);
      unanswered += holds_digit(part.label.rest) && word_count(part.label.rest) < 3;
    }
  }
  draft.is_read_in_part = unanswered > draft.rows.size();
  if (draft.rows.size() == 1 && last_input > 0)
    draft_parallel_lists(parts[last_input], parts[last_input + 1], draft.signals, drafts);
  drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted
