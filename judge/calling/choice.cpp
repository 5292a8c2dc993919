#include "judge/calling/choice.hpp"

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Whether it fails on a guess at the parts of its input, which its passes don't bear out.
bool may_want_other_parts(const Fit& fit, const Fit& likeliest) {
  const bool shows_nothing = !likeliest.ran && fit.passes == 0 && fit.tried > 1 && !fit.varies();
  return !fit.is_borne_out() && std::ranges::any_of(fit.calling.places(), [&](const Place& place) {
    return place.shape == "numbers" || (place.is_reshaped() && shows_nothing) ||
           (place.shape == "codes" && fit.convincing_passes() == 0) ||
           (place.shape == "lines" && place.spread && fit.crashes > 0);
  });
}

constexpr std::size_t likeliest_kept = 24;
constexpr std::size_t runners_up_kept = 6;
constexpr const char* too_slow_to_try = "it is too slow to try every way of giving it the input";

// All but the one that was chosen.
Callings rivals_among(const std::vector<Fit>& fitting, const Fit& chosen) {
  Callings rivals;
  for (const Fit& fit : fitting) {
    if (fit.calling.as_options() != chosen.calling.as_options()) rivals.push_back(fit.calling);
  }
  return rivals;
}

// One stage of the search: the calls of its functions, or the layouts of a program's input.
struct SearchStage {
  Search search;
  Findings findings;
};

class Chooser {
 public:
  Chooser(Trier& trier, const Possibilities& possible, int jobs)
      : trier_(trier), possible_(possible), calls_{{trier, jobs}}, layouts_{{trier, jobs}} {}

  Choice run() {
    if (possible_.may_be_endless && settles_as_endless()) return choice_;
    const Fit without_input = choice_.fit;
    given_ = calls_.search.probe(possible_.given, Care::confirmed);
    if (!given_.is_whole() && given_.timeouts == 0 && !given_.is_silent())
      given_ = calls_.search.count(possible_.given, Care::unhurried);
    choice_.fit = given_;
    choice_.was_silent = given_.is_silent();
    choice_.errors = given_.first_failure.error;
    if (given_.is_whole() && given_.is_silent() && possible_.may_guess) weigh_silence();
    if (given_.is_whole() || !possible_.may_guess ||
        (given_.timeouts > 0 && !possible_.takes_any_format))
      return choice_;
    if (given_.timeouts > 0) {
      calls_.search.note_overrun(given_);
      layouts_.search.note_overrun(given_);
    }
    if (given_.first_failure.prints_on && possible_.takes_one_number) {
      // It prints on whatever it is given, so its first wrong term is what to show.
      if (!settles_by(layouts_, in_arguments()) && without_input.first_failure.prints_on)
        choice_.fit = without_input;
      return choice_;
    }
    // Loading a plain program in the wrapper would only run it once more.
    const bool puts_off_calls = !possible_.may_hold_function && !given_.is_silent();
    if (!puts_off_calls && settles_as_function()) return choice_;
    if (settles_by(layouts_, can_never_run() ? Callings() : layouts_worth_trying())) return choice_;
    if (!has_function_) layouts_.search.confirm_silence();
    layouts_.search.add_nearest(layouts_.findings, given_.convincing_passes());
    const auto& layout = layouts_.findings.nearest;
    const bool has_answered = given_.answers > 0 || (layout && layout->convincing_passes() > 0);
    if (puts_off_calls && !has_answered && settles_as_function()) return choice_;
    calls_.search.add_nearest(calls_.findings);
    settle_on_nearest();
    return choice_;
  }

 private:
  // This way is tried before all others, in each of which such a program would run out of time.
  bool settles_as_endless() {
    const Callings layouts = possible_.layouts();
    const auto endless =
        std::ranges::find_if(layouts, [](const Calling& one) { return one.styles.has("endless"); });
    if (endless == layouts.end()) return false;
    choice_.fit = Search(trier_, 1).probe(*endless, Care::hurried);
    return choice_.fit.convincing_passes() > 0 &&
           (choice_.fit.is_whole() || choice_.fit.first_failure.prints_on);
  }

