#include "generators/guided/string_form.hpp"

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

// Hours, months, days and minutes end at one of these.
int end_of_dial(int greatest, bool follows_colon) {
  for (const int end : {12, 23, 31, 59}) {
    if (greatest <= end && (!follows_colon || end == 59)) return end;
  }
  return 99;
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
  if (alphabet_.size() > 16 || characters < std::max<std::size_t>(20, 8 * alphabet_.size()) ||
      has_vocabulary() || has_patterns())
    alphabet_.clear();
}

void StringForm::learn_patterns(const std::vector<std::string>& examples) {
  for (const std::string& example : examples) {
    const auto tokens = tokens_of(example);
    std::vector<Digits>& parts = patterns_[skeleton_of(tokens)];
    parts.resize(tokens.size());
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string& token = tokens[at];
      if (!is_digit(token[0])) continue;
      Digits& part = parts[at];
      part.fewest = std::min(part.fewest, token.size());
      part.most = std::max(part.most, token.size());
      part.is_padded |= token.size() > 1 && token[0] == '0';
      if (token.size() <= 2) part.greatest = std::max(part.greatest, std::stoi(token));
    }
  }
  const bool are_structured = std::ranges::all_of(patterns_, [](const auto& pattern) {
    return pattern.first.size() > 1 && pattern.first.find('9') != std::string::npos;
  });
  if (!are_structured || 3 * patterns_.size() > examples.size()) patterns_.clear();
}

bool StringForm::fits_a_pattern(const std::string& text) const {
  const auto tokens = tokens_of(text);
  const auto pattern = patterns_.find(skeleton_of(tokens));
  if (pattern == patterns_.end()) return false;
  const bool is_a_dial = pattern->first.find("9:9") != std::string::npos ||
                         std::ranges::any_of(pattern->second, &Digits::is_padded);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string& token = tokens[at];
    const Digits& part = pattern->second[at];
    if (!is_digit(token[0])) continue;
    const bool follows_colon = at > 0 && tokens[at - 1] == ":";
    const bool is_padded = token.size() > 1 && token[0] == '0';
    if (is_padded && !part.is_padded && (!is_a_dial || part.fewest != part.most)) return false;
    if (!is_a_dial) continue;
    if (token.size() < part.fewest || token.size() > std::max<std::size_t>(part.most, 2))
      return false;
    if (part.most <= 2 && std::stoi(token) > end_of_dial(part.greatest, follows_colon))
      return false;
  }
  return true;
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
