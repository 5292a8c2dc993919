// Uses the page of `golfjudge serve` in a browser.

#include "judge/tests/browser.hpp"
#include "judge/tests/serving.hpp"

namespace golfjudge::test::served {

class ServedPage : public Browser {
 protected:
  void SetUp() override {
    Browser::SetUp();
    if (!IsSkipped()) open();
  }

  void open() {
    visit(server.line(0));
    ASSERT_TRUE(comes_true("window.page"));
  }

  void fill(const std::string& field, const std::string& typed) {
    click("#" + field + " + .CodeMirror, #" + field + ":not(.editor)");
    press("a", control);
    type(typed);
  }

  void choose(const std::string& field, const std::string& choice) {
    value("one('#" + field + "').value = '" + choice + "'; one('#" + field +
          "').dispatchEvent(new Event('input'))");
  }

  void tab_to(const std::string& selector) {
    for (int presses = 0;
         value("Boolean(document.activeElement.closest(" + Json(selector).dump() + "))") == false;
         ++presses) {
      ASSERT_LT(presses, 60) << selector;
      press("Tab");
    }
  }

  ::testing::AssertionResult comes_to_give(const std::string& outcome, const std::string& verdict) {
    return comes_to_show("#" + outcome + ":not(.stale) .headline", verdict);
  }

  Started server{start(Started::with_log("serve.log", {program, "serve", "--port", "0"})),
                 path("serve.log")};
};

TEST_F(ServedPage, GoesFromTestsToAPostByKeyboardAlone) {
  tab_to("#tests + .CodeMirror");
  type("Double it.\n\n" + doubling_tests);
  ASSERT_TRUE(comes_to_show("#reading", "3 cases"));
  EXPECT_THAT(text("#reading"), HasSubstr("1: Double it."));
  EXPECT_EQ(value("all('.unread').length"), 1);

  tab_to("#entry + .CodeMirror");
  type("lambda n:abs(2*n)");
  EXPECT_TRUE(comes_to_show("#score", "17 bytes"));
  ASSERT_TRUE(comes_to_give("judging", "wrong_answer"));
  EXPECT_EQ(value("[...one('#judging .failed').cells].map((cell) => cell.textContent.trim())"),
            Json({"line-5", "-3", "-6", "6"}));
  EXPECT_EQ(text("#judging .failed mark"), "-");
  EXPECT_THAT(text("#judging .calling"), HasSubstr("f({a})"));

  press("a", control);
  type("lambda n:2*n");
  EXPECT_EQ(value("one('#judging').matches('.stale')"), true);
  ASSERT_TRUE(comes_to_give("judging", "accepted"));
  tab_to("#write");
  press("Enter");
  ASSERT_TRUE(comes_true("!one('#finished').hidden"));
  tab_to("#copy-post");
  call("Browser.grantPermissions",
       {{"permissions", {"clipboardReadWrite", "clipboardSanitizedWrite"}}});
  press("Enter");
  ASSERT_TRUE(comes_to_show("#copy-post", "Copied"));
  const std::string post = value("navigator.clipboard.readText()");
  EXPECT_EQ(report({"score", write("post.md", post)})["bytes"], 12);

  open();
  EXPECT_TRUE(comes_to_give("judging", "accepted"));
  fill("entry", replace_all(post, "12 bytes", "<s>17</s> 12 bytes"));
  ASSERT_TRUE(comes_true("!one('#posted').hidden"));
  click("#unpack");
  EXPECT_EQ(value("page.fields.get('entry')"), "lambda n:2*n");
  EXPECT_THAT(value("page.fields.get('earlier')").get<std::string>(), HasSubstr("<s>17</s>"));
}

TEST_F(ServedPage, FindsACounterexampleAndAddsItToTheTests) {
  choose("language", "perl");
  fill("tests", doubling_tests);
  fill("entry", "$_=<>;say$_==5?0:$_*2");
  fill("second", "say<>*2");
  ASSERT_TRUE(comes_to_give("searching", "differs"));
  EXPECT_THAT(value("one('#spec').value").get<std::string>(), HasSubstr("int("));
  fill("spec", "n: int(4..6)");
  ASSERT_TRUE(comes_to_give("searching", "wrong_answer"));
  click("#add");
  EXPECT_EQ(value("page.fields.get('tests')"), doubling_tests + "5 -> 10\n");
  EXPECT_TRUE(comes_to_give("judging", "wrong_answer"));
}

TEST_F(ServedPage, ShowsProgressStopsAndDrawsOnANarrowDarkScreen) {
  resize(390, 800);
  call("Emulation.setEmulatedMedia",
       {{"features", {{{"name", "prefers-color-scheme"}, {"value", "dark"}}}}});
  choose("challenge", "mirror");
  choose("language", "perl");
  fill("entry", "sleep 9");
  ASSERT_TRUE(comes_true("!one('#judging .stop').hidden && !one('#judging progress').hidden"));
  click("#judging .stop");
  EXPECT_TRUE(comes_to_show("#judging", "interrupted"));

  fill("entry", "print'+' x300");
  ASSERT_TRUE(comes_true("one('#judging canvas')"));
  EXPECT_EQ(value("document.documentElement.scrollWidth <= 390"), true);
  EXPECT_EQ(value("getComputedStyle(one('.CodeMirror')).backgroundColor"), "rgb(26, 32, 42)");
  // The players' keys must not take what is typed.
  press("z");
  EXPECT_EQ(value("page.fields.get('entry')"), "print'+' x300z");
}

TEST_F(ServedPage, RanksAThreadAndKeepsAllTextAsText) {
  const std::string markup = "<img src=x onerror=window.ran=1></td></pre><b id=made>";
  const std::string printing = "print'" + markup + "'";
  choose("language", "perl");
  fill("tests", markup + " and more\n\n\"" + markup + "\" -> \"a\"\n\"b\" -> \"a\"\n");
  fill("entry", printing + ";die'" + markup + "'");
  ASSERT_TRUE(comes_to_show("#judging .result", markup));
  fill("thread", "# Perl, 8 bytes\n\n    print'a'\n\n# Perl, 9 bytes\n\n    " + printing + "\n");
  click("#rank");
  ASSERT_TRUE(comes_to_show("#ranking .standings", "answer 1"));
  EXPECT_THAT(text("#ranking summary .reason"), HasSubstr("<img src=x"));
  EXPECT_THAT(text("#reading"), HasSubstr(markup));
  fill("spec", "s: string(\"a\", 1)");
  EXPECT_EQ(value("one('#ranking').matches('.stale')"), true);
  EXPECT_EQ(value("['ran' in window, all('img, #made').length]"), Json({false, 0}));
  EXPECT_EQ(value("performance.getEntriesByType('resource').every(({name}) => "
                  "name.startsWith(location.href))"),
            true);
}

}  // namespace golfjudge::test::served
