#include "judge/challenge/contest/input_validators.hpp"

#include "judge/package/library/problem.hpp"
#include "judge/package/programs.hpp"
#include "judge/process/ending.hpp"

namespace golfjudge {
namespace {

std::vector<fs::path> input_validators_of(const ProblemPackage& package) {
  if (package.library) return {package.root / package.library->verifier};
  std::vector<fs::path> paths = paths_in(package.root / "input_validators");
  std::ranges::move(paths_in(package.root / "input_format_validators"), std::back_inserter(paths));
  return paths;
}

}  // namespace

InputValidators::InputValidators(const ProblemPackage& package, const Hosting& hosting)
    : valid_status_(package.library ? 0 : 42) {
  std::optional<Isolation> isolation;
  for (const fs::path& path : input_validators_of(package)) {
    if (path.extension() == ".ctd") {
      try {
        formats.emplace_back(read_file(path), path.lexically_relative(package.root));
      } catch (const UserError& error) {
        broken_format_ = error.what();
      }
      continue;
    }
    Entry entry = validator_at(package, path);
    // Renaming it to the likes of check.py.old is how setters switch one off.
    if (entry.language == nullptr && path.stem().has_extension() && path.extension() != ".viva")
      continue;
    if (entry.language == nullptr || !entry.language->can_run()) {
      unchecked.push_back(entry.name + " was not run: golfjudge does not support " +
                          (path.extension() == ".viva" ? "VIVA" : "its language"));
      continue;
    }
    if (!isolation) isolation = hosting.isolation();
    programs_.emplace_back(path.filename(), std::make_unique<HelperProgram>(
                                                std::move(entry), package.validator_limits,
                                                *isolation, Words{package.root}, hosting.stop));
  }
}

std::optional<std::string> InputValidators::objection_to(const std::string& input,
                                                         const CaseSettings& settings,
                                                         bool expects_refusals) const {
  if (broken_format_) throw JudgeError(*broken_format_);
  for (const Checktestdata& format : formats) {
    if (auto objection = format.objection_to(input)) return objection;
  }
  for (const auto& [name, program] : programs_) {
    HelperCall call{.invocation = {.input = input}, .routine_codes = {valid_status_}};
    // As the format, an uncaught exception and testlib refuse.
    if (expects_refusals) call.routine_codes = {valid_status_, 43, 1, 3};
    for (const auto& [whose, arguments] : settings.input_validator_arguments) {
      if (whose.empty() || whose == name || whose == fs::path(name).stem())
        call.invocation.arguments = arguments;
    }
    append(call.invocation.arguments, settings.arguments);
    const auto [facts, printed] = program->try_run(call);
    const std::string ending = describe_ending(facts, program->limits());
    if (!kept_to_limits(facts)) program->blame(ending, facts);
    if (facts.ending != Ending::exited || facts.code != valid_status_)
      return program->title() + " refuses it: " + last_words(printed + facts.stderr_tail, ending);
  }
  return std::nullopt;
}

}  // namespace golfjudge
