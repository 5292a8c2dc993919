#include "judge/audit/mutants/code_tokens.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge {
namespace {

using TokenKind = CodeToken::Kind;

std::size_t length_of_run(std::string_view text, std::size_t from, bool (*belongs)(char)) {
  while (from < text.size() && belongs(text[from])) ++from;
  return from;
}

// Golfed code puts a keyword straight after a number, as in `1if`.
std::size_t length_of_number(std::string_view rest) {
  if (rest.starts_with("0x") || rest.starts_with("0b")) return length_of_run(rest, 0, is_word_byte);
  std::size_t end = length_of_run(rest, 0, is_digit);
  const auto take_digits_after = [&](std::string_view mark) {
    const std::size_t next = end + mark.size();
    if (!rest.substr(end).starts_with(mark) || next >= rest.size() || !is_digit(rest[next]))
      return false;
    end = length_of_run(rest, next, is_digit);
    return true;
  };
  while (take_digits_after("_") || take_digits_after("'")) continue;
  for (const std::string_view mark : {".", "e", "e-", "e+", "E", "E-", "E+"})
    take_digits_after(mark);
  const std::string_view suffix = rest.substr(end, length_of_run(rest, end, is_word_byte) - end);
  return end + (suffix.find_first_not_of("uUlLfnj") == std::string_view::npos ? suffix.size() : 0);
}

std::size_t length_of_comment(std::string_view rest, const MutationData& data) {
  std::size_t longest = 0;
  for (const std::string_view marks : data.comments) {
    const std::size_t space = marks.find(' ');
    if (!rest.starts_with(marks.substr(0, space))) continue;
    const bool has_closing = space != std::string_view::npos;
    const std::string_view closing = has_closing ? marks.substr(space + 1) : "\n";
    const std::size_t end = rest.find(closing, has_closing ? space : 0);
    if (end == std::string_view::npos) return rest.size();
    longest = std::max(longest, end + (has_closing ? closing.size() : 0));
  }
  return longest;
}

// A quote that is never closed is some other sign. An apostrophe is that so often that it must
// close on its own line.
std::size_t length_of_string(std::string_view rest, const MutationData& data) {
  std::size_t longest = 0;
  for (const std::string_view marks : data.strings) {
    const std::string_view opening = marks.substr(0, marks.find(' '));
    if (!rest.starts_with(opening)) continue;
    const std::string_view closing = marks.substr(marks.find(' ') + 1);
    for (std::size_t at = opening.size(); at < rest.size(); ++at) {
      if (rest.substr(at).starts_with(closing)) {
        longest = std::max(longest, at + closing.size());
        break;
      }
      if (rest[at] == '\n' && closing == "'") break;
      if (rest[at] == '\\' && !data.splits_characters) ++at;
    }
  }
  return longest;
}

CodeToken token_at_start_of(std::string_view rest, const MutationData& data) {
  if (const std::size_t length = length_of_string(rest, data))
    return {TokenKind::string, rest.substr(0, length)};
  if (is_digit(rest[0])) {
    const std::size_t length =
        data.splits_characters ? length_of_run(rest, 0, is_digit) : length_of_number(rest);
    return {TokenKind::number, rest.substr(0, length)};
  }
  if (is_word_byte(rest[0]) && !data.splits_characters) {
    const std::size_t length = length_of_run(rest, 0, is_word_byte);
    const std::string word(rest.substr(0, length));
    if (contains(data.keywords, word)) return {TokenKind::keyword, rest.substr(0, length)};
    const bool may_lead_string =
        length <= 2 && word.find_first_not_of("rbfuRL") == std::string::npos;
    const std::size_t quoted = may_lead_string ? length_of_string(rest.substr(length), data) : 0;
    return {quoted > 0 ? TokenKind::string : TokenKind::name, rest.substr(0, length + quoted)};
  }
  const auto character = first_code_point(rest);
  std::size_t length = character ? character->length : 1;
  for (const std::string& sign : data.operators) {
    if (rest.starts_with(sign)) length = std::max(length, sign.size());
  }
  return {TokenKind::symbol, rest.substr(0, length)};
}

CodeTokens cut_into_tokens(std::string_view code, const MutationData& data) {
  CodeTokens tokens(1);
  bool is_in_macro = false;
  for (std::size_t at = code.starts_with("#!") ? code.find('\n') : 0; at < code.size();) {
    const std::string_view rest = code.substr(at);
    if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
      at += rest.find('\n') + 1;
    } else if (rest[0] == '\n' && (data.lines_end_statements || is_in_macro)) {
      tokens.push_back({TokenKind::line_end, rest.substr(0, 1), at++});
      tokens.back().is_in_macro = std::exchange(is_in_macro, false);
    } else if (is_space(rest[0])) {
      ++at;
    } else if (!data.macro.empty() && rest.starts_with(data.macro)) {
      is_in_macro = true;
      at = length_of_run(code, length_of_run(code, at + data.macro.size(), is_space), is_word_byte);
      if (code.substr(at).starts_with('(')) at = std::min(code.find(')', at), code.size() - 1) + 1;
    } else if (const std::size_t comment = length_of_comment(rest, data)) {
      at += comment;
    } else {
      CodeToken& token = tokens.emplace_back(token_at_start_of(rest, data));
      token.begin = at;
      token.is_in_macro = is_in_macro;
      at = token.end();
    }
  }
  tokens.push_back({.begin = code.size()});
  return tokens;
}

