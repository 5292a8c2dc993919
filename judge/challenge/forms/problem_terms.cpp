#include "judge/challenge/forms/problem_terms.hpp"

#include <fmt/format.h>

#include "reference/core/strings.hpp"

namespace golfjudge {

std::string ProblemTerms::caution_of_dialogue() const {
  return is_interactive ? "the problem is interactive, so its samples only record one dialogue; "
                          "judging it needs an 'interactor' in a challenge.toml"
                        : "";
}

std::string ProblemTerms::caution_of_files() const {
  if (!uses_files()) return "";
  return fmt::format(
      "the contest has an entry read {} and write {}, while here it must use stdin and stdout",
      input_file.empty() ? "stdin" : quote(input_file),
      output_file.empty() ? "stdout" : quote(output_file));
}

std::string ProblemTerms::caution_of_checker() const {
  if (checker.empty()) return "";
  return "the problem names a checker, " + quote(checker) + ", which is not run unless it is given";
}

std::vector<std::string> ProblemTerms::cautions() const {
  std::vector<std::string> all{caution_of_dialogue(), caution_of_files(), caution_of_checker()};
  std::erase(all, "");
  return all;
}

}  // namespace golfjudge
