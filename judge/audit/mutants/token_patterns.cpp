#include "judge/audit/mutants/token_patterns.hpp"

#include <algorithm>
#include <span>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A digit after its name only tells it from another of its kind.
std::string_view wildcard_in(std::string_view part) {
  if (part.size() < 2 || part[0] != '$') return {};
  return part.substr(1, part.find_last_not_of("0123456789"));
}

bool is_among(std::string_view text, const Words& all) {
  return std::ranges::find(all, text) != all.end();
}

class PatternMatcher {
 public:
  PatternMatcher(const CodeTokens& tokens, const MutationData& data)
      : tokens_(tokens), data_(data) {}

  // The index after what one part of a pattern takes there.
  std::optional<std::size_t> after_part(std::string_view part, std::size_t at) const {
    const std::string_view wildcard = wildcard_in(part);
    if (part == everywhere_mark) return at;
    if (wildcard == "infix" || wildcard == "prefix") {
      const bool fits = tokens_[at - 1].ends_operand() == (wildcard == "infix");
      return fits ? std::optional(at) : std::nullopt;
    }
    if (tokens_[at].kind == Kind::edge) return std::nullopt;
    const std::size_t end = wildcard.empty() ? at + (is_spelled(part, tokens_[at]) ? 1 : 0)
                                             : after_wildcard(wildcard, at);
    return end > at ? std::optional(end) : std::nullopt;
  }

  // A pattern that starts with a wildcard does not start in the middle of what that stands for.
  bool may_start(std::string_view part, std::size_t at) const {
    const std::string_view wildcard = wildcard_in(part);
    const CodeToken& before = tokens_[at - 1];
    if (wildcard == "term") return !before.reaches_member() && !before.ends_operand();
    if (wildcard != "clause" && wildcard != "value") return true;
    return before.kind == Kind::opener || parts_expressions(before, wildcard == "clause");
  }

 private:
  using Kind = CodeToken::Kind;

  // Words may be alternatives, as in abs|fabs.
  static bool is_spelled(std::string_view part, const CodeToken& token) {
    if (token.kind == Kind::angle) return false;
    while (is_word_byte(part[0]) && part.find('|') < part.size() - 1) {
      if (part.substr(0, part.find('|')) == token.text) return true;
      part.remove_prefix(part.find('|') + 1);
    }
    return part == token.text;
  }

  std::size_t after_wildcard(std::string_view wildcard, std::size_t at) const {
    const Kind kind = tokens_[at].kind;
    if (wildcard == "term") return after_term(at);
    if (wildcard == "statement") return after_statement(at);
    if (wildcard == "clause" || wildcard == "value")
      return after_expression(at, wildcard == "clause");
    if (wildcard == "inside") return std::max(at, tokens_[tokens_[at].parent].partner);
    const bool fits = wildcard == "name"     ? kind == Kind::name
                      : wildcard == "number" ? kind == Kind::number
                      : wildcard == "string" ? kind == Kind::string
                                             : kind != Kind::string && kind != Kind::line_end;
    return fits ? at + 1 : at;
  }

  bool opens_call_or_index(std::size_t at) const {
    return tokens_[at].kind == Kind::opener && tokens_[at].text != "{";
  }

  std::size_t after_term(std::size_t at) const {
    const bool is_plain = tokens_[at].ends_operand() && tokens_[at].kind != Kind::closer;
    if (!is_plain && !opens_call_or_index(at)) return at;
    at = after_group(tokens_, at);
    while (true) {
      if (opens_call_or_index(at)) {
        at = after_group(tokens_, at);
      } else if (tokens_[at].reaches_member() && tokens_[at + 1].is_word()) {
        at += 2;
      } else {
        return at;
      }
    }
  }

  bool parts_expressions(const CodeToken& token, bool at_joiners) const {
    return token.kind == Kind::edge || token.kind == Kind::line_end ||
           is_among(token.text, data_.separators) ||
           (at_joiners && is_among(token.text, data_.joiners));
  }

  std::size_t after_expression(std::size_t at, bool ends_at_joiners) const {
    while (tokens_[at].kind != Kind::closer && !parts_expressions(tokens_[at], ends_at_joiners) &&
           (tokens_[at].text != "{" || !tokens_[at - 1].ends_operand()))
      at = after_group(tokens_, at);
    return at;
  }

