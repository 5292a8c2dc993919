#include "judge/challenge/compare/sequence.hpp"

#include <fmt/format.h>

#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge {
namespace {

std::int64_t number_in(const Input& input) {
  return to_integer(input.fields({})[0].value.text).value();
}

bool is_a_count(const Input& input) {
  const Fields fields = input.fields({});
  if (fields.size() != 1 || fields[0].value.kind != Value::Kind::integer) return false;
  const std::int64_t number = to_integer(fields[0].value.text).value_or(-1);
  return number >= 0 && number < INT64_MAX;
}

class TermInput final : public Input {
 public:
  TermInput(InputPtr plain, std::int64_t first) : plain_(std::move(plain)), first_(first) {}

  std::int64_t first() const { return first_; }
  // From 1.
  std::int64_t place() const { return number_in(*plain_) - first_ + 1; }

  std::string text() const override { return plain_->text(); }
  std::string styled_text(const Styles& styles) const override {
    if (styles.has("endless")) return "";
    return styles.names.empty() ? text() : fields(styles)[0].value.text + "\n";
  }
  Fields fields(const Styles& styles) const override {
    Fields fields = plain_->fields(styles);
    if (styles.has("from-0")) fields[0].value = Value::of(place() - 1);
    if (styles.has("from-1") || styles.has("first-n")) fields[0].value = Value::of(place());
    return fields;
  }

 private:
  InputPtr plain_;
  std::int64_t first_;
};

// Reads terms from an output that need never end.
class EndlessChecker final : public Checker {
 public:
  // The terms that are known come after `unknown` others.
  explicit EndlessChecker(std::vector<Value> terms, std::int64_t unknown = 0)
      : terms_(std::move(terms)), unknown_(unknown) {}

  void feed(std::string_view chunk) override {
    for (const char c : chunk) {
      if (is_satisfied()) return;
      const bool is_between = is_space(c) || contains(std::string_view(",;[]()"), c);
      if (!is_between) word_ += c;
      if (is_between || (passed_ == unknown_ && word_.size() > terms_[matched_].text.size() + 64))
        end_word();
    }
  }

  bool is_satisfied() const override { return mistake_ || matched_ == terms_.size(); }

  Check finish() override {
    if (!is_satisfied()) end_word();
    if (!is_satisfied())
      mistake_ = fmt::format("the output ends before term {}", passed_ + matched_ + 1);
    return mistake_ ? Check{Outcome::wrong, *mistake_, "different"} : Check();
  }

 private:
  void end_word() {
    if (word_.empty()) return;
    if (passed_ < unknown_) {
      ++passed_;
    } else if (shows(terms_[matched_], word_)) {
      ++matched_;
    } else {
      mistake_ = fmt::format("term {}: expected {}, got {}", passed_ + matched_ + 1,
                             print_literal(terms_[matched_]), quote(word_));
    }
    word_.clear();
  }

  std::vector<Value> terms_;
  std::int64_t unknown_;
  std::int64_t passed_ = 0;
  std::size_t matched_ = 0;
  std::string word_;
  std::optional<std::string> mistake_;
};

// Past the table's terms only the last one is known.
std::unique_ptr<Checker> last_term_checker(const Value& term, std::int64_t place) {
  if (term.is_number()) return std::make_unique<EndlessChecker>(std::vector{term}, place - 1);
  return make_holding_checker(0, [](const Value& /*given*/, bool /*is_printed*/) {
    return Check{Outcome::undecided, "its terms can't be told apart without the earlier ones"};
  });
}

}  // namespace

bool is_numbered(const Challenge& challenge) {
  return std::ranges::all_of(challenge.cases,
                             [](const Case& test) { return is_a_count(*test.input); });
}

InputPtr as_term_of(const Challenge& challenge, InputPtr plain) {
  const auto* known = dynamic_cast<const TermInput*>(challenge.cases.at(0).input.get());
  if (challenge.rules->info.comparison != "sequence" || known == nullptr) return plain;
  if (!is_a_count(*plain) || number_in(*plain) < known->first())
    throw UserError(fmt::format("the sequence starts at {}, and has no term {}", known->first(),
                                quote(trim(plain->text()))));
  return std::make_shared<TermInput>(std::move(plain), known->first());
}

void number_the_terms(Challenge& challenge) {
  const auto is_zeroth = [](const Case& test) { return number_in(*test.input) == 0; };
  const std::int64_t first = std::ranges::any_of(challenge.cases, is_zeroth) ? 0 : 1;
  for (Case& test : challenge.cases) test.input = std::make_shared<TermInput>(test.input, first);
  Rules rules = *challenge.rules;
  rules.parse = [parse = rules.parse, first](std::string_view text) {
    return std::make_shared<TermInput>(parse(text), first);
  };
  challenge.rules = std::make_shared<Rules>(std::move(rules));
}

void allow_sequence_styles(const Challenge& challenge, Rules& rules) {
  if (!challenge.tests || !is_numbered(challenge))
    throw UserError("--compare sequence needs tests whose only input is a term's number");
  std::map<std::int64_t, Value> known;
  for (const Case& test : challenge.cases)
    known[dynamic_cast<const TermInput&>(*test.input).place()] = value_of(rules.solve(*test.input));
  // The terms up to the first that is not known.
  const auto terms = std::make_shared<std::vector<Value>>();
  while (known.contains(std::ssize(*terms) + 1)) terms->push_back(known[std::ssize(*terms) + 1]);

  rules.info.styles = {{"from-0", "the first term is number 0"},
                       {"from-1", "the first term is number 1"}};
  const auto is_number = [](const auto& term) { return term.second.is_number(); };
  if (terms->size() == known.size() || (!terms->empty() && std::ranges::all_of(known, is_number))) {
    rules.info.styles.push_back({"first-n", "given n, it gives the first n terms"});
    rules.info.styles.push_back({"endless", "it takes no input, and prints every term"});
  }
  for (const StyleInfo& style : rules.info.styles) rules.style_guesses.push_back({{style.name}});
  rules.validate_styles = [](const Styles& styles) {
    if (styles.names.size() > 1) throw UserError("a sequence is given in only one style");
  };
  rules.comparator = [one_term = rules.comparator, terms](
                         const Input& input, const Oracle& oracle,
                         const CheckOptions& options) -> std::unique_ptr<Checker> {
    const bool is_endless = options.styles.has("endless");
    if (!is_endless && !options.styles.has("first-n")) return one_term(input, oracle, options);
    const std::int64_t place = dynamic_cast<const TermInput&>(input).place();
    if (place > std::ssize(*terms))
      return last_term_checker(value_of(oracle(input, options.effort)), place);
    std::vector<Value> start(terms->begin(), terms->begin() + place);
    if (is_endless) return std::make_unique<EndlessChecker>(std::move(start));
    return make_value_checker({Value::list(std::move(start))});
  };
}

}  // namespace golfjudge
