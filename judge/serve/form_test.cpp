#include "judge/serve/form.hpp"

#include "reference/core/testing.hpp"

namespace golfjudge::test::form {

TEST(PagesForm, SetsTheEntrysOptionsAsTheCommandLineDoes) {
  const EntryOptions options =
      Form(R"({"language":"ruby","answer":"printed","style":"a b","no-guess":"true","flags":" "})")
          .entry()
          .options;
  EXPECT_EQ(options.language, "ruby");
  EXPECT_EQ(options.calling.as_words(),
            (Words{"--answer", "printed", "--style", "a", "--style", "b"}));
  EXPECT_TRUE(options.no_guess);
  EXPECT_EQ(options.flags, std::nullopt);
}

TEST(PagesForm, HasNoOptionThatReachesTheHost) {
  for (const std::string field : {"interpreter", "allow-read", "memory-limit", "trust-options"})
    EXPECT_THROW(Form("{\"" + field + "\":\"1\"}"), UserError) << field;
  EXPECT_EQ(Form(R"({"header":"/etc/passwd"})").entry().options.header, std::nullopt);
}

}  // namespace golfjudge::test::form
