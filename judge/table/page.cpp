#include "judge/table/page.hpp"

#include <algorithm>
#include <cstdint>

#include "judge/table/draft.hpp"
#include "judge/table/programs.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::pasted {
namespace {

enum class Section : std::uint8_t { none, tests, examples, other };

constexpr std::size_t longest_heading = 60;
constexpr std::size_t markdown_indent = 4;

Section section_headed_by(std::string_view text) {
  if (text.size() > longest_heading) return Section::none;
  text = trim_marks(text, "#*_:.");
  if (text.ends_with(')') && holds(text, " (")) text = text.substr(0, text.find(" ("));
  const auto is_heading_byte = [](char c) {
    return is_letter(c) || is_digit(c) || is_among(c, " -/&#");
  };
  if (!std::ranges::all_of(text, is_heading_byte) || holds(text, "  ")) return Section::none;
  const auto words = plain_words(text);
  const auto has_only = [&](std::string_view choices) {
    return std::ranges::all_of(words, [&](const auto& word) { return is_listed(word, choices); });
  };
  if (has_only("test tests testcase testcases case cases example examples sample samples some more "
               "additional other further a few data vectors i o io and runs worked suite")) {
    if (mentions(text, "test tests testcase testcases")) return Section::tests;
    if (mentions(text, "example examples sample samples")) return Section::examples;
  }
  if (names_input(text) && names_output(text) && mentions(text, "test example sample") &&
      has_only("test example sample some input inputs and output outputs"))
    return Section::tests;
  constexpr std::string_view topics =
      "scoring score rules notes note winning leaderboard leaderboards specs specification "
      "specifications clarifications challenge task bonus hints references implementation "
      "restrictions assumptions details background catalogue catalog ungolfed related resources "
      "scoreboard challenges criteria criterion tips constraints guidelines visualization bounty "
      "inspiration winner bonuses clarification edit update tip hint submissions information "
      "trivia goal victory credit credits acknowledgements reference approaches "
      "footnotes brownie verifier anecdote discussion implementations help method links reading";
  const bool heads_program =
      !text.empty() && text[0] != to_lower(text[0]) && words.size() <= 5 &&
      is_listed(words[0], "ungolfed sample example reference") &&
      (mentions(text, "ungolfed implementation") || (words.size() > 1 && words[1] == "code")) &&
      !mentions(text, "test tests output outputs");
  if (heads_program) return Section::other;
  const bool is_titled = !text.empty() && text[0] != to_lower(text[0]) && words.size() <= 2;
  if (text == "Input and Output" || is_listed(lowercase(text), "non-examples nonexamples") ||
      text.starts_with("Extra credit") || text.starts_with("Reference implementation") ||
      (text.starts_with("Scoring") && mentions(text, "winning rules")))
    return Section::other;
  const bool heads_wrong_answers =
      is_titled && mentions(text, "invalid incorrect wrong disallowed") &&
      (mentions(text, "outputs answers solutions") || words[0] == "disallowed");
  if (heads_wrong_answers) return Section::other;
  const bool is_topic = is_titled && mentions(text, topics) && !holds_digit(text);
  return is_topic ? Section::other : Section::none;
}

// A bare `Input` over words on the program heads a section of the question, and labels no case.
bool heads_specification(const Line& line, Lines page) {
  if (!is_listed(trim_marks(line.text, "#*"), "Input Output")) return false;
  const Lines below = page.subspan(line.number);
  const Lines next = without_blank_ends(below.first(std::min<std::size_t>(below.size(), 2)));
  return !next.empty() && next[0].is_prose && mentions(next[0].text, "input inputs output") &&
         mentions(next[0].text, "may must can will should");
}

bool ends_as_label(std::string_view text) {
  return plain_words(text).size() == 1 && mentions(text, "input output in out") &&
         trim(text).ends_with(':');
}

// Under `Input:`, the word Test is data. A bare `Input` may also head a section of its own.
bool is_labelled_value(std::string_view text, const Line& above) {
  if (above.is_prose) return false;
  return ends_as_label(above.text) ||
         (is_listed(trim(above.text), "Input Output") && !is_title(text) && !text.starts_with('#'));
}

bool is_drawn_rule(std::string_view text) {
  const auto is_stroke = [](char c) { return c == '-' || c == '='; };
  if (text.size() > 8 && text.find_first_not_of('_') == nowhere) return true;
  return std::ranges::count_if(text, is_stroke) >= 3 && trim_marks(text, "-=+|:").empty();
}

std::string_view fence_of(std::string_view text) {
  text = trim(text);
  if (!text.starts_with("```") && !text.starts_with("~~~")) return {};
  const std::size_t length = std::min(text.find_first_not_of(text[0]), text.size());
  const auto is_name_byte = [](char c) { return is_letter(c) || is_digit(c) || is_among(c, "-+"); };
  return std::ranges::all_of(trim(text.substr(length)), is_name_byte) ? text.substr(0, length) : "";
}

// A fence that nothing closes is part of a picture.
void mark_fences(std::vector<Line>& page) {
  Line* opening = nullptr;
  for (Line& line : page) {
    const std::string_view fence = fence_of(line.text);
    if (fence.empty()) continue;
    if (opening == nullptr) {
      const bool is_set_apart = &line == page.data() || (&line - 1)->is_blank();
      if (fence[0] == '`' || (fence.size() == 3 && is_set_apart)) opening = &line;
    } else if (fence.starts_with(fence_of(opening->text))) {
      opening->text = line.text = {};
      for (Line& inside : std::span(opening + 1, &line)) inside.is_fenced = true;
      opening = nullptr;
    }
  }
}

bool is_indented(const Line& line) { return line.text.starts_with("    "); }

// Markdown also sets code apart by indenting it, and a browser may copy that.
void remove_code_indent(std::vector<Line>& lines) {
  const auto is_flush = [](const Line& line) {
    return line.is_data() && !is_indented(line) && !is_caption(line.text) &&
           !is_listed(line.text, "Input Output");
  };
  if (std::ranges::any_of(lines, is_flush)) return;
  for (Line& line : lines) {
    if (is_indented(line) && !line.is_fenced) line.text.remove_prefix(markdown_indent);
  }
}

// `2)`, `#2` or `Grid #2`, alone on a line.
bool is_numbering(std::string_view text) {
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_letter));
  text = trim(text.substr(name.size()));
  if (text.size() < 2 || text.size() > 3) return false;
  if (text[0] == '#') return std::ranges::all_of(text.substr(1), is_digit) && name.size() != 1;
  return name.empty() && text.back() == ')' && std::all_of(text.begin(), text.end() - 1, is_digit);
}

