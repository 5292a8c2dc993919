#include "judge/audit/simple_rules.hpp"

#include <fmt/format.h>

#include "judge/audit/blind_spots.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/challenge/inputs/chosen_inputs.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// What a rule answers. Absent where it does not say.
using Rule = std::function<std::optional<Value>(const Fields&)>;

std::string spelled(const Value& value) {
  return print_literal(value.kind == Value::Kind::boolean ? Value::boolean(value.is_true())
                                                          : value);
}

// What takes a golfer a few bytes to get from one field.
std::vector<std::pair<std::string, Rule>> parts_of_field(const Fields& model, std::size_t at) {
  const std::string& name = model[at].name;
  std::vector<std::pair<std::string, Rule>> parts;
  const auto add = [&](const std::string& what, auto part) {
    parts.emplace_back(what + name, [at, part](const Fields& fields) -> std::optional<Value> {
      if (at >= fields.size()) return std::nullopt;
      const Value& field = fields[at].value;
      return part(field.is_string() ? characters_of(field.text) : field);
    });
  };
  parts.emplace_back(name, [at](const Fields& fields) {
    return at < fields.size() ? std::optional(fields[at].value) : std::nullopt;
  });
  for (const int modulus :
       model[at].value.is_number() ? std::vector{2, 3, 4} : std::vector<int>()) {
    add(fmt::format("the remainder by {} of ", modulus), [modulus](const Value& number) {
      const auto whole = to_integer(number.text);
      return whole ? std::optional(Value::of((*whole % modulus + modulus) % modulus))
                   : std::nullopt;
    });
  }
  if (!model[at].value.is_string() && !model[at].value.is_list()) return parts;
  add("the length of ", [](const Value& list) { return Value::of(std::ssize(list.items)); });
  add("the parity of the length of ",
      [](const Value& list) { return Value::of(std::ssize(list.items) % 2); });
  add("the first item of ", [](const Value& list) {
    return list.items.empty() ? std::nullopt : std::optional(list.items.front());
  });
  add("the last item of ", [](const Value& list) {
    return list.items.empty() ? std::nullopt : std::optional(list.items.back());
  });
  return parts;
}

class RuleFinder {
 public:
  RuleFinder(const Rules& rules, Corpus& corpus, Needs& needs)
      : rules_(rules), corpus_(corpus), needs_(needs) {
    for (const Specimen& test : corpus.old) old_fields_.push_back(fields_in(test));
  }

  // These give whether it passes the tests.
  bool try_rule(const std::string& kind, const std::string& what, const Rule& rule) {
    return try_on_specimens(kind, what, [&](const Fields& fields, const Specimen& /*specimen*/) {
      return rule(fields);
    });
  }

  // The old cases come first, and then every `step`th of the rest.
  bool try_on_specimens(
      const std::string& kind, const std::string& what,
      const std::function<std::optional<Value>(const Fields&, const Specimen&)>& rule,
      std::size_t step = 1) {
    for (std::size_t at = 0; at < corpus_.old.size(); ++at) {
      const auto given = rule(old_fields_[at], corpus_.old[at]);
      if (!given || !is_right(*given, corpus_.old[at])) return false;
    }
    std::optional<std::size_t> place;
    for (std::size_t at = 0; at < corpus_.found.size(); at += step) {
      Specimen& specimen = corpus_.found[at];
      const auto given = rule(fields_in(specimen), specimen);
      if (!given || is_right(*given, specimen)) continue;
      if (!place) {
        place =
            needs_.add({{kind, "An entry passes that " + what + ".", {}, specimen, spelled(*given)},
                        "it catches an entry that " + what,
                        4});
      }
      specimen.meets.push_back(*place);
    }
    return true;
  }

  // Short means that it has at most a row for every two tests.
  bool try_lookup(const std::string& by, const Rule& key_of) {
    const auto key_in = [&](const Fields& fields) {
      const auto key = key_of(fields);
      return key ? spelled(*key) : "";
    };
    std::map<std::string, Value> table;
    for (std::size_t at = 0; at < corpus_.old.size(); ++at)
      table.emplace(key_in(old_fields_[at]), value_of(corpus_.old[at].answer));
    if (2 * table.size() > corpus_.old.size() || table.size() > most_rows) return false;
    return try_rule("simple_rule",
                    fmt::format("looks up one of {} answers by {}", table.size(), by),
                    [&](const Fields& fields) {
                      const auto row = table.find(key_in(fields));
                      return row == table.end() ? std::nullopt : std::optional(row->second);
                    });
  }

  const Fields& model() const { return old_fields_[0]; }

 private:
  static constexpr std::size_t most_rows = 8;

  static Fields fields_in(const Specimen& specimen) {
    return specimen.bytes > full_size_bytes ? Fields() : specimen.described().fields({});
  }

