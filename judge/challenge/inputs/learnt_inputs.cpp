#include "judge/challenge/inputs/learnt_inputs.hpp"

#include <fmt/format.h>

#include "generators/core/adapting.hpp"
#include "generators/guided/guided_generator.hpp"
#include "generators/guided/widening_generator.hpp"
#include "generators/learnt/learn.hpp"
#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {
namespace {

// A program gets it as it gets a sample, so it has no fields.
class StdinText final : public Input {
 public:
  StdinText(std::string text, Traits traits) : text_(std::move(text)), traits_(std::move(traits)) {}

  std::string text() const override { return text_; }
  Fields fields(const Styles& /*styles*/) const override { return {}; }
  Traits traits() const override { return traits_; }

 private:
  std::string text_;
  Traits traits_;
};

UserError no_format_learnt(const std::string& cause) {
  return UserError(fmt::format(
      "the inputs' format can't be learnt from the samples: {}\nSay what they are with --input",
      cause));
}

std::vector<NamedText> samples_to_learn_from(const Challenge& challenge) {
  std::vector<NamedText> samples;
  std::string first_refusal;
  const bool are_files = !challenge.tests || fs::is_directory(challenge.tests->source);
  for (const Case& test : small_cases(challenge)) {
    const std::string name = are_files ? test.name + ".in" : test.name;
    const auto refusal =
        challenge.objection_to ? challenge.objection_to(*test.input) : std::nullopt;
    if (!refusal) samples.push_back({name, test.input->text()});
    if (refusal && first_refusal.empty()) first_refusal = name + ": " + *refusal;
  }
  if (samples.empty())
    throw no_format_learnt(first_refusal.empty() ? "each is empty or over a megabyte"
                                                 : first_refusal);
  return samples;
}

LearntFormat format_learnt_from(const std::vector<NamedText>& samples, const Challenge& challenge) {
  IsValid is_valid;
  if (challenge.objection_to) {
    is_valid = [&](const std::string& text) {
      try {
        return !challenge.objection_to(StdinText(text, {}));
      } catch (const JudgeError&) {
        return false;  // it has worked on the samples, and this may be far outside its rules
      }
    };
  }
  try {
    return learn_format(samples, is_valid);
  } catch (const UserError& error) {
    throw no_format_learnt(error.what());
  }
}

// A contest's bounds are nearly always above its samples' and seldom below, so here the larger
// inputs come in the second stage, and zero only in the last.
std::vector<WiderSpec> stages_past(const LearntFormat& format) {
  std::vector<WiderSpec> wider;
  for (const auto& [specs, stage] : {std::pair(format.larger_specs, Stage::zero_and_empty),
                                     {format.unusual_specs, Stage::unusual}}) {
    for (const std::string& spec : specs) {
      try {
        wider.push_back({InputSpec(spec), stage});
      } catch (const UserError&) {
        // It is past a limit of specs, and the search does without it.
      }
    }
  }
  return wider;
}

Generator learnt_generator(const LearntFormat& format, const std::vector<NamedText>& samples,
                           bool is_guess, bool widens) {
  const InputSpec spec(format.spec);
  std::vector<InputPtr> seeds;
  for (const NamedText& sample : samples) {
    try {
      seeds.push_back(spec.parse(sample.text));
    } catch (const InputError&) {
      // It has names where the spec has their numbers.
    }
  }
  const std::vector<WiderSpec> wider = widens ? stages_past(format) : std::vector<WiderSpec>();
  return adapted(is_guess ? widening_from(spec, seeds, wider) : guided_by(spec, seeds),
                 [respell = format.respell](const InputPtr& input) {
                   return std::make_shared<StdinText>(
                       respell ? respell(input->text()) : input->text(), input->traits());
                 });
}

}  // namespace

bool learns_its_inputs(const Challenge& challenge) {
  if (challenge.input_spec || challenge.has_generator()) return false;
  if (challenge.tests) return challenge.tests->is_raw;
  return challenge.package || challenge.described_inputs ||
         (challenge.objection_to && challenge.has_own_answers());
}

Cases small_cases(const Challenge& challenge) {
  constexpr std::size_t most_cases = 40;
  Cases cases = challenge.tests || challenge.package ? challenge.cases : read_examples(challenge);
  std::multimap<std::uintmax_t, std::size_t> by_size;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const bool is_on_disk = challenge.package && fs::exists(challenge.package->cases[at].input);
    by_size.emplace(is_on_disk ? fs::file_size(challenge.package->cases[at].input)
                               : cases[at].input->text().size(),
                    at);
  }
  // The smallest is taken even if it is not small.
  constexpr std::uintmax_t small = 4096;
  std::set<std::size_t> chosen;
  for (const auto& [size, at] : by_size) {
    if (size > 1 && chosen.size() < most_cases && size <= (chosen.empty() ? mebibyte : small))
      chosen.insert(at);
  }
  Cases kept;
  for (const std::size_t at : chosen) kept.push_back(std::move(cases[at]));
  return kept;
}

Challenge with_learnt_inputs(Challenge challenge, bool widens) {
  Generator made;
  if (challenge.described_inputs) {
    made = *challenge.described_inputs;
  } else {
    const std::vector<NamedText> samples = samples_to_learn_from(challenge);
    const LearntFormat format = format_learnt_from(samples, challenge);
    made = learnt_generator(format, samples, !challenge.objection_to, widens);
    challenge.is_modelled = !format.respell || !challenge.objection_to;
    if (!format.respell) challenge.input_spec = format.spec;
    // Those of a table are filtered whatever makes them.
    if (challenge.objection_to && !challenge.tests) {
      made = restricted(
          std::move(made),
          [objection_to = challenge.objection_to](const Input& input) {
            return !objection_to(input);
          },
          "the validator");
    }
  }
  if (!challenge.tests && !challenge.package && challenge.has_own_answers()) {
    made = adapted(std::move(made), [rules = challenge.rules](const InputPtr& input) {
      return rules->parse(input->text());
    });
  }
  challenge.generator = std::make_shared<Generator>(std::move(made));
  return challenge;
}

}  // namespace golfjudge
