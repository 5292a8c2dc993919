#include "judge/calling/misfit.hpp"

#include <algorithm>

#include "judge/base/pattern.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// As "'list' object has no attribute 'T'" is to "'str' object has no attribute 'T'".
bool differs_in_a_detail(const std::string& one, const std::string& other) {
  const auto words = split_words(one);
  const auto others = split_words(other);
  const auto shared = static_cast<std::size_t>(
      std::ranges::count_if(words, [&](std::string_view word) { return contains(others, word); }));
  return one != other && 3 * shared >= 2 * std::max(words.size(), others.size());
}

}  // namespace

bool may_want_another_form(const Choice& choice, const Language* language, const Words& parameters,
                           bool is_form_open) {
  const Attempt& failure = choice.fit.first_failure;
  if (language == nullptr || !language->function || language->function->type_errors.empty() ||
      failure.error.empty())
    return true;
  // Any other error comes from a program that may still be parsing, or a function that has taken
  // its arguments.
  if (!pattern_matches(language->function->type_errors, failure.complaint))
    return !choice.fit.calling.call;
  // No call passes a function, and hardly any passes nothing.
  if (choice.fit.calling.call &&
      pattern_matches("'function'|'NoneType'|NilClass", failure.complaint))
    return false;
  if (is_form_open) return true;
  const auto is_named = [&](const std::string& parameter) {
    return failure.complaint.find(": " + parameter + ".") != std::string::npos ||
           failure.complaint.find(": " + parameter + " ") != std::string::npos;
  };
  // An error that follows the type of the input is about the input.
  return std::ranges::any_of(parameters, is_named) ||
         std::ranges::any_of(choice.complaints, [&](const std::string& other) {
           return differs_in_a_detail(failure.complaint, other);
         });
}

}  // namespace golfjudge
