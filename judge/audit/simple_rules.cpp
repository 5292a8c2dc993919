#include "judge/audit/simple_rules.hpp"

#include <fmt/format.h>

#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/challenge/inputs/chosen_inputs.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// What a rule answers, as `spelled` has it. Absent where it does not say.
using Rule = std::function<std::optional<std::string>(const Fields&)>;

std::string spelled(const Value& value) {
  return print_literal(value.kind == Value::Kind::boolean ? Value::boolean(value.is_true())
                                                          : value);
}

std::string spelled_answer(const Specimen& specimen) { return spelled(value_of(specimen.answer)); }

// What takes a golfer a few bytes to get from one field.
std::vector<std::pair<std::string, Rule>> parts_of_field(const Fields& model, std::size_t at) {
  const std::string& name = model[at].name;
  std::vector<std::pair<std::string, Rule>> parts;
  const auto add = [&](const std::string& what, auto part) {
    parts.emplace_back(what + name, [at, part](const Fields& fields) -> std::optional<std::string> {
      if (at >= fields.size()) return std::nullopt;
      const Value& field = fields[at].value;
      const std::optional<Value> found =
          part(field.is_string() ? characters_of(field.text) : field);
      return found ? std::optional(spelled(*found)) : std::nullopt;
    });
  };
  parts.emplace_back(name, [at](const Fields& fields) {
    return at < fields.size() ? std::optional(spelled(fields[at].value)) : std::nullopt;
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
  RuleFinder(Corpus& corpus, Needs& needs) : corpus_(corpus), needs_(needs) {
    for (const Specimen& test : corpus.old) old_fields_.push_back(fields_in(test));
  }

  // Gives whether it passes the tests. `most_tried` is for a rule that is dear to ask.
  bool try_rule(const std::string& kind, const std::string& what, const Rule& rule,
                std::size_t most_tried = SIZE_MAX) {
    for (std::size_t at = 0; at < corpus_.old.size(); ++at) {
      if (rule(old_fields_[at]) != spelled_answer(corpus_.old[at])) return false;
    }
    std::optional<std::size_t> place;
    for (std::size_t at = 0; at < corpus_.found.size();
         at += 1 + corpus_.found.size() / most_tried) {
      Specimen& specimen = corpus_.found[at];
      const auto given = rule(fields_in(specimen));
      if (!given || given == spelled_answer(specimen)) continue;
      if (!place) {
        place = needs_.add({{kind, "An entry passes that " + what + ".", {}, specimen, *given},
                            "it catches an entry that " + what,
                            4});
      }
      specimen.meets.push_back(*place);
    }
    return true;
  }

  // Short means that it has at most a row for every two tests.
  bool try_lookup(const std::string& by, const Rule& key_of) {
    std::map<std::string, std::string> table;
    for (std::size_t at = 0; at < corpus_.old.size(); ++at)
      table.emplace(key_of(old_fields_[at]).value_or(""), spelled_answer(corpus_.old[at]));
    if (2 * table.size() > corpus_.old.size() || table.size() > most_rows) return false;
    return try_rule("simple_rule",
                    fmt::format("looks up one of {} answers by {}", table.size(), by),
                    [&](const Fields& fields) {
                      const auto row = table.find(key_of(fields).value_or(""));
                      return row == table.end() ? std::nullopt : std::optional(row->second);
                    });
  }

  const Fields& model() const { return old_fields_[0]; }

 private:
  static constexpr std::size_t most_rows = 8;

  static Fields fields_in(const Specimen& specimen) {
    return specimen.bytes > full_size_bytes ? Fields() : specimen.input->fields({});
  }

  Corpus& corpus_;
  Needs& needs_;
  std::vector<Fields> old_fields_;
};

void try_fixed_arguments(const Challenge& challenge, RuleFinder& finder) {
  constexpr std::size_t most_tried = 100;
  const auto written = writer_of_table_inputs(challenge);
  for (std::size_t at = 0; at < finder.model().size(); ++at) {
    const Field& fixed = finder.model()[at];
    finder.try_rule(
        "idle_argument",
        fmt::format("ignores {}, and takes it to be {}", fixed.name, print_literal(fixed.value)),
        [&](const Fields& fields) -> std::optional<std::string> {
          std::vector<Value> values = values_of(fields);
          if (at >= values.size()) return std::nullopt;
          values[at] = fixed.value;
          const Answer answer = answer_if_any(*challenge.rules, *written(values));
          return answer.text.empty() ? std::nullopt : std::optional(spelled(value_of(answer)));
        },
        most_tried);
  }
}

}  // namespace

void add_simple_rules(const Challenge& challenge, Corpus& corpus, Needs& needs) {
  if (corpus.old.empty() || !challenge.rules->info.one_right_answer) return;
  RuleFinder finder(corpus, needs);
  const std::string constant = spelled_answer(corpus.old[0]);
  if (finder.try_rule("simple_rule", "always answers " + std::string(start_of(constant, 60)),
                      [&](const Fields& /*fields*/) { return constant; }))
    return;
  bool has_lookup = false;
  for (std::size_t at = 0; at < finder.model().size(); ++at) {
    for (const auto& [what, part] : parts_of_field(finder.model(), at)) {
      if (!finder.try_rule("simple_rule", "answers with " + what, part) && !has_lookup)
        has_lookup = finder.try_lookup(what, part);
    }
  }
  if (challenge.tests && finder.model().size() > 1) try_fixed_arguments(challenge, finder);
}

}  // namespace golfjudge
