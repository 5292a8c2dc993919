#include "reference/core/encoding.hpp"
#include "reference/core/fields.hpp"
#include "reference/core/property.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/testing.hpp"
#include "reference/core/text_checker.hpp"
#include "reference/core/text_reader.hpp"

namespace golfjudge::test {
namespace {

using namespace std::string_literals;

Check compare(const std::string& expected, std::string_view output, std::size_t chunk = 1 << 20) {
  const auto checker = make_text_checker(expected);
  for (std::size_t at = 0; at < output.size(); at += chunk) checker->feed(output.substr(at, chunk));
  return checker->finish();
}

std::vector<std::string_view> significant_lines(std::string_view text) {
  auto lines = split_lines(trim_end(text));
  for (auto& line : lines) line = trim_end(line);
  return lines;
}

TEST(TextChecker, IgnoresOnlyLineEndsAndFinalEmptyLines) {
  EXPECT_EQ(compare("a b\n c\n", "a b \r\n c\t\r\n\n \n").outcome, Outcome::right);
  EXPECT_EQ(compare("9\n", "9").outcome, Outcome::right);
  for (const char* output : {"a b\nc", "a  b\n c", "\na b\n c", "a b c", "a b\n\n c", "a b", ""}) {
    EXPECT_EQ(compare("a b\n c\n", output).outcome, Outcome::wrong) << output;
  }
}

TEST(TextChecker, SeesTextBehindALongRunOfSpaces) {
  EXPECT_EQ(compare("9\n", "9" + std::string(9999, ' ')).outcome, Outcome::right);
  EXPECT_EQ(compare("9\n", "9" + std::string(9999, ' ') + "x").outcome, Outcome::wrong);
  EXPECT_EQ(compare("9\n", "9\n" + std::string(9999, ' ') + "x").outcome, Outcome::wrong);
}

TEST(TextChecker, AgreesWithWholeTextComparisonAtAnyChunkSize) {
  expect_property(3000, [] {
    const auto texts =
        rc::gen::resize(7, rc::gen::container<std::string>(rc::gen::element('a', ' ', '\n', '\r')));
    const std::string expected = *texts;
    const std::string output = *texts;
    const std::size_t chunk = *rc::gen::element(1, 2, 100);
    const bool same = significant_lines(expected) == significant_lines(output);
    RC_ASSERT((compare(expected, output, chunk).outcome == Outcome::right) == same);
  });
}

TEST(Encoding, UndoesWhatEditorsAdd) {
  for (const std::string& saved :
       {"a\r\nb"s, "a\rb"s, "\xEF\xBB\xBF\x61\nb"s, "\xFF\xFE\x61\0\r\0\n\0b\0"s,
        "\xFE\xFF\0a\0\n\0b"s, "a\r\r\nb\x1A"s}) {
    EXPECT_EQ(decode_text(saved), "a\nb");
  }
  EXPECT_EQ(decode_source("\xFF\xFE\xE9\0\x3D\xD8\0\xDE"s), "é😀");
}

TEST(Encoding, KeepsTheBytesThatGolfersPutInStrings) {
  EXPECT_EQ(decode_source("'\r\xC2\xA0\xFF\x1A"), "'\r\xC2\xA0\xFF\x1A");
}

TEST(Encoding, RecognisesUtf8) {
  EXPECT_TRUE(is_utf8("aé€😀"));
  for (const char* bad : {"\xFF", "\xC0\x80", "\xED\xA0\x80", "\xE2\x82", "\xF4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(bad));
  }
}

TEST(FieldNames, StayShortHoweverManyThereAre) {
  const auto names = usable_field_names({}, 20'000);
  EXPECT_EQ(names[25], "z");
  EXPECT_EQ(names[27], "ab");
  EXPECT_EQ(names.back().size(), 4U);
}

TEST(TextReader, NamesLineAndColumn) {
  TextReader reader("\n1 99999999999999999999 \n\n");
  reader.skip_empty_lines();
  const auto words = split_words(reader.line("numbers"));
  EXPECT_EQ(reader.integer(words[0], "a", 0, 9), 1);
  EXPECT_THAT([&] { reader.integer(words[1], "b", 0, 9); },
              testing::ThrowsMessage<InputError>(HasSubstr("line 2, column 3: b must be from 0")));
  EXPECT_TRUE(reader.at_end());
}

}  // namespace
}  // namespace golfjudge::test
