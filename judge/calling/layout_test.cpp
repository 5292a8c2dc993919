#include "judge/calling/calling.hpp"
#include "reference/core/testing.hpp"
#include "reference/core/value_testing.hpp"

namespace golfjudge::test::layouts {

const Fields fields{{"n", literal("007")},
                    {"s", Value::of(std::string("a\"{n}$"))},
                    {"g", literal("['x ', 'yz']")},
                    {"m", literal("[[1, 2], [3]]")},
                    {"o", literal("{k: [True, None]}")}};

TEST(Layouts, ACallGetsLiteralsInWhichDataStaysData) {
  const auto call = [](const char* written) {
    return Layout(written).as_call(fields, {.keep = "keep({})"});
  };
  EXPECT_EQ(call("f({n},{s})"), R"(f(7,"a\x22\x7bn}\x24"))");
  EXPECT_EQ(call("f({g:codes},{g:bits})"), "f([[120,32],[121,122]],[[1,0],[1,1]])");
  EXPECT_EQ(call("f({m:spread},{m:text})"), R"(f([1,2],[3],"1 2\x0a3"))");
  EXPECT_EQ(call("f({o},{m:changed}){ }"), R"(f({"k":[true,null]},keep([[1,2],[3]])){ })");
}

TEST(Layouts, TextHasEscapesButItsDataDoesNot) {
  EXPECT_EQ(Layout(R"({m}\n{g:chars}\t{s}\\{}\x)").as_text(fields),
            "1 2\n3\nx \nyz\ta\"{n}$\\{}\\x");
  EXPECT_EQ(Layout("{s:json} {m:json}").as_text(fields), R"("a\"{n}$" [[1,2],[3]])");
}

TEST(Layouts, ArgumentsAreSplitBeforeTheyAreFilled) {
  EXPECT_EQ(Layout("'{n} x' {g} {m:spread}").as_arguments(fields),
            (Words{"007 x", "x \nyz", "1 2", "3"}));
}

TEST(Layouts, ACallingIsWrittenAsTheOptionsThatMadeIt) {
  const CallingOptions options{"f({n})", "{s}\\n", std::nullopt, {{"fancy"}}, "printed"};
  EXPECT_EQ(Calling::of(options).as_options(), options.as_words());
  EXPECT_EQ(Calling::of({"f({m:changed})"}).answer, AnswerSource::argument);
  EXPECT_THROW(Calling::of({"f({m:changed},{g:changed})"}), UserError);
  EXPECT_THROW(Layout("{n:bogus}"), UserError);
  EXPECT_THROW(Layout("{bogus}").as_text(fields), UserError);
}

}  // namespace golfjudge::test::layouts
