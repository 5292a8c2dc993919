"""Doubts are settled by buttons, and the cases are a table that can be mended."""

from page import DOUBLING, PageTest


class Doubts(PageTest):
    def test_a_button_settles_a_doubt(self) -> None:
        tab = self.tab
        tests = "12, 18 -> 6\n7, 0 -> 7\n5, 5 -> 5\n9, 6 -> 3\n"
        self.open({"tests": tests, "entry": "f=lambda a,b:a%b and f(b,a%b)or b"})
        self.expect_verdict("Undecided")
        self.assert_no_command_line()
        tab.use("Call it as f({b},{a})", "#report")
        self.expect_verdict("Accepted")
        tab.wait_for("#in-force", "f({b},{a})")
        tab.use("Clear Call", "#in-force")
        self.expect_verdict("Undecided")

    def test_a_guessed_language_and_a_shells_quotes(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING, "entry": "n=>n*2", "entry.call": "'f({a})'"})
        self.expect_verdict("Compile error")
        tab.use("Run it as JavaScript", "#guess")
        self.expect_verdict("Wrong answer")
        tab.use("Remove the quotes")
        self.expect_verdict("Accepted")
        self.expect_stored("entry.call", "f({a})")

    def test_two_readings_stand_side_by_side(self) -> None:
        tab = self.tab
        self.open({"tests": "256 bolder -> 400\n600 lighter -> 400\n100 bolder -> 400\n"})
        tab.wait_until("all('.reading').length === 2")
        tops = tab.value("all('.reading').map((one) => one.getBoundingClientRect().top)")
        self.assertEqual(tops[0], tops[1])
        self.assertEqual(tab.value("all('.reading tbody tr').length"), 6)
        self.assert_no_command_line()
        tab.use("Read them like this", ".reading")
        tab.wait_until("!one('.reading') && all('#cases tbody tr').length === 3")
        tab.wait_for("#in-force li")

    def test_a_case_is_corrected_and_another_left_out(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING + "4 -> 9\n5 -> 11\n", "entry": "lambda n:n*2"})
        self.expect_verdict("Wrong answer")
        tab.use("Correct line-4", "#cases")
        tab.fill("#corrected-input", "4, 4")
        tab.use("Save the case")
        tab.wait_for("#correction-error", "2 inputs")
        tab.fill("#corrected-input", "4")
        tab.fill("#corrected-answer", "8")
        tab.use("Save the case")
        tab.wait_until("typed('#tests').includes('4 -> 8')")
        self.expect_verdict("Wrong answer")
        tab.use("Leave out line-5", "#cases")
        self.expect_verdict("Accepted")
        tab.use("Take it back")
        self.expect_verdict("Wrong answer")

    def test_thousands_of_cases_are_all_within_reach(self) -> None:
        tab = self.tab
        self.open({"tests": "".join(f"{n} -> {2 * n}\n" for n in range(2000))})
        tab.wait_for("#case-count", "2,000 cases")
        self.assertLess(tab.value("all('#cases tbody tr').length"), 200)
        tab.go_to("#cases tbody")
        tab.press(*["Down"] * 65)
        self.assertRegex(tab.value("document.activeElement.ariaLabel"), "line-66$")
        tab.fill("#cases input[type=search]", "3998")
        tab.wait_until("all('#cases tbody tr').length === 1")
        tab.wait_for("#cases tbody", "1999")
