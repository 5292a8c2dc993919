#include "judge/challenge/open/given_checks.hpp"

#include <fmt/format.h>

#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/challenge/helpers/hosts_validator.hpp"
#include "judge/challenge/inputs/legal_inputs.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Such as testlib.h, or a module. Its other neighbours may be anything of the user's.
void add_named_neighbours(Entry& entry) {
  for (const fs::path& path : files_in(fs::absolute(entry.file).parent_path())) {
    const bool is_alike = path.extension() == entry.file.extension();
    const std::string name = is_alike ? path.stem() : path.filename();
    if (path.filename() != entry.file.filename() && entry.code.find(name) != std::string::npos &&
        (is_alike || path.has_extension()))
      entry.companions[path.filename()] = path;
  }
}

HostsCode given_code(const std::string& role, const std::string& given,
                     const std::optional<std::string>& spec, const Hosting& hosting) {
  constexpr double seconds = 10;
  const bool is_text = is_lambda_text(given);
  if (std::error_code too_long; !is_text && !fs::is_regular_file(given, too_long))
    throw UserError(fmt::format("--{}: there is no file {}", role, given));
  if (role == "validator" && is_checktestdata(given)) return {checktestdata_entry(given), role};
  HostsCode code{is_text ? lambda_entry(given)
                         : hosts_entry(given, fs::absolute(given).parent_path(), hosting),
                 role, helper_limits(seconds), hosting.isolation(), hosting.stop};
  if (!is_text) add_named_neighbours(code.entry);
  try {
    if (spec) code.spec.emplace(*spec);
  } catch (const UserError& error) {
    throw UserError(std::string("--input: ") + error.what());
  }
  return code;
}

Challenge with_given_checker(Challenge challenge, const ChallengeOptions& options, HostsCode code) {
  if (options.compare) throw UserError("--checker takes the place of --compare");
  if (challenge.referee)
    throw UserError("the validator takes part in each run, so --checker can't take its place");
  if (options.protocol && code.must_be_a_function())
    throw UserError("--protocol is for a checker that is a program, and this is a function");
  if (!options.protocol && !code.may_be_a_function())
    throw UserError(
        fmt::format("{} is a program, so it needs a --protocol: {}", code.title(), protocol_names));
  challenge.given_checks += shell_join({"checker", code.entry.code, options.protocol.value_or("")});
  return checked_by(
      std::move(challenge), std::move(code),
      options.protocol ? std::optional(protocol_named(*options.protocol)) : std::nullopt);
}

Challenge validated_by(Challenge challenge, const std::shared_ptr<HostsValidator>& validator) {
  constexpr std::size_t most_learnt_from = 8;
  const Cases tests = read_examples(challenge);
  std::vector<InputPtr> legal;
  for (const Case& test : tests) {
    if (legal.size() < most_learnt_from) legal.push_back(test.input);
  }
  try {
    validator->learn_from(legal);
    for (const Case& test : tests) {
      if (const auto objection = validator->objection_to(*test.input)) {
        throw UserError(fmt::format("{} refuses the tests' own input {} ({}): {}",
                                    validator->title(), quote(trim_end(test.input->text())),
                                    test.name, *objection));
      }
    }
  } catch (const MissingLanguage&) {
    throw;
  } catch (const JudgeError& error) {
    throw UserError(error.what());
  }
  if (validator->format()) {
    Words samples;
    for (const InputPtr& input : legal) samples.push_back(input->text());
    challenge.described_inputs =
        std::make_shared<Generator>(validator->format()->generator(samples));
  }
  challenge.objection_to = [own = challenge.objection_to,
                            given = objections_of(validator)](const Input& input) {
    auto objection = given(input);
    return objection || !own ? objection : own(input);
  };
  return challenge;
}

}  // namespace

Challenge with_given_checks(Challenge challenge, const ChallengeOptions& options,
                            const std::optional<std::string>& spec, const Hosting& hosting) {
  const auto known_spec = spec ? spec : challenge.input_spec;
  if (options.protocol && !options.checker) throw UserError("--protocol needs a --checker");
  if (options.checker) {
    challenge = with_given_checker(std::move(challenge), options,
                                   given_code("checker", *options.checker, known_spec, hosting));
  }
  if (!options.validator) return challenge;
  HostsCode code = given_code("validator", *options.validator, known_spec, hosting);
  challenge.given_checks += shell_join({"validator", code.entry.code});
  // Only a validator can tell whether what a --generator made may be edited.
  challenge.has_input_validators = true;
  challenge.unchecked.clear();
  return validated_by(std::move(challenge), std::make_shared<HostsValidator>(std::move(code)));
}

// Any other challenge's own validator has had its say in making the inputs.
bool needs_filtering(const Challenge& challenge) {
  return challenge.objection_to && (challenge.tests || !challenge.given_checks.empty());
}

Challenge with_legal_inputs(Challenge challenge) {
  if (!needs_filtering(challenge)) return challenge;
  challenge.generator =
      std::make_shared<Generator>(legal_only(*challenge.generator, challenge.objection_to));
  return challenge;
}

}  // namespace golfjudge
