#include "judge/calling/choice.hpp"

#include <fmt/format.h>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t likeliest_kept = 24;

// Runtimes put the error's name on its first line or its last, among lines that say where.
std::string telling_line(const Attempt& failure) {
  if (failure.result == Attempt::Result::too_slow) return "it ran out of time";
  const auto lines = split_lines(trim(failure.error));
  if (lines.empty()) return "it gave no answer";
  const auto named = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return line.find("Error") != std::string_view::npos && !is_space(line[0]);
  });
  return std::string(trim(named != lines.rend() ? *named : lines.back()));
}

std::optional<std::string> doubt_about(const Findings& calls, std::size_t examples) {
  const Fit& nearest = *calls.nearest;
  const std::string options = shell_join(nearest.calling.as_options());
  if (!nearest.ran) {
    return fmt::format("it seems to be a function, but no call of it runs. The nearest is {}: {}",
                       options, telling_line(nearest.first_failure));
  }
  if (calls.some_were_slow && nearest.passes == 0) {
    return "it seems to be a function, but runs too long for its call to be worked out; give "
           "--call";
  }
  const bool is_convincing = calls.nearest_is_likeliest || nearest.failures <= (examples + 4) / 5;
  if (calls.some_were_untried && !is_convincing) {
    return fmt::format(
        "it seems to be a function, with too many possible calls to try. The nearest is {}, which "
        "passes {} of {}; give --call",
        options, nearest.passes, count_of(static_cast<std::int64_t>(examples), "example"));
  }
  return std::nullopt;
}

// This way is tried before all others, in each of which such a program would run out of time.
bool settles_as_endless(Trier& trier, const Callings& layouts, Choice& choice) {
  const auto endless =
      std::ranges::find_if(layouts, [](const Calling& one) { return one.styles.has("endless"); });
  if (endless == layouts.end()) return false;
  const Fit fit = Search(trier, 1).probe(*endless, Care::hurried);
  if (fit.convincing_passes() == 0 || (!fit.is_whole() && !fit.first_failure.prints_on))
    return false;
  choice.nearest = *endless;
  choice.passes = fit.passes;
  if (fit.is_whole()) choice.fitting = {*endless};
  return true;
}

// A lone number is much the same in any layout on stdin, and each try of an endless program is
// slow.
Callings fitting_arguments(Search search, Callings layouts) {
  std::erase_if(layouts, [](const Calling& one) { return !one.argv_layout; });
  return search.sift(layouts).fitting;
}

void settle_on(const Fit& nearest, std::size_t examples, Choice& choice) {
  choice.nearest = nearest.calling;
  choice.advice = fmt::format(
      "no way of calling it passes every example, and this one passes {} of {}; if it takes its "
      "input another way, say how with --call, --stdin, --argv or --style",
      nearest.passes, examples);
}

}  // namespace

Choice choose_calling(Trier& trier, const Possibilities& possible, int jobs) {
  Choice choice{.nearest = possible.given};
  if (possible.may_guess && settles_as_endless(trier, possible.layouts, choice)) return choice;
  Search calls(trier, jobs);
  const Fit first = calls.probe(possible.given, Care::confirmed);
  if (first.is_whole()) {
    choice.fitting = {first.calling};
    if (possible.may_guess) std::ranges::copy(possible.layouts, std::back_inserter(choice.fitting));
    return choice;
  }
  choice.nearest = first.calling.answer == possible.given.answer ? first.calling : possible.given;
  if (!possible.may_guess || (first.timeouts > 0 && !possible.takes_any_format)) return choice;

  if (first.first_failure.prints_on && possible.takes_one_number) {
    choice.fitting = fitting_arguments(Search(trier, jobs), possible.layouts);
    return choice;
  }

  std::optional<Callings> guesses;
  Findings as_function;
  const auto fits_as_function = [&] {
    guesses = possible.calls();
    if (!guesses) return false;
    as_function = calls.sift(*guesses);
    choice.fitting = as_function.fitting;
    choice.tried_before_a_fit = as_function.tried_before_a_fit;
    std::copy_n(guesses->begin(), std::min(guesses->size(), likeliest_kept),
                std::back_inserter(choice.likeliest_calls));
    return !choice.fitting.empty();
  };
  // Loading a plain program in the wrapper would only run it once more.
  const bool puts_off_calls = !possible.may_hold_function && !first.is_silent();
  if (!puts_off_calls && fits_as_function()) return choice;
  Search layouts(trier, jobs);
  Findings as_program = layouts.sift(possible.layouts);
  choice.fitting = as_program.fitting;
  choice.tried_before_a_fit = as_program.tried_before_a_fit + 1;
  if (!choice.fitting.empty()) return choice;

  if (!guesses) layouts.confirm_silence();
  const std::size_t examples = trier.example_count();
  const Fit given = first.timeouts > 0 ? first : calls.count(possible.given, Care::unhurried);
  layouts.add_nearest(as_program, given.convincing_passes());
  const bool has_answered =
      first.answers > 0 || (as_program.nearest && as_program.nearest->convincing_passes() > 0);
  if (puts_off_calls && !has_answered && fits_as_function()) return choice;
  calls.add_nearest(as_function);
  choice.errors = as_function.errors + as_program.errors;
  choice.was_silent = given.is_silent();
  // Another layout must show more than luck, since the stored one is the challenge's own.
  const auto& layout = as_program.nearest;
  const bool has_layout =
      layout && (possible.takes_any_format
                     ? layout->is_better_than(given) && (layout->crashes <= layout->passes ||
                                                         given.crashes > 0 || given.answers == 0)
                     : layout->passes > given.passes &&
                           (layout->right_answers.size() > 1 || layout->passes > examples / 2));
  const Fit& program = has_layout ? *layout : given;
  // Run as a program, a function does nothing, or does not even compile.
  const bool is_function =
      (as_function.nearest &&
       as_function.nearest->passes > (program.answers > 0 ? program.passes : 0)) ||
      (guesses && !has_layout && given.answers == 0 &&
       (given.crashes == 0 || !possible.is_valid_program()));
  const Fit& best = is_function && as_function.nearest ? *as_function.nearest : program;
  choice.passes =
      best.right_answers.contains("") && best.right_answers.size() == 1 ? 0 : best.earned_passes();
  if (is_function && !as_function.nearest) {
    choice.doubt =
        "it seems to be a function, but its parameters don't match the input; give --call";
  } else if (is_function) {
    choice.doubt = doubt_about(as_function, examples);
    settle_on(*as_function.nearest, examples, choice);
  } else if (possible.takes_any_format && !program.ran && program.timeouts == 0) {
    choice.doubt = "no way of giving it the input runs. With the input as it was written: " +
                   telling_line(given.first_failure);
  } else if (has_layout || program.calling.answers_by_exit()) {
    settle_on(program, examples, choice);
  } else if (given.passes <= examples / 2) {
    choice.advice =
        "if it takes its input another way, say how with --call, --stdin, --argv or --style";
  }
  return choice;
}

}  // namespace golfjudge
