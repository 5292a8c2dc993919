// The reader alone.

#include "judge/post/markup/shield.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/property.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/testing.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge::test::post_reader {

using namespace std::string_literals;

PostedAnswer from_markdown(const std::string& text) { return read_post(text, nullptr); }
PostedAnswer from_html(const std::string& text) { return read_html_post(text, nullptr); }

std::string summary(const PostedAnswer& answer) {
  return answer.language_title + " " + std::to_string(answer.claimed_score.value_or(-1)) + " " +
         answer.code;
}

TEST(PostReader, EntitiesDecodeAsInABrowser) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2&times;3", "2×3"}, {"x&lt1", "x<1"},      {"a&#9b", "a\tb"},
      {"&#x2603", "☃"},     {"&rho;&larr;", "ρ←"}, {"&amp;lt;", "&lt;"},
      {"&#128;", "€"},      {"&#1;&#13;", "\1\r"}, {"a&&b&nosuch;", "a&&b&nosuch;"},
      {"&nbsp;a", " a"},    {"&#160;a", "\u00A0a"}};
  for (const auto& [written, code] : cases) {
    const std::string block = "<pre><code>" + written + "</code></pre>";
    EXPECT_EQ(from_markdown("# Zsh\n\n" + block).code, code);
    EXPECT_EQ(from_html("<h1>Zsh</h1>" + block).code, code);
    EXPECT_EQ(from_markdown("# Zsh\n\n    " + written).code, written);
  }
  EXPECT_EQ(from_markdown("# Zsh\n\n<code>&nbsp;&times;&#1;</code>").code, " ×\1");
}

TEST(PostReader, EveryByteOfCodeIsKept) {
  std::string code = "\u00A0\u0085\uFFFE\uFDD0\uFEFF\U0010FD41\xED\xA0\x80\t\r\r";
  for (int byte = 0; byte < 256; ++byte) {
    if (byte != '\n' && byte != '`') code += static_cast<char>(byte);
  }
  for (const std::string& body : {"    " + code, "\t" + code, "```\n" + code + "\n```",
                                  "`" + code + "`", "<pre>" + code + "</pre>"}) {
    EXPECT_EQ(from_markdown("# Zsh\n\n" + body + "\n").code, code);
  }
  EXPECT_EQ(from_html("<h1>Zsh</h1>\n<pre><code>" + code + "\n</code></pre>").code, code);
}

TEST(PostReader, ShieldingCanAlwaysBeUndone) {
  expect_property(500, [] {
    const std::string bytes = *rc::gen::arbitrary<std::string>() + shield("\1");
    RC_ASSERT(is_utf8(shield(bytes)));
    RC_ASSERT(unshield(shield(bytes)) == bytes);
  });
}

TEST(PostReader, UnescapedComparisonsStayCode) {
  for (const char* code : {"a<b&&c>d", "i<!--j", "p'<div><script>'", "x<s;y<u", "a<i c>d"}) {
    EXPECT_EQ(from_markdown("# Zsh\n<pre>"s + code + "</pre>\n\nText").code, code);
  }
}

TEST(PostReader, AFootnoteIsNoPartOfTheScore) {
  for (const char* score : {"5<sup>1</sup> bytes", "5 bytes<sup>1</sup>", "5 <sup>[2]</sup> bytes",
                            "5<sub>note 1</sub> bytes", "<sup>5 bytes</sup>",
                            "<sup><s>9</s></sup> 5 bytes", "<s>9</s>5 bytes", "<s>9<s> 5 bytes"}) {
    EXPECT_EQ(summary(from_markdown("# Zsh, "s + score + "\n\n    x")), "Zsh 5 x") << score;
  }
  EXPECT_TRUE(from_markdown("# Cow, 5 bytes<sup>SBCS</sup>\n\n    x").claims_characters);
}

TEST(PostReader, AScoreInAFormulaStillMarksTheHeading) {
  EXPECT_EQ(summary(from_markdown("# Cow, \\$9 \\log(96) = 7.4\\$ bytes\n```lang-zsh\nx\n```")),
            "Cow -1 x");
}

