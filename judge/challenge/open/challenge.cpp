#include "judge/challenge/open/challenge.hpp"

#include "generators/built_in.hpp"
#include "judge/challenge/compare/comparing.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/hosted/hosted_challenge.hpp"
#include "judge/challenge/kinds/no_input.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/execute/refereed_executor.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

template <typename Part>
std::shared_ptr<const Part> unowned(const Part& value) {
  return {std::shared_ptr<void>(), &value};
}

std::string style_key(const std::string& style) { return style.substr(0, style.find('=')); }

// Reports name a challenge by its id alone, so no other may pass for a built-in one.
std::string own_id(const std::string& name) {
  return contains(built_in_challenge_ids(), name) ? "own-" + name : name;
}

std::vector<Challenge> open_tests(const fs::path& path, const ChallengeOptions& options) {
  const fs::path whole =
      path == "-" ? "stdin" : fs::absolute(path / "").parent_path().lexically_normal();
  const std::string id =
      own_id(whole.has_filename() ? whole.stem() : whole.parent_path().filename());
  std::vector<Challenge> readings;
  for (Tests& tests : read_question(path, options)) {
    readings.push_back(table_challenge(std::move(tests), {id, id}, options.compare));
    if (!options.pasted && (fs::is_regular_file(path) || fs::is_directory(path)))
      readings.back().secrets.push_back(fs::canonical(path));
  }
  return readings;
}

std::vector<Challenge> open_by_name(const std::string& name, const Hosting& hosting,
                                    const ChallengeOptions& options) {
  if (options.pasted) return open_tests(name, options);
  for (const BuiltInChallenge& one : built_in_challenges()) {
    if (one.rules().info.id != name) continue;
    return {compared_by({unowned(one.rules()), unowned(one.generator()),
                         installation().testdata / name, !installation().is_checkout},
                        options.compare)};
  }
  if (std::error_code missing; name != "-" && !fs::exists(name, missing)) {
    if (name.find_first_of("./") != std::string::npos)
      throw UserError("there is no file or folder " + name);
    throw unknown_name("challenge", name, built_in_challenge_ids());
  }
  const fs::path given = name;
  if (is_package(given)) {
    if (options.compare)
      throw UserError("a package says how outputs are compared, so --compare can't");
    const auto package = ProblemPackage::open(given);
    return {package_challenge(package, own_id(package->id), hosting)};
  }
  const fs::path folder =
      given.filename() == "challenge.toml" ? fs::absolute(given).parent_path() : given;
  if (!fs::is_directory(folder) || !fs::exists(folder / "challenge.toml"))
    return open_tests(given, options);
  return open_hosted_challenge(fs::canonical(folder), own_id(fs::canonical(folder).filename()),
                               hosting, options);
}

Challenge under_options(Challenge challenge, const ChallengeOptions& options) {
  if (std::error_code missing; options.output && fs::is_regular_file(*options.output, missing))
    challenge.secrets.push_back(fs::canonical(*options.output));
  return under_rules(under_terms(std::move(challenge), options.terms), options.rules);
}

}  // namespace

void Challenge::require_generator() const {
  if (has_no_input()) throw UserError(id() + " has no input, so there is only one case to 'judge'");
  if (!has_generator() && package)
    throw UserError("say what the inputs of " + id() + " are, with --input or --generator");
  if (!has_generator())
    throw UserError(id() + " has no generator, so there are only its own cases to 'judge'" +
                    (tests ? "; to fuzz, give --against an entry that is right" : ""));
}

std::shared_ptr<const Generator> no_generator() {
  return std::make_shared<Generator>(Generator{
      .shrink = [](const InputPtr& /*input*/) { return Candidates(); }, .edits_inputs = false});
}

Challenge blank_challenge() {
  Rules rules{
      {.id = "none", .title = "No challenge", .comparison = "value", .takes_any_format = true}};
  rules.oracle = [](const Input& /*input*/, Effort /*effort*/) {
    return Answer{"", "there is no reference"};
  };
  return {std::make_shared<Rules>(std::move(rules)), no_generator()};
}

