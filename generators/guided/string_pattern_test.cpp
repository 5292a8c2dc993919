#include <gtest/gtest.h>

#include "generators/guided/precedent.hpp"
#include "generators/regular/regex.hpp"

namespace golfjudge::test::string_patterns {

using Texts = std::vector<std::string>;

TEST(StringPatterns, TheRegexHasTheExamplesAndNothingThatBreaksTheirForm) {
  for (const Texts& examples :
       std::vector<Texts>{{"09:30", "23:05", "00:00"},
                          {"9:30 AM", "12:05 PM", "1:00 PM"},
                          {"2020-01-15", "1999-12-31", "2004-02-29"},
                          {"31/1/2020", "5/12/1987", "14/3/2001"},
                          {"01.02.2020", "12.11.2021", "03.03.2003"},
                          {"2020-01-15 09:30:00", "1999-12-31 23:59:59", "2001-06-01 00:00:07"},
                          {"3d6+1", "10d20+0", "1d4+12"},
                          {"up up down", "left up", "down left"}}) {
    const guided::StringForm form(examples);
    const std::string written = form.regex().value_or("");
    const regular::Regex regex(written);
    for (const std::string& example : examples) EXPECT_TRUE(regex.matches(example)) << written;
    Random random(1);
    for (std::size_t drawn = 0; drawn < 300; ++drawn) {
      const std::string text = regex.draw(random, drawn % 20);
      ASSERT_FALSE(form.breach_by(text)) << text << " from " << written;
    }
  }
}

TEST(StringPatterns, DatesAreInTheCalendarUnlessATestIsNot) {
  const guided::StringForm dates({"2020-01-15", "1999-12-03", "2004-02-20"});
  for (const char* real : {"2001-03-31", "2024-02-29", "1066-10-14"})
    EXPECT_FALSE(dates.breach_by(real)) << real;
  for (const char* unreal : {"0000-01-01", "2020-00-10", "2020-01-00", "2023-02-29", "2020-04-31"})
    EXPECT_TRUE(dates.breach_by(unreal)) << unreal;
  const guided::StringForm any({"2020-01-15", "1999-12-31", "2004-02-30"});
  EXPECT_FALSE(any.breach_by("2020-04-31"));
}

TEST(StringPatterns, AYearOfAnotherCenturyIsUnusual) {
  const guided::Precedent dates(Value::of(Texts{"2020-01-15", "1999-12-03", "2004-02-20"}).items);
  const auto stage_of = [&](const std::string& date) {
    return guided::departure_of({Value::of(date)}, {dates}, {"a"}).oddity.stage;
  };
  EXPECT_EQ(stage_of("1900-02-28"), Stage::like_the_tests);
  EXPECT_EQ(stage_of("0001-02-28"), Stage::unusual);
}

}  // namespace golfjudge::test::string_patterns
