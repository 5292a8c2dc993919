#pragma once

#include <optional>
#include <string>
#include <vector>

namespace golfjudge {

inline constexpr const char* without_samples =
    "the problem has no samples, so there is only 'fuzz', with --against and --input";

// What is known of a contest's problem, where there are only its samples to judge by.
struct ProblemTerms {
  std::string title;
  std::string url;
  std::optional<double> seconds;
  std::optional<int> memory_mib;
  bool is_interactive = false;
  // Empty for the standard streams. The first may be a pattern of names.
  std::string input_file;
  std::string output_file;
  std::string checker;  // one that the user's editor runs, and we never do

  bool uses_files() const { return !input_file.empty() || !output_file.empty(); }
  // Clauses, each of which says what a verdict on the samples can't show. Empty if there is none.
  std::string caution_of_dialogue() const;
  std::string caution_of_files() const;
  std::string caution_of_checker() const;
  std::vector<std::string> cautions() const;
};

}  // namespace golfjudge
