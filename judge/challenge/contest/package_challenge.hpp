#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Its cases are the package's, in order. Other inputs get their answers from an accepted
// submission.
Challenge package_challenge(const std::shared_ptr<const ProblemPackage>& package,
                            const std::string& id, const Hosting& hosting);
// Null if it has none.
std::shared_ptr<Referee> output_validator_of(const ProblemPackage& package, const Hosting& hosting);
Challenge with_time_limit(Challenge challenge, double seconds);

// For any case under the package's data/, such as those that only test its validators.
InputPtr package_input(const std::shared_ptr<const ProblemPackage>& package, PackageCase stored);
bool is_stored_in_package(const Input& input);
std::unique_ptr<Checker> checker_of_whole_output(std::function<Check(const std::string&)> judge);
// What the challenge's referee is told.
Briefing briefing_for(const Challenge& challenge, const Case& test);
// For a challenge whose referee takes part in each run.
std::unique_ptr<Checker> checker_without_a_run(const Input& input, const Oracle& oracle,
                                               const CheckOptions& options);

}  // namespace golfjudge
