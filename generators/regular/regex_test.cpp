#include "generators/regular/regex.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace golfjudge::regular {
namespace {

const std::vector<std::string> sample_patterns{
    R"(\d\d?:[0-5]\d( [AP]M)?)", "[a-z]([a-z ]*[a-z])?", "(a|ab)(c|bcd)*",    "(a*)*b{2,3}",
    "^[^a-y]{3}|yes|no$",        R"([\w.-]+@(?:x|yy)+)", "[[:upper:]]{2,}()", "(é|[üa])+"};

TEST(Regex, DrawsAndEditsOnlyWhatMatches) {
  Random random(1);
  const std::vector<std::string> words{"meow", "AB", ""};
  for (const std::string& pattern : sample_patterns) {
    const Regex regex(pattern);
    EXPECT_TRUE(regex.matches(regex.shortest())) << pattern;
    EXPECT_EQ(regex.shortest().size(), regex.least_length());
    for (int round = 0; round < 200; ++round) {
      const std::string text = regex.draw(random, round % 20, words);
      ASSERT_TRUE(regex.matches(text)) << pattern << " " << text;
      ASSERT_LE(text.size(), regex.greatest_length().value_or(1000));
      ASSERT_TRUE(regex.matches(regex.edit(text, random, words).value_or(text)));
    }
  }
}

TEST(Regex, MatchesAsTheStandardLibraryDoes) {
  Random random(2);
  for (const char* pattern : {"(a|ab)(c|bcd)*", "a{2,3}(b|c?d)+", "[^a]*a?", "(ab|c){,2}d"}) {
    const Regex regex(pattern);
    const std::regex twin(std::regex_replace(pattern, std::regex(R"(\{,)"), "{0,"));
    for (int round = 0; round < 1000; ++round) {
      std::string text(random.below(6), 'a');
      for (char& letter : text) letter = static_cast<char>('a' + random.below(4));
      ASSERT_EQ(regex.matches(text), std::regex_match(text, twin)) << pattern << " " << text;
    }
  }
}

TEST(Regex, TakesTheLongestPrefix) {
  EXPECT_EQ(Regex("a|ab|abc").longest_prefix("abcd"), 3);
  EXPECT_EQ(Regex("x*").longest_prefix("abc"), 0);
  EXPECT_EQ(Regex("x").longest_prefix("abc"), std::nullopt);
  EXPECT_EQ(Regex(".*").longest_prefix("a\nb"), 1);
  EXPECT_EQ(Regex(".*", Dialect::posix).longest_prefix("a\nb"), 3);
  EXPECT_TRUE(Regex(R"([\d]+)", Dialect::posix).matches("\\d"));
}

TEST(Regex, ReachesAMillionCharacters) {
  Random random(3);
  for (const char* pattern : {"[a-z]([a-z ]*[a-z])?", "[01]{1,1000000}"}) {
    const Regex regex(pattern);
    const std::string text = regex.draw(random, 1'000'000);
    EXPECT_EQ(text.size(), 1'000'000);
    EXPECT_TRUE(regex.matches(text));
  }
}

TEST(Regex, PlantsWords) {
  Random random(4);
  const std::vector<std::string> words{"pea soup"};
  int planted = 0;
  for (int round = 0; round < 50; ++round)
    planted += Regex("[a-z ]+").draw(random, 12, words).find(words[0]) != std::string::npos;
  EXPECT_GT(planted, 10);
}

TEST(Regex, NamesThePlaceAndCauseOfAFault) {
  const auto fault = [](const std::string& pattern) -> std::string {
    try {
      return Regex(pattern).shortest();
    } catch (const PatternError& error) {
      return std::to_string(error.at) + ": " + error.what();
    }
  };
  EXPECT_EQ(fault("a(b"), "1: this ( is never closed");
  EXPECT_EQ(fault("ab)"), "2: this ) closes nothing");
  EXPECT_EQ(fault("a[z-a]"), "2: this range runs backwards");
  EXPECT_EQ(fault("a|*"), "2: * repeats nothing");
  EXPECT_EQ(fault("a{3,2}"), "1: these counts run backwards");
  EXPECT_EQ(fault(R"((a)\1)"), R"(3: \1 is not known)");
  EXPECT_EQ(fault(std::string(500, '(')), "100: it is nested too deeply");
  EXPECT_EQ(fault("(a{9999}){9999}"),
            "0: its counts come to over 5,000,000 characters; use * or +");
}

}  // namespace
}  // namespace golfjudge::regular
