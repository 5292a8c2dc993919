#include "judge/table/scanning.hpp"

#include <algorithm>
#include <array>

#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

struct QuotePair {
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array<QuotePair, 5> quote_pairs{
    {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};

// A quote followed by a letter is an apostrophe.
std::size_t closing_quote(std::string_view text, std::size_t from, std::string_view closing) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text[at] == '\\' && closing != "`") {
      ++at;
    } else if (text.substr(at).starts_with(closing)) {
      const std::size_t next = at + closing.size();
      if (next == text.size() || !(is_letter(text[next]) || is_digit(text[next]))) return at;
    }
  }
  return nowhere;
}

void blot(std::string& text, std::size_t from, std::size_t to) {
  std::fill(text.begin() + from, text.begin() + to, '_');
}

void blot_quotes(std::string& text) {
  // Once a kind of quote is left open, looking for its end again would take quadratic time.
  std::array<bool, quote_pairs.size()> never_closes{};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_among(text[at], "\"'`\xE2")) continue;
    if (at > 0 && !is_space(text[at - 1]) && !is_among(text[at - 1], "[({,;:=>|")) continue;
    for (std::size_t kind = 0; kind < quote_pairs.size(); ++kind) {
      const auto& [opening, closing] = quote_pairs[kind];
      if (never_closes[kind] || !std::string_view(text).substr(at).starts_with(opening)) continue;
      const std::size_t end = closing_quote(text, at + opening.size(), closing);
      never_closes[kind] = end == nowhere;
      if (end == nowhere) break;
      blot(text, at + opening.size(), end);
      at = end + closing.size() - 1;
      break;
    }
  }
}

// `<empty string>` is one value, like a string in quotes.
void blot_placeholders(std::string& text) {
  constexpr std::string_view opening = "<empty ";
  for (std::size_t at = text.find(opening); at != nowhere; at = text.find(opening, at + 1))
    text[at + opening.size() - 1] = '_';
}

}  // namespace

bool holds_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }
bool holds_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

bool is_listed(std::string_view word, std::string_view choices) {
  if (word.empty() || holds(word, " ")) return false;
  for (std::size_t at = choices.find(word); at != nowhere; at = choices.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || choices[at - 1] == ' ') && (end == choices.size() || choices[end] == ' '))
      return true;
  }
  return false;
}

std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter(text[at])) continue;
    if (at == 0 || !is_letter(text[at - 1])) words.emplace_back();
    words.back() += to_lower(text[at]);
  }
  return words;
}

bool mentions(std::string_view text, std::string_view choices) {
  return std::ranges::any_of(plain_words(text),
                             [&](const std::string& word) { return is_listed(word, choices); });
}

std::string_view trim_marks(std::string_view text, std::string_view marks) {
  const auto is_mark = [&](char c) { return is_space(c) || is_among(c, marks); };
  while (!text.empty() && is_mark(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim_wide_spaces(std::string_view text) {
  const auto is_wide_space = [](std::string_view bytes) {
    return bytes.size() == 3 && bytes.starts_with("\xE2\x80") &&
           static_cast<unsigned char>(bytes[2]) <= 0x8A;
  };
  text = trim(text);
  while (is_wide_space(text.substr(0, 3))) text = trim(text.substr(3));
  while (text.size() > 3 && is_wide_space(text.substr(text.size() - 3)))
    text = trim(text.substr(0, text.size() - 3));
  return text;
}

Outline::Outline(std::string_view source) : text(source) {
  blot_quotes(text);
  blot_placeholders(text);
  std::vector<std::size_t> openings;
  std::vector<std::pair<std::size_t, std::size_t>> outermost;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '[' || c == '(' || c == '{') {
      ++unclosed;
      openings.push_back(at);
      depth = std::max(depth, static_cast<int>(openings.size()));
    } else if (c == ']' || c == ')' || c == '}') {
      --unclosed;
      if (openings.empty()) continue;
      while (!outermost.empty() && outermost.back().first > openings.back()) outermost.pop_back();
      outermost.emplace_back(openings.back(), at);
      openings.pop_back();
    }
  }
  for (const auto& [opening, closing] : outermost) blot(text, opening + 1, closing);
}

Parts split_outside(std::string_view text, std::string_view mark) {
  if (!holds(text, mark)) return {trim(text)};
  const Outline outline(text);
  Parts parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(outline.text.find(mark, start), text.size());
    parts.push_back(trim(text.substr(start, end - start)));
    start = end + mark.size();
  }
  return parts;
}

Parts split_at_gaps(std::string_view text, std::size_t width) {
  text = trim(text);
  const Outline outline(text);
  Parts parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_space(outline.text[at])) continue;
    std::size_t end = at;
    while (is_space(outline.text[end])) ++end;
    const bool has_tab = holds(text.substr(at, end - at), "\t");
    if (has_tab || (end - at >= width && text[at - 1] != ',' && text[end] != ',')) {
      parts.push_back(text.substr(start, at - start));
      start = end;
    }
    at = end;
  }
  parts.push_back(text.substr(start));
  return parts;
}

Parts split_items(std::string_view text) {
  const Outline outline(text);
  Parts parts;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !is_space(outline.text[at]) && outline.text[at] != ',') continue;
    if (at > start) parts.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  return parts;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

}  // namespace golfjudge::pasted