  // As in `if x: y = 1`, and not in `f = lambda x: y`.
  bool ends_heading(std::size_t colon) const {
    std::size_t at = colon - 1;
    while (at > 0 && tokens_[at].kind != Kind::line_end && tokens_[at].text != "lambda" &&
           tokens_[at].text != "?" && tokens_[at].text != ";" && tokens_[at].text != ":")
      at = (tokens_[at].kind == Kind::closer ? tokens_[at].partner : at) - 1;
    return tokens_[at + 1].kind == Kind::keyword && tokens_[at].text != "lambda";
  }

  bool starts_statement(std::size_t at) const {
    const CodeToken& before = tokens_[at - 1];
    if (tokens_[at].parent != 0 && tokens_[tokens_[at].parent].text != "{") return false;
    if (before.text == ":") return ends_heading(at - 1);
    if (before.text == ")") return before.partner > 0 && tokens_[before.partner - 1].is_word();
    if (before.text == "else") return !data_.lines_end_statements;
    return before.kind == Kind::edge || before.kind == Kind::line_end || before.text == ";" ||
           before.text == "{" || before.text == "}";
  }

  // Only one that declares nothing, since the rest would not run without that.
  std::size_t after_statement(std::size_t at) const {
    const CodeToken& first = tokens_[at];
    const bool is_jump = first.text == "break" || first.text == "continue";
    const bool is_step = first.text == "++" || first.text == "--";
    if ((first.kind != Kind::name && !is_jump && !is_step) || !starts_statement(at)) return at;
    const CodeToken& second = tokens_[at + 1];
    if (!is_step && (second.is_word() || second.kind == Kind::angle)) return at;
    if (first.is_first_use && second.text != "(" && second.text != ".") return at;
    const std::size_t end = end_of_simple_statement(tokens_, at);
    for (std::size_t one = at + 1; one < end; one = after_group(tokens_, one)) {
      if (tokens_[one].text == "{" && tokens_[one - 1].text == ")") return at;
    }
    return end;
  }

  const CodeTokens& tokens_;
  const MutationData& data_;
};

std::optional<PatternMatch> match_at(const Words& pattern, const PatternMatcher& matcher,
                                     const CodeTokens& tokens, std::size_t first) {
  if (tokens[first].is_frozen || !matcher.may_start(pattern[0], first)) return std::nullopt;
  PatternMatch match{tokens[first].begin};
  std::size_t at = first;
  for (const std::string& part : pattern) {
    const auto next = matcher.after_part(part, at);
    if (!next) return std::nullopt;
    if (*next > at && !wildcard_in(part).empty()) {
      match.captures[part] = {tokens[at].text.data(), tokens[*next - 1].end() - tokens[at].begin};
    }
    at = *next;
  }
  const auto taken = std::span(tokens).subspan(first, at - first);
  if (taken.empty() || std::ranges::any_of(taken, &CodeToken::is_frozen)) return std::nullopt;
  match.end = taken.back().end();
  return match;
}

}  // namespace

std::string PatternMatch::filled(std::string_view text) const {
  std::string result;
  while (!text.empty()) {
    std::size_t length = 1;
    while (text[0] == '$' && length < text.size() && text[length] != '$' &&
           is_word_byte(text[length]))
      ++length;
    const auto captured = captures.find(text.substr(0, length));
    result += captured != captures.end() ? captured->second : text.substr(0, length);
    text.remove_prefix(length);
  }
  return result;
}

std::optional<std::string> fault_in_pattern(const Words& pattern) {
  static const Words known{"token", "name",   "number",    "string", "term",   "clause",
                           "value", "inside", "statement", "infix",  "prefix", "everywhere"};
  if (pattern.empty()) return "a pattern can't be empty";
  for (const std::string& part : pattern) {
    const std::string_view wildcard = wildcard_in(part);
    if (!wildcard.empty() && !is_among(wildcard, known))
      return quote(part) + " is not a wildcard; there are $" + join(known, ", $");
  }
  return std::nullopt;
}

std::vector<PatternMatch> matches_of(const Words& pattern, const CodeTokens& tokens,
                                     const MutationData& data) {
  const PatternMatcher matcher(tokens, data);
  std::vector<PatternMatch> matches;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (auto match = match_at(pattern, matcher, tokens, at)) matches.push_back(std::move(*match));
  }
  return matches;
}

}  // namespace golfjudge
