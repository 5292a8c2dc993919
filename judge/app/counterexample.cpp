#include "judge/app/counterexample.hpp"

#include "judge/base/digest.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/tests/table_addition.hpp"
#include "judge/engine/maintain/library_upkeep.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

TableCase as_test(const Counterexample& found, const Tests* tests) {
  if (tests != nullptr && tests->form == TestsForm::problem)
    return case_of_texts(found.input->text(), found.result.evidence.expected);
  return {0, found.values, found.answer.value_or(value_of({found.result.evidence.expected}))};
}

fs::path add_to_tests(const Tests& tests, const Counterexample& found) {
  if (found.result.evidence.expected.size() + most_trailing_bytes >= Evidence::longest_text &&
      (tests.is_raw || !found.answer))
    throw UserError("its answer is too long for " + tests.source.string() + "; use --save DIR");
  const auto addition = addition_to(tests, as_test(found, &tests));
  if (!addition || read_file(tests.source) != tests.bytes)
    throw UserError(tests.source.string() +
                    (addition ? " has changed since it was read"
                              : " would not read the same with this case added") +
                    ", so it is left as it was");
  write_file(fs::canonical(tests.source), addition->bytes);
  return tests.source;
}

}  // namespace

void describe_counterexample(const Challenge& challenge, Report& report) {
  if (!report.counterexample) return;
  Counterexample& found = *report.counterexample;
  found.values = values_in(*found.input);
  if (!challenge.unchecked.empty() &&
      std::ranges::count(challenge.cases, found.input, &Case::input) == 0) {
    const std::string why = "the input may not be valid, since " + challenge.unchecked[0];
    report.doubts.push_back({Cause::input, Scope::counterexample, why});
    if (is_rejection(report.verdict())) report.notes.push_back("as shrunk, " + why);
  }
  if (challenge.is_from_a_contest() || contains(built_in_challenge_ids(), challenge.id())) return;
  // With no answer it makes no test.
  if (found.result.evidence.expected.empty() && !challenge.rules->info.one_right_answer) return;
  const TableCase test = as_test(found, challenge.tests.get());
  const auto addition = challenge.tests ? addition_to(*challenge.tests, test) : std::nullopt;
  found.table_line = addition ? addition->lines : table_line(test);
  if (addition) found.extended_tests = addition->bytes;
}

void require_place_for(const FuzzRequest& work, const Challenge& challenge) {
  if (work.save && fs::exists(*work.save) && !fs::is_directory(*work.save))
    throw UserError("--save: " + work.save->string() + " is not a folder");
  if (!work.keep) return;
  if (challenge.package) {
    if (challenge.package->unzipped)
      throw UserError("--keep can't add to a zip; unpack it, or use --save DIR");
    return;
  }
  require_writable(challenge, "--save DIR");
  if (challenge.tests ? challenge.tests->source == "-" : challenge.folder.empty())
    throw UserError(
        "--keep needs a file of tests or a challenge to add to; --save DIR needs neither");
}

void store_counterexample(const FuzzRequest& work, const Challenge& challenge,
                          const Hosting& hosting, Report& report) {
  const Counterexample& found = *report.counterexample;
  const Input& input = *found.input;
  if (work.save) {
    report.notes.push_back("saved as " +
                           save_case(challenge, *work.save, "counterexample", input).string() +
                           (challenge.folder.empty() ? "" : ", for 'judge --tests'"));
  }
  if (!work.keep) return;
  if (challenge.tests && challenge.tests->form != TestsForm::folder) {
    report.notes.push_back("added to " + add_to_tests(*challenge.tests, found).string());
    return;
  }
  if (challenge.package && challenge.package->library) {
    if (is_stored_in_package(input)) return;
    report.notes.push_back("kept as the test " +
                           add_library_cases(challenge, "kept", {input.text()}, hosting) +
                           " of info.toml");
    return;
  }
  const fs::path folder =
      challenge.package ? challenge.package->root / "data" / challenge.package->group_for_new_cases
      : challenge.tests ? challenge.tests->source
                        : challenge.folder / "regressions";
  report.notes.push_back(
      "kept as " +
      keep_case(challenge, folder, "kept-" + sha256(input.text()).substr(0, 8), input).string());
}

}  // namespace golfjudge
