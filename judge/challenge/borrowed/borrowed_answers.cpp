#include "judge/challenge/borrowed/borrowed_answers.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <unordered_set>

#include "judge/challenge/hosted/recent_answers.hpp"
#include "judge/challenge/inputs/case_stream.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Where a table leaves out quotes, ["a b"] and ["a", "b"] may be written alike.
std::string identity_of(const Input& input) {
  constexpr std::size_t longest_ambiguous = 300;
  std::string text = input.text();
  if (text.size() > longest_ambiguous) return text;
  return text + print_literal(Value::list(values_of(input.fields({}))));
}

class Panel {
 public:
  Panel(Witnesses witnesses, AnswerForm answer_form, Borrowing borrowing)
      : form(std::move(answer_form)),
        witnesses_(std::move(witnesses)),
        borrowing_(std::move(borrowing)) {}

  Answer answer(const Input& input) {
    return recent_.recall(key_of(input), [&] { return vote_on(input); });
  }

  // Only those who are always asked, and only for what is not known.
  void expect(std::vector<InputPtr> inputs) {
    std::unordered_set<std::string> seen;
    std::erase_if(inputs, [&](const InputPtr& input) {
      std::string text = key_of(*input);
      return recent_.find(text) || !seen.insert(std::move(text)).second;
    });
    for (std::size_t at = 0; at <= witnesses_.size() / 2; ++at) witnesses_[at]->expect(inputs);
  }

  const AnswerForm form;

 private:
  std::string key_of(const Input& input) const {
    return are_given_only_text_ ? input.text() : identity_of(input);
  }

  // It ends as soon as one answer has over half of all the votes, or none can have.
  Answer vote_on(const Input& input) {
    const std::size_t needed = witnesses_.size() / 2 + 1;
    std::vector<std::pair<Answer, Words>> votes;
    std::size_t most = 0;
    Answer refusal{std::string(unanswered)};  // its text is the kind
    for (std::size_t asked = 0; most + witnesses_.size() - asked >= needed; ++asked) {
      try {
        const Answer said = form.answer_from(*witnesses_[asked], input);
        auto side = std::ranges::find_if(
            votes, [&](const auto& vote) { return form.agree(input, vote.first, said); });
        if (side == votes.end()) side = votes.emplace(side, said, Words());
        side->second.push_back(witnesses_[asked]->entry().name);
        most = std::max(most, side->second.size());
        if (most == needed) return side->first;
      } catch (const Unanswered& none) {
        refusal = {none.kind, none.what()};
      } catch (const NoAnswer& none) {
        refusal.doubt = none.what();
      }
    }
    Words sides;
    for (const auto& [said, voters] : votes) {
      if (voters.size() > 1)
        sides.push_back(join(voters, ", ") + " give " + quote(trim_end(said.text)));
    }
    if (sides.size() > 1 && borrowing_.on_split) borrowing_.on_split(input, join(sides, "; "));
    if (witnesses_.size() == 1) throw Unanswered(refusal.text, refusal.doubt);
    throw NoAnswer("on the input " + quote(trim_end(input.text())) + ", no answer has a majority");
  }

  const Witnesses witnesses_;
  const Borrowing borrowing_;
  const bool are_given_only_text_ = std::ranges::all_of(
      witnesses_, [](const auto& witness) { return witness->calling().places().empty(); });
  RecentAnswers recent_;
};

}  // namespace

Challenge answered_by(Challenge challenge, Witnesses witnesses, AnswerForm form,
                      Borrowing borrowing) {
  borrowing.witnesses = witnesses;
  const auto panel = std::make_shared<Panel>(std::move(witnesses), std::move(form), borrowing);
  const std::shared_ptr<const Rules> own = challenge.rules;
  const auto listed = std::make_shared<std::map<std::string, InputPtr>>();
  std::map<std::string, InputPtr> by_name;
  for (const Case& test : challenge.tests ? challenge.cases : Cases())
    (*listed)[identity_of(*test.input)] = by_name[test.name] = test.input;
  for (const Case& test : challenge.respelled)
    listed->emplace(identity_of(*test.input), by_name.at(test.name));

  Rules rules = *own;
  rules.info.comparison = panel->form.comparison_name();
  rules.oracle = [panel, own, listed](const Input& input, Effort effort) {
    const auto known = listed->empty() ? listed->end() : listed->find(identity_of(input));
    return known != listed->end() ? own->solve(*known->second, effort) : panel->answer(input);
  };
  rules.comparator = [panel, own, listed](const Input& input, const Oracle& oracle,
                                          const CheckOptions& options) {
    if (const auto known = listed->empty() ? listed->end() : listed->find(identity_of(input));
        known != listed->end())
      return own->checker(*known->second, options);
    // Only a built-in challenge's own checker can read its other notations.
    if (listed->empty() && !options.styles.names.empty()) return own->checker(input, options);
    return panel->form.checker(input, oracle(input, options.effort), options);
  };
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  borrowing.expect = [panel](const std::vector<InputPtr>& inputs) { panel->expect(inputs); };
  challenge.borrowing = std::move(borrowing);
  return challenge;
}

std::optional<std::string> first_lost_in_respelling(Witness& witness, const AnswerForm& form,
                                                    const Challenge& table) {
  if (!reads_input_as_written(witness.calling())) return std::nullopt;
  for (const Case& test : table.respelled) {
    const Input& written = *std::ranges::find(table.cases, test.name, &Case::name)->input;
    try {
      if (form.agree(written, table.rules->solve(written), form.answer_from(witness, *test.input)))
        continue;
    } catch (const NoAnswer&) {
      // As bad as a wrong one.
    }
    return test.name + " as " + quote(trim_end(test.input->text()));
  }
  return std::nullopt;
}

Cases sample_inputs(const Challenge& challenge, std::size_t count) {
  const CaseStream stream(challenge, 1, {});
  Cases samples;
  std::set<std::string> seen;
  for (int index = 0; samples.size() < count && index < 3 * static_cast<int>(count); ++index) {
    const bool is_smallest = index < 4 && challenge.generator->smallest;
    const InputPtr input =
        (is_smallest ? stream.at(3 * index) : stream.at(index, std::min(index, max_size)))
            .tree.input();
    if (seen.insert(input->text()).second)
      samples.push_back({fmt::format("sample-{}", samples.size() + 1), input});
  }
  return samples;
}

Cases those_answered(const Challenge& challenge, Cases cases) {
  std::erase_if(cases,
                [&](const Case& test) { return !has_answer(*challenge.rules, *test.input); });
  return cases;
}

}  // namespace golfjudge
