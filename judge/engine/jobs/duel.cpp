#include "judge/engine/jobs/duel.hpp"

#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/challenge/borrowed/witness_calling.hpp"
#include "judge/challenge/tests/case_types.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/jobs/vouching.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t sample_count = 16;
constexpr std::size_t drawn_for_each_answer = 16;

// At most that many. Where the other entry refuses some inputs, more are drawn in their place.
Cases answered_samples(const Challenge& challenge, std::size_t count,
                       const std::function<void(const Input&)>& ask) {
  Cases answered;
  std::size_t asked = 0;
  std::size_t refusals = 0;
  for (std::size_t drawn = count; drawn <= count * drawn_for_each_answer; drawn *= 4) {
    const Cases samples = sample_inputs(challenge, drawn);
    for (; asked < samples.size() && asked - refusals < count; ++asked) {
      try {
        ask(*samples[asked].input);
        answered.push_back(samples[asked]);
      } catch (const NoAnswer& none) {
        const auto* known = dynamic_cast<const Unanswered*>(&none);
        refusals += known != nullptr && known->kind == refused;
      }
    }
    if (refusals == 0 || asked - refusals == count) break;
  }
  return answered;
}

class Duel {
 public:
  Duel(Session session, const Entry& entry, const DuelPlan& plan)
      : session_(std::move(session)), entry_(entry), plan_(plan) {}

  DuelResult run() {
    Report report;
    try {
      borrow();
      report = fight();
    } catch (const JudgeError& error) {
      report = without_the_other(error.what());
    }
    report.against = plan_.other.name;
    if (session_.challenge.is_modelled)
      report.modelled_spec = session_.challenge.input_spec.value_or("");
    append(report.notes, notes_);
    return {std::move(report), session_.challenge};
  }

  const Challenge& borrow() {
    if (session_.challenge.has_own_answers()) {
      borrow_from_tested();
    } else {
      borrow_from_untested();
    }
    return session_.challenge;
  }

 private:
  Report fight() {
    const Challenge& challenge = session_.challenge;
    const Assessment assessment = challenge.borrowing ? fuzzing_past_table(challenge, plan_.fuzzing)
                                                      : fuzzing(challenge, plan_.fuzzing);
    // The other's file holds the answers, to an entry that can run it.
    if (!plan_.other.file.empty() && plan_.other.file != entry_.file)
      session_.secrets.push_back(fs::absolute(plan_.other.file));
    const Subject subject = interpret({&session_, 1}, entry_, assessment.own_cases);
    Report report = assess(subject, assessment);
    if (challenge.borrowing && !challenge.borrowing->doubt.empty()) {
      report.doubts.push_back(
          {Cause::input, Scope::counterexample, challenge.borrowing->doubt, {{"--input", "SPEC"}}});
    }
    // Agreeing on two different answers confirms both ways of calling.
    const bool is_guess = has_bare_text_ && contains(report.found_options, "--call");
    const bool are_called_alike =
        challenge.under_contest && report.found_options == challenge.borrowing->layout;
    if ((is_guess || !is_called_plainly_) && !are_called_alike &&
        subject.choice.fit.convincing_passes() == 0) {
      report.doubts.push_back({Cause::calling,
                               Scope::counterexample,
                               "they disagree from the start, and how " +
                                   (is_guess ? entry_ : plan_.other).name +
                                   " takes its input is only a guess",
                               {{"--input", "SPEC"}}});
    }
    return report;
  }

  // The table can still show the entry to be wrong.
  Report without_the_other(const std::string& trouble) const {
    const JudgePlan table{session_.challenge.cases};
    Report report = session_.challenge.tests ? assess(session_, entry_, judging(table))
                                             : unbuilt_subject(session_, entry_).report;
    if (report.verdict() != Verdict::accepted) report.notes.push_back(trouble);
    report.doubts.push_back({Cause::reference, Scope::pass, trouble});
    return report;
  }

  void note_calling(const Calling& calling) {
    if (const Words options = calling.as_options(); !options.empty())
      notes_.push_back(plan_.other.name + " takes its input as: " + shell_join(options));
  }

