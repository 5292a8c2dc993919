"""Questions are kept apart, and nothing that was typed is lost."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor

from browsers import eventually
from page import DOUBLING, SORTING, PageTest


class Keeping(PageTest):
    def test_questions_are_switched_renamed_deleted_and_restored(self) -> None:
        tab = self.tab
        self.open({"tests": SORTING, "entry": "lambda l:l", "compare": "any-order"})
        self.expect_verdict("Accepted")
        tab.wait_for("#in-force", "any-order")
        tab.fill("#title", "Sorting")
        self.use_shelf("New question")
        tab.type(SORTING)
        tab.fill("#code", "lambda a:a")
        self.expect_verdict("Wrong answer")
        self.assertEqual(tab.text("#in-force"), "")

        self.use_shelf("Sorting")
        tab.wait_for_typed("#code", "lambda l:l")
        self.expect_verdict("Accepted")
        tab.press("Ctrl+z")
        self.assertEqual(tab.typed("#code"), "lambda l:l")

        self.use_shelf("Delete Sorting")
        tab.wait_for_typed("#code", "lambda a:a")
        tab.use("Undo", "#toast")
        tab.wait_for_typed("#code", "lambda l:l")
        self.use_shelf("Delete Sorting")
        tab.wait_for("#toast", "Deleted")
        tab.reload()
        tab.wait_for("#app")
        tab.wait_for_typed("#code", "lambda a:a")
        self.open_shelf()
        tab.go_to("#deleted summary")
        tab.press("Enter")
        tab.use("Restore Sorting")
        self.expect_verdict("Accepted")
        self.assertEqual(tab.value("one('#title').value"), "Sorting")

    def test_the_old_pages_text_is_the_first_question(self) -> None:
        draft = {"tests": DOUBLING, "entry": "$_*=2", "language": "perl", "flags": "-p"}
        stored = {f"golfjudge-1-{name}": text for name, text in draft.items()}
        storing = f"Object.assign(localStorage, {json.dumps(stored)})"
        preload = self.browser.call(
            "script.addPreloadScript",
            functionDeclaration=f"() => location.port && {storing}",
            contexts=[self.tab.context],
        )
        self.addCleanup(self.browser.call, "script.removePreloadScript", script=preload["script"])
        self.open()
        self.expect_verdict("Accepted")
        self.assertEqual(self.tab.typed("#tests"), DOUBLING)
        self.tab.wait_for("#in-force", "-p")
        self.tab.reload()
        self.expect_verdict("Accepted")
        self.assertEqual(len(self.server.ask("list")["questions"]), 1)

    def test_two_tabs_lose_nothing(self) -> None:
        one, other = self.tab, self.new_tab()
        self.open({"tests": DOUBLING, "entry": "lambda n:n"}, other)
        one.bring_forward()
        self.open()
        one.fill("#title", "Doubling")
        self.expect_stored("title", "Doubling")
        other.bring_forward()
        other.wait_until("one('#title').value === 'Doubling'")

        # While the server is held still, neither tab can hear of the other's text.
        self.server.process.child.send_signal(signal.SIGSTOP)
        try:
            for tab, key in [(other, "1"), (one, "2")]:
                tab.bring_forward()
                tab.go_to("#code")
                tab.press("End", key)
        finally:
            self.server.process.child.send_signal(signal.SIGCONT)
        one.wait_for(".conflict del")

        # A slow save may be made once more by the other tab, and is then asked about again.
        def keep_both() -> bool:
            if one.value("!!one('.conflict')"):
                asked = one.value("all('.conflict').length")
                one.use("Keep both", "#conflicts")
                one.wait_until(f"all('.conflict').length !== {asked}")
            entries = {text for name, text in self.stored().items() if name.startswith("entry")}
            return entries == {"lambda n:n1", "lambda n:n2"}

        eventually(keep_both, lambda: str(self.stored()))

    def test_a_kill_during_a_save_loses_nothing(self) -> None:
        tab = self.tab
        tests = "Double it.\n" * 2000 + DOUBLING
        self.open({"tests": tests})
        tab.wait_for("#case-count", "3 cases")
        folder = self.home / ".local/share/golfjudge-questions/first"
        untouched = folder.stat().st_mtime_ns

        def kill_at_the_first_write() -> None:
            eventually(lambda: folder.stat().st_mtime_ns != untouched, str, pause=0.0002)
            self.server.process.end(signal.SIGKILL)

        with ThreadPoolExecutor() as beside:
            killing = beside.submit(kill_at_the_first_write)
            tab.go_to("#tests")
            tab.press("Ctrl+End")
            tab.type("4 -> 8")
            killing.result()
        tab.type("\n5 -> 10")
        tab.wait_for("#offline", "kept in this browser")

        self.start_server(self.server.port)
        self.assertTrue(self.stored()["tests"].startswith(tests))
        self.open()
        tab.wait_for_typed("#tests", tests + "4 -> 8\n5 -> 10")
        self.expect_stored("tests", tests + "4 -> 8\n5 -> 10")

    def test_text_typed_while_the_server_is_down_is_saved_later(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING, "entry": "lambda n:n"})
        self.expect_verdict("Wrong answer")
        self.server.process.end(signal.SIGKILL)
        tab.press("End")
        tab.type("*2")
        tab.wait_for("#offline", "kept in this browser")
        self.use_shelf("New question")
        tab.type("typed in the dark")

        self.start_server(self.server.port)
        self.open()
        self.expect_stored("entry", "lambda n:n*2")
        questions = self.server.ask("list")["questions"]
        tests = {self.stored(question["id"])["tests"] for question in questions}
        self.assertEqual(tests, {DOUBLING, "typed in the dark"})