  // Run as a program, a function passes every case whose answer is false or empty.
  void weigh_silence() {
    given_.fits_most = false;
    if (settles_as_function() || !has_function_) return;
    calls_.search.add_nearest(calls_.findings);
    if (!calls_.findings.nearest) return;
    settle_on_call(*calls_.findings.nearest);
    if (!possible_.may_print) return;
    choice_.never_ran = false;
    choice_.doubt = "it may be a program, whose silence would be right on every example";
  }

  // A lone number is much the same in any layout on stdin, and each try of an endless program is
  // slow.
  Callings in_arguments() const {
    Callings layouts = possible_.layouts();
    std::erase_if(layouts, [](const Calling& one) { return !one.argv_layout; });
    return layouts;
  }

  // No server takes code that does not compile, so each layout would cost a start.
  bool can_never_run() const {
    return possible_.parses_first && given_.passes + given_.answers == 0 && given_.crashes > 0 &&
           trier_.is_dear(possible_.given) && !possible_.is_valid_program();
  }

  // Run as a program, a function is as silent with any arguments, and each try may cost a start.
  Callings layouts_worth_trying() const {
    Callings layouts = possible_.layouts();
    const auto is_dear = [&](const Calling& one) { return one.argv_layout && trier_.is_dear(one); };
    const auto first = std::ranges::find_if(layouts, is_dear);
    if (first == layouts.end() || !given_.is_silent() || possible_.may_print ||
        std::ranges::none_of(calls_.search.tried(), &Fit::ran))
      return layouts;
    if (const Fit fit = layouts_.search.probe(*first, Care::brief);
        fit.is_silent() && fit.passes == 0)
      std::erase_if(layouts, is_dear);
    return layouts;
  }

  bool settles_as_function() {
    const auto guesses = possible_.calls();
    if (!guesses) return false;
    has_function_ = true;
    std::copy_n(guesses->begin(), std::min(guesses->size(), likeliest_kept),
                std::back_inserter(choice_.likeliest_calls));
    return settles_by(calls_, *guesses);
  }

  // True if some way fits, so that no later stage is needed.
  bool settles_by(SearchStage& stage, const Callings& guesses) {
    const Findings& found = stage.findings = stage.search.sift(guesses);
    choice_.errors += found.errors;
    const auto plainer = given_.fits_most ? given_ : stage.search.plainer_fit(found);
    const bool is_last_stage = &stage == &layouts_;
    if (found.fitting.empty() && (!plainer || (given_.fits_most && !is_last_stage))) return false;
    settle_on(plainer ? *plainer : found.fitting[0], stage);
    choice_.rivals = rivals_among(found.fitting, choice_.fit);
    return true;
  }

  void settle_on(const Fit& fit, const SearchStage& stage) {
    choice_.fit = fit;
    std::vector<const Fit*> tried;
    if (&stage == &layouts_) tried.push_back(&given_);
    for (const Fit& one : stage.search.tried()) tried.push_back(&one);
    for (const Fit* one : tried) {
      choice_.complaints.insert(one->first_failure.complaint);
      if (one->calling.as_options() == fit.calling.as_options()) {
        choice_.surprise = static_cast<std::size_t>(std::ranges::find(tried, one) - tried.begin());
      } else if (choice_.runners_up.size() < runners_up_kept || one->is_whole()) {
        choice_.runners_up.push_back(*one);
      }
    }
  }

