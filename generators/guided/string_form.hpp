#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generators/guided/string_pattern.hpp"

namespace golfjudge::guided {

// Runs of digits, runs of letters, and each other character alone.
std::vector<std::string> tokens_of(std::string_view text);

// The structure that some strings all keep to: that of a time, of a grid, of balanced brackets, of
// words from a set, or of a few characters. Most strings have none.
class StringForm {
 public:
  StringForm() = default;
  explicit StringForm(const std::vector<std::string>& examples);

  // A predicate, such as "has brackets that don't match", if it breaks the form.
  std::optional<std::string> breach_by(const std::string& text) const;
  // Whether it holds a date of a century that no example has.
  bool is_of_another_century(const std::string& text) const;
  // For a spec, where the form is that of a pattern, or of words from a set with one mark between.
  std::optional<std::string> regex() const;
  bool has_vocabulary() const { return !vocabulary_.empty(); }
  bool has_patterns() const { return !patterns_.empty(); }
  bool is_grid() const { return is_grid_; }
  bool is_balanced() const { return is_balanced_; }

 private:
  void learn_patterns(const std::vector<std::string>& examples);
  void learn_word_list(const std::vector<std::string>& examples);
  bool fits_a_pattern(const std::string& text) const;

  bool is_balanced_ = false;
  bool is_grid_ = false;
  std::map<std::string, StringPattern> patterns_;  // by skeleton, such as "9:9 a"
  std::set<std::string> vocabulary_;
  std::optional<std::string> regex_of_words_;
  std::set<char> alphabet_;
};

}  // namespace golfjudge::guided
