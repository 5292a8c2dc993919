#include "judge/audit/plain_gaps.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_set>

#include "generators/guided/traits.hpp"
#include "judge/audit/field_names.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void for_each_specimen(Corpus& corpus, const std::function<void(Specimen&)>& work) {
  for (Specimens* specimens : {&corpus.old, &corpus.found}) std::ranges::for_each(*specimens, work);
}

// Those whose lack a reviewer would point out.
bool is_telling(std::string_view subject, std::string_view predicate) {
  static const Words of_any{"is 0", "is negative", "is empty", "is true", "is false", "is null"};
  static const Words of_inputs{
      "has a length of 1", "has a repeat",  "has a fraction",      "is all negative",
      "is in no order",    "has a capital", "starts with a space", "ends with a space",
      "has two digits",    "has one digit", "is longer than 20",   "has two spaces in a row"};
  const bool is_of_answer = subject.ends_with("the answer");
  if (subject.starts_with("an item in ") || (is_of_answer && subject != "the answer")) return false;
  return contains(of_any, predicate) ||
         (!is_of_answer &&
          (contains(of_inputs, predicate) ||
           (predicate.starts_with("equals ") && subject.find("line") == std::string_view::npos)));
}

// Few questions allow these, so only a mutant or a branch earns them a case.
bool is_exotic(std::string_view predicate) {
  return predicate.find("past ASCII") != std::string_view::npos ||
         predicate.find("a tab") != std::string_view::npos;
}

// One case of each is enough, whatever else holds of it.
bool is_of_size(std::string_view predicate) {
  return predicate.starts_with("is past") || predicate.ends_with("digits or more");
}

void add_traits(const Challenge& challenge, Corpus& corpus, Needs& needs) {
  const bool has_features = !challenge.rules->info.features.empty();
  constexpr std::size_t most_paired_traits = 16;
  constexpr std::size_t most_paired_branches = 40;
  const std::hash<std::string_view> hash;
  for_each_specimen(corpus, [&](Specimen& specimen) {
    // So far it meets only the needs of its branches.
    const std::vector<std::size_t> branches =
        specimen.meets.size() <= most_paired_branches ? specimen.meets : std::vector<std::size_t>();
    std::unordered_set<std::uint64_t> told;
    std::map<std::uint64_t, std::string> of_fields;
    const auto note = [&](std::string_view subject, std::string_view predicate) {
      specimen.meets.push_back(needs.place_of(derive_seed(hash(predicate), hash(subject)), [&] {
        const std::string sentence = fmt::format("{} {}", subject, predicate);
        return Need{{"trait", "In no test " + sentence + "."},
                    sentence,
                    1,
                    has_features || is_telling(subject, predicate)};
      }));
    };
    // A challenge that names its own features knows best what matters.
    if (has_features) {
      for (const std::string& feature : specimen.input->traits().features)
        note("the case has the feature", feature);
      return;
    }
    const Value answer = value_of(specimen.answer);
    const bool is_known = challenge.rules->info.one_right_answer;
    const std::string_view outcome = is_known ? outcome_in_words(answer) : "";
    tell_traits(
        specimen.described(), is_known ? &answer : nullptr,
        [&](std::string_view subject, std::string_view predicate) {
          const std::uint64_t trait = derive_seed(hash(predicate), hash(subject));
          if (!told.insert(trait).second || is_exotic(predicate)) return;
          note(subject, predicate);
          if (is_of_size(predicate)) return;
          if (!subject.starts_with("an item") && !subject.ends_with("the answer")) {
            const std::string sentence = fmt::format("{} {}", subject, predicate);
            for (const auto& [other, said] : of_fields) {
              specimen.meets.push_back(needs.place_of(derive_seed(trait + other, "pair"), [&] {
                return Need{{}, fmt::format("{} and {}", sentence, said), 0.08, false};
              }));
            }
            if (of_fields.size() < most_paired_traits) of_fields.emplace(trait, sentence);
          }
          for (const std::size_t branch : branches) {
            specimen.meets.push_back(needs.place_of(derive_seed(trait, branch), [&] {
              return Need{{},
                          fmt::format("{} {}, on a new path through the code", subject, predicate),
                          0.5 / branches.size(),
                          false};
            }));
          }
          if (!is_known || subject.ends_with("the answer")) return;
          const std::uint64_t key = derive_seed(hash(predicate) + hash(outcome), hash(subject));
          specimen.meets.push_back(needs.place_of(key, [&] {
            return Need{{},
                        fmt::format("{} {} while the answer is {}", subject, predicate, outcome),
                        0.3,
                        false};
          }));
        });
  });
}

// By what is measured, the least and the greatest in one input.
using Extremes = std::map<std::string, std::pair<long double, long double>>;

void measure(const Value& value, const std::string& name, int depth, Extremes& extremes) {
  const auto note = [&](const std::string& what, long double number) {
    auto& [least, greatest] = extremes.try_emplace(what, number, number).first->second;
    least = std::min(least, number);
    greatest = std::max(greatest, number);
  };
  if (value.kind == Value::Kind::integer) note(name, std::strtold(value.text.c_str(), nullptr));
  if (depth == 0 && value.is_string())
    note("the length of " + name, characters_of(value.text).items.size());
  if (depth == 0 && value.is_list()) note("the length of " + name, value.items.size());
  const std::string inner = depth == 0 ? "a number in " + name : name;
  for (const Value& item : value.items) measure(item, inner, depth + 1, extremes);
}