  void borrow_from_tested() {
    Challenge& challenge = session_.challenge;
    const std::string& name = plan_.other.name;
    JudgePlan known{challenge.tests ? challenge.cases : read_examples(challenge)};
    if (known.cases.empty()) known.cases = sample_inputs(challenge, sample_count);
    // It only gives the answers, so it need not keep to the rules on an entry's code.
    Session others = session_.unsanitized();
    others.challenge.terms = {.forbid = {""}, .runs = 1};
    const Report report = assess(others, plan_.other, judging(known));
    if (report.interrupted) throw Stopped();
    if (const Conclusion found = report.conclusion(); found.verdict != Verdict::accepted) {
      const CaseResult* failed = report.deciding_case();
      throw JudgeError(name + " can't give the answers, as it gets " + verdict_name(found.verdict) +
                       " on the challenge's own cases: " +
                       (failed != nullptr ? failed->name + ": " : "") + found.message);
    }
    if (!challenge.tests && (!challenge.rules->info.one_right_answer || !report.styles.empty())) {
      notes_.push_back(
          "the challenge's own checker was used, as an output can be right and still unlike that "
          "of " +
          name);
      return;
    }
    const auto witness = witness_of(session_, *report.as_run, known.cases);
    if (!witness)
      throw JudgeError(
          name +
          " prints without end, so it can't be asked for one term; exchange the two entries");
    note_calling(witness->calling());
    AnswerForm form(challenge);
    if (const auto lost = first_lost_in_respelling(*witness, form, challenge))
      throw JudgeError(name + " reads the tests only just as they are written, and fails " + *lost);
    Borrowing borrowing;
    if (challenge.is_modelled && !challenge.objection_to)
      borrowing.doubt = "the answer is that of " + name +
                        ", on an input that is only modelled on the tests and may be outside the "
                        "question's rules";
    challenge = answered_by(challenge, {witness}, std::move(form), borrowing);
  }

  std::shared_ptr<HelperProgram> program_of_other(const Cases& samples) const {
    const Challenge& challenge = session_.challenge;
    Entry other = plan_.other;
    other.types = types_of(samples, nullptr);
    other.is_for_contest =
        challenge.policy->is_timed && other.code.find("main") != std::string::npos;
    auto program = witness_program(session_, other);
    if (challenge.is_policy_named || program->compiles()) return program;
    other.is_for_contest = true;
    auto for_contest = witness_program(session_, other);
    return for_contest->compiles() ? for_contest : program;
  }

  // In a contest, a right program may be slow on every input, or print nothing on most.
  FoundWitness find_witness(const Cases& samples) const {
    const auto program = program_of_other(samples);
    try {
      return untested_witness(program, *session_.challenge.rules, samples);
    } catch (const JudgeError& error) {
      if (samples.size() == sample_count && tells_of_an_assertion(error.what())) {
        const Cases more = sample_inputs(session_.challenge, sample_count * drawn_for_each_answer);
        if (more.size() > samples.size()) return find_witness(more);
      }
      const auto ends_well_on = [&](const std::string& text) {
        return program->try_run({{.input = text}}).facts.ended_well();
      };
      if (session_.challenge.policy->guesses || !ends_well_on(samples.at(0).input->text())) throw;
      // A function that could not be called ends well too, but also with nothing to read.
      if (!program->functions().empty() && ends_well_on("")) throw;
      return {std::make_shared<Witness>(program, Calling())};
    }
  }

