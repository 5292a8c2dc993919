#include "judge/app/link_tests.hpp"

#include <fmt/format.h>

#include "judge/app/harness.hpp"
#include "judge/engine/run/runner.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A post holds 30,000 characters, and its link is part of it.
std::vector<LinkedCase> cases_that_fit(const Session& session, const Cases& examples) {
  std::size_t room = 6000;
  std::vector<LinkedCase> fitting;
  for (const Case& test : examples) {
    if (test.input->text().size() > room) continue;
    LinkedCase linked = linked_case(test, session.challenge.rules->solve(*test.input).text);
    const std::size_t size = test.input->text().size() + linked.expected.size();
    if (size > room) continue;
    room -= size;
    fitting.push_back(std::move(linked));
  }
  return fitting;
}

// How many of the results that it prints are right. Absent unless it gets through every case.
std::optional<std::size_t> passes_under(const Session& session, const Entry& entry,
                                        const Surroundings& around,
                                        const std::vector<LinkedCase>& cases) {
  Entry whole = entry;
  whole.header = around.header;
  whole.footer = around.footer;
  whole.options.calling = {};
  const Program program(whole, session.isolation, session.all_secrets(), session.stop);
  if (program.failure()) return std::nullopt;
  const auto executor = make_executor(program, false);
  const Runner runner(session, whole, *executor);
  const auto results = printed_results(runner.capture({}, {}).output, cases);
  if (!results) return std::nullopt;
  const Calling calling = Calling::of(entry.options.calling);
  std::size_t passes = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto checker = runner.checker_for(cases[i].test, calling);
    checker->feed((*results)[i]);
    const auto returned = calling.call ? read_literal((*results)[i]) : std::nullopt;
    passes +=
        checker->finish().outcome == Outcome::right ||
        (returned && runner.checker_for(cases[i].test, calling)->judge_value(*returned).outcome ==
                         Outcome::right);
  }
  return passes;
}

std::optional<Surroundings> working_harness(const Session& session, const Report& report,
                                            const std::vector<LinkedCase>& cases, Words& warnings) {
  const bool is_right = report.verdict() == Verdict::accepted;
  std::optional<Surroundings> best;
  std::optional<std::size_t> most;
  for (Surroundings& around : harnesses_for(*report.as_run, cases)) {
    const auto passes = passes_under(session, *report.as_run, around, cases);
    if (passes <= most || (is_right && passes == 0)) continue;
    most = passes;
    best = std::move(around);
    if (passes == cases.size()) break;
  }
  if (best && is_right && most < cases.size())
    warnings.push_back(fmt::format("as the link runs them, {} of its {} results look wrong",
                                   cases.size() - *most, cases.size()));
  return best;
}

// False if only a footer could give it the case.
bool add_one_case(LinkContents& link, const Entry& entry, const Input& input) {
  const Calling calling = Calling::of(entry.options.calling);
  if (!calling.call) {
    Invocation invocation = invocation_of(calling, input, entry.language);
    if (!fits_a_text_box(invocation.input + join(invocation.arguments, ""))) return false;
    link.input = std::move(invocation.input);
    link.arguments = std::move(invocation.arguments);
    return true;
  }
  const std::string& place_of_values = entry.language->posting.values_on;
  if (place_of_values.empty()) return false;
  const Words values = values_of_call(calling, input, entry.language->function->literals);
  if (place_of_values == "stdin") link.input = join(values, "\n");
  if (place_of_values == "arguments") link.arguments = values;
  return true;
}

}  // namespace

LinkContents link_with_tests(const Session& session, const Report& report, Words& warnings) {
  const Entry& entry = *report.as_run;
  const Surroundings own = surroundings_of(entry);
  LinkContents link{
      .header = own.header, .code = entry.code, .footer = own.footer, .options = entry.flags};
  std::erase_if(link.options, [&](const std::string& flag) {
    return entry.language->posting.stand_ins.contains(flag);
  });
  // With no input, a program shows its output as it is, and a quine must have nothing around it.
  if (!session.challenge.has_own_answers() ||
      (session.challenge.has_no_input() && !entry.options.calling.call))
    return link;
  Cases examples = read_examples(session.challenge);
  if (examples.empty()) examples = read_test_set(session.challenge, {});
  const std::vector<LinkedCase> cases = cases_that_fit(session, examples);
  if (cases.empty() || session.challenge.referee) {
    warnings.emplace_back(cases.empty() ? "the link runs no test, as none is small enough"
                                        : "the link runs no test, as that takes the validator");
  } else if (const auto around = session.challenge.terms.endless
                                     ? std::nullopt
                                     : working_harness(session, report, cases, warnings)) {
    link.header = around->header;
    link.footer = around->footer;
    // For whoever takes the header away.
    if (!entry.options.calling.call) add_one_case(link, entry, *cases[0].test.input);
    if (cases.size() < examples.size())
      warnings.push_back(fmt::format("the link has room for {} of the {}", cases.size(),
                                     count_of(std::ssize(examples), "test")));
  } else if (entry.footer.empty() && !entry.optional_footer.empty()) {
    warnings.emplace_back(
        "the link keeps its own footer, as none that runs these tests could be made");
  } else if (!add_one_case(link, entry, *cases[0].test.input)) {
    warnings.emplace_back(
        "the link runs no test, as no footer that calls this entry could be made");
  } else if (examples.size() > 1) {
    warnings.push_back("the link runs only " + cases[0].test.name +
                       ", as no header or footer that runs all the tests could be made");
  }
  return link;
}

}  // namespace golfjudge