// Also drops the ends of lines within round or square brackets, where they end nothing.
CodeTokens with_paired_brackets(const CodeTokens& cut) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  CodeTokens tokens;
  std::size_t open = 0;
  for (const CodeToken& token : cut) {
    if (token.kind == TokenKind::line_end && open != 0 && tokens[open].text != "{") continue;
    const std::size_t at = tokens.size();
    tokens.push_back(token);
    tokens[at].parent = open;
    if (token.kind != TokenKind::symbol || token.text.size() != 1) continue;
    if (openers.find(token.text) != std::string_view::npos) {
      open = at;
    } else if (open != 0 && closers.find(token.text) == openers.find(tokens[open].text)) {
      tokens[open].kind = TokenKind::opener;
      tokens[open].partner = at;
      tokens[at].kind = TokenKind::closer;
      tokens[at].partner = open;
      open = tokens[at].parent = tokens[open].parent;
    }
  }
  return tokens;
}

// As in vector<pair<int, int>>, which compares nothing.
void mark_angles(CodeTokens& tokens) {
  std::vector<std::size_t> open;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    if (text == "<" && tokens[at - 1].is_word()) {
      open.push_back(at);
    } else if ((text == ">" || text == ">>") && open.size() >= text.size()) {
      tokens[at].kind = TokenKind::angle;
      for (std::size_t closed = 0; closed < text.size(); ++closed) {
        tokens[open.back()].kind = TokenKind::angle;
        open.pop_back();
      }
    } else if (!tokens[at].is_word() && tokens[at].kind != TokenKind::number && text != "," &&
               text != "::" && text != "*") {
      open.clear();
    }
  }
}

// Of the `if` whose body starts there, or else that same place.
std::size_t start_of_guard(const CodeTokens& tokens, std::size_t body) {
  std::size_t at = body - 1;
  while (tokens[at].kind == TokenKind::line_end || tokens[at].text == "{") --at;
  if (tokens[at].text != ":" && tokens[at].text != ")") return body;
  for (; at > 0 && tokens[at].kind != TokenKind::line_end && tokens[at].text != ";"; --at) {
    if (tokens[at].kind == TokenKind::closer) at = tokens[at].partner;
    if (tokens[at].text == "if" || tokens[at].text == "elif") return at;
  }
  return body;
}

void freeze_checks(CodeTokens& tokens, const MutationData& data) {
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (!tokens[at].is_word() || tokens[at].is_frozen || tokens[at - 1].reaches_member()) continue;
    const std::string word(tokens[at].text);
    const bool refuses = contains(data.refusals, word);
    if (!refuses && !contains(data.unmutated, word)) continue;
    const std::size_t end = end_of_simple_statement(tokens, at);
    for (std::size_t one = refuses ? start_of_guard(tokens, at) : at; one < end; ++one)
      tokens[one].is_frozen = true;
  }
}

}  // namespace

bool is_word_byte(char byte) {
  const char lower = to_lower(byte);
  return (lower >= 'a' && lower <= 'z') || is_digit(byte) || byte == '_' || byte == '$';
}

std::size_t end_of_simple_statement(const CodeTokens& tokens, std::size_t at) {
  while (tokens[at].kind != TokenKind::edge && tokens[at].kind != TokenKind::line_end &&
         tokens[at].kind != TokenKind::closer && tokens[at].text != ";")
    at = after_group(tokens, at);
  return at;
}

CodeTokens tokens_of_code(std::string_view code, const MutationData& data) {
  CodeTokens tokens = cut_into_tokens(code, data);
  if (data.splits_characters) return tokens;
  tokens = with_paired_brackets(tokens);
  if (data.has_generics) mark_angles(tokens);
  freeze_checks(tokens, data);
  std::set<std::string_view> seen;
  for (CodeToken& token : tokens)
    token.is_first_use = token.kind == TokenKind::name && seen.insert(token.text).second;
  return tokens;
}

}  // namespace golfjudge
