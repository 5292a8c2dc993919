#include "generators/core/adapting.hpp"

#include <stdexcept>

#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

// Lives as long as the input that is shown, and so keeps the way back to its original.
struct Original {
  InputPtr source;
  InputPtr shown;

  void operator()(const Input* /*input*/) {
    source.reset();
    shown.reset();
  }
};

InputPtr through(const Adapter& adapter, const InputPtr& source) {
  const InputPtr shown = adapter(source);
  return shown == source ? source : InputPtr(shown.get(), Original{source, shown});
}

InputPtr unless_refused(const Adapter& adapter, const InputPtr& source) {
  try {
    return source ? through(adapter, source) : nullptr;
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

InputPtr source_of(const InputPtr& input) {
  const auto* original = std::get_deleter<Original>(input);
  return original != nullptr ? original->source : input;
}

using Passage = std::function<InputPtr(const InputPtr&)>;

// Sends all but its families' cases through `out`, which may give null, and gives `back` their way
// home.
Generator relayed(Generator made, const Passage& out, const Passage& back) {
  made.shrink = [shrink = made.shrink, out, back](const InputPtr& input) {
    Candidates candidates = shrink(back(input));
    for (Candidate& one : candidates) one = [build = std::move(one), out] { return out(build()); };
    return candidates;
  };
  if (made.smallest) {
    made.smallest = [smallest = made.smallest, out](std::size_t index) {
      return out(smallest(index));
    };
  }
  if (made.edit) {
    made.edit = [edit = made.edit, out, back](const InputPtr& input, const Materials& materials,
                                              Random& random) {
      return out(edit(back(input), {back(materials.other), materials.dictionary, materials.stage},
                      random));
    };
  }
  if (made.oddity) {
    made.oddity = [oddity = made.oddity, back](const InputPtr& input) {
      return oddity(back(input));
    };
  }
  for (InputPtr& seed : made.seeds) seed = out(seed);
  std::erase(made.seeds, nullptr);
  return made;
}

}  // namespace

Generator adapted(Generator source, Adapter adapter) {
  for (Family& family : source.families) {
    family.make = [make = family.make, adapter](Random& random, int size) {
      return through(adapter, make(random, size));
    };
  }
  const auto out = [adapter = std::move(adapter)](const InputPtr& input) {
    return unless_refused(adapter, input);
  };
  return relayed(std::move(source), out, source_of);
}

Generator restricted(Generator source, std::function<bool(const Input&)> is_valid,
                     const std::string& tester) {
  const auto out = [is_valid = std::move(is_valid)](const InputPtr& input) {
    return input && is_valid(*input) ? input : nullptr;
  };
  Generator made = relayed(std::move(source), out, [](const InputPtr& input) { return input; });
  for (Family& family : made.families) {
    const int few_tries = family.tier == Tier::large ? 2 : 8;
    family.make = [make = family.make, out, seeds = made.seeds, few_tries, tester](Random& random,
                                                                                   int size) {
      constexpr int most_tries = 2000;
      for (int tried = 0; tried < (seeds.empty() ? most_tries : few_tries); ++tried) {
        if (InputPtr input = out(make(random, tried < few_tries ? size : tried % max_size)))
          return input;
      }
      if (seeds.empty()) throw JudgeError(tester + " refuses all the inputs that were generated");
      return random.pick(seeds);
    };
  }
  return made;
}

}  // namespace golfjudge
