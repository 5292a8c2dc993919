#include "judge/challenge/borrowed/witness_calling.hpp"

#include <algorithm>
#include "judge/calling/attempt.hpp"
#include "judge/calling/guesses.hpp"
#include "judge/calling/narrowing.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/text_checker.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_witness_guesses = 40;

bool has_bare_text(const Case& sample) { return sample.input->fields({}).empty(); }

// One that reads its input wrongly may print what happens to be in memory.
bool is_steady(HelperProgram& program, const Calling& calling, const Cases& samples,
               double seconds) {
  constexpr std::size_t tried = 4;
  const auto words = [&](const Case& sample) {
    return reply_of(program, calling, *sample.input, seconds).words(calling.answer);
  };
  return program.entry().language == nullptr || program.entry().language->compile.empty() ||
         std::all_of(samples.begin(), samples.begin() + std::min(tried, samples.size()),
                     [&](const Case& sample) {
                       const std::string first = words(sample);
                       return first == words(sample);
                     });
}

// A function that takes any number of arguments, given one list, most often wants its items.
void put_spread_first(Callings& guesses, const Signature& function, const Fields& fields) {
  const bool takes_any_number =
      !function.required && function.all_parameters().size() != fields.size();
  if (!takes_any_number || fields.empty() || !fields.back().value.is_list()) return;
  const auto spread = std::ranges::find_if(guesses, [](const Calling& guess) {
    const auto places = guess.places();
    return !places.empty() && places.back().spread && places.back().shape.empty() &&
           places.back().field != "input";
  });
  if (spread != guesses.end()) std::rotate(guesses.begin(), spread, spread + 1);
}

bool is_plain(const Calling& calling) {
  const std::vector<Place> places = calling.places();
  return calling.call && !calling.stdin_layout &&
         std::ranges::all_of(places, [](const Place& place) {
           return place.shape.empty() && !place.joiner && !place.spread && !place.changed &&
                  place.field != "input";
         });
}

// How one way of calling did on the samples.
struct Hearing {
  Hearing(HelperProgram& program, Calling how, const Cases& samples, double seconds)
      : calling(std::move(how)) {
    constexpr int most_slow = 2;
    constexpr int most_heard = 16;  // of those that it does not refuse
    int slow = 0;
    int heard = 0;
    for (const Case& sample : samples) {
      Reply reply = reply_of(program, calling, *sample.input, seconds);
      is_contradicted =
          calling.call && sample.stored_answer &&
          reply.call.judged_by(*make_text_checker(*sample.stored_answer), calling.answer).outcome !=
              Outcome::right;
      heard += !sample.stored_answer && !failed_an_assertion(reply.facts);
      add(std::move(reply), program.entry().language, slow);
      // A function may refuse most inputs, and then only its plain call is worth a whole hearing.
      const bool is_hopeless = !is_plain(calling) && 2 * misfits > samples.size();
      if (slow == most_slow || heard == most_heard || is_contradicted || is_hopeless ||
          (is_convincing() && ended_well > misfits + 2 && !sample.stored_answer &&
           (calling.places().empty() || !has_bare_text(sample))))
        break;
    }
  }

  void add(Reply reply, const Language* language, int& slow) {
    const std::string words = reply.words(calling.answer);
    const bool gave_function = reply.call.returned == Value::of(std::string(function_as_result));
    if (!kept_to_limits(reply.facts)) {
      ++slow;
    } else if (gave_function || (words.empty() && !reply.facts.ended_well() &&
                                 may_be_misfit(language, reply.facts.stderr_tail))) {
      ++misfits;
    } else {
      ++ran;
      ended_well += reply.facts.ended_well();
      if (!words.empty()) answers.insert(words);
    }
    if (reply.facts.ended_well()) return;
    if (!failure) failure = reply.facts;
    if (!words.empty()) spoke_and_failed = std::move(reply);
  }

  bool has_answered() const {
    // A call that holds none of the input, and always says the same, has not read stdin.
    const bool is_deaf = calling.has_idle_argument() && answers.size() < 2;
    return !answers.empty() && ran >= misfits && !is_deaf;
  }
  bool is_convincing() const { return has_answered() && answers.size() > 1; }
  // The fault is its own, so another way of calling that happens to run would be a false one.
  bool fails_by_itself() const {
    return failure && ran >= misfits && answers.empty() && ended_well == 0;
  }

