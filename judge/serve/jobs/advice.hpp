#pragma once

// Turns what the commands would advise into plain sentences, and choices that a click carries out.

#include "judge/report/json.hpp"
#include "judge/serve/questions/question.hpp"

namespace golfjudge {

// A pattern that no code matches. An empty one would be no setting at all.
constexpr std::string_view nothing_forbidden = "(?!)";

// With the page's settings in place of options, and without advice that the page can't follow.
std::string plain_words(const std::string& text);

Json choice_to_set(const std::string& label, const Texts& fields);

class Adviser {
 public:
  // An entry's options are then fields of `entry`.
  Adviser(const PageQuestion& question, std::string entry, std::string job)
      : question_(question), entry_(std::move(entry)), job_(std::move(job)) {}

  Adviser about(const std::string& entry) const { return {question_, entry, job_}; }

  // Each gives `text`, `cause` and `choices`.
  Json doubt(const Doubt& doubt) const;
  Json remark(const std::string& text) const;

  // Null if the page has no such settings.
  Json choice_of(const Words& options) const;
  Json choice_to_edit(const std::string& name) const;

 private:
  std::string field_of(const std::string& name) const;

  const PageQuestion& question_;
  std::string entry_;
  std::string job_;
};

}  // namespace golfjudge
