"""What browsers really put on the clipboard, and posts and threads."""

import json
from pathlib import Path

from page import DOUBLING, SORTING, PageTest

RUBY_CODE = '->s{s.count"aeiou"}'


class Posts(PageTest):
    def paste_a_question_and_a_post(self, as_html: bool) -> None:
        tab = self.tab
        self.open()
        self.copy_page("question.html", as_html)
        self.paste_into("#tests")
        tab.wait_for("#case-count", "4 cases")
        tab.wait_for("#cases", '"a < e"')
        self.copy_page("post.html", as_html)
        self.paste_into("#code")
        self.expect_verdict("Accepted")
        tab.wait_for("#score", "19 bytes")
        tab.wait_for("#language", "Automatic: Ruby")
        tab.use("Edit its code")
        tab.wait_for_typed("#code", RUBY_CODE)
        self.expect_verdict("Accepted")

    def test_a_question_and_a_post_pasted_as_html(self) -> None:
        self.paste_a_question_and_a_post(as_html=True)

    def test_a_question_and_a_post_pasted_as_text(self) -> None:
        self.paste_a_question_and_a_post(as_html=False)

    def test_what_is_pasted_over_other_work_replaces_none_of_it(self) -> None:
        tab = self.tab
        first = {"tests": SORTING, "entry": "lambda l:l", "compare": "any-order"}
        self.open({**first, "entry.call": "f({a})", "entry.earlier": "# Python 3, 99 bytes"})
        self.copy_page("table.html", as_html=True)
        self.paste_into("#tests")
        tab.wait_for("#toast", "new question")
        self.assertEqual((tab.text("#in-force"), tab.typed("#earlier")), ("", ""))
        tab.fill("#code", "lambda a,b:a+b")
        self.expect_verdict("Accepted")
        self.expect_stored("tests", SORTING)
        self.assertLessEqual(first.items(), self.stored().items())

        self.copy_page("post.html", as_html=True)
        self.paste_into("#code")
        tab.wait_for("#entries [aria-selected=true]", "Entry 2")
        self.show("Entry 1")
        tab.wait_for_typed("#code", "lambda a,b:a+b")

    def test_a_header_applies_to_a_post_and_outlasts_editing_it(self) -> None:
        tab = self.tab
        earlier = "# Python 3, 30 bytes"
        post = "# Python 3, 12 bytes\n\n    lambda n:n*k\n"
        self.open({"tests": DOUBLING, "entry": post, "entry.earlier": earlier})
        self.expect_verdict("Runtime error")
        self.show("Entry options")
        tab.fill("[data-edits='.header']", "k=2")
        self.expect_verdict("Accepted")
        tab.use("Edit its code")
        tab.wait_for_typed("#code", "lambda n:n*k")
        self.expect_verdict("Accepted")
        self.assertEqual(tab.typed("#earlier"), earlier)

        self.show("Post")
        tab.use("Write the post")
        tab.use("Copy the post")
        tab.wait_for("#toast", "Copied")
        self.paste_into("#earlier")
        tab.wait_until("typed('#earlier').includes('<s>30</s> 12 bytes')")

    def test_a_chosen_language_applies_to_a_post(self) -> None:
        tab = self.tab
        self.open({"tests": DOUBLING, "entry": "# Ruby, 6 bytes\n\n    n=>n*2\n"})
        tab.wait_for("#language", "Automatic: Ruby")
        tab.choose("#language", "JavaS")
        self.expect_verdict("Accepted")
        tab.wait_for("#posted", "The post is in Ruby, but it is run as JavaScript")

    def test_an_earlier_post_may_be_only_a_heading(self) -> None:
        earlier = "Python 3, 14 bytes"
        self.open({"tests": DOUBLING, "entry": "lambda n:n*2", "entry.earlier": earlier})
        self.show("Post")
        self.tab.use("Write the post")
        self.tab.wait_for("#post textarea", "<s>14</s> 12 bytes")

    def test_an_earlier_post_stays_with_its_entry(self) -> None:
        tab = self.tab
        entries = {"entry": "lambda n:n*2", "entry2": "lambda n:n+n+0"}
        self.open({"tests": DOUBLING, **entries, "entry.earlier": "Python 3, 30 bytes"})
        self.expect_verdict("Accepted")
        tab.type("*1")
        self.show("Versions")
        tab.use("Restore Python 3, 12")
        self.show("Entry 2")
        self.show("Post")
        tab.use("Write the post")
        tab.wait_for("#post textarea", ", 14 bytes")
        self.assertEqual(tab.typed("#earlier"), "")
        self.expect_stored("entry.earlier", "Python 3, 30 bytes")

    def test_a_post_is_judged_by_all_that_the_folder_says(self) -> None:
        self.server.ask("create", id="first", fields={"tests": DOUBLING, "entry": "lambda n:n*2"})
        folder = Path(self.server.ask("open", id="first")["folder"])
        with (folder / "challenge.toml").open("a") as file:
            file.write("time-limit = 'soon'\n")
        self.open()
        self.show("Post")
        self.tab.use("Write the post")
        self.tab.wait_for("#post", "ime-limit")

    def test_ranked_answers_have_links(self) -> None:
        link = "https://codegolf.stackexchange.com/a/7"
        body = "<h1>Python 3, 12 bytes</h1><pre><code>lambda n:n*2\n</code></pre>"
        thread = json.dumps({"items": [{"answer_id": 7, "link": link, "body": body}]})
        self.open({"tests": DOUBLING, "thread": thread})
        self.show("Rank")
        self.tab.use("Rank the answers")
        self.tab.wait_for(f"#board a[href='{link}']")