  Calling calling;
  std::size_t ran = 0;
  std::size_t misfits = 0;
  std::size_t ended_well = 0;
  bool is_contradicted = false;
  std::set<std::string> answers;
  std::optional<RunFacts> failure;
  std::optional<Reply> spoke_and_failed;
};

[[noreturn]] void give_up_on(HelperProgram& program, const Hearing& likeliest, double seconds) {
  Limits limits = program.limits();
  limits.seconds = std::min(limits.seconds, seconds);
  const std::string how = likeliest.calling.call ? "Called as " + likeliest.calling.call->written()
                                                 : "Run as a program";
  program.blame(
      "gives no answer to the inputs tried. " + how + ", it " +
          (likeliest.failure ? describe_ending(*likeliest.failure, limits) : "says nothing"),
      likeliest.failure.value_or(RunFacts()));
}

}  // namespace

FoundWitness untested_witness(const std::shared_ptr<HelperProgram>& program, const Rules& rules,
                              const Cases& samples, double seconds) {
  const Entry& entry = program->entry();
  const Calling given = Calling::of(entry.options.calling);
  given.require_support(entry.language);
  const Hearing plain(*program, given, samples, seconds);
  Words parameters;
  const auto found = [&](const Hearing& heard, bool is_first) {
    auto witness = std::make_shared<Witness>(program, heard.calling);
    // An error is a habit only if it never ends without one.
    if (heard.spoke_and_failed && heard.ended_well == 0)
      witness->allow_ending_of(*heard.spoke_and_failed);
    return FoundWitness{std::move(witness), is_first, parameters};
  };
  const bool is_erratic = plain.has_answered() && !is_steady(*program, given, samples, seconds);
  if ((plain.is_convincing() && !is_erratic) || entry.options.no_guess ||
      !given.as_options().empty())
    return found(plain, true);

  const Input& fullest = fullest_input(samples);
  const auto functions = program->functions(plain.answers.empty() && !plain.failure);
  Callings guesses = functions.empty()
                         ? Callings()
                         : call_guesses(rules, fullest, *entry.language->function, functions);
  guesses.resize(std::min(guesses.size(), most_witness_guesses));
  if (!functions.empty()) parameters = functions[0].all_parameters();
  if (!functions.empty()) put_spread_first(guesses, functions[0], fullest.fields({}));
  std::optional<Hearing> likeliest;
  std::optional<Hearing> partial;  // it takes only some of the samples
  for (const Calling& guess : guesses) {
    const Hearing heard(*program, guess, samples, seconds);
    if (heard.is_contradicted) continue;
    // It refuses most inputs, but it has understood the others.
    if (!likeliest && is_plain(guess) && heard.answers.size() > 1) return found(heard, true);
    const bool is_spread = !guess.places().empty() && guess.places().back().spread;
    if (is_spread && !likeliest && guesses.size() > 1 && !heard.is_convincing()) continue;
    if (heard.misfits > 0 &&
        (has_bare_text(samples[0])
             ? heard.is_convincing()
             : is_plain(guess) && !heard.has_answered() && !heard.answers.empty())) {
      if (!partial) partial = heard;
      continue;
    }
    // Run as a program, a function prints nothing, or always the same tests of its own.
    if (plain.answers.empty() ? heard.has_answered() : heard.is_convincing())
      return found(heard, !likeliest);
    if (!likeliest) likeliest = heard;
    if (heard.fails_by_itself() || plain.has_answered()) break;
  }
  if (partial) return found(*partial, false);
  if (plain.has_answered() && !is_erratic) return found(plain, true);
  if (likeliest && !plain.failure) give_up_on(*program, *likeliest, seconds);

  guesses = !is_erratic && (plain.fails_by_itself() || !plain.failure)
                ? Callings()
                : layout_guesses(rules, fullest, entry.language);
  drop_exchanges(guesses, given, fullest.fields({}));
  for (const Calling& guess : guesses) {
    if (const Hearing heard(*program, guess, samples, seconds);
        heard.is_convincing() && is_steady(*program, guess, samples, seconds))
      return found(heard, false);
  }
  if (is_erratic) program->blame("does not give the same answer twice to one input");
  give_up_on(*program, plain, seconds);
}

}  // namespace golfjudge
