#pragma once

#include <string_view>

#include "reference/core/comparator.hpp"

namespace golfjudge {

struct Picture;
struct PictureRequest;

// Draws an input with an output played on it; see picture.hpp.
using Painter = std::function<Picture(const Input&, const PictureRequest&)>;

struct DefaultLimits {
  double seconds = 5;
  int memory_mib = 1024;
  std::optional<int> output_mib = 64;  // absent: only time limits the output
};

struct RulesInfo {
  std::string id;
  std::string title;
  std::string summary;  // one line
  DefaultLimits limits;
  bool one_right_answer = true;  // false when outputs are replayed and never compared
  std::vector<StyleInfo> styles;
  std::vector<std::string> features;  // every feature that `Input::traits` can report
  std::string comparison = "exact";   // as --compare names it, or "checker"
  // Its cases are values with no format of their own, so any way in and out that golf allows will
  // do.
  bool takes_any_format = false;
};

// A challenge's rules, in parts that are each chosen alone.
struct Rules {
  RulesInfo info;
  // Takes text that `decode_text` has cleaned. Throws InputError.
  std::function<InputPtr(std::string_view text)> parse;
  Oracle oracle;
  Comparator comparator = compare_with_answer;
  Painter painter;  // may be empty
  // Throws UserError for a bad value, or for known styles that can't go together.
  std::function<void(const Styles&)> validate_styles = [](const Styles& /*styles*/) {};
  // The combinations worth trying on an entry that names none, likeliest first.
  std::vector<Styles> style_guesses;
  // Styles whose value is whatever the entry answers to an input.
  std::vector<std::pair<std::string, InputPtr>> styles_to_learn;

  Answer solve(const Input& input, Effort effort = {}) const { return oracle(input, effort); }
  std::unique_ptr<Checker> checker(const Input& input, const CheckOptions& options = {}) const {
    return comparator(input, oracle, options);
  }
  Check check(const Input& input, std::string_view output, const CheckOptions& options = {}) const;
  // Without a painter, only the text of `Input::draw`.
  Picture picture(const Input& input, const PictureRequest& request) const;
};

}  // namespace golfjudge
