#include "judge/engine/interpret/settle_calling.hpp"

#include "judge/calling/misfit.hpp"
#include "judge/calling/narrowing.hpp"
#include "judge/calling/shapes.hpp"
#include "judge/engine/interpret/entry_trier.hpp"
#include "judge/engine/interpret/rescue_doubts.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t stand_in_examples = 8;
constexpr std::int64_t further_cases = 48;

std::string calling_text(const Calling& calling) {
  const Words options = calling.as_options();
  return options.empty() ? "a program, with its input as it is" : shell_join(options);
}

Cases shortest_of(Cases cases) {
  constexpr std::size_t count = 3;
  std::ranges::stable_sort(cases, {}, [](const Case& one) { return one.input->text().size(); });
  cases.resize(std::min(cases.size(), count));
  return cases;
}

class CallingSettler {
 public:
  CallingSettler(Subject& subject, const KnownCases& known)
      : subject_(subject),
        challenge_(subject.session.challenge),
        choice_(subject.choice),
        runner_(subject.runner()),
        known_(known),
        given_(Calling::of(subject.entry.options.calling)),
        may_guess_(challenge_.policy->guesses && !challenge_.referee &&
                   !subject.entry.options.no_guess && given_.as_options().empty()) {}

  void run() {
    given_.require_support(subject_.entry.language);
    if (challenge_.referee && !given_.as_options().empty())
      throw UserError(
          "the validator takes part in each run, so there is no other way to call an entry");
    choice_.fit.calling = given_;
    if (needs_examples()) search();
    record();
  }

 private:
  // Without a guess to make, a fit can still confirm a reading, a variant or another entry's call.
  bool needs_examples() const {
    const bool is_fixed =
        !challenge_.policy->guesses || challenge_.referee || subject_.entry.options.no_guess;
    return !is_fixed || challenge_.tests || challenge_.borrowing ||
           !challenge_.rules->styles_to_learn.empty() || subject_.is_guess;
  }

  Choice choose(EntryTrier& trier, bool may_guess) const {
    return trier.choose(given_, may_guess, [&] {
      return !subject_.program || subject_.program->has_valid_syntax(subject_.session.stop);
    });
  }

  // A challenge's one format is no guess of ours, so it need not be tried on large cases.
  bool reads_own_format(const Cases& first) {
    const Cases shortest = shortest_of(first);
    const bool is_all = shortest.size() == first.size();
    if (first.empty() || (!is_all && !challenge_.rules->style_guesses.empty())) return false;
    EntryTrier trier(runner_, shortest);
    choice_ = choose(trier, false);
    return choice_.fit.is_whole() &&
           ((is_all && !choice_.fit.is_silent()) || choice_.fit.convincing_passes() > 0);
  }

  // A few examples may be too vague to go by.
  static void fill_up(Cases& examples, const Cases& first) {
    for (const Case& one : first) {
      const auto is_same = [&](const Case& other) {
        return other.input->text() == one.input->text();
      };
      if (std::ssize(examples) < stand_in_examples && std::ranges::none_of(examples, is_same))
        examples.push_back(one);
    }
  }

  void search() {
    const bool has_format = !challenge_.rules->info.takes_any_format;
    const Cases first = has_format || !challenge_.tests ? known_(stand_in_examples) : Cases();
    if (has_format && reads_own_format(first)) return;
    Cases examples = read_examples(challenge_);
    if (!challenge_.tests) fill_up(examples, first);
    if (examples.empty()) return;
    EntryTrier trier(runner_, examples);
    if (const EntryOptions& options = subject_.entry.options;
        options.may_have_rivals && !options.trusts_options_file && challenge_.tests &&
        trier.gives_the_answer_away(given_)) {
      subject_.report.doubts.push_back({Cause::options,
                                        Scope::pass,
                                        "its options file asks for the answer as its input",
                                        {{"--trust-options"}}});
    }
    choice_ = choose(trier, may_guess_);
    if (choice_.fit.is_whole() && challenge_.tests && !challenge_.borrowing &&
        !challenge_.has_no_input() && challenge_.rules->info.takes_any_format)
      note_weak_fit(trier.chance_of_luck());
    if (choice_.fit.is_whole() && challenge_.checker && challenge_.tests && may_guess_)
      doubt_reshaping(trier);
    if (choice_.fit.is_whole() && challenge_.tests && may_guess_) doubt_rescue_by_calling(subject_);
    drop_unbelievable_rivals(fullest_input(examples).fields({}));
    if (!choice_.rivals.empty()) tell_rivals_apart(examples);
    if (choice_.doubt && subject_.compiles()) doubt_nearest();
  }

