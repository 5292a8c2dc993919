#include "judge/audit/mutants/mistakes.hpp"

#include "judge/audit/mutants/token_patterns.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Words are kept apart, and what is dropped takes the spaces before it along.
CodeEdit spaced_edit(std::string_view code, CodeEdit edit, const MutationData& data) {
  if (data.splits_characters) return edit;
  if (edit.text.empty() && edit.begin > 0) {
    const std::size_t last = code.find_last_not_of(' ', edit.begin - 1);
    if (last != std::string_view::npos && code[last] != '\n') edit.begin = last + 1;
  }
  const bool follows_word = edit.begin > 0 && is_word_byte(code[edit.begin - 1]);
  const bool precedes_word = edit.end < code.size() && is_word_byte(code[edit.end]);
  if (edit.text.empty()) {
    if (follows_word && precedes_word) edit.text = " ";
    return edit;
  }
  const auto is_sign_in_original = [&](std::size_t at) { return !is_word_byte(code[at]); };
  const bool ended_in_number = is_digit(code[edit.end - 1]) && is_digit(edit.text.back());
  if (follows_word && is_word_byte(edit.text.front()) && is_sign_in_original(edit.begin))
    edit.text.insert(0, " ");
  if (precedes_word && is_word_byte(edit.text.back()) && !ended_in_number) edit.text += ' ';
  return edit;
}

CodeEdit edit_of_all(std::string_view code, const std::vector<PatternMatch>& matches,
                     const std::string& to, const MutationData& data) {
  CodeEdit all;
  for (const PatternMatch& match : matches) {
    const CodeEdit one = spaced_edit(code, {match.begin, match.end, match.filled(to)}, data);
    if (all.end == 0) all.begin = all.end = one.begin;
    if (one.begin < all.end) continue;
    all.text += code.substr(all.end, one.begin - all.end);
    all.text += one.text;
    all.end = one.end;
  }
  return all;
}

void add_mistakes_by_rule(std::string_view code, const CodeTokens& tokens, const MutationData& data,
                          std::vector<Mistake>& found) {
  for (const MistakeRule& rule : data.rules) {
    const auto matches = matches_of(rule.from, tokens, data);
    if (matches.empty()) continue;
    for (const std::string& to : rule.to) {
      if (rule.from[0] == everywhere_mark) {
        const std::string what = rule.what + (matches.size() > 1 ? " throughout" : "");
        found.push_back({edit_of_all(code, matches, to, data), what, true});
        continue;
      }
      for (const PatternMatch& match : matches)
        found.push_back(
            {spaced_edit(code, {match.begin, match.end, match.filled(to)}, data), rule.what});
    }
  }
}

void add_wrong_number(const CodeToken& before, const CodeToken& token,
                      std::vector<Mistake>& found) {
  // From here on it is mostly a size or a stand-in for infinity, with some room to spare.
  constexpr std::int64_t least_limit = 10'000;
  const std::string_view text = token.text;
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string rest(text.substr(digits));
  const auto number = to_integer(text.substr(0, digits));
  if (!number || (digits > 1 && text[0] == '0') || rest.find_first_of("xb_'") == 0) return;
  const auto add = [&](const std::string& other, const char* what) {
    found.push_back({{token.begin, token.end(), other}, what});
  };
  if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    const auto exponent = to_integer(text.substr(mark + 1)).value_or(0);
    add(std::string(text.substr(0, mark + 1)) + std::to_string(exponent / 2),
        exponent < 0 ? "too wide a tolerance" : "too small a limit");
  } else if (*number >= least_limit) {
    add(std::to_string(*number / 10) + rest, "too small a limit");
  } else {
    const char* what = before.text == "=" ? "a wrong start value" : "a number off by one";
    add(std::to_string(*number + 1) + rest, what);
    if (*number > 0) add(std::to_string(*number - 1) + rest, what);
    if (*number == 0 && before.text == "=") add("-1" + rest, what);
  }
}

// Names as long as each other tend to be of a kind, as i and j or lo and hi are.
void add_wrong_variables(const CodeTokens& tokens, std::vector<Mistake>& found) {
  struct Recent {
    std::string_view last;
    std::string_view other;
  };
  std::map<std::size_t, Recent> by_length;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const CodeToken& token = tokens[at];
    const CodeToken& before = tokens[at - 1];
    const CodeToken& next = tokens[at + 1];
    if (token.kind != CodeToken::Kind::name || token.is_frozen || token.is_in_macro ||
        before.reaches_member() || before.kind == CodeToken::Kind::angle || next.text == "(" ||
        next.text == "[" || next.reaches_member() || next.kind == CodeToken::Kind::name ||
        next.kind == CodeToken::Kind::angle)
      continue;
    Recent& recent = by_length[token.text.size()];
    if (recent.last != token.text) recent = {token.text, recent.last};
    const bool is_declared = token.is_first_use || next.text == "=" || before.text == "for" ||
                             before.kind == CodeToken::Kind::name || before.text == "int";
    if (!is_declared && !recent.other.empty())
      found.push_back({{token.begin, token.end(), std::string(recent.other)}, "a wrong variable"});
  }
}

}  // namespace

std::vector<Mistake> mistakes_in(std::string_view code, const CodeTokens& tokens,
                                 const MutationData& data) {
  std::vector<Mistake> found;
  add_mistakes_by_rule(code, tokens, data, found);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].kind == CodeToken::Kind::number && !tokens[at].is_frozen)
      add_wrong_number(tokens[at - 1], tokens[at], found);
  }
  add_wrong_variables(tokens, found);
  return found;
}

}  // namespace golfjudge