// The search leans on bounds, so a value that it met again and again, and never passed, is one.
void add_bounds(Corpus& corpus, Needs& needs) {
  struct Bound {
    long double value;
    std::vector<Specimen*> reached_by;
  };
  std::map<std::pair<std::string, bool>, Bound> bounds;
  for_each_specimen(corpus, [&](Specimen& specimen) {
    Extremes extremes;
    for (const Field& field : fields_or_words(specimen.described()))
      measure(field.value, field.name, 0, extremes);
    for (const auto& [what, both] : extremes) {
      for (const auto& [is_upper, value] : {std::pair(false, both.first), {true, both.second}}) {
        Bound& bound = bounds.try_emplace({what, is_upper}, Bound{value}).first->second;
        if (is_upper ? value > bound.value : value < bound.value) bound = {value};
        if (value == bound.value) bound.reached_by.push_back(&specimen);
      }
    }
  });
  for (const auto& [key, bound] : bounds) {
    const auto& [what, is_upper] = key;
    const std::string sentence =
        fmt::format("{} is at its {}, {:.0f}", what, is_upper ? "greatest" : "least", bound.value);
    const bool is_sure = bound.reached_by.size() > 1 || what.find(' ') == std::string::npos;
    const std::size_t place =
        needs.add({{"bound", "In no test " + sentence + "."}, sentence, 2, is_sure});
    for (Specimen* specimen : bound.reached_by) specimen->meets.push_back(place);
  }
}

// Mistakes gather at the numbers that the code names.
void add_constants(const Dictionary& dictionary, Corpus& corpus, Needs& needs) {
  for_each_specimen(corpus, [&](Specimen& specimen) {
    Extremes extremes;
    for (const Field& field :
         specimen.bytes < full_size_bytes ? fields_or_words(specimen.described()) : Fields())
      measure(field.value, field.name, 0, extremes);
    for (const auto& [what, both] : extremes) {
      for (const long double value : {both.first, both.second}) {
        const std::string number = fmt::format("{:.0f}", value);
        if (value < 2 || !contains(dictionary.numbers, number)) continue;
        const std::string reason = fmt::format("{} is {}, which the code names", what, number);
        specimen.meets.push_back(needs.place_of(std::hash<std::string>()(reason), [&] {
          return Need{{}, reason, 1, false};
        }));
      }
    }
  });
}

void add_size(Corpus& corpus, Needs& needs) {
  constexpr std::size_t times_smaller = 4;
  constexpr int cases_at_full_size = 3;
  std::size_t largest_test = 0;
  std::size_t largest = 0;
  for (const Specimen& test : corpus.old) largest_test = std::max(largest_test, test.bytes);
  for (const Specimen& one : corpus.found) largest = std::max(largest, one.origin ? one.bytes : 0);
  if (largest < full_size_bytes || largest < times_smaller * largest_test) return;
  const std::size_t place = needs.add(
      {{"size", fmt::format("The largest test has {}, and an input may have {}, so a slow solution "
                            "can pass.",
                            count_of(largest_test, "byte"), with_commas(largest))},
       "it is at full size",
       6,
       true,
       cases_at_full_size});
  for (Specimen& one : corpus.found) {
    if (one.origin && times_smaller * one.bytes > largest) one.meets.push_back(place);
  }
}

// Where there are only two or three answers, each should have a fair part of the tests.
void add_balance(Corpus& corpus, Needs& needs) {
  constexpr std::size_t most_answers = 3;
  constexpr std::size_t most_wanted = 5;
  std::map<std::string, std::vector<Specimen*>> by_answer;
  const auto key_of = [](const Specimen& one) {
    const Value value = value_of(one.answer);
    return value.kind == Value::Kind::boolean ? Value::boolean(value.is_true()).text
                                              : std::string(trim(one.answer.text));
  };
  for (Specimen& one : corpus.found) by_answer[key_of(one)].push_back(&one);
  std::set<std::string> of_tests;
  for (const Specimen& test : corpus.old) of_tests.insert(key_of(test));
  if (of_tests.size() > most_answers || by_answer.size() < 2 || by_answer.size() > most_answers)
    return;
  for (const auto& [answer, specimens] : by_answer) {
    const auto count = std::ranges::count(corpus.old, answer, key_of);
    const std::size_t fair =
        std::clamp<std::size_t>(corpus.old.size() / (2 * by_answer.size()), 3, most_wanted);
    const auto lacking =
        static_cast<int>(std::min(fair - std::min<std::size_t>(fair, count), specimens.size()));
    if (lacking == 0) continue;
    const std::size_t place =
        needs.add({{"balance", count == 0 ? "In no test the answer is " + answer + "."
                                          : fmt::format("The answer is {} in only {}.", answer,
                                                        count_of(count, "test"))},
                   "the answer is " + answer + ", as in few tests",
                   1,
                   true,
                   lacking});
    for (Specimen* specimen : specimens) specimen->meets.push_back(place);
  }
}

}  // namespace

void add_plain_needs(const Challenge& challenge, const Dictionary& dictionary, Corpus& corpus,
                     Needs& needs) {
  name_fields(challenge, corpus);
  add_traits(challenge, corpus, needs);
  add_constants(dictionary, corpus, needs);
  // A modelled spec's bounds are ours, and a generator's need not be the question's.
  if ((!challenge.is_modelled || challenge.objection_to) && !challenge.generator->oddity &&
      challenge.generator->edit)
    add_bounds(corpus, needs);
  add_size(corpus, needs);
  if (challenge.rules->info.one_right_answer) add_balance(corpus, needs);
}

}  // namespace golfjudge
