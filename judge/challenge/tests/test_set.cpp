#include "judge/challenge/tests/test_set.hpp"

#include <algorithm>

#include "judge/challenge/hosted/recipe.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::optional<std::string> answer_in(const CaseFiles& files) {
  constexpr std::size_t largest_answer_mib = 1024;
  if (files.answer.empty()) return std::nullopt;
  return decode_text(read_file(files.answer, largest_answer_mib));
}

std::vector<Value> values_in(const Input& input) {
  try {
    if (const Fields fields = input.fields({}); !fields.empty()) return values_of(fields);
  } catch (const JudgeError&) {
    // A host's `fields` may not fit an input that only programs were given.
  }
  const std::string text = input.text();
  return {Value::of(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)))};
}

const Input& fullest_input(const Cases& cases) {
  const auto length = [](const Case& test) { return test.input->text().size(); };
  return *std::ranges::max_element(cases, {}, length)->input;
}

std::vector<fs::path> input_files_in(const fs::path& folder) {
  std::vector<fs::path> inputs;
  for (CaseFiles& files : case_files_in(folder)) {
    if (!files.input.empty()) inputs.push_back(std::move(files.input));
  }
  return inputs;
}

Cases read_cases(const Challenge& challenge, const fs::path& folder) {
  Cases cases;
  for (const CaseFiles& files : case_files_in(folder)) {
    if (files.input.empty()) throw UserError(files.answer.string() + " has no input to go with it");
    cases.push_back({files.name, read_input(challenge, files.input), answer_in(files)});
  }
  return cases;
}

Cases read_examples(const Challenge& challenge) {
  constexpr std::size_t most_from_a_table = 40;
  const Cases& listed = challenge.cases;
  Cases examples =
      challenge.folder.empty() ? Cases() : read_cases(challenge, challenge.folder / "examples");
  // Spread out, since a table may hold all its true cases first.
  const std::size_t count = std::min(listed.size(), most_from_a_table);
  for (std::size_t i = 0; i < count; ++i) examples.push_back(listed[i * listed.size() / count]);
  return examples;
}

Cases read_test_set(const Challenge& challenge, Tiers tiers) {
  if (challenge.tests || challenge.package) return challenge.cases;
  if (challenge.lacks_samples()) throw UserError(challenge.id() + ": " + without_samples);
  Cases cases = read_cases(challenge, challenge.folder / "examples");
  std::ranges::copy(challenge.cases, std::back_inserter(cases));
  for (Case& kept : read_cases(challenge, challenge.folder / "regressions")) {
    if (tiers.allow(kept.input->traits())) cases.push_back(std::move(kept));
  }
  const bool is_stored = fs::exists(challenge.folder / "cases");
  for (Case& stored : read_cases(challenge, challenge.folder / "cases")) {
    cases.push_back(std::move(stored));
  }
  for (const Tier tier : {Tier::standard, Tier::disputed, Tier::large}) {
    if (!challenge.has_generator()) break;
    if (tier == Tier::standard ? is_stored : !tiers.allow(tier)) continue;
    for (Case& made : make_cases(challenge, read_recipe(challenge), tier)) {
      cases.push_back(std::move(made));
    }
  }
  if (cases.empty())
    throw UserError(challenge.id() + " has no cases: give it tests, examples or a generator");
  return cases;
}

fs::path save_case(const Challenge& challenge, const fs::path& folder, const std::string& name,
                   const Input& input) {
  const std::string text = input.text();
  fs::path path = folder / (name + ".in");
  for (int copy = 2; fs::exists(path) && read_file(path) != text; ++copy) {
    path = folder / (name + "-" + std::to_string(copy) + ".in");
  }
  const Answer answer = challenge.rules->solve(input);
  write_file(path, text);
  if (answer.doubt.empty())
    write_file(fs::path(path).replace_extension(challenge.package ? ".ans" : ".out"), answer.text);
  return path;
}

fs::path keep_case(const Challenge& challenge, const fs::path& folder, const std::string& name,
                   const Input& input) {
  auto numbering = challenge.tests ? CaseNumbering::of(folder) : std::nullopt;
  if (!numbering) return save_case(challenge, folder, name, input);
  for (const CaseFiles& files : case_files_in(folder)) {
    if (!files.input.empty() && read_file(files.input) == input.text()) return files.input;
  }
  const auto [input_file, answer_file] = numbering->files_of(numbering->next_number());
  write_file(folder / answer_file, challenge.rules->solve(input).text);
  write_file(folder / input_file, input.text());
  return folder / input_file;
}

}  // namespace golfjudge
