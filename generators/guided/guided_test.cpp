#include <gmock/gmock.h>

#include <set>

#include "generators/core/case_tree.hpp"
#include "generators/guided/dictionary.hpp"
#include "generators/guided/guided_generator.hpp"
#include "generators/guided/pool.hpp"
#include "generators/guided/string_form.hpp"
#include "generators/guided/traits.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::test::guiding {

using ::testing::Contains;
using ::testing::IsSupersetOf;
using ::testing::Not;

// Each example is a list of the fields' values.
ModelledInputs model_of(const std::vector<std::string>& examples) {
  ModelledInputs model;
  for (const std::string& example : examples) {
    Fields& fields = model.examples.emplace_back();
    const Value values = *read_literal(example);
    for (const Value& value : values.items)
      fields.push_back({{static_cast<char>('a' + fields.size())}, value});
  }
  return model;
}

std::vector<InputPtr> edits_of(const Generator& generator, Stage stage,
                               const Dictionary& dictionary = {}) {
  InputPool pool(generator, dictionary);
  std::vector<InputPtr> inputs;
  for (int seed = 0; seed < 1500; ++seed) {
    const InputPtr input = pool.draw(seed, stage);
    if (!input) continue;
    inputs.push_back(input);
    pool.offer(input, stage, signals_of(*input, nullptr));
  }
  EXPECT_GT(inputs.size(), 300U);
  return inputs;
}

std::set<std::string> traits_among(const std::vector<InputPtr>& inputs) {
  std::set<std::string> traits;
  for (const InputPtr& input : inputs) {
    tell_traits(*input, nullptr, [&](std::string_view subject, std::string_view predicate) {
      traits.insert(std::string(subject) + " " + std::string(predicate));
    });
  }
  return traits;
}

TEST(Guided, EachStageAddsItsOwnKindOfInput) {
  const Generator generator = modelled_on(model_of({"[[3, 1, 2]]", "[[5]]", "[[4, 4]]"}));
  const auto alike = traits_among(edits_of(generator, Stage::like_the_tests));
  const auto edges = traits_among(edits_of(generator, Stage::zero_and_empty));
  for (const char* trait : {"a is empty", "an item of a is 0", "an item of a is negative"}) {
    EXPECT_THAT(alike, Not(Contains(trait)));
    EXPECT_THAT(edges, Contains(trait));
  }
  for (const char* trait : {"a is longer than 10", "an item of a has three digits"}) {
    EXPECT_THAT(edges, Not(Contains(trait)));
    EXPECT_THAT(traits_among(edits_of(generator, Stage::unusual)), Contains(trait));
  }
}

TEST(Guided, TimesStayTimes) {
  const Generator generator =
      modelled_on(model_of({R"(["09:30"])", R"(["23:05"])", R"(["12:00"])", R"(["07:15"])"}));
  std::set<std::string> times;
  for (const InputPtr& input : edits_of(generator, Stage::unusual))
    EXPECT_THAT(*times.insert(input->fields({})[0].value.text).first,
                ::testing::MatchesRegex("([01][0-9]|2[0-3]):[0-5][0-9]"));
  EXPECT_GT(times.size(), 100U);
}

TEST(Guided, AGridInOneStringStaysARectangle) {
  const Generator generator = modelled_on(model_of({R"(["#..\n.#."])", R"(["##\n##"])"}));
  std::set<std::size_t> heights;
  for (const InputPtr& input : edits_of(generator, Stage::unusual)) {
    const std::string grid = input->fields({})[0].value.text;
    const auto rows = split_lines(grid);
    heights.insert(rows.size());
    for (const std::string_view row : rows)
      ASSERT_EQ(characters_of(row).items.size(), characters_of(rows[0]).items.size()) << grid;
  }
  EXPECT_GT(heights.size(), 4U);
}

TEST(Guided, BracketsAndWordsFromASetKeepTheirForm) {
  const guided::StringForm brackets({"()", "(())[]", "[()]"});
  EXPECT_FALSE(brackets.breach_by("[[]()]"));
  EXPECT_TRUE(brackets.breach_by("([)]"));
  EXPECT_FALSE(guided::StringForm({"()", "(()", ")[]"}).breach_by("([)]"));
  const guided::StringForm words({"up up down", "left up", "down left"});
  EXPECT_FALSE(words.breach_by("left left"));
  EXPECT_EQ(words.breach_by("up don"), "has the word 'don'");
}

TEST(Guided, GuessedRulesAreBrokenOnlyWhereSomethingRefusesIllegalInputs) {
  for (const bool is_guarded : {false, true}) {
    ModelledInputs model = model_of({"[[[1, 2], [3, 4]]]", "[[[5], [6], [7]]]"});
    model.rules.emplace("a: matrix(int(-99..99), 1..9, 1..9)");
    model.guard = is_guarded ? Guard::values : Guard::none;
    const auto is_ragged = [](const InputPtr& input) {
      const std::vector<Value> rows = input->fields({})[0].value.items;
      return !rows.empty() && rows.front().items.size() != rows.back().items.size();
    };
    EXPECT_EQ(std::ranges::any_of(edits_of(modelled_on(model), Stage::unusual), is_ragged),
              is_guarded);
  }
}

TEST(Guided, MapsAndMixedListsAreEditedAndShrunk) {
  const Generator generator =
      modelled_on(model_of({R"([{"ab": 1, "c": 20}, [1, "x"]])", R"([{"d": 3}, ["y", 2.5, 7]])"}));
  const auto inputs = edits_of(generator, Stage::unusual);
  EXPECT_THAT(traits_among(inputs), IsSupersetOf({"a is empty", "an item of b is true"}));
  for (const InputPtr& input : inputs) {
    const Value map = input->fields({})[0].value;
    std::set<std::string> keys;
    for (const Value& pair : map.items) ASSERT_TRUE(keys.insert(pair.items.at(0).text).second);
  }
  CaseTree tree = CaseTree::of(generator, generator.seeds[0]);
  while (const auto simpler = tree.shrinks()()) tree = *simpler;
  EXPECT_EQ(tree.input()->text(), R"([{"a": 1}, [1, "x"]])"
                                  "\n");
}

TEST(Guided, EditsOfASpecsInputsKeepToIt) {
  const InputSpec spec("n: int(2..9), k: int(1..n); a: sorted(list(int(0..50), n)); e: tree(n)");
  const Generator generator = guided_by(spec, {spec.parse("3 2\n1 5 9\n1 2\n2 3\n")});
  for (const InputPtr& input : edits_of(generator, Stage::unusual))
    ASSERT_NO_THROW(spec.parse(input->text())) << input->text();
}

TEST(Guided, TheDictionaryHasTheConstantsOfAnyLanguage) {
  const Dictionary found = dictionary_of(
      {"lambda s:s=='it\\n'or len(s)>10**9", "f(n){return n<1<<20?0xff:\"ab\"[0];} 2.5"});
  EXPECT_THAT(found.numbers, IsSupersetOf({"1000000000", "1048576", "255", "2.5"}));
  EXPECT_THAT(found.strings, ::testing::UnorderedElementsAre("it\n", "ab"));
}

}  // namespace golfjudge::test::guiding
