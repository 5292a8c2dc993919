"""The search, the audit, and the other kinds of question."""

from page import DOUBLING, PageTest

SETTING = "[data-field='{}']"


class Powers(PageTest):
    def test_the_search_finds_a_case_and_one_key_adds_it(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING, "entry": "lambda n:n*2*(n!=5)", "input": "n: int(4..6)"})
        self.show("Second version")
        tab.fill("#code", "def f(n):\n return n+*")
        tab.wait_for("#code .crashed", "return n+*")
        tab.wait_for("#reason", "SyntaxError")
        tab.press("Backspace", "n")
        self.expect_verdict("Accepted")
        self.show("Entry 1")
        self.expect_verdict("Passes the tests")
        tab.wait_for("#reason", "it fails on 5")
        tab.use("Add", "#found")
        tab.wait_for_typed("#tests", DOUBLING + "5 -> 10\n")
        self.expect_verdict("Wrong answer")

    def test_an_old_offer_undoes_no_edit(self) -> None:
        tab = self.tab
        wrong = {"entry": "lambda n:n*2*(n!=5)", "second": "lambda n:n*2", "input": "n: int(5..5)"}
        self.open({"tests": DOUBLING, **wrong})
        self.show("Search")
        tab.wait_for("#search button", "Add")
        tab.go_to("#tests")
        # The entry then fails the first case, so no new search replaces the offer.
        tab.press("End", "0")
        tab.use("Add", "#search")
        tab.wait_for("#toast", "nothing was done")
        self.assertEqual(tab.typed("#tests"), DOUBLING.replace("2", "20", 1))

    def test_a_second_version_has_its_own_flags_and_errors(self) -> None:
        tab = self.tab
        second = {"second": "$_*=(2", "second.lang": "perl"}
        self.open({"tests": DOUBLING, "entry": "lambda n:n*2", **second})
        tab.use("Show it", "#found")
        tab.use("Go to line 1 of the second version", "#search")
        tab.press("End", ")")
        self.show("Entry options")
        tab.fill(SETTING.format(".flags"), "-p")
        self.expect_verdict("Accepted")
        self.expect_stored("second.flags", "-p")
        self.show("Entry 1")
        tab.wait_until("text('#in-force') === ''")

    def test_a_checker_and_a_validator_guide_the_search(self) -> None:
        tab = self.tab
        self.open({"tests": "6 -> 3\n10 -> 5\n4 -> 2\n", "entry": "lambda n:2"})
        self.expect_verdict("Wrong answer")
        self.show("Rules")
        tab.fill("[data-edits=validator]", "lambda n:n>8 or n in(4,6)")
        tab.fill("[data-edits=checker]", "lambda n,d:d>1 and n%d==0")
        tab.wait_for("#cases h2", "compare: checker")
        tab.wait_for("#in-force", "Checker")
        self.show("Search")
        tab.use("Search for a minute")
        self.expect_verdict("Passes the tests")
        tab.wait_for("#search h2", "Wrong answer")
        self.assertGreater(int(tab.text("#search .listings section:first-child pre")), 8)
        self.assert_no_command_line()

    def test_the_audit_offers_cases_to_tick(self) -> None:
        tab = self.tab
        tests = "1 -> 1\n2 -> 2\n3 -> 3\n"
        self.open({"tests": tests, "entry": "lambda n:min(n,5)", "input": "n: int(0..9)"})
        self.expect_verdict("Accepted")
        self.show("Audit")
        tab.use("Audit the tests")
        tab.wait_for("#audit .gaps li")
        self.assert_no_command_line()
        ticked = tab.value("all('#audit :checked').length")
        tab.go_to("#audit :checked")
        tab.press("Space")
        tab.use(f"Add {ticked - 1} case", "#audit")
        tab.wait_for("#case-count", f"{3 + ticked - 1} cases")
        self.expect_verdict("Accepted")

    def test_fixed_output_and_rules_on_the_source(self) -> None:
        tab = self.tab
        self.open()
        tab.choose("#source", "Fixed")
        tab.fill("#output", "aaa")
        tab.fill("#code", "print('a'*3)")
        self.expect_verdict("Accepted")
        self.show("Rules")
        tab.fill(SETTING.format("forbid"), "[0-9]")
        self.expect_verdict("Forbidden source")
        tab.wait_for("#in-force", "[0-9]")
        tab.type("(")
        self.expect_verdict("Not judged")
        self.assertRegex(tab.text("#reason"), "^'.0-9.\\(' is not a regular expression")
        tab.wait_for("#report button", "Edit Forbid")
        tab.use("Clear Forbid", "#in-force")
        self.expect_verdict("Accepted")
        self.show("Tests")
        tab.go_to("#tests-panel " + SETTING.format("endless"))
        tab.press("Space")
        self.expect_verdict("Wrong answer")

    def test_a_lone_checker_and_many_runs(self) -> None:
        tab = self.tab
        self.open({"checker": "lambda out: 1 <= out <= 6", "entry": "print(4)"})
        self.expect_verdict("Accepted")
        self.show("Rules")
        tab.fill(SETTING.format("runs"), "7")
        tab.wait_for("#reason", "7 runs")

    def test_contest_samples(self) -> None:
        tab = self.tab
        self.open({"entry": "input()\nprint(sum(map(int,input().split()))/1)"})
        tab.choose("#source", "Contest")
        tab.fill(SETTING.format("sample1.in"), "2\n3 4")
        tab.fill(SETTING.format("sample1.out"), "7")
        tab.fill(SETTING.format("sample2.in"), "1\n5")
        tab.fill(SETTING.format("sample2.out"), "5")
        tab.wait_for("#in-force", "Rules contest")
        self.expect_verdict("Wrong answer")
        self.show("Rules")
        tab.choose(SETTING.format("rules"), "golf")
        tab.wait_for("#cases h2", "compare: exact")
        tab.press("Down")
        tab.wait_for("#cases h2", "compare: words")
        tab.go_to("#code")
        tab.press("Ctrl+End", "Left", "Backspace", "Backspace")
        self.expect_verdict("Accepted")
        tab.wait_for("#reason", "2 cases")

    def test_grids_are_pictures(self) -> None:
        tab = self.tab
        tests = "[[1,2],[3,4]] -> [[3,4],[1,2]]\n[[0,5],[5,0],[7,7]] -> [[7,7],[5,0],[0,5]]\n"
        self.open({"tests": tests, "entry": "lambda g:[g[0]]*len(g)"})
        self.expect_verdict("Wrong answer")
        tab.wait_for("#reason", "Wrong in 2 cells of 4")
        pictures = tab.value("all('#report canvas').map((one) => one.ariaLabel)")
        self.assertEqual(pictures, ["2 by 2: 12, 34", "2 by 2: 34, 12", "2 by 2: 12, 12"])
        tab.go_to("#cases input[type=checkbox]")
        tab.press("Space")
        tab.wait_for("#cases td", "[[1, 2], [3, 4]]")

    def test_a_built_in_challenge_has_a_statement_and_a_player(self) -> None:
        tab = self.tab
        self.open()
        tab.choose("#language", "Perl")
        tab.fill("#code", "print'+' x30")
        title = tab.value("one('#source').querySelector('[value=mirror]').text")
        tab.choose("#source", title.split()[0])
        tab.wait_for("#statement pre")
        self.assertNotIn("```", tab.text("#statement"))
        tab.wait_for("#report .player canvas")
        self.assertLessEqual(tab.value("document.documentElement.scrollWidth"), self.width)
        # The player's keys must not take what is typed.
        tab.go_to("#code")
        tab.type(" z")
        self.assertEqual(tab.typed("#code"), "print'+' x30 z")
