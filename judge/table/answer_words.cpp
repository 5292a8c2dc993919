#include "judge/table/answer_words.hpp"

#include <algorithm>

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {

std::optional<bool> truth_word(std::string_view text) {
  const std::string word = lowercase(trim_marks(text, "<>()*."));
  if (is_listed(word, "truthy truthey truey true")) return true;
  if (is_listed(word, "falsy falsey falsely false")) return false;
  return std::nullopt;
}

bool is_value(std::string_view text) { return is_notation(text) || truth_word(text); }

Parts split_at_bracketed_or(std::string_view text) {
  constexpr std::string_view mark = " (or ";
  const std::size_t at = text.find(mark);
  if (at == nowhere || !text.ends_with(')')) return {};
  Parts parts =
      split_outside(text.substr(at + mark.size(), text.size() - at - mark.size() - 1), " or ");
  parts.insert(parts.begin(), trim(text.substr(0, at)));
  const auto is_answer = [&](std::string_view part) {
    return is_value(part) || (shape_of(parts[0]) == Shape::word && shape_of(part) == Shape::word);
  };
  return std::ranges::all_of(parts, is_answer) ? parts : Parts{};
}

Parts split_at_or(std::string_view text) {
  if (Parts parts = split_at_bracketed_or(text); !parts.empty()) return parts;
  if (lowercase(text.substr(0, 7)) == "either ") {
    Parts parts = split_outside(text.substr(7, text.find(" (", 7) - 7), " or ");
    if (parts.size() > 1 && std::ranges::all_of(parts, is_value)) return parts;
  }
  for (const std::string_view mark : {" or ", " OR ", " / "}) {
    Parts parts = split_outside(text, mark);
    for (std::string_view& part : parts) part = parts.size() > 1 ? trim_marks(part, ",") : part;
    if (parts.size() == 1) continue;
    if (parts.size() > 2 && is_listed(parts.back(), "etc. etc ... …")) parts.pop_back();
    return parts;
  }
  return {text};
}

bool is_value_or_values(std::string_view text) {
  return std::ranges::all_of(split_at_or(text), is_value);
}

bool is_no_answer(std::string_view text) {
  constexpr std::size_t longest = 120;
  if (text.size() > longest) return false;
  if (is_notation(text)) return text[0] == '[' && !holds(text, ",") && mentions(text, "undefined");
  return is_listed(lowercase(text), "n/a na") ||
         mentions(text,
                  "handle handled undefined unspecified anything whatever error errors invalid "
                  "exception exist impossible solution pastebin omitted irrelevant") ||
         (holds(text, " ") && mentions(text, "long large big huge"));
}

}  // namespace golfjudge::pasted