bool is_remark(std::string_view text) {
  text = trim(text);
  if (text.starts_with("http") || text.starts_with("<!--")) return !holds(text, " -> ");
  if (text.starts_with("This is code-golf") && !holds(text, "->")) return true;
  if (holds(text, "OEIS") && is_letter(text[0]) && text.find_first_of(">[=") == nowhere)
    return true;
  if (text.starts_with("// ") && holds_digit(text)) return true;
  const bool is_marked = text.starts_with("//") || text.starts_with("# ") || text.starts_with("##");
  // A row of a picture may start with the same marks.
  const auto is_word = [](const std::string& word) { return word.size() > 1; };
  const bool has_words = !holds(text, "   ") || std::ranges::any_of(plain_words(text), is_word);
  return is_marked && holds_letter(text) && has_words && holds(text, " ") && !text.ends_with('#');
}

}  // namespace

bool reads_as_sentence(std::string_view text) {
  constexpr std::string_view glue =
      "the is are of you your to in this that for and be with it as will should may can not "
      "here these if or by from on wins an was has have all we";
  text = trim_marks(text, "*_");
  // Words in brackets are a remark on the line, unless they are all that it has.
  const bool is_all_aside =
      text.starts_with('(') && !holds(trim_marks(Outline(text).text, "()_."), " ");
  const Outline outline(is_all_aside ? trim_marks(text, "().") : text);
  const auto tokens = split_words(outline.text);
  const auto is_list_item = [](std::string_view token) { return token.ends_with(','); };
  if (std::ranges::count_if(tokens, is_list_item) + 1 >= std::ssize(tokens)) return false;
  int words = 0;
  bool has_glue = false;
  for (std::string_view token : tokens) {
    token = trim_marks(token, ".,:;!?*");
    const auto is_word_byte = [](char c) { return is_letter(c) || c == '\'' || c == '-'; };
    if (token.size() < 2 || !is_letter(token[0]) || !std::ranges::all_of(token, is_word_byte))
      continue;
    ++words;
    has_glue = has_glue || is_listed(lowercase(token), glue);
  }
  return has_glue && words >= 3 && (words >= 7 || words * 2 > std::ssize(tokens));
}

bool is_caption(std::string_view text) {
  if (section_headed_by(text) != Section::none) return lowercase(text) != "test";
  if (is_numbering(trim(text))) return true;
  text = trim_marks(text, "#*_");
  const auto words = plain_words(text.substr(0, longest_heading));
  if (words.empty()) return false;
  if (text.ends_with(':') && words[0].size() > 2 && text.find_first_of("=|") == nowhere)
    return true;
  return words.size() <= 3 && text.size() < longest_heading / 3 && is_letter(text[0]) &&
         is_listed(words[0], "example case test") && is_digit(text.back()) &&
         text.find_first_of(">=:\t|") == nowhere;
}