  // Another layout must show more than that it runs, since one that holds no input always does.
  bool displaces_the_given(const Fit& layout) const {
    if (layout.is_silent()) return false;
    if (!possible_.takes_any_format) {
      return layout.passes > given_.passes &&
             (layout.right_answers.size() > 1 || layout.passes > trier_.example_count() / 2);
    }
    const bool is_forced =
        layout.crashes > layout.passes && given_.crashes == 0 && given_.answers > 0;
    if (is_forced || !layout.is_better_than(given_)) return false;
    if (layout.convincing_passes() > 0 || given_.is_silent()) return true;
    const bool has_spoken = given_.first_failure.complaint.find("ssertion") != std::string::npos;
    return given_.timeouts == 0 && !has_spoken && (!given_.ran || layout.varies());
  }

  void settle_on_nearest() {
    const auto& layout = layouts_.findings.nearest;
    const auto& call = calls_.findings.nearest;
    const bool has_layout = layout && displaces_the_given(*layout);
    const Fit& program = has_layout ? *layout : given_;
    // Run as a program, a function does nothing, or does not even compile.
    const bool is_function = (call && call->passes > (program.answers > 0 ? program.passes : 0)) ||
                             (has_function_ && !has_layout && given_.answers == 0 &&
                              (given_.crashes == 0 || !possible_.is_valid_program()));
    if (is_function && call) return settle_on_call(*call);
    settle_on(program, layouts_);
    if (is_function) {
      choice_.doubt = "it seems to be a function, and its parameters don't match the input";
    } else if (possible_.takes_any_format && layouts_.findings.ran_out_of_time &&
               !program.is_borne_out()) {
      choice_.doubt = too_slow_to_try;
    } else if (possible_.takes_any_format && !program.ran && program.timeouts == 0) {
      choice_.never_ran = true;
      choice_.doubt = "no way of giving it the input runs";
      const auto& tried = layouts_.search.tried();
      if (std::ranges::any_of(tried, &Fit::timeouts)) *choice_.doubt += " to its end in time";
    }
  }

  void settle_on_call(const Fit& nearest) {
    const Fit& likeliest = calls_.search.tried()[0];
    if (likeliest.timeouts > 0 && nearest.convincing_passes() == 0)
      return settle_on(likeliest, calls_);
    settle_on(nearest, calls_);
    if (calls_.findings.ran_out_of_time && !nearest.is_borne_out()) {
      choice_.doubt = too_slow_to_try;
    } else if (!nearest.ran) {
      choice_.never_ran = true;
      choice_.doubt = "it seems to be a function, and no call of it runs. The nearest is " +
                      nearest.calling.call->written();
    } else if (may_want_other_parts(nearest, likeliest)) {
      choice_.doubt = "the call that runs best only guesses at the parts of its input: " +
                      nearest.calling.call->written();
    } else if (calls_.findings.some_were_untried && choice_.surprise > 0 && !nearest.fits_most) {
      choice_.doubt = "it seems to be a function, with too many possible calls to try";
    }
  }

  Trier& trier_;
  const Possibilities& possible_;
  SearchStage calls_;
  SearchStage layouts_;
  Fit given_;
  bool has_function_ = false;
  Choice choice_;
};

}  // namespace

Choice choose_calling(Trier& trier, const Possibilities& possible, int jobs) {
  return Chooser(trier, possible, jobs).run();
}

Choice choose_again(Trier& further, Choice choice, int jobs) {
  Search search(further, jobs);
  const Fit own = search.weigh(choice.fit.calling, Care::unhurried);
  const Findings found =
      search.sift(own.is_whole() || own.timeouts > 0 ? Callings() : choice.rivals);
  const auto plainer = own.fits_most ? own : search.plainer_fit(found);
  if (plainer || !found.fitting.empty()) choice.fit = plainer ? *plainer : found.fitting[0];
  if (choice.fit.calling.as_options() != own.calling.as_options()) {
    ++choice.surprise;
    choice.runners_up.insert(choice.runners_up.begin(), own);
  }
  choice.rivals = rivals_among(found.fitting, choice.fit);
  return choice;
}

}  // namespace golfjudge
