// Finding the marks that stand outside quotes and brackets.

#include "judge/table/text/text.hpp"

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
      const char next = initial(text.substr(at + closing.size()));
      if (!is_letter(next) && !is_digit(next)) return at;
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

}  // namespace

Outline::Outline(std::string_view source) : text(source) {
  if (holds_one_of(text, "\"'`\xE2")) blot_quotes(text);
  // `<empty string>` is one value, like a string in quotes.
  if (holds(text, "<empty ")) text = replace_all(text, "<empty ", "<empty_");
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
  has_arrow = holds_one_of(text, ">\xE2") && any_of(arrow_spellings, [&](std::string_view arrow) {
                return holds(text, std::string(arrow) + ' ');
              });
}

Parts split_outside(const Text& text, std::string_view mark) {
  if (!holds(text, mark)) return {trim(text)};
  Parts parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.outside().find(mark, start), text.size());
    parts.push_back(trim(text.substr(start, end - start)));
    start = end + mark.size();
  }
  return parts;
}

Parts split_at_gaps(const Text& text, std::size_t width) {
  const std::string_view whole = trim(text);
  if (none_of(whole, [](char c) { return is_space(c); })) return {whole};
  const char* outside = text.outside().data() + (whole.data() - text.data());
  Parts parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (!is_space(outside[at])) continue;
    std::size_t end = at;
    while (is_space(outside[end])) ++end;
    const bool has_tab = is_among('\t', whole.substr(at, end - at));
    if (has_tab || (end - at >= width && whole[at - 1] != ',' && whole[end] != ',')) {
      parts.push_back(whole.substr(start, at - start));
      start = end;
    }
    at = end;
  }
  parts.push_back(whole.substr(start));
  return parts;
}

Parts split_items(const Text& text) {
  const std::string& outside = text.outside();
  Parts parts;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !is_space(outside[at]) && outside[at] != ',') continue;
    if (at > start) parts.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  return parts;
}

Text first_item(const Text& text) {
  if (!holds_one_of(text, " ,\t\n")) return text;
  const Parts items = split_items(text);
  return items.empty() ? Text() : text.part(items[0]);
}

Assignments assignments_in(const Text& whole, char sign) {
  if (whole.find(sign) == nowhere) return {};
  const Text text = whole.trimmed();
  const std::string& outside = text.outside();
  Assignments all;
  std::size_t value_start = 0;
  for (std::size_t at = outside.find(sign); at != nowhere; at = outside.find(sign, at + 1)) {
    const std::size_t end =
        value_start + trim_end(text.substr(value_start, at - value_start)).size();
    std::size_t start = end;
    while (start > value_start && is_name_byte(text[start - 1])) --start;
    // The 1 of `String 1:` belongs to the name.
    if (end == start + 1 && is_digit(text[start]) && start > value_start + 2 &&
        text[start - 1] == ' ' && is_letter(text[start - 2])) {
      for (--start; start > value_start && is_letter(text[start - 1]);) --start;
    }
    if (start == end || is_digit(text[start]) || (all.names.empty() && start > 0)) return {};
    if (start > 0 && !is_space(text[start - 1]) && !is_among(text[start - 1], ",;")) return {};
    if (start > 0) {
      std::string_view value = trim(text.substr(value_start, start - value_start));
      if (value.ends_with(" and")) value.remove_suffix(4);
      all.values.push_back(trim_marks(value, ",;"));
    }
    all.names.push_back(text.substr(start, end - start));
    value_start = at + 1;
  }
  all.values.push_back(trim(text.substr(value_start)));
  return all;
}

}  // namespace golfjudge::pasted