bool is_title(std::string_view text) {
  text = trim_marks(text, "#*_");
  if (text.empty() || text.size() > longest_heading || text[0] == to_lower(text[0])) return false;
  if (!Value::word(text).is_string()) return false;  // such as True
  const auto is_title_byte = [](char c) {
    return is_letter(c) || is_digit(c) || is_among(c, " ,.!?'/()-");
  };
  const auto is_lower = [](char c) { return c != to_upper(c); };
  const std::string_view first = trim_marks(text.substr(0, text.find(' ')), ",.!?");
  return std::ranges::all_of(text, is_title_byte) && !holds(text, "  ") && !holds(text, " - ") &&
         (first.size() > 1 || (text.starts_with("A ") && is_title(text.substr(2, 20)))) &&
         std::all_of(first.begin() + 1, first.end(), is_lower) &&
         std::ranges::count_if(text, is_letter) * 3 > std::ssize(text) * 2;
}

bool is_explanation(std::string_view text) {
  const auto words = plain_words(text.substr(0, text.find(':')));
  return is_caption(text) ||
         (words.size() == 1 && is_listed(words[0], "explanation note reason usage format edit")) ||
         (words.size() == 2 && holds(text, ":") && is_listed(words[1], "format spec"));
}

std::vector<Line> page_lines(std::string_view text) {
  std::vector<Line> page;
  for (const std::string_view line : split_lines(text))
    page.push_back({static_cast<int>(page.size()) + 1, trim(line).empty() ? "" : line});
  mark_fences(page);
  const bool has_fences = std::ranges::any_of(page, &Line::is_fenced);
  for (Line& line : page) {
    if (line.is_blank()) continue;
    line.is_rule = is_drawn_rule(line.text);
    const bool is_running_text = has_fences && !line.is_fenced && !is_indented(line) &&
                                 !holds(line.text, "|") && holds_letter(line.text);
    line.is_prose =
        is_running_text || is_remark(line.text) ||
        (!line.is_fenced && reads_as_sentence(line.text.substr(
                                0, std::min(line.text.find(" // "), line.text.find("  # ")))));
  }
  mark_programs(page);
  return page;
}

std::vector<std::vector<Line>> test_regions(const std::vector<Line>& page) {
  std::vector<Line> tests;
  std::vector<Line> examples;
  std::vector<Line> opening;
  std::vector<Line> whole;
  Section section = Section::none;
  Line above;
  for (Line line : page) {
    if (line.is_program) line.text = {};
    Section headed =
        is_labelled_value(line.text, above) ? Section::none : section_headed_by(line.text);
    // Among cases, this word ends many a picture, and would head nothing new.
    if (lowercase(line.text) == "test" && section != Section::none &&
        above.number + 1 == line.number)
      headed = Section::none;
    if (section != Section::none && heads_specification(line, page)) headed = Section::other;
    if (!line.is_blank()) above = line;
    if (headed != Section::none) {
      // "Example 2" may head a case among the tests.
      if (section != Section::tests || headed != Section::examples || mentions(line.text, "worked"))
        section = headed;
      line.text = {};
    }
    if (section == Section::tests) tests.push_back(line);
    if (section == Section::examples) examples.push_back(line);
    if (section == Section::none) opening.push_back(line);
    whole.push_back(line);
  }
  // A bare block may come with the rest of its question after it.
  if (opening.size() == whole.size() || std::ranges::count_if(opening, &Line::is_data) <=
                                            std::ranges::count_if(opening, &Line::is_prose) * 2)
    opening.clear();
  std::vector<std::vector<Line>> regions;
  for (std::vector<Line>* region : {&tests, &examples, &opening, &whole}) {
    if (region->empty()) continue;
    remove_code_indent(*region);
    regions.push_back(std::move(*region));
  }
  return regions;
}

std::vector<Lines> paragraphs_of(Lines lines) {
  std::vector<Lines> paragraphs;
  for (std::size_t start = 0, at = 0; at <= lines.size(); ++at) {
    if (at < lines.size() && !lines[at].is_blank()) continue;
    if (at > start) paragraphs.push_back(lines.subspan(start, at - start));
    start = at + 1;
  }
  return paragraphs;
}

Lines without_blank_ends(Lines lines) {
  while (!lines.empty() && lines.front().is_blank()) lines = lines.subspan(1);
  while (!lines.empty() && lines.back().is_blank()) lines = lines.first(lines.size() - 1);
  return lines;
}

std::string text_of(Lines lines) {
  if (lines.size() == 1) return std::string(trim(lines[0].text));
  std::string text;
  for (const Line& line : lines) text.append(line.text) += '\n';
  if (!text.empty()) text.pop_back();
  return text;
}

}  // namespace golfjudge::pasted
