#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {
namespace {

bool is_drawn_rule(std::string_view text) {
  if (text.size() > 8 && text.find_first_not_of('_') == nowhere) return true;
  const auto is_stroke = [](char c) { return c == '-' || c == '='; };
  return trim_marks(text, "-=+|:").empty() && count_if(text, is_stroke) >= 3;
}

std::string_view fence_of(std::string_view text) {
  text = trim(text);
  if (!starts_with_any(text, {"```", "~~~"})) return {};
  const std::size_t length = std::min(text.find_first_not_of(text[0]), text.size());
  const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || is_among(c, "-+"); };
  return all_of(trim(text.substr(length)), is_in_name) ? text.substr(0, length) : "";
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
      opening->text = line.text = "";
      for (Line& inside : std::span(opening + 1, &line)) inside.is_fenced = true;
      opening = nullptr;
    }
  }
}

bool is_remark(std::string_view text) {
  if (starts_with_any(text, {"http", "<!--"})) return !holds(text, " -> ");
  if (text.starts_with("This is code-golf") && !holds(text, "->")) return true;
  if (is_letter(text[0]) && holds(text, "OEIS") && !holds_one_of(text, ">[=")) return true;
  if (text.starts_with("// ") && holds_digit(text)) return true;
  if (!starts_with_any(text, {"//", "# ", "##"})) return false;
  // A row of a picture may start with the same marks.
  const bool has_words =
      !holds(text, "   ") || count_if(text, is_letter) > std::ssize(plain_words(text));
  return holds_letter(text) && has_words && holds(text, " ") && !text.ends_with('#');
}

void cut_remarks_beside_boxes(std::vector<Line>& page) {
  for (std::size_t at = 1; at < page.size(); ++at) {
    const std::string_view edge = page[at - 1].text;
    Text& text = page[at].text;
    if (page[at - 1].is_rule && is_among(edge[0], "+|") && text.starts_with('|') &&
        text.size() > edge.size() && text.substr(edge.size() - 1).starts_with("| ") &&
        holds_letter(text.substr(edge.size())) && !holds(text.substr(edge.size()), "|") &&
        !holds_arrow(text))
      text = text.substr(0, edge.size());
  }
}

bool opens_program(const Line& line) {
  const std::string_view text = trim_end(line.text);
  const std::string_view first = before(text, " ");
  if (!is_letter(text[0]) && first != "#include") return false;
  if (first == "def") return holds(text, "(") && (text.ends_with(':') || !line.has_arrow());
  if (text.starts_with("import qualified ")) return true;
  if (line.has_arrow() || first == text) return false;
  if (first == "from") return holds(text, " import");
  if (is_listed(first, "import #include") ||
      (is_listed(first, "class while") && text.ends_with(':')))
    return !reads_as_sentence(line.text);
  return text.ends_with('{') && (holds(text, ")") || is_listed(first, "class public"));
}

bool continues_program(const Line& line) {
  const std::string_view text = line.text;
  const std::string_view first = text.substr(0, text.find_first_of(" :("));
  if (is_space(text[0]) || is_among(text[0], "}#@/") || text == "end" || holds(text, " :: "))
    return true;
  if (text.ends_with(':') && is_listed(first, "for if else try")) return true;
  return !line.is_prose && is_letter(text[0]) && !line.has_arrow() &&
         !is_listed(first, "Input Output In Out IN OUT") &&
         (holds(text, "=") || is_among(text.back(), ";)"));
}

// A question's own solution or generator often stands among its tests.
void mark_programs(std::vector<Line>& page) {
  bool is_inside = false;
  bool is_under_label = false;
  for (Line& line : page) {
    if (line.is_blank()) continue;
    const bool opens_body = is_letter(line.text[0]) && line.text.ends_with(')') &&
                            &line != &page.back() && (&line)[1].text == "{";
    is_inside = (is_inside && (continues_program(line) || line.text == "{")) ||
                (!is_under_label && (opens_body || opens_program(line)));
    line.is_program = is_inside;
    if (is_inside) continue;
    // Under `Input:` or `Truthy`, a program is data.
    const bool is_label = mentions(line.text, "input output in out file truthy falsy falsey") &&
                          word_count(before(line.text, ":")) <= 2;
    if (is_label || line.is_prose || line.is_title) is_under_label = is_label;
  }
}

}  // namespace

bool Line::is_explanation() const {
  if (is_caption) return true;
  const auto words = plain_words(before(text, ":"));
  return (words.size() == 1 && is_listed(words[0], "explanation note reason usage format edit")) ||
         (words.size() == 2 && holds(text, ":") && is_listed(words[1], "format spec"));
}

std::vector<Line> page_lines(std::string_view text) {
  std::vector<Line> page;
  for (const std::string_view line : split_lines(text))
    page.push_back({static_cast<int>(page.size()) + 1, trim(line).empty() ? "" : line});
  mark_fences(page);
  const bool has_fences = any_of(page, &Line::is_fenced);
  for (Line& line : page) {
    if (line.is_blank()) continue;
    // Now, so that every region that the line is copied to shares it.
    line.text.outline();
    line.is_rule = is_drawn_rule(line.text);
    line.is_caption = is_caption(line.text);
    line.is_prose = is_remark(trim(line.text));
    if (!holds_letter(line.text)) continue;
    line.is_title = is_title(line.text);
    line.label = label_of(line.text);
    const bool is_running_text =
        has_fences && !line.text.starts_with("    ") && !holds(line.text, "|");
    const Text uncommented =
        line.text.part(line.text.substr(0, first_of(line.text, {" // ", "  # "})));
    line.is_prose |= !line.is_fenced && (is_running_text || reads_as_sentence(uncommented));
  }
  cut_remarks_beside_boxes(page);
  mark_boxes(page);
  mark_programs(page);
  return page;
}

}  // namespace golfjudge::pasted
