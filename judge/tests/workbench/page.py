"""What the page's tests share: one tab, a server for each, and the usual steps."""

import functools
import http.client
import json
import signal
import tempfile
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from browsers import Browser, Json, Process, eventually
from tab import Tab

HERE = Path(__file__).parent
DOUBLING = "1 -> 2\n21 -> 42\n-3 -> -6\n"
SORTING = "[3, 1, 2] -> [1, 2, 3]\n[5, 4] -> [4, 5]\n[9, 7, 8] -> [7, 8, 9]\n"


class Server:
    def __init__(self, program: Path, home: Path, port: int = 0) -> None:
        self.process = Process([str(program), "serve", "--port", str(port), "--jobs", "1"], home)
        self.address = self.process.announced(r"(http://\S+)\n")
        self.port = urlsplit(self.address).port or 0

    def ask(self, route: str, **request: object) -> Json:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        try:
            connection.request("POST", urlsplit(self.address).path + route, json.dumps(request))
            return dict(json.load(connection.getresponse()))
        finally:
            connection.close()


class SamplePages(SimpleHTTPRequestHandler):
    def log_message(self, *_: object, **__: object) -> None:
        pass


class PageTest(unittest.TestCase):
    program: Path
    browser: Browser
    width: int
    tab: Tab

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.start_server()
        self.tab.bring_forward()

    def tearDown(self) -> None:
        # A later test's server may get the same port.
        self.tab.value("localStorage.clear()")
        errors, self.browser.script_errors = self.browser.script_errors, []
        self.assertEqual(errors, [])

    def start_server(self, port: int = 0) -> None:
        self.server = Server(self.program, self.home, port)
        self.addCleanup(self.server.process.end, signal.SIGINT)

    def new_tab(self) -> Tab:
        tab = Tab(self.browser, self.width)
        self.addCleanup(tab.close)
        return tab

    def open(self, fields: dict[str, str] | None = None, tab: Tab | None = None) -> None:
        """Opens the page, on a new question if it is given fields."""
        if fields:
            self.server.ask("create", id="first", fields=fields)
        (tab or self.tab).visit(self.server.address)
        (tab or self.tab).wait_for("#app")

    def copy_page(self, name: str, as_html: bool) -> None:
        """Copies a sample page as the browser shows it. A detour by a text box leaves only text."""
        handler = functools.partial(SamplePages, directory=str(HERE / "samples"))
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
            threading.Thread(target=site.serve_forever, args=[0.01]).start()
            try:
                tab = self.new_tab()
                tab.visit(f"http://127.0.0.1:{site.server_port}/{name}")
                tab.press("Ctrl+a", "Ctrl+c")
                if not as_html:
                    tab.visit(f"http://127.0.0.1:{site.server_port}/notepad.html")
                    tab.go_to("textarea")
                    tab.press("Ctrl+v")
                    tab.wait_until("one('textarea').value")
                    tab.press("Ctrl+a", "Ctrl+c")
            finally:
                site.shutdown()
        self.tab.bring_forward()

    def paste_into(self, editor: str) -> None:
        self.tab.go_to(editor)
        self.tab.press("Ctrl+a", "Ctrl+v")

    def show(self, name: str) -> None:
        """Goes to the tab of that name, by way of the one that is selected beside it."""
        tabs = f"one('[role=tab]', {json.dumps(name)})"
        self.tab.wait_until(tabs)
        pane = self.tab.value(f"{tabs}.closest('.pane').id")
        self.tab.go_to(f"#{pane} [role=tablist]")
        self.tab.go_to(f"#{pane} [role=tab]", name)

    def open_shelf(self) -> None:
        if self.tab.value("!one('#shelf')"):
            self.tab.use("Questions", "#top")

    def use_shelf(self, label: str) -> None:
        self.open_shelf()
        self.tab.use(label, "#shelf")

    def expect_verdict(self, verdict: str) -> None:
        self.tab.wait_for("#banner:not(.stale) #verdict", verdict)

    def stored(self, question: str = "first") -> dict[str, str]:
        return dict(self.server.ask("open", id=question)["fields"])

    def expect_stored(self, field: str, text: str) -> None:
        eventually(lambda: self.stored().get(field, "") == text, lambda: str(self.stored()))

    def assert_no_command_line(self) -> None:
        self.assertNotRegex(self.tab.text("main"), r"(^|\s)--[a-z]|golfjudge [a-z]+'")
