#pragma once

#include "generators/ctd/checktestdata.hpp"
#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/package/package.hpp"

namespace golfjudge {

// A package's input validators. Safe to share between threads.
class InputValidators {
 public:
  InputValidators(const ProblemPackage& package, const Hosting& hosting);

  // What the first that refuses it says. Throws JudgeError if one is broken or passes a limit.
  std::optional<std::string> objection_to(const std::string& input, const CaseSettings& settings,
                                          bool expects_refusals = false) const;
  bool is_empty() const { return programs_.empty() && formats.empty() && !broken_format_; }
  bool is_one_format() const { return programs_.empty() && formats.size() == 1 && !broken_format_; }

  std::vector<Checktestdata> formats;  // the .ctd files that can be read
  Words unchecked;                     // a line on each that can't be run here

 private:
  int valid_status_;
  std::optional<std::string> broken_format_;  // what is wrong with one
  std::vector<std::pair<std::string, std::unique_ptr<HelperProgram>>> programs_;  // with names
};

}  // namespace golfjudge
