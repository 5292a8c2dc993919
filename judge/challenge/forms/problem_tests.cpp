#include "judge/challenge/forms/problem_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/base/value_json.hpp"
#include "judge/entry/options/options.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// One object of the file, whose faults are told with its place.
struct ProblemPart {
  // The extension sends null for a number that it could not find on the page.
  const Value* field(const char* key) const {
    const Value* value = member(object, key);
    return value != nullptr && value->kind != Value::Kind::nothing ? value : nullptr;
  }

  [[noreturn]] void fail(const char* key, const std::string& wanted) const {
    const Value* value = member(object, key);
    throw UserError(fmt::format(R"({}"{}" must be {}, and is {})", place, key, wanted,
                                value != nullptr ? quote(json_text(*value)) : "missing"));
  }

  std::string required_text(const char* key) const {
    const Value* value = field(key);
    if (value == nullptr || !value->is_string()) fail(key, "a string");
    return decode_text(value->text);
  }

  std::string text(const char* key) const {
    return field(key) != nullptr ? required_text(key) : "";
  }

  bool flag(const char* key) const {
    const Value* value = field(key);
    if (value != nullptr && value->kind != Value::Kind::boolean) fail(key, "true or false");
    return value != nullptr && value->is_true();
  }

  std::optional<double> limit(const char* key, const char* unit, double most) const {
    const Value* value = field(key);
    if (value == nullptr) return std::nullopt;
    const double number = value->is_number() ? std::strtod(value->text.c_str(), nullptr) : 0;
    if (number < 1 || number > most)
      fail(key, fmt::format("a number of {} from 1 to {:.0f}", unit, most));
    return number;
  }

  // Empty for the standard stream.
  std::string file_of(const char* key, const std::string& stream) const {
    const Value* value = field(key);
    if (value == nullptr) return "";
    if (value->kind != Value::Kind::map) fail(key, fmt::format(R"(like {{"type": "{}"}})", stream));
    const ProblemPart inner{*value, fmt::format(R"({}"{}": )", place, key)};
    const std::string type = inner.required_text("type");
    if (type == stream) return "";
    if (type != "file" && type != "regex") inner.fail("type", stream + ", file or regex");
    return inner.required_text(type == "file" ? "fileName" : "pattern");
  }

  const Value& object;
  std::string place;
};

// The extension's own records hold what it sent under "result".
const Value* as_sent(const Value& whole) {
  const Value* result = member(whole, "result");
  return result != nullptr && member(whole, "tests") == nullptr ? result : &whole;
}

std::string title_of_problem(const Value& problem) {
  const Value* name = member(problem, "name");
  return name != nullptr ? name->text : "";
}

// A whole name, a place in the list, or else the label that starts a name, as in "B. Sums".
ProblemPart chosen_problem(const Value& sent, const std::optional<std::string>& chosen) {
  if (!sent.is_list()) return {sent, ""};
  const std::vector<Value>& all = sent.items;
  const auto part = [&](std::size_t at) {
    return ProblemPart{all[at], fmt::format("problem {}: ", at + 1)};
  };
  if (all.size() == 1 && !chosen) return part(0);
  const std::string wanted = lowercase(chosen.value_or(""));
  if (const auto number = to_integer(wanted); number && *number >= 1 && *number <= std::ssize(all))
    return part(*number - 1);
  std::vector<std::size_t> matches;
  std::string listing;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::string title = lowercase(title_of_problem(all[at]));
    if (chosen && (title == wanted || title.substr(0, title.find_first_of(" .:)")) == wanted))
      matches.push_back(at);
    listing += fmt::format("\n  --problem {}  {}", at + 1, quote(title_of_problem(all[at])));
  }
  if (matches.size() == 1) return part(matches[0]);
  throw UserError(
      fmt::format("it holds {}{}; choose one:{}", count_of(std::ssize(all), "problem"),
                  chosen ? ", and " + quote(*chosen) + " does not name one of them" : "", listing));
}

ProblemTerms terms_of_problem(const ProblemPart& problem) {
  constexpr double milliseconds = 1000;
  ProblemTerms terms{.title = problem.text("name"),
                     .url = problem.text("url"),
                     .is_interactive = problem.flag("interactive"),
                     .input_file = problem.file_of("input", "stdin"),
                     .output_file = problem.file_of("output", "stdout"),
                     .checker = std::string(trim(problem.text("customCheckerPath")))};
  if (const auto time = problem.limit("timeLimit", "ms", longest_time_limit * milliseconds))
    terms.seconds = *time / milliseconds;
  if (const auto memory = problem.limit("memoryLimit", "MB", largest_size_limit_mib))
    terms.memory_mib = static_cast<int>(std::ceil(*memory));
  return terms;
}

}  // namespace

Tests problem_tests(const Value& whole, const std::optional<std::string>& chosen) {
  const ProblemPart problem = chosen_problem(*as_sent(whole), chosen);
  Tests tests;
  tests.form = TestsForm::problem;
  tests.is_raw = true;
  const ProblemTerms& terms = tests.problem.emplace(terms_of_problem(problem));
  tests.about = "the samples of " + (terms.title.empty() ? "a problem" : quote(terms.title));
  const Value* samples = problem.field("tests");
  if (samples == nullptr || !samples->is_list()) problem.fail("tests", "a list");
  for (std::size_t at = 0; at < samples->items.size(); ++at) {
    const ProblemPart sample{samples->items[at], fmt::format("{}test {}: ", problem.place, at + 1)};
    const std::string input = sample.required_text("input");
    const std::string output = sample.required_text("output");
    const std::string name = fmt::format("sample-{}", at + 1);
    // In cph one adds a test just to see the output, and leaves its answer blank.
    if (trim(output).empty() && problem.field("srcPath") != nullptr) {
      tests.warnings.push_back(name + " has no expected output, so it is left out");
    } else {
      tests.add_texts(name, input, output);
    }
  }
  return tests;
}

std::vector<std::string> samples_to_add(const Value& whole, const std::vector<TableCase>& added) {
  // cph tells its tests apart by these.
  std::optional<std::int64_t> last_id;
  if (const Value* samples = member(*as_sent(whole), "tests")) {
    for (const Value& sample : samples->items) {
      if (const Value* id = member(sample, "id")) last_id = std::max(last_id, to_integer(id->text));
    }
  }
  if (last_id > INT64_MAX - std::ssize(added)) last_id = 0;
  std::vector<std::string> objects;
  objects.reserve(added.size());
  for (const TableCase& test : added) {
    objects.push_back(fmt::format(R"({{"input": {}, "output": {}{}}})",
                                  json_text(Value::of(test.input.at(0).text + "\n")),
                                  json_text(Value::of(test.output.text + "\n")),
                                  last_id ? fmt::format(R"(, "id": {})", ++*last_id) : ""));
  }
  return objects;
}

}  // namespace golfjudge