  // As the judge would have it, which may forgive an order, a last digit or a way to say true.
  bool is_right(const Value& given, const Specimen& specimen) const {
    if (spelled(given) == spelled(value_of(specimen.answer))) return true;
    const auto known = [&](const Input& /*input*/, Effort /*effort*/) { return specimen.answer; };
    CheckOptions options;
    options.falsy = {Value::of(0)};
    return rules_.comparator(*specimen.input, known, options)->judge_value(given).outcome ==
           Outcome::right;
  }

  const Rules& rules_;
  Corpus& corpus_;
  Needs& needs_;
  std::vector<Fields> old_fields_;
};

// The right rule, on an input that has lost something. It is only for a table.
class AlteredInputs {
 public:
  using Alter = std::function<std::vector<Value>(std::vector<Value>)>;

  AlteredInputs(const Challenge& challenge, const Corpus& corpus, RuleFinder& finder)
      : challenge_(challenge),
        corpus_(corpus),
        finder_(finder),
        written_(writer_of_table_inputs(challenge)) {}

  void try_rule(const std::string& kind, const std::string& what, const Alter& alter) {
    constexpr std::size_t batch = 200;
    const auto most_tried = static_cast<std::size_t>(
        std::clamp(0.5 / (corpus_.seconds_an_input + 1e-9), 100.0, 3000.0));
    const std::size_t step = 1 + corpus_.found.size() / most_tried;
    std::size_t asked = 0;
    const auto rule = [&](const Fields& fields, const Specimen& specimen) -> std::optional<Value> {
      if (asked >= corpus_.old.size() && (asked - corpus_.old.size()) % batch == 0)
        expect(alter, (asked - corpus_.old.size()) * step, batch, step);
      ++asked;
      const std::vector<Value> altered = alter(values_of(fields));
      if (altered == values_of(fields)) return value_of(specimen.answer);
      const Answer answer = answer_if_any(*challenge_.rules, *written_(altered));
      if (answer.text.empty()) return std::nullopt;
      const Value given = value_of(answer);
      const auto shown = corpus_.decimals ? rounded_to(*corpus_.decimals, given) : given;
      return shown.value_or(value_of(specimen.answer));
    };
    finder_.try_on_specimens(kind, what, rule, step);
  }

 private:
  void expect(const Alter& alter, std::size_t first, std::size_t count, std::size_t step) const {
    std::vector<InputPtr> inputs;
    for (std::size_t at = first; at < std::min(corpus_.found.size(), first + count * step);
         at += step) {
      const std::vector<Value> own = values_of(corpus_.found[at].input->fields({}));
      if (const auto altered = alter(own); altered != own) inputs.push_back(written_(altered));
    }
    if (challenge_.borrowing && challenge_.borrowing->expect) challenge_.borrowing->expect(inputs);
  }

  const Challenge& challenge_;
  const Corpus& corpus_;
  RuleFinder& finder_;
  InputWriter written_;
};

void try_altered_inputs(const Challenge& challenge, const Corpus& corpus, RuleFinder& finder) {
  AlteredInputs inputs(challenge, corpus, finder);
  const Fields& model = finder.model();
  for (std::size_t at = 0; at < model.size() && model.size() > 1; ++at) {
    inputs.try_rule("idle_argument",
                    fmt::format("ignores {}, and takes it to be {}", model[at].name,
                                print_literal(model[at].value)),
                    [&](std::vector<Value> values) {
                      if (at < values.size()) values[at] = model[at].value;
                      return values;
                    });
  }
  for (const BlindSpot& spot : blind_spots()) {
    inputs.try_rule("simple_rule", spot.of_input, [&](std::vector<Value> values) {
      for (Value& value : values) value = spot.applied_to(std::move(value));
      return values;
    });
  }
}

void try_altered_answers(RuleFinder& finder) {
  for (const BlindSpot& spot : blind_spots()) {
    if (spot.of_answer.empty()) continue;
    finder.try_on_specimens("simple_rule", spot.of_answer,
                            [&](const Fields& /*fields*/, const Specimen& specimen) {
                              return spot.applied_to(value_of(specimen.answer));
                            });
  }
}

}  // namespace

void add_simple_rules(const Challenge& challenge, Corpus& corpus, Needs& needs) {
  if (corpus.old.empty() || !challenge.rules->info.one_right_answer) return;
  RuleFinder finder(*challenge.rules, corpus, needs);
  const Value constant = value_of(corpus.old[0].answer);
  if (finder.try_rule("simple_rule",
                      "always answers " + std::string(start_of(spelled(constant), 60)),
                      [&](const Fields& /*fields*/) { return std::optional(constant); }))
    return;
  bool has_lookup = false;
  for (std::size_t at = 0; at < finder.model().size(); ++at) {
    for (const auto& [what, part] : parts_of_field(finder.model(), at)) {
      if (!finder.try_rule("simple_rule", "answers with " + what, part) && !has_lookup)
        has_lookup = finder.try_lookup(what, part);
    }
  }
  if (!challenge.tests || challenge.tests->is_raw) return;
  try_altered_inputs(challenge, corpus, finder);
  try_altered_answers(finder);
}

}  // namespace golfjudge
