#include "judge/engine/interpret/rescue_doubts.hpp"

#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/interpret/entry_trier.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/interpret/settle_calling.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string function_called_by(const Calling& calling) {
  const Words names = calling.call ? names_written_in(calling.call->written()) : Words();
  return names.empty() ? "" : names[0];
}

// One that takes the input and answers, that nothing calls, and that goes on to use the one chosen.
const Fit* outer_function(const Subject& subject) {
  const auto& others = subject.choice.runners_up;
  if (subject.choice.surprise == 0 || others.empty()) return nullptr;
  const Fit& likeliest = others[0];
  const std::string outer = function_called_by(likeliest.calling);
  const std::string chosen = function_called_by(subject.calling());
  if (outer.empty() || chosen.empty() || outer == chosen || likeliest.answers == 0 ||
      likeliest.calling.call->places().empty())
    return nullptr;
  const Words names = names_written_in(subject.entry.code);
  // One with no name is the entry's last expression.
  const auto start = std::ranges::find(names, outer);
  const bool uses_chosen = start == names.end()
                               ? std::ranges::count(names, chosen) > 1
                               : std::find(start, names.end(), chosen) != names.end();
  const auto functions = describe_functions(subject.runner());
  const bool are_its_own = functions && contains(names_of(*functions, &Signature::name), outer) &&
                           contains(names_of(*functions, &Signature::name), chosen);
  return are_its_own && uses_chosen && std::ranges::count(names, outer) < 2 ? &likeliest : nullptr;
}

bool counts_from_one(const Calling& calling) {
  return calling.styles.names.empty() || calling.styles.has("from-1");
}

}  // namespace

void doubt_rescue_by_calling(Subject& subject) {
  const Challenge& challenge = subject.session.challenge;
  const Freedoms& stated = challenge.tests->freedoms;
  const Calling& found = subject.calling();
  const auto add = [&](const std::string& why, Words other_way) {
    subject.report.doubts.push_back(
        {Cause::calling, Scope::pass, why, {options_fixing(found), std::move(other_way)}});
  };
  // To take the numbers out of a text may be the very task.
  if (!stated.input_format && std::ranges::count(found.places(), "numbers", &Place::shape) > 0)
    add("it passes when given only the numbers in its input, and nothing says that it may take "
        "those",
        {"--no-guess"});
  if (const Fit* outer = outer_function(subject))
    add("it passes only as " + found.call->written() + ", which may be just a helper",
        options_fixing(outer->calling));
  if (stated.fixed_order && found.changes_the_order_of(challenge.cases[0].input->fields({})))
    add("it passes with its inputs in another order, and " + what_it_says(*stated.fixed_order),
        {found.call ? "--call" : "--stdin", "TEMPLATE"});
  if (stated.count_from_zero && challenge.tests->is_sequence && counts_from_one(found)) {
    Calling from_one = found;
    Calling from_zero = found;
    from_one.styles = {{"from-1"}};
    from_zero.styles = {{"from-0"}};
    subject.report.doubts.push_back(
        {Cause::calling,
         Scope::pass,
         "it passes if the first term is number 1, and " + what_it_says(*stated.count_from_zero),
         {options_fixing(from_one), options_fixing(from_zero)}});
  }
}

}  // namespace golfjudge
