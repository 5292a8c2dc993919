#pragma once

// A question's options, declared once for the command line, challenge.toml and the page.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

struct ChallengeOption : Option {
  enum class Topic { tests, checker, validator, kind };

  Topic topic;
  // Where it is kept.
  std::variant<bool*, std::optional<std::string>*, std::optional<std::int64_t>*, Words*> field;

  // Adds `text` to an option that repeats. Throws UserError, which calls the option by `label`.
  void set(std::string_view label, const std::string& text) const;
};

// All of them, pointing into `options`.
std::vector<ChallengeOption> challenge_options_of(ChallengeOptions& options);

// It is a key of challenge.toml too, but a request keeps it with its work.
extern const Option input_option;

}  // namespace golfjudge
