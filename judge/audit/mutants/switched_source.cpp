#include "judge/audit/mutants/switched_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::string_view mutant_file_name = "golfjudge-mutant-";

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> all) {
  return std::ranges::find(all, text) != all.end();
}

}  // namespace

SwitchedSource::SwitchedSource(std::string_view code, const MutationData& data)
    : code_(code), data_(data) {
  if (!data.switch_declaration.empty()) tokens_ = tokens_of_code(code, data);
}

// Not those of a type, a namespace or an initialiser, nor of a function that the compiler runs.
bool SwitchedSource::holds_statements(std::size_t opener) const {
  if (tokens_[opener].text != "{" || tokens_[opener].partner == 0) return false;
  bool has_parameters = false;
  bool names_a_scope = false;
  for (std::size_t at = opener - 1; at > 0 && !is_any_of(tokens_[at].text, {";", "{", "}"}); --at) {
    if (tokens_[at].is_in_macro) continue;
    has_parameters |= tokens_[at].text == ")";
    names_a_scope |=
        is_any_of(tokens_[at].text, {"struct", "class", "union", "enum", "namespace", "extern"});
    if (is_any_of(tokens_[at].text, {"constexpr", "consteval"})) return false;
  }
  if (names_a_scope && !has_parameters) return false;
  for (std::size_t at = opener + 1; at < tokens_[opener].partner; at = after_group(tokens_, at)) {
    if (is_any_of(tokens_[at].text, {";", "if", "for", "while", "switch"})) return true;
  }
  return has_parameters && tokens_[tokens_[opener].partner - 1].text == "}";
}

std::size_t SwitchedSource::after_statement(std::size_t at) const {
  // Each `if` may have an `else`, and each `do` has its `while`.
  std::vector<std::string_view> unfinished;
  while (true) {
    const CodeToken& first = tokens_[at];
    if (first.kind == CodeToken::Kind::closer || first.kind == CodeToken::Kind::edge) return at;
    const std::size_t body = tokens_[at + 1].text == "(" ? after_group(tokens_, at + 1) : at;
    // A macro may stand for the head of a loop.
    const bool is_head = body > at && (is_any_of(first.text, {"if", "for", "while", "switch"}) ||
                                       (first.kind == CodeToken::Kind::name &&
                                        (tokens_[body].is_word() || tokens_[body].text == "{")));
    if (is_any_of(first.text, {"if", "do", "try"})) unfinished.push_back(first.text);
    if (is_head || is_any_of(first.text, {"do", "try"})) {
      at = is_head ? body : at + 1;
      continue;
    }
    at = first.text == "{" ? after_group(tokens_, at) : end_of_simple_statement(tokens_, at);
    if (first.text != "{" && tokens_[at].text == ";") ++at;
    bool goes_on = false;
    for (; !unfinished.empty() && !goes_on; unfinished.pop_back()) {
      const std::string_view next = tokens_[at].text;
      goes_on = (unfinished.back() == "if" && next == "else") ||
                (unfinished.back() == "do" && next == "while") ||
                (unfinished.back() == "try" && next == "catch");
    }
    if (!goes_on) return at;
    if (tokens_[at].text == "else") ++at;
  }
}

bool SwitchedSource::may_declare(std::size_t at) const {
  const CodeToken& first = tokens_[at];
  const CodeToken& second = tokens_[at + 1];
  if (first.kind == CodeToken::Kind::keyword) {
    return !is_any_of(first.text, {"if", "for", "while", "do", "switch", "return", "break",
                                   "continue", "goto", "try"});
  }
  return first.is_word() && (second.is_word() || is_any_of(second.text, {"<", "::", "*", "&"}));
}

// The copy of a declaration takes the rest of its scope along.
std::optional<SwitchedSource::Span> SwitchedSource::span_in_block(std::size_t block,
                                                                  const CodeEdit& edit) const {
  const std::size_t closer = tokens_[block].partner;
  for (std::size_t at = block + 1; at < closer;) {
    const bool is_label = is_any_of(tokens_[at].text, {"case", "default"}) ||
                          (tokens_[at].is_word() && tokens_[at + 1].text == ":");
    std::size_t next = at + 1;
    if (is_label) {
      while (next < closer && tokens_[next - 1].text != ":") ++next;
    } else if (!tokens_[at].is_in_macro) {
      next = std::max(next, after_statement(at));
    }
    const std::size_t end = tokens_[next - 1].end();
    if (end < edit.end) {
      at = next;
      continue;
    }
    // An edit may take the spaces before its statement.
    const std::size_t begin = std::min(edit.begin, tokens_[at].begin);
    if (is_label || begin < tokens_[at - 1].end()) return std::nullopt;
    return Span{begin, may_declare(at) ? tokens_[closer].begin : end};
  }
  return std::nullopt;
}

std::optional<SwitchedSource::Span> SwitchedSource::span_around(const CodeEdit& edit) const {
  const auto first = std::ranges::upper_bound(tokens_, edit.begin, {}, &CodeToken::end);
  if (first == tokens_.end() || first->is_in_macro) return std::nullopt;
  for (std::size_t block = first->parent; block != 0; block = tokens_[block].parent) {
    if (!holds_statements(block)) continue;
    if (const auto span = span_in_block(block, edit)) return span;
  }
  return std::nullopt;
}

std::string SwitchedSource::with(const std::map<std::size_t, CodeEdit>& edits) const {
  // By place. There, what ends comes before what starts, and a longer span before a shorter.
  std::multimap<std::pair<std::size_t, std::size_t>, std::string> additions;
  for (const auto& [number, edit] : edits) {
    const auto span = span_around(edit);
    if (!span) continue;
    additions.emplace(std::pair(span->end, 0), "}");
    additions.emplace(
        std::pair(span->begin, 1 + code_.size() - span->end),
        fmt::format("if(golfjudge_mutant=={0}){{\n#line 1 \"{1}{0}\"\n{2}{3}{4}\n"
                    "#line 1 \"entry\"\n}}else{{",
                    number, mutant_file_name, code_.substr(span->begin, edit.begin - span->begin),
                    edit.text, code_.substr(edit.end, span->end - edit.end)));
  }
  // A precompiled header is used only if nothing comes before it.
  const std::size_t directive = code_.find('#');
  const bool opens_with_header =
      directive < tokens_.at(1).begin && code_.substr(directive).starts_with("#include");
  std::size_t copied = opens_with_header ? code_.find('\n', directive) + 1 : 0;
  std::string source = std::string(code_.substr(0, copied)) + data_.switch_declaration + "\n";
  for (const auto& [place, text] : additions) {
    source += code_.substr(copied, place.first - copied);
    source += text;
    copied = place.first;
  }
  return source += code_.substr(copied);
}

std::set<std::size_t> SwitchedSource::blamed_in(std::string_view compiler_output) {
  std::set<std::size_t> numbers;
  for (std::string_view line : split_lines(compiler_output)) {
    if (!line.starts_with(mutant_file_name)) continue;
    line.remove_prefix(mutant_file_name.size());
    const auto says = [&](std::string_view words) { return line.find(words) != line.npos; };
    const auto number = to_integer(line.substr(0, line.find(':')));
    if (number && (says(" error: ") || says("required from here") || says("requested here") ||
                   says("in expansion of macro")))
      numbers.insert(*number);
  }
  return numbers;
}

}  // namespace golfjudge
