#pragma once

#include "generators/typed/input_spec.hpp"
#include "judge/challenge/forms/problem_terms.hpp"
#include "judge/challenge/helpers/hosts_validator.hpp"
#include "judge/challenge/hosted/field_layout.hpp"
#include "judge/challenge/kinds/terms.hpp"
#include "judge/challenge/open/policy.hpp"
#include "judge/execute/referee.hpp"
#include "judge/table/table.hpp"
#include "reference/core/rules.hpp"

namespace golfjudge {

// A folder's challenge.toml; docs/hosting.md describes the keys.
struct Definition {
  // Throws UserError.
  static std::shared_ptr<const Definition> read(const fs::path& folder, const std::string& id,
                                                const Hosting& hosting);

  RulesInfo info;
  FieldLayout fields;
  int largest_size = 100;                   // that the generator is given
  std::optional<CheckerProtocol> protocol;  // absent for a checker that is a function
  std::optional<fs::path> tests;
  std::optional<std::string> compare;
  const Policy* policy = nullptr;  // if the file names one
  TableOptions table;
  std::optional<std::string> output;  // a file
  Terms terms;
  std::optional<ProblemTerms> problem;
  std::optional<std::string> input_text;
  std::optional<InputSpec> input;
  // Any of these may be null.
  std::shared_ptr<HelperProgram> reference;
  std::unique_ptr<HelperProgram> generator;
  std::shared_ptr<HostsValidator> validator;
  std::optional<HostsCode> checker;
  std::shared_ptr<Referee> interactor;  // it has the checker, if there is one
  bool is_validated_later = false;      // by whoever takes its inputs, so they may be edited
};

}  // namespace golfjudge
