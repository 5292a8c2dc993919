#include "judge/challenge/hosted/hosted_inputs.hpp"

#include <fmt/format.h>

#include "generators/core/shrinking.hpp"
#include "generators/guided/guided_generator.hpp"
#include "generators/text/text_shrinking.hpp"
#include "judge/challenge/inputs/legal_inputs.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// An edited input may be one that the helpers were never meant for, and must not stall shrinking.
constexpr double seconds_for_an_edit = 1;

struct Origin {
  int seed;
  int size;
};

class HostedInput final : public Input {
 public:
  HostedInput(DefinitionPtr definition, std::string text,
              std::optional<Origin> made_from = std::nullopt)
      : origin(made_from), definition_(std::move(definition)), text_(std::move(text)) {}

  std::string text() const override { return text_; }
  Fields fields(const Styles& /*styles*/) const override {
    return definition_->fields.split(text_);
  }

  const std::optional<Origin> origin;

 private:
  DefinitionPtr definition_;
  std::string text_;
};

std::string with_final_newline(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::optional<std::string> objection_to(const DefinitionPtr& definition, const std::string& text,
                                        std::optional<double> seconds = std::nullopt) {
  if (!definition->validator) return std::nullopt;
  return definition->validator->objection_to(HostedInput(definition, text), seconds);
}

InputPtr generated(const DefinitionPtr& definition, Origin origin) {
  const Words arguments{std::to_string(origin.seed), std::to_string(origin.size)};
  const std::string text = with_final_newline(
      definition->generator->output_of({{.input = join(arguments, " ") + "\n",
                                         .arguments = arguments,
                                         .arguments_are = Invocation::Arguments::optional}}));
  if (const auto objection = objection_to(definition, text)) {
    throw JudgeError(fmt::format(
        "{} refuses {}, which {} made from seed {} and size {}: {}", definition->validator->title(),
        quote(text), definition->generator->title(), origin.seed, origin.size, *objection));
  }
  return std::make_shared<HostedInput>(definition, text, origin);
}

InputPtr edited(const DefinitionPtr& definition, const TryEdit& try_edit, const std::string& text) {
  if (!is_utf8(text) || objection_to(definition, text, seconds_for_an_edit)) return nullptr;
  const auto input = std::make_shared<HostedInput>(definition, text);
  input->fields({});
  if (try_edit) try_edit(*input, seconds_for_an_edit);
  return input;
}

Candidates simpler_cases(const DefinitionPtr& definition, const TryEdit& try_edit,
                         const InputPtr& input) {
  constexpr int seeds_for_each_size = 4;
  Candidates candidates;
  const auto text = std::make_shared<const std::string>(input->text());
  const auto add = [&](const Candidate& build) {
    candidates.emplace_back([build, text]() -> InputPtr {
      try {
        const InputPtr built = build();
        return built && is_simpler(built->text(), *text) ? built : nullptr;
      } catch (const JudgeError&) {
        return nullptr;  // the failure already found still stands
      }
    });
  };
  if (const auto origin = static_cast<const HostedInput&>(*input).origin) {
    for (const int size : numbers_towards(origin->size, 1)) {
      for (int other = 0; other < seeds_for_each_size; ++other) {
        add([=] { return generated(definition, {origin->seed ^ other, size}); });
      }
    }
  }
  // Only a validator can tell whether an edited input is still a fair one.
  for (const TextEdit& edit : definition->validator || definition->is_validated_later
                                  ? text_edits(*text)
                                  : std::vector<TextEdit>()) {
    add([=] {
      const std::string shorter = with_final_newline(edit());
      return is_simpler(shorter, *text) ? edited(definition, try_edit, shorter) : nullptr;
    });
  }
  return candidates;
}

InputPtr validated(const DefinitionPtr& definition, InputPtr input) {
  if (const auto objection = objection_to(definition, input->text()))
    throw InputError(1, 0, definition->validator->title() + " refuses this input: " + *objection);
  return input;
}

Family program_family(const DefinitionPtr& definition) {
  return {"generated", "What " + definition->generator->title() + " makes",
          [definition](Random& random, int size) {
            return generated(definition,
                             {random.below(INT32_MAX), scaled(size, 1, definition->largest_size)});
          }};
}

// A generator program's inputs shrink by the spec too.
Generator spec_generator(const DefinitionPtr& definition) {
  Generator made = guided_by(*definition->input, {});
  if (definition->validator) made = legal_only(made, objections_of(definition->validator));
  if (!definition->generator) return made;
  Family family = program_family(definition);
  family.weight = made.families[0].weight;
  family.make = [definition, make = family.make](Random& random, int size) {
    const std::string text = make(random, size)->text();
    try {
      return definition->input->parse(text);
    } catch (const InputError& error) {
      definition->generator->blame("made " + quote(text) + ", but " + error.what());
    }
  };
  made.families.push_back(std::move(family));
  return made;
}

}  // namespace

// White space may matter in a format that we don't know, so it goes only if the validator objects.
InputPtr hosted_input(const DefinitionPtr& definition, std::string_view given) {
  if (definition->input) return validated(definition, definition->input->parse(given));
  const std::string text = with_final_newline(std::string(given));
  const auto objection = objection_to(definition, text);
  if (!objection) return std::make_shared<HostedInput>(definition, text);
  std::string tidy = tidy_lines(text);
  tidy.erase(0, tidy.find_first_not_of('\n'));
  if (!objection_to(definition, tidy)) return std::make_shared<HostedInput>(definition, tidy);
  // This throws if the validator refuses everything.
  if (definition->generator) generated(definition, {1, 1});
  throw InputError(1, 0, definition->validator->title() + " refuses this input: " + *objection);
}

Generator hosted_generator(const DefinitionPtr& definition, const TryEdit& try_edit) {
  if (definition->input) return spec_generator(definition);
  const auto shrink = [definition, try_edit](const InputPtr& input) {
    return simpler_cases(definition, try_edit, input);
  };
  return {.families = definition->generator ? std::vector{program_family(definition)}
                                            : std::vector<Family>(),
          .shrink = shrink,
          .edits_inputs = definition->validator || definition->is_validated_later};
}

Cases cases_of_many_sizes(const DefinitionPtr& definition) {
  constexpr int count = 20;
  const auto size_for = [](int seed) { return seed * seed * max_size / (count * count); };
  Cases cases;
  if (definition->input) {
    const Family family = definition->input->generator().families[0];
    Random random(1);
    for (int seed = 1; seed <= count; ++seed)
      cases.push_back({"", family.make(random, size_for(seed))});
    return cases;
  }
  for (int seed = 1; definition->generator && seed <= count; ++seed)
    cases.push_back(
        {"", generated(definition, {seed, scaled(size_for(seed), 1, definition->largest_size)})});
  return cases;
}

}  // namespace golfjudge