TEST(PostReader, HeadingsInARowShareTheCodeBelowThem) {
  const std::string headings = "# Zsh, 3 bytes\n# Lua, 4 bytes\n\n";
  EXPECT_EQ(summary(from_markdown(headings + "    abc")), "Zsh 3 abc");
  EXPECT_EQ(summary(from_markdown(headings + "    abcd")), "Lua 4 abcd");
  EXPECT_EQ(summary(from_markdown(headings + "    a")), "Zsh 3 a");
  const PostedAnswer first = from_markdown(headings + "    a\n\n# Lua, 3 bytes\n\n    abc");
  EXPECT_EQ(first.code, "a");
  EXPECT_THAT(first.notes, ::testing::ElementsAre(HasSubstr("several answers")));
}

TEST(PostReader, CodeMayFollowAnOlderHeadingAtOnce) {
  const std::string code = "#a *b*\n\n#c\n**d**\ne";
  for (const char* heading :
       {"#Zsh, 9 bytes", "**Zsh, 9 bytes**", "<h2>Zsh, 9 bytes</h2>", "Text\n#Zsh, 9 bytes"}) {
    for (const std::string& block :
         {"    " + replace_all(code, "\n", "\n    "), "```\n" + code + "\n```",
          "<pre>" + code + "</pre>", "Code: <pre>" + code + "</pre>"}) {
      EXPECT_EQ(summary(from_markdown(heading + "\n"s + block)), "Zsh 9 " + code) << block;
    }
  }
}

TEST(PostReader, AnHtmlBodyGivesWhatItsMarkdownDoes) {
  const std::string html =
      "<h1><a href=\"https://a.example\">Lua</a> <code>-n</code>, <s>9</s> 6 bytes</h1>\r\n"
      "<pre class=\"lang-zsh\"><code>\n*a*\n`\n</code></pre>\r\n<p>It uses <code>*</code>.</p>";
  const std::string markdown =
      "# [Lua](https://a.example) `-n`, ~~9~~ 6 bytes\n```lang-zsh\n\n*a*\n`\n```\nIt uses `*`.";
  for (const PostedAnswer& answer : {from_html(html), from_markdown(markdown)}) {
    EXPECT_EQ(summary(answer), "Lua 6 \n*a*\n`");
    EXPECT_EQ(answer.flags, Words{"-n"});
  }
  EXPECT_EQ(summary(from_html("<pre class='lang-zsh prettyprint'><code>x</code></pre>")),
            "zsh -1 x");
  EXPECT_EQ(from_html("<h1>Zsh</h1><div class='snippet'>"
                      "<pre class='snippet-code-html lang-html'><code>page</code></pre>"
                      "<pre class='snippet-code-js lang-js'><code>script</code></pre></div>")
                .code,
            "script");
}

TEST(PostReader, QuotedCodeIsTakenOnlyForItsScoreOrAsALastResort) {
  const std::string quoted = "\n\n>     abc\n\n";
  EXPECT_EQ(from_markdown("# Zsh, 3 bytes" + quoted + "Why:\n\n    other").code, "abc");
  EXPECT_EQ(from_markdown("# Zsh, 9 bytes" + quoted + "Mine:\n\n    other").code, "other");
  EXPECT_EQ(from_markdown("# Zsh, 9 bytes" + quoted).code, "abc");
  EXPECT_EQ(from_markdown("# Zsh, 3 bytes\n\n>! <pre><code>abc</code></pre>").code, "abc");
}

TEST(PostReader, UnderscoresInABareLinkAreNotEmphasis) {
  EXPECT_EQ(from_markdown("# Zsh\n\nhttps://tio.run/#zsh#code=a-_aa_-_").code,
            "k\xEF\xDAk\xFF\xBF");
}

TEST(PostReader, EndlessNestingIsRefused) {
  for (const char* opener : {"> ", "<b>", "<div>", "- "}) {
    std::string text;
    for (int i = 0; i < 1000; ++i) text += opener;
    EXPECT_THAT([&] { from_markdown(text + "x"); },
                ::testing::ThrowsMessage<UserError>(HasSubstr("nested too deeply")));
  }
}

}  // namespace golfjudge::test::post_reader
