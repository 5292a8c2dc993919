#include "generators/learnt/learn.hpp"

#include <algorithm>

#include "generators/learnt/asking.hpp"
#include "generators/learnt/guessing.hpp"
#include "generators/learnt/layout_search.hpp"
#include "generators/learnt/survey.hpp"
#include "generators/learnt/widening.hpp"
#include "generators/typed/input_spec.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

// Throws UserError unless the format can be written as a spec that admits the samples.
std::string checked_spec(const learnt::Format& format, const learnt::Samples& samples) {
  std::string text = spec_of(format);
  const InputSpec spec(text);
  if (std::ranges::any_of(format.slots,
                          [](const learnt::Slot& slot) { return slot.names.has_value(); }))
    return text;
  for (const learnt::Sample& sample : samples) {
    try {
      spec.parse(sample.text());
    } catch (const InputError& error) {
      throw error.in_file(sample.name);
    }
  }
  return text;
}

std::vector<std::string> wider_specs(const learnt::Format& format,
                                     const std::vector<learnt::Widening>& ways) {
  std::vector<std::string> specs;
  specs.reserve(ways.size());
  for (const learnt::Widening how : ways) specs.push_back(spec_of(widened(format, how)));
  std::erase(specs, spec_of(format));
  return specs;
}

}  // namespace

LearntFormat learn_format(const std::vector<NamedText>& inputs, const IsValid& is_valid) {
  using namespace learnt;
  Samples samples;
  for (const auto& [name, text] : inputs) samples.push_back(sample_of(name, text));
  const Format as_seen = survey(simplest_layout(samples), samples, static_cast<bool>(is_valid));
  Format format =
      is_valid ? asked_format(as_seen, samples, is_valid) : guessed_format(as_seen, samples);
  LearntFormat learnt;
  try {
    learnt.spec = checked_spec(format, samples);
  } catch (const UserError&) {
    // Each rule holds in the samples, but together they may be too rare to meet by chance.
    for (Slot& slot : format.slots) slot.rules.clear();
    learnt.spec = checked_spec(format, samples);
  }
  if (is_valid ? needs_respelling(format) : has_unsaid_trees(format))
    learnt.respell = [format](const std::string& text) { return respelt(format, text); };
  if (!is_valid) {
    using enum Widening;
    learnt.larger_specs = wider_specs(format, {large_values, large_sizes});
    learnt.unusual_specs = wider_specs(format, {limit_of_int, zero, negative});
  }
  return learnt;
}

}  // namespace golfjudge