  void doubt_nearest() {
    const bool is_function = subject_.calling().call || choice_.was_silent;
    Words parameters;
    if (const auto functions = is_function ? describe_functions(runner_) : std::nullopt;
        functions && !functions->empty()) {
      parameters = functions->front().all_parameters();
      parameters.resize(
          std::min(parameters.size(), functions->front().required.value_or(SIZE_MAX)));
    }
    const auto& tests = challenge_.tests;
    const bool is_form_open = tests && tests->leaves_forms_open();
    if (choice_.never_ran &&
        (challenge_.has_no_input() ||
         !may_want_another_form(choice_, subject_.entry.language, parameters, is_form_open)))
      return;
    Settlements ways{{is_function ? "--call" : "--stdin", "TEMPLATE"}};
    if (challenge_.tests && !challenge_.tests->is_confirmed && !challenge_.has_no_input())
      ways.push_back({"--input", "SPEC", "--against", "OTHER"});
    subject_.report.doubts.push_back({Cause::calling, Scope::failure, *choice_.doubt, ways});
  }

  // A checker may be content with what an entry makes of quite another input, such as one digit.
  void doubt_reshaping(EntryTrier& trier) {
    const Calling& found = subject_.calling();
    CallingOptions options = found.options();
    auto& layout = options.call          ? options.call
                   : options.argv_layout ? options.argv_layout
                                         : options.stdin_layout;
    for (const std::string& shape : layout ? shape_names() : Words()) {
      if (shape != "length") layout = replace_all(*layout, ":" + shape, "");
    }
    const Calling plain = Calling::of(options);
    if (plain.as_options() == found.as_options()) return;
    if (const Fit fit = Search(trier, 1).count(plain, Care::hurried);
        fit.failures == 0 || fit.crashes > 0)
      return;
    subject_.report.doubts.push_back({Cause::calling,
                                      Scope::pass,
                                      "it runs on the inputs as they are, but the checker accepts "
                                      "it only if they have another shape",
                                      {options_fixing(plain), options_fixing(found)}});
  }

  void note_weak_fit(double chance_of_luck) {
    if (static_cast<double>(choice_.surprise) * chance_of_luck <= 0.05) return;
    subject_.report.notes.push_back(
        "the fit is weak: it passes only after " +
        count_of(static_cast<std::int64_t>(choice_.surprise), "likelier way") +
        " of calling it failed, and with so few cases that may be luck");
  }

  // A post was written to its question's rules, of which the tests show only a part.
  void drop_unbelievable_rivals(const Fields& fields) {
    // One that takes its arguments well does not read stdin instead.
    if (choice_.fit.is_borne_out() && !subject_.calling().has_idle_argument())
      std::erase_if(choice_.rivals, std::mem_fn(&Calling::has_idle_argument));
    if (subject_.entry.is_posted || choice_.rivals.empty()) return;
    const Calling first = choice_.rivals[0];
    std::erase_if(choice_.rivals, [&](const Calling& rival) {
      return makes_text_of_numbers(rival, subject_.calling(), fields);
    });
    if (choice_.rivals.empty() && !choice_.fit.is_whole())
      subject_.report.notes.push_back("it passes if its numbers are given as text, with " +
                                      calling_text(first) + ", if the question allows that");
  }

