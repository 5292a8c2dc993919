#include "judge/challenge/compare/own_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_classes = 8;

std::string class_of(const Answer& answer) {
  return replace_all(std::string(trim(answer.text)), "=", "eq");
}

// With an input of each. Empty if there are too many, or if one is no short name.
std::map<std::string, InputPtr> classes_of(const Challenge& challenge) {
  constexpr std::size_t longest_name = 40;
  std::map<std::string, InputPtr> classes;
  for (const Case& test : challenge.tests ? challenge.cases : Cases()) {
    const std::string name = class_of(challenge.rules->solve(*test.input));
    classes.try_emplace(name, test.input);
    if (classes.size() > most_classes || name.empty() || name.size() > longest_name ||
        name.find('\n') != std::string::npos)
      return {};
  }
  return classes;
}

}  // namespace

bool sorts_into_classes(const Challenge& challenge) {
  const auto classes = classes_of(challenge);
  const auto is_word = [](const auto& one) { return std::ranges::none_of(one.first, is_digit); };
  return classes.size() > 1 &&
         (classes.size() * 2 <= challenge.cases.size() ||
          (classes.size() <= most_classes / 2 && std::ranges::all_of(classes, is_word)));
}

void allow_own_labels(const Challenge& challenge, Rules& rules) {
  const auto classes = classes_of(challenge);
  if (classes.size() < 2) {
    throw UserError(fmt::format(
        "--compare consistent needs answers that are true or false, or tests with 2 to {} short "
        "answers",
        most_classes));
  }
  Words names;
  for (const auto& [name, input] : classes) {
    names.push_back(name);
    rules.info.styles.push_back({name + "=VALUE", "what it gives for " + name});
    rules.styles_to_learn.emplace_back(name, input);
  }
  rules.comparator = [names](const Input& input, const Oracle& oracle,
                             const CheckOptions& options) {
    return make_holding_checker(0, [names, name = class_of(oracle(input, options.effort)),
                                    styles = options.styles](const Value& given, bool is_printed) {
      const auto mistake = [](std::string message) {
        return Check{Outcome::wrong, std::move(message), "different"};
      };
      const auto own = styles.value(name);
      if (!own) return mistake("its value for " + name + " is not known");
      for (const std::string& other : names) {
        if (other != name && styles.value(other) == own)
          return mistake(fmt::format("it gives {} for {} and for {}", quote(*own), name, other));
      }
      const std::string got = is_printed ? std::string(trim_end(given.text)) : print_literal(given);
      if (got == own || (got == "null" && own->empty())) return Check();
      return mistake(
          fmt::format("expected its value for {}, {}, got {}", name, quote(*own), quote(got)));
    });
  };
}

}  // namespace golfjudge
