#include "judge/audit/corpus.hpp"

#include <fmt/format.h>

#include <chrono>

#include "judge/base/in_order.hpp"
#include "judge/challenge/borrowed/expected_answers.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/numerals.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t usual_inputs = 2000;
constexpr int full_size_inputs = 6;

// A language with literals of its own for big integers has no room for them in its usual ones.
bool counts_in_doubles(const Guide& guide) {
  const Language* language = guide.entry.language;
  return language != nullptr && language->function &&
         !language->function->literals.big_integer.empty();
}

// A whole number that a double has rounded, as far as its spelling can show.
bool looks_rounded(const Value& answer, bool has_only_doubles) {
  constexpr std::size_t digits_of_a_double = 17;
  if (answer.is_number()) {
    const std::string& text = answer.text;
    if (!has_only_doubles) return text.find("e+") != std::string::npos;
    const std::size_t digits = text.find_last_not_of('0') + 1 - text.find_first_not_of('-');
    return std::abs(std::strtod(text.c_str(), nullptr)) >= 0x1p53 &&
           (answer.is_real() || digits <= digits_of_a_double);
  }
  return std::ranges::any_of(
      answer.items, [&](const Value& item) { return looks_rounded(item, has_only_doubles); });
}

class Gatherer {
 public:
  Gatherer(const Session& session, Guide guide, const CorpusPlan& plan, Needs& needs)
      : session_(session),
        plan_(plan),
        needs_(needs),
        has_only_doubles_(counts_in_doubles(guide)),
        exploration_(session, plan.seed, {}, {std::move(guide)}, Exploring::for_a_corpus) {}