  void tell_rivals_apart(Cases tried) {
    const Calling plain = subject_.calling();
    // Generated inputs never choose for a table's entry: its bug may be what a rival hides.
    const bool are_generated = challenge_.tests && challenge_.borrowing && choice_.fit.is_whole();
    if (are_generated) drop_other_shapes(choice_.rivals, plain);
    if (choice_.rivals.empty()) return;
    const Cases further =
        challenge_.tests && !are_generated ? challenge_.cases : known_(further_cases);
    if (are_generated || further.size() > tried.size()) {
      EntryTrier trier(runner_, further);
      const Choice again = choose_again(trier, choice_, subject_.session.jobs);
      if (!are_generated) {
        choice_ = again;
        tried = further;
      } else if (again.fit.is_whole() && again.fit.calling.as_options() != plain.as_options()) {
        return doubt_by(again.fit.calling, "the tests can't tell this way of calling it from ");
      }
    }
    if (choice_.fit.is_whole() || choice_.rivals.empty()) return;
    if (is_no_mending(choice_.rivals[0], tried)) {
      choice_.runners_up.insert(choice_.runners_up.begin(), choice_.fit);
      choice_.fit.calling = choice_.rivals[0];
      choice_.fit.failures = 0;
      return;
    }
    doubt_by(choice_.rivals[0],
             "it passes most cases when called in this way, and all of them as ");
  }

  // Whether the plain way's passes are no sign that it is the one meant.
  bool is_no_mending(const Calling& rival, const Cases& tried) const {
    const Fit& plain = choice_.fit;
    // Ruby's `uniq!` and the like give nothing where they change nothing.
    if (rival.answer == AnswerSource::argument)
      return plain.crashes + plain.timeouts == 0 && plain.first_failure.answer.empty();
    if (rival.answer != plain.calling.answer || rival.styles.names != plain.calling.styles.names)
      return false;
    // For a program, the bare values are as plain as a table's own brackets and quotes.
    if (challenge_.rules->info.takes_any_format && plain.calling.places().empty() &&
        gives_bare_values(rival, tried[0].input->fields({})))
      return true;
    const auto given = [&](const Calling& calling, const Case& test) {
      const Invocation one = invocation_of(calling, *test.input, subject_.entry.language);
      return std::pair(std::string(trim_end(one.input)), one.arguments);
    };
    // Two layouts may be the same for a short list, and two orders for equal values.
    const auto alike = static_cast<std::size_t>(std::ranges::count_if(
        tried, [&](const Case& test) { return given(rival, test) == given(plain.calling, test); }));
    return plain.passes < alike + plain.failures;
  }

  void doubt_by(const Calling& rival, const std::string& lead) {
    const auto& layout = rival.call          ? rival.call
                         : rival.argv_layout ? rival.argv_layout
                                             : rival.stdin_layout;
    subject_.report.doubts.push_back(
        {Cause::calling,
         Scope::failure,
         lead + (layout ? layout->written() : join(rival.styles.names, ", ")),
         {options_fixing(rival), options_fixing(subject_.calling())}});
  }

  void record() {
    Report& report = subject_.report;
    const Calling& calling = subject_.calling();
    const bool was_found = calling.as_options() != given_.as_options();
    if (was_found) report.found_options = calling.as_options();
    report.styles = calling.styles.names;
    const auto as_run = std::make_shared<Entry>(subject_.entry);
    as_run->options.calling = calling.options();
    report.as_run = as_run;
    Chosen& chosen = report.interpretation->calling;
    const bool is_told = !given_.as_options().empty() || subject_.entry.options.no_guess;
    chosen = {calling_text(calling),
              was_found || (may_guess_ && challenge_.rules->info.takes_any_format) ? By::guess
              : is_told                                                            ? By::user
                                                                                   : By::tests,
              static_cast<int>(choice_.surprise)};
    for (const Fit& fit : choice_.runners_up)
      chosen.runners_up.push_back({calling_text(fit.calling), result_of_fit(fit)});
  }

  Subject& subject_;
  const Challenge& challenge_;
  Choice& choice_;
  const Runner runner_;
  const KnownCases& known_;
  const Calling given_;
  const bool may_guess_;
};

}  // namespace

void settle_calling(Subject& subject, const KnownCases& known) {
  CallingSettler(subject, known).run();
}

Words options_fixing(const Calling& calling) {
  const Words options = calling.as_options();
  return options.empty() ? Words{"--no-guess"} : options;
}

std::string result_of_fit(const Fit& fit) {
  if (fit.is_whole()) return "passes every example";
  if (fit.failures == 0) return "shows nothing";
  const std::string& complaint = fit.first_failure.complaint;
  return (fit.timeouts > 0 ? "is too slow on " : "fails ") + fit.failed_name +
         (complaint.empty() ? "" : ": " + complaint);
}

}  // namespace golfjudge
