#include "generators/guided/string_form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/core/strings.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::guided {
namespace {

bool is_letter(char c) { return to_lower(c) != to_upper(c); }

bool is_word(const std::string& token) { return is_letter(token[0]); }

std::string skeleton_of(const std::vector<std::string>& tokens) {
  std::string skeleton;
  for (const std::string& token : tokens)
    skeleton += is_digit(token[0]) ? "9" : is_word(token) ? "a" : token;
  return skeleton;
}

constexpr std::string_view openers = "([{<";
constexpr std::string_view closers = ")]}>";

bool has_matching_brackets(std::string_view text) {
  std::string due;
  for (const char c : text) {
    if (const std::size_t kind = openers.find(c); kind != std::string_view::npos) {
      due += closers[kind];
    } else if (closers.find(c) != std::string_view::npos) {
      if (!due.ends_with(c)) return false;
      due.pop_back();
    }
  }
  return due.empty();
}

bool has_lines_of_one_length(std::string_view text) {
  const auto lines = split_lines(text);
  const auto width_of = [](std::string_view line) { return characters_of(line).items.size(); };
  return !text.ends_with('\n') && !lines.empty() && !lines[0].empty() &&
         std::ranges::count(lines, width_of(lines[0]), width_of) == std::ssize(lines);
}

}  // namespace

std::vector<std::string> tokens_of(std::string_view text) {
  std::vector<std::string> tokens;
  for (const Value& character : characters_of(text).items) {
    const char next = character.text[0];
    const char last = tokens.empty() ? ' ' : tokens.back()[0];
    if (!(is_digit(next) && is_digit(last)) && !(is_letter(next) && is_letter(last)))
      tokens.emplace_back();
    tokens.back() += character.text;
  }
  return tokens;
}

StringForm::StringForm(const std::vector<std::string>& examples) {
  std::size_t characters = 0;
  std::size_t words = 0;
  std::size_t bracketed = 0;
  for (const std::string& example : examples) {
    characters += example.size();
    alphabet_.insert(example.begin(), example.end());
    bracketed += example.find_first_of(openers) != std::string::npos;
    for (const std::string& token : tokens_of(example)) {
      words += is_word(token);
      if (is_word(token)) vocabulary_.insert(token);
    }
  }
  is_balanced_ = bracketed >= 3 && 2 * bracketed > examples.size() &&
                 std::ranges::all_of(examples, has_matching_brackets);
  const auto has_lines = [](const std::string& text) {
    return text.find('\n') != std::string::npos;
  };
  is_grid_ = std::ranges::count_if(examples, has_lines) >= 2 &&
             std::ranges::all_of(examples, has_lines_of_one_length);
  const bool are_letters =
      std::ranges::all_of(vocabulary_, [](const std::string& word) { return word.size() == 1; });
  if (words < 6 || words < 2 * vocabulary_.size() || are_letters) vocabulary_.clear();
  if (is_grid_) vocabulary_.clear();
  learn_patterns(examples);
  if (has_vocabulary()) learn_word_list(examples);
  if (alphabet_.size() > 16 || characters < std::max<std::size_t>(20, 8 * alphabet_.size()) ||
      has_vocabulary() || has_patterns())
    alphabet_.clear();
}

void StringForm::learn_patterns(const std::vector<std::string>& examples) {
  std::map<std::string, std::vector<Tokens>> by_skeleton;
  for (const std::string& example : examples) {
    const Tokens tokens = tokens_of(example);
    const std::string skeleton = skeleton_of(tokens);
    if (skeleton.size() <= 1 || skeleton.find('9') == std::string::npos) return;
    by_skeleton[skeleton].push_back(tokens);
  }
  if (3 * by_skeleton.size() > examples.size()) return;
  for (const auto& [skeleton, alike] : by_skeleton) patterns_.emplace(skeleton, alike);
}

void StringForm::learn_word_list(const std::vector<std::string>& examples) {
  constexpr std::size_t most_words = 40;
  for (const std::string mark : {" ", ",", ", ", "-"}) {
    std::size_t longest = 0;
    const auto is_a_list = [&](const std::string& example) {
      Tokens words = tokens_of(example);
      std::erase_if(words, std::not_fn(is_word));
      longest = std::max(longest, words.size());
      return !words.empty() && join(words, mark) == example;
    };
    if (!std::ranges::all_of(examples, is_a_list) || vocabulary_.size() > most_words) continue;
    const std::string word = "(" + join({vocabulary_.begin(), vocabulary_.end()}, "|") + ")";
    regex_of_words_ =
        longest == 1 ? word : fmt::format("{0}({1}{0}){{0,{2}}}", word, mark, longest);
    return;
  }
}

bool StringForm::fits_a_pattern(const std::string& text) const {
  const Tokens tokens = tokens_of(text);
  const auto pattern = patterns_.find(skeleton_of(tokens));
  return pattern != patterns_.end() && pattern->second.allows(tokens);
}

bool StringForm::is_of_another_century(const std::string& text) const {
  if (!has_patterns()) return false;
  const Tokens tokens = tokens_of(text);
  const auto pattern = patterns_.find(skeleton_of(tokens));
  return pattern != patterns_.end() && pattern->second.is_of_another_century(tokens);
}

std::optional<std::string> StringForm::regex() const {
  // A spec has room for only so much, and whoever edits it for less.
  constexpr std::size_t longest = 600;
  std::vector<std::string> regexes;
  for (const auto& [skeleton, pattern] : patterns_) {
    const auto one = pattern.regex();
    if (!one) return std::nullopt;
    regexes.push_back(*one);
  }
  const std::string whole = regex_of_words_.value_or(join(regexes, "|"));
  return whole.empty() || whole.size() > longest ? std::nullopt : std::optional(whole);
}

std::optional<std::string> StringForm::breach_by(const std::string& text) const {
  if (is_balanced_ && !has_matching_brackets(text)) return "has brackets that don't match";
  if (is_grid_ && !has_lines_of_one_length(text)) return "is no rectangle";
  if (has_patterns() && !fits_a_pattern(text)) return "has another form";
  if (!alphabet_.empty()) {
    const auto is_new = [&](char c) { return !alphabet_.contains(c); };
    if (std::ranges::any_of(text, is_new)) return "has a new character";
  }
  for (const std::string& token : has_vocabulary() ? tokens_of(text) : std::vector<std::string>()) {
    if (is_word(token) && !vocabulary_.contains(token)) return "has the word " + quote(token);
  }
  return std::nullopt;
}

}  // namespace golfjudge::guided