  void borrow_from_untested() {
    Challenge& challenge = session_.challenge;
    Cases samples = sample_inputs(challenge, sample_count);
    const FoundWitness found = find_witness(samples);
    has_bare_text_ = samples.at(0).input->fields({}).empty();
    is_called_plainly_ =
        found.is_called_plainly && !(has_bare_text_ && found.witness->calling().call);
    const Calling& how = found.witness->calling();
    if (!challenge.policy->guesses && !how.call && !found.is_called_plainly) {
      throw JudgeError(plan_.other.name + " can't read an input as it is written, as in " +
                       quote(fullest_input(samples).text()) + ", but only with " +
                       shell_join(how.as_options()));
    }
    note_calling(how);
    std::vector<Value> said;
    std::string first_gap;
    bool were_printed = false;
    samples = answered_samples(challenge, sample_count, [&](const Input& input) {
      try {
        const CallResult call = found.witness->ask(input);
        said.push_back(value_said(call, how.answer));
        were_printed = call.answer_value(how.answer) == nullptr;
      } catch (const NoAnswer& none) {
        if (first_gap.empty()) first_gap = none.what();
        throw;
      }
    });
    if (samples.empty()) throw JudgeError("there is no answer to compare with: " + first_gap);
    std::optional<std::string> compare = plan_.compare;
    challenge.is_comparison_named = compare.has_value();
    if (!compare && !challenge.policy->comparison.empty()) compare = challenge.policy->comparison;
    const Comparator checker = challenge.rules->comparator;
    challenge = answered_by(challenge, {found.witness}, AnswerForm(said, were_printed, compare),
                            {"", found.parameters, how.as_options()});
    if (challenge.checker) {
      Rules rules = *challenge.rules;
      rules.info.comparison = "checker";
      rules.comparator = checker;
      challenge.rules = std::make_shared<Rules>(std::move(rules));
    }
    if (!challenge.is_policy_named && !how.call) {
      challenge.under_contest = compare || challenge.checker
                                    ? challenge.rules->comparator
                                    : comparator_of(Comparison::named(contest_policy.comparison));
    }
    challenge.cases = those_answered(challenge, std::move(samples));
    if (challenge.cases.empty())
      throw JudgeError(plan_.other.name + " does not answer the same input twice");
  }

  Session session_;
  const Entry& entry_;
  const DuelPlan& plan_;
  Words notes_;
  bool is_called_plainly_ = true;
  bool has_bare_text_ = false;  // its inputs have no fields, so any call of a function is a guess
};

// Generated inputs are written in one way, and a table's may be in another.
std::optional<Doubt> doubt_of_spelling(const Runner& runner, const Calling& calling) {
  for (const Case& test : runner.session().challenge.respelled) {
    if (!reads_input_as_written(calling)) break;
    if (runner.run(test, calling, {Purpose::sweep}).verdict() == Verdict::accepted) continue;
    return Doubt{Cause::calling,
                 Scope::pass,
                 "it reads the tests only just as they are written, and fails " + test.name +
                     " as " + quote(trim_end(test.input->text())),
                 {{"--stdin", "TEMPLATE"}}};
  }
  return std::nullopt;
}

}  // namespace

Assessment fuzzing_as_respelled(const Challenge& challenge, const FuzzPlan& plan) {
  Assessment assessment = fuzzing(challenge, plan);
  assessment.run = [fuzz = assessment.run](const Runner& runner, const Calling& calling,
                                           Report& report) -> std::optional<Failure> {
    const auto doubt = doubt_of_spelling(runner, calling);
    if (!doubt) return fuzz(runner, calling, report);
    report.doubts.push_back(*doubt);
    return std::nullopt;
  };
  return assessment;
}

Assessment fuzzing_past_table(const Challenge& challenge, const FuzzPlan& plan) {
  Assessment assessment = fuzzing_as_respelled(challenge, plan);
  assessment.own_cases = [&challenge](std::int64_t count) {
    Cases cases = answered_samples(challenge, static_cast<std::size_t>(count),
                                   [&](const Input& input) { challenge.rules->solve(input); });
    return cases.empty() ? read_examples(challenge) : cases;
  };
  if (!challenge.tests) return assessment;
  assessment.run = [&challenge, &plan, fuzz = assessment.run](
                       const Runner& runner, const Calling& calling, Report& report) {
    const JudgePlan table{challenge.cases};
    auto failure = judging(table).run(runner, calling, report);
    if (!report.is_open()) return failure;
    if (plan.shard && plan.shard->number > 1) report.cases.clear();
    return fuzz(runner, calling, report);
  };
  return assessment;
}

Challenge answered_by_entry(Session session, const Entry& entry,
                            const std::optional<std::string>& compare) {
  return Duel(std::move(session), entry, {.other = entry, .compare = compare}).borrow();
}

DuelResult duel(Session session, const Entry& entry, const DuelPlan& plan) {
  return Duel(std::move(session), entry, plan).run();
}

}  // namespace golfjudge
