#include "judge/package/default_validator.hpp"
#include "judge/package/submissions.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test::package_parts {

bool passes(const Words& flags, std::string_view answer, std::string_view output) {
  return DefaultValidator(flags).check(answer, output).outcome == Outcome::right;
}

TEST(PackageComparison, FollowsItsFlags) {
  EXPECT_TRUE(passes({}, "Yes 1\n", "\v yES\r\n\n1"));
  EXPECT_FALSE(passes({}, "1\n", "1.0\n"));
  EXPECT_FALSE(passes({}, "1\n", "1 1\n"));
  EXPECT_FALSE(passes({}, "1 1\n", "1\n"));
  EXPECT_FALSE(passes({"case_sensitive"}, "Yes\n", "yes\n"));
  EXPECT_FALSE(passes({"space_change_sensitive"}, "a\n", "a"));
  EXPECT_TRUE(passes({"float_relative_tolerance", "0.01"}, "200 x", "2.01e2 X"));
  EXPECT_FALSE(passes({"float_absolute_tolerance", "0.01"}, "200", "201"));
  EXPECT_TRUE(passes({"float_tolerance", "0.01"}, "0 200", ".005 201"));
  EXPECT_TRUE(passes({"float_tolerance", "0"}, "3 0x10", "0x1.8p1 16"));
  for (const char* other : {"nan", "inf", "0x", "1e999", "1,0"})
    EXPECT_FALSE(passes({"float_tolerance", "1"}, "1", other)) << other;
  EXPECT_THROW(DefaultValidator({"float_tolerance"}), UserError);
  EXPECT_THROW(DefaultValidator({"case_insensitive"}), UserError);
}

TEST(PackagePatterns, MatchAPathOrAFolderAboveIt) {
  EXPECT_TRUE(glob_matches("accepted", "accepted/a.py"));
  EXPECT_TRUE(glob_matches("*/a.{py, cpp}", "accepted/a.cpp"));
  EXPECT_TRUE(glob_matches("secret/*{,0}1", "secret/1"));
  EXPECT_FALSE(glob_matches("a.py", "accepted/a.py"));
  EXPECT_FALSE(glob_matches("*.py", "accepted/a.py"));
  EXPECT_FALSE(glob_matches("accepted/a", "accepted/a.py"));
}

TEST(PackageYaml, AliasesCannotMakeItEndless) {
  EXPECT_THROW(Yaml::parse("a: &a [*a]", "x.yaml"), UserError);
  EXPECT_EQ(Yaml::parse("a: &a [1, 2]\nb: *a", "x.yaml")["b"].words(), (Words{"1", "2"}));
}

TEST(PackageYaml, OwnKeysOverruleMergedOnesAndEarlierMapsLaterOnes) {
  const Yaml file = Yaml::parse(
      "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\nd: {'<<': *a}", "x.yaml");
  EXPECT_EQ(file["c"].keys(), (Words{"x", "y", "z"}));
  EXPECT_EQ(file["c"]["x"].text() + file["c"]["y"].text() + file["c"]["z"].text(), "312");
  EXPECT_EQ(file["d"].keys(), Words{"<<"});
  EXPECT_THROW(Yaml::parse("<<: 1", "x.yaml"), UserError);
}

}  // namespace golfjudge::test::package_parts
