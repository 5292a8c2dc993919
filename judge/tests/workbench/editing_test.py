"""The editor, the verdict beside it, and the versions that passed."""

import json

from page import DOUBLING, PageTest

VERDICT_IS_IN_VIEW = """
  const {left, top, width, height} = one('#verdict').getBoundingClientRect();
  return document.elementFromPoint(left + width / 2, top + height / 2) === one('#verdict');
"""

PASTING = """
  const clipboardData = {getData: (type) => type === "text/plain" ? code : ""};
  const paste = new Event("paste", {bubbles: true, cancelable: true});
  document.activeElement.dispatchEvent(Object.assign(paste, {clipboardData}));
"""


class Editing(PageTest):
    def test_from_tests_to_versions(self) -> None:
        tab = self.tab
        self.open()
        tab.type("Double it.\n\n" + DOUBLING)
        tab.wait_for("#case-count", "3 cases")
        tab.wait_for(".unread", "Double it.")
        tab.fill("#code", "lambda n:abs(2*n)")
        self.expect_verdict("Wrong answer")
        tab.wait_for("#score", "17 bytes")
        tab.wait_for("#code .cm-keyword", "lambda")
        tab.wait_for("#cases tbody tr:first-child.failed del", "-")

        tab.fill("#code", "lambda n:n + n")
        self.expect_verdict("Accepted")
        tab.fill("#code", "lambda n:n*2")
        tab.wait_for("#change", "−2, a new best")
        tab.type("+1")
        tab.wait_for("#change", "+2 from the best, 12")

        self.show("Versions")
        tab.use("Compare Python 3, 14")
        tab.wait_for("#comparison del", " + n")
        tab.wait_for("#comparison ins", "*2+1")
        tab.use("Restore Python 3, 14")
        tab.wait_for_typed("#code", "lambda n:n + n")
        self.expect_verdict("Accepted")
        tab.press("Alt+z")
        tab.wait_for_typed("#code", "lambda n:n*2+1")

    def test_a_crash_leads_and_marks_its_line(self) -> None:
        tab = self.tab
        code = "def f(n):\n m=n\n return m//0"
        self.open({"tests": DOUBLING, "entry": code, "entry.header": "import re\nimport math"})
        self.expect_verdict("Runtime error")
        self.assertRegex(tab.text("#reason"), "^ZeroDivisionError")
        self.assertRegex(tab.text("#report"), "^ZeroDivisionError")
        tab.wait_for("#code .crashed", "return m//0")
        tab.use("Go to line 3")
        tab.press("End", "Backspace", "Backspace", "Backspace")
        tab.type("*2")
        self.expect_verdict("Accepted")
        self.assertFalse(tab.value("Boolean(one('.crashed'))"))

    def open_and_paste(self, code: str) -> None:
        """By a script, since the system's clipboard may mend the text."""
        self.open({"tests": DOUBLING})
        self.tab.go_to("#code")
        self.tab.run(f"const code = {json.dumps(code)}; {PASTING}")

    def test_pasted_line_ends_of_windows_are_not_scored(self) -> None:
        self.open_and_paste("def f(n):\r\n return n*2\r\n")
        self.expect_verdict("Accepted")
        self.tab.wait_for("#score", "21 bytes")
        self.expect_stored("entry", "def f(n):\n return n*2\n")

    def test_half_a_character_is_named_as_the_trouble(self) -> None:
        self.open_and_paste("lambda n:n*2#\ud83d")
        self.tab.wait_for("#reason", "The entry has half a character")
        self.tab.press("Backspace")
        self.expect_verdict("Accepted")
        self.expect_stored("entry", "lambda n:n*2#")

    def test_the_cases_of_older_text_are_greyed(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING, "entry": "lambda n:n*2"})
        tab.wait_for("#cases:not(.stale)", "right")
        tab.type('__import__("time").sleep(3);')
        tab.wait_for("#cases.stale", "right")

    def test_the_verdict_stays_in_view(self) -> None:
        tab = self.tab
        tests = "".join(f"{n} -> {2 * n}\n" for n in range(40))
        self.open({"tests": tests, "entry": "#" * 300 + "\n" * 60 + "lambda n:n*2"})
        self.expect_verdict("Accepted")
        tab.press("Ctrl+End")
        self.assertTrue(tab.run(VERDICT_IS_IN_VIEW))
        tab.go_to("#cases tbody")
        tab.press(*["Down"] * 30)
        self.assertTrue(tab.run(VERDICT_IS_IN_VIEW))
        self.assertLessEqual(tab.value("document.documentElement.scrollWidth"), self.width)

    def test_panes_side_by_side_are_resized_for_good(self) -> None:
        tab = self.tab
        self.open()
        width = "one('#entry-pane').offsetWidth"
        before = tab.value(width)
        if before > 0.9 * self.width:
            self.assertEqual(tab.value("all('[role=separator]').length"), 0)
            return
        tab.go_to("#editor-width")
        tab.press("Right")
        tab.reload()
        tab.wait_for("#app")
        self.assertGreater(tab.value(width), before + 40)

    def test_a_long_line_is_folded_and_still_whole(self) -> None:
        tab = self.tab
        tests = f'"{"a" * 12000}" -> 12000\n"b" -> 1\n'
        self.open({"tests": tests, "entry": "len"})
        self.expect_verdict("Accepted")
        self.assertLess(len(tab.text("#tests")), 2000)
        tab.use("more characters", "#tests")
        tab.wait_until("text('#tests').length > 12000")
        self.assertEqual(tab.typed("#tests"), tests)

    def test_a_stopped_run_runs_again(self) -> None:
        tab = self.tab
        slow = "import time\nf=lambda n:time.sleep(.2)or n*2"
        self.open({"tests": DOUBLING, "entry": slow, "runs": "200"})
        tab.use("Stop", "#judging")
        self.expect_verdict("Undecided")
        tab.use("Run it again", "#report")
        tab.wait_for("#judging .working button", "Stop")
        tab.press("Escape")
        self.expect_verdict("Undecided")

    def test_all_text_stays_text(self) -> None:
        tab = self.tab
        markup = "<img src=x onerror=window.ran=1></td></pre><b id=made>"
        printing = f"print'{markup}'"
        self.open(
            {
                "title": markup,
                "tests": f'{markup} and more\n\n"{markup}" -> "a"\n"b" -> "a"\n',
                "entry": f"{printing};die'{markup}'",
                "entry.lang": "perl",
                "entry.header": f"#{markup}",
                "thread": f"# Perl, 8 bytes\n\n    print'a'\n\n# Perl, 9 bytes\n\n    {printing}\n",
            }
        )
        tab.wait_for("#report", markup)
        tab.wait_for("#cases", markup)
        self.show("Rank")
        tab.use("Rank the answers")
        tab.wait_for("#board table", "answer 1")
        tab.go_to("#board summary", "answer 2")
        tab.press("Enter")
        tab.wait_for("#board details[open] pre", markup)
        self.assertEqual(tab.value("document.querySelectorAll('img, #made').length"), 0)
        fetched = tab.value("performance.getEntriesByType('resource').map(({name}) => name)")
        self.assertEqual([one for one in fetched if not one.startswith(self.server.address)], [])