const Family& Challenge::family(std::string_view name) const {
  const auto found = std::ranges::find(generator->families, name, &Family::name);
  if (found != generator->families.end()) return *found;
  throw unknown_name("family", name, names_of(generator->families, &Family::name));
}

std::vector<std::string> built_in_challenge_ids() {
  std::vector<std::string> ids;
  for (const BuiltInChallenge& one : built_in_challenges()) ids.push_back(one.rules().info.id);
  return ids;
}

Challenge under_rules(Challenge challenge, const std::optional<std::string>& name) {
  if (name) challenge.policy = &policy_named(*name);
  challenge.is_policy_named |= name.has_value();
  const Policy& policy = *challenge.policy;
  if (policy.guesses) return challenge;
  Rules rules = *challenge.rules;
  // With no challenge, the entry that gives the answers may still be a function.
  rules.info.takes_any_format &= !challenge.has_own_answers();
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  if (challenge.is_comparison_named || challenge.is_from_a_contest() ||
      !challenge.has_own_answers() || !challenge.rules->info.one_right_answer)
    return challenge;
  challenge = compared_by(std::move(challenge), std::string(policy.comparison));
  challenge.is_comparison_named = false;
  return challenge;
}

std::vector<Challenge> open_readings(const std::string& name, const Hosting& hosting,
                                     const ChallengeOptions& options) {
  std::vector<Challenge> readings = open_by_name(name, hosting, options);
  for (Challenge& reading : readings) {
    if (reading.is_from_a_contest() && !reading.is_policy_named) reading.policy = &contest_policy;
    if (names_the_output(options) && !reading.has_no_input())
      throw UserError(name + " has inputs of its own, so it can't go with --output or --quine");
    const auto& tests = reading.tests;
    if (!options.table.skipped_lines.empty() &&
        (!tests || tests->bytes.empty() || tests->is_json()))
      throw UserError("--skip-lines is for pasted text, and " + name + " has none");
    reading = under_options(std::move(reading), options);
  }
  return readings;
}

Challenge open_without_tests(const ChallengeOptions& options) {
  const std::string id = own_id(options.terms.quine ? "quine"
                                : options.output    ? fs::path(*options.output).stem().string()
                                                    : "no-input");
  return under_options(
      table_challenge(std::move(read_question({}, options)[0]), {id, id}, options.compare),
      options);
}

UserError ambiguity_of(const std::vector<Challenge>& readings) {
  std::vector<const Tests*> tests;
  tests.reserve(readings.size());
  for (const Challenge& reading : readings) tests.push_back(reading.tests.get());
  return UserError(describe_readings(tests));
}

Challenge open_challenge(const std::string& name, const Hosting& hosting,
                         const ChallengeOptions& options) {
  std::vector<Challenge> readings = open_readings(name, hosting, options);
  if (readings.size() > 1) throw ambiguity_of(readings);
  return std::move(readings[0]);
}

std::unique_ptr<Executor> executor_for(const Challenge& challenge, const Program& program,
                                       bool allows_warm) {
  if (challenge.referee) return std::make_unique<RefereedExecutor>(program, *challenge.referee);
  return make_executor(program, allows_warm);
}

InputPtr read_input(const Challenge& challenge, const fs::path& path) {
  constexpr std::size_t largest_input_mib = 32;
  try {
    return challenge.rules->parse(decode_text(read_file(path, largest_input_mib)));
  } catch (const InputError& error) {
    throw error.in_file(path == "-" ? "stdin" : path.string());
  }
}

void validate_styles(const Challenge& challenge, const Styles& styles) {
  std::vector<std::string> known;
  for (const StyleInfo& style : challenge.rules->info.styles)
    known.push_back(style_key(style.name));
  for (const std::string& style : styles.names) {
    if (!contains(known, style_key(style)))
      throw unknown_name(challenge.id() + " style", style, known);
  }
  challenge.rules->validate_styles(styles);
}

void require_writable(const Challenge& challenge, const std::string& instead) {
  if (!challenge.is_installed) return;
  throw UserError(challenge.folder.string() + " is installed data, which is never changed; use " +
                  instead + " to write elsewhere");
}

}  // namespace golfjudge