  Corpus gather(const Cases& old_cases) {
    std::vector<Proposal> old;
    for (const Case& test : old_cases) {
      seen_.insert(std::hash<std::string>()(test.input->text()));
      old.push_back({test.name, CaseTree::of(*session_.challenge.generator, test.input)});
    }
    examine(old, [&](const Proposal& /*proposal*/, std::optional<Specimen> specimen) {
      corpus_.old.push_back(std::move(specimen).value_or(Specimen()));
      corpus_.old.back().test = old_cases[corpus_.old.size() - 1];
      corpus_.old.back().input = corpus_.old.back().test.input;
    });
    learn_from_tests();
    started_ = Clock::now();
    while (corpus_.tried < usual_inputs && !is_out_of_time()) {
      auto round = exploration_.next_round(plan_.is_guess ? Stage::zero_and_empty : Stage::unusual,
                                           [&] { return is_out_of_time(); });
      if (round.empty()) break;
      examine(round, [&](const Proposal& /*proposal*/, std::optional<Specimen> specimen) {
        keep(std::move(specimen));
      });
    }
    corpus_.seconds_an_input = elapsed() / std::max<std::int64_t>(corpus_.tried, 1);
    add_full_size();
    drop_rounded_answers();
    discount_the_usual_answer();
    std::ranges::stable_sort(corpus_.found, {}, [](const Specimen& one) {
      return std::pair(one.origin ? Stage::unusual : one.stage, one.bytes);
    });
    return std::move(corpus_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Keeper = std::function<void(const Proposal&, std::optional<Specimen>)>;

  double elapsed() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }

  // A slow reference gets fewer inputs.
  bool is_out_of_time() const { return elapsed() > (corpus_.tried < 400 ? 20 : 5); }

  void learn_from_tests() {
    std::int64_t shown = 0;
    for (const Specimen& test : corpus_.old) {
      shown = std::max(shown, fraction_digits(value_of(test.answer)));
      kinds_of_answer_.insert(value_of(test.answer).kind);
      has_negative_field_ = has_negative_field_ || (plan_.is_guess && has_negative_field(test));
    }
    constexpr std::int64_t too_many_to_be_rounded = 12;
    const Challenge& challenge = session_.challenge;
    if (challenge.tests && challenge.rules->info.comparison == "float" && shown > 0 &&
        shown < too_many_to_be_rounded)
      corpus_.decimals = shown;
  }

  // A number on its own is most often a count or a place, and then can't be negative.
  static bool has_negative_field(const Specimen& specimen) {
    return std::ranges::any_of(specimen.input->fields({}), [](const Field& field) {
      return field.value.is_number() && field.value.text.starts_with('-');
    });
  }

  // False if it can't be made a test like the others.
  bool make_like_tests(Specimen& specimen) const {
    if (plan_.is_guess && !has_negative_field_ && has_negative_field(specimen)) return false;
    const Value exact = value_of(specimen.answer);
    // That is what a right entry makes of an illegal input.
    if (plan_.is_guess && specimen.stage != Stage::like_the_tests && !corpus_.old.empty() &&
        !kinds_of_answer_.contains(exact.kind))
      return false;
    if (!corpus_.decimals || fraction_digits(exact) <= *corpus_.decimals) return true;
    const auto rounded = rounded_to(*corpus_.decimals, exact);
    if (rounded) specimen.answer = {print_literal(*rounded) + "\n", "", rounded};
    return rounded.has_value();
  }

  // Where answers are whole numbers, such a one is only what the entry makes of too large a number.
  void drop_rounded_answers() {
    const auto is_rounded = [&](const Specimen& one) {
      return looks_rounded(value_of(one.answer), has_only_doubles_);
    };
    const auto has_a_fraction = [&](const Specimen& one) {
      return !is_rounded(one) && value_of(one.answer).holds(&Value::is_real);
    };
    const Specimens& shown = corpus_.old.empty() ? corpus_.found : corpus_.old;
    if (session_.challenge.borrowing && std::ranges::none_of(corpus_.old, is_rounded) &&
        std::ranges::none_of(shown, has_a_fraction))
      std::erase_if(corpus_.found, is_rounded);
  }

  // Most mistakes give that answer too, as when nearly any input is turned away at once.
  void discount_the_usual_answer() {
    std::unordered_map<std::string, std::size_t> counts;
    for (const Specimen& one : corpus_.found) ++counts[one.answer.text];
    for (Specimen& one : corpus_.found) {
      const double share = static_cast<double>(counts[one.answer.text]) / corpus_.found.size();
      one.dullness *= 1 + 2 * share * share;
    }
  }

  void keep(std::optional<Specimen> specimen) {
    constexpr std::size_t longest_posted = 300;
    session_.show_progress(
        {"searching", ++corpus_.tried, static_cast<double>(corpus_.tried) / usual_inputs});
    if (!specimen || !make_like_tests(*specimen) ||
        (plan_.is_for_a_post &&
         std::max(specimen->bytes, specimen->answer.text.size() / 2) > longest_posted))
      return;
    if (seen_.insert(std::hash<std::string>()(specimen->input->text())).second)
      corpus_.found.push_back(std::move(*specimen));
  }

  void add_full_size() {
    const Generator& generator = *session_.challenge.generator;
    if (plan_.is_for_a_post || !generator.edit || generator.oddity) return;
    std::vector<Proposal> proposals;
    std::vector<AddedCase::Origin> origins;
    for (const Family& family : generator.families) {
      if (family.tier != Tier::large || family.weight == 0) continue;
      for (int number = 0; number < full_size_inputs; ++number) {
        throw_if_stopped(session_.stop);
        origins.push_back({family.name, derive_seed(plan_.seed, number) >> 32, max_size});
        proposals.push_back(
            {family.name, CaseTree::generate(generator, family, origins.back().seed, max_size)});
      }
    }
    examine(proposals, [&](const Proposal& proposal, std::optional<Specimen> specimen) {
      if (specimen) specimen->origin = origins[&proposal - proposals.data()];
      keep(std::move(specimen));
    });
  }

  void examine(const std::vector<Proposal>& proposals, const Keeper& keeper) {
    struct Examined {
      const Proposal* proposal;
      std::optional<Answer> answer;
      Signals signals;
      bool was_slow = false;
    };
    const auto work = [&](const Turn& turn) -> std::optional<Examined> {
      throw_if_stopped(session_.stop);
      if (turn.index >= std::ssize(proposals)) return std::nullopt;
      Examined examined{&proposals[turn.index]};
      const Input& input = *examined.proposal->tree.input();
      try {
        examined.answer = session_.challenge.rules->solve(input, session_.effort);
        if (examined.answer->doubt.empty()) examined.signals = exploration_.observe(input);
      } catch (const NoAnswer& none) {
        const auto* known = dynamic_cast<const Unanswered*>(&none);
        examined.was_slow = known != nullptr && known->kind == outgrown;
      }
      return examined;
    };
    const auto take = [&](Examined&& examined) {
      const auto& [proposal, answer, signals, was_slow] = examined;
      exploration_.learn(*proposal, signals);
      if (was_slow) exploration_.learn_slowness(*proposal);
      keeper(*proposal, answer && answer->doubt.empty()
                            ? std::optional(specimen_of(*proposal, *answer, signals))
                            : std::nullopt);
      return true;
    };
    const auto foresee = [&](const Turn& first, std::int64_t count) {
      std::vector<InputPtr> inputs;
      for (auto at = first.index; at < std::min(first.index + count, std::ssize(proposals)); ++at)
        inputs.push_back(proposals[at].tree.input());
      exploration_.expect(expect_answers(session_.challenge, std::move(inputs)));
    };
    InOrder<Examined>{.work = work, .take = take, .foresee = foresee}.run(session_.jobs);
  }

  Specimen specimen_of(const Proposal& proposal, const Answer& answer, const Signals& signals) {
    const InputPtr& input = proposal.tree.input();
    const bool is_validated = session_.challenge.objection_to != nullptr;
    Specimen specimen{{{input, answer, is_validated ? "" : proposal.oddity.what}},
                      {proposal.family, input},
                      proposal.oddity.stage,
                      input->text().size()};
    const auto is_exotic = [](char c) { return c < 0 || c == '\t' || c == '\\'; };
    specimen.dullness = (std::ranges::any_of(input->text(), is_exotic) ? 2 : 1) *
                        (1 + (plan_.is_guess ? 0.8 : 0.1) * static_cast<int>(specimen.stage));
    for (const Signal& signal : signals) {
      if (!signal.is_branch || signal.gap != 0) continue;
      specimen.meets.push_back(needs_.place_of(signal.hash, [&] {
        return Need{{}, "it takes a path through the code that no test takes", 0.6, false};
      }));
    }
    return specimen;
  }

  const Session& session_;
  const CorpusPlan& plan_;
  Needs& needs_;
  const bool has_only_doubles_;
  Exploration exploration_;
  std::unordered_set<std::size_t> seen_;
  Clock::time_point started_;
  std::set<Value::Kind> kinds_of_answer_;
  bool has_negative_field_ = false;
  Corpus corpus_;
};

}  // namespace

std::optional<Value> rounded_to(int decimals, Value answer) {
  for (Value& item : answer.items) {
    auto rounded = rounded_to(decimals, std::move(item));
    if (!rounded) return std::nullopt;
    item = std::move(*rounded);
  }
  if (!answer.is_real() || decimals_shown(answer) <= decimals) return answer;
  const double exact = std::strtod(answer.text.c_str(), nullptr);
  if (std::abs(std::fmod(std::abs(exact) * std::pow(10, decimals), 1) - 0.5) < 1e-6)
    return std::nullopt;
  answer.text = fmt::format("{:.{}f}", exact, decimals);
  return answer;
}

Corpus gather_corpus(const Session& session, const Cases& old_cases, Guide guide,
                     const CorpusPlan& plan, Needs& needs) {
  return Gatherer(session, std::move(guide), plan, needs).gather(old_cases);
}

}  // namespace golfjudge
