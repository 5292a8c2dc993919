#pragma once

#include "generators/typed/input_spec.hpp"
#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/challenge/helpers/unanswered.hpp"

namespace golfjudge {

// A validator or a checker, before anyone knows whether it is a program or a function.
struct HostsCode {
  Entry entry;
  std::string role;
  Limits limits;
  Isolation isolation = Isolation::limits_only;
  std::stop_token stop;
  std::optional<InputSpec> spec;  // names the parts of an input that is only text

  std::string title() const { return "the " + role + " " + entry.file.filename().string(); }
  std::shared_ptr<HelperProgram> program() const {
    return std::make_shared<HelperProgram>(entry, limits, isolation, Words(), stop, role);
  }
  // These go by its text alone.
  bool may_be_a_function() const;
  bool must_be_a_function() const;
};

bool is_checktestdata(const fs::path& file);
// It has no language, as it is never run as a process.
Entry checktestdata_entry(const fs::path& file);

// Whether it is Python's text, and not the name of a file.
bool is_lambda_text(std::string_view text);
// With those of the usual modules that it names.
Entry lambda_entry(const std::string& text);

}  // namespace golfjudge
