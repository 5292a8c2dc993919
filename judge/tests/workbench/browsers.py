"""Starts Chromium or Firefox, with no way out to the network, and speaks WebDriver BiDi to it."""

import asyncio
import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from websockets.client import WebSocketClientProtocol, connect

Json = dict[str, Any]
Found = TypeVar("Found")

# It is reached only when a test is about to fail.
PATIENCE_SECONDS = 60

CHROMIUM_OPTIONS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
}


def eventually(
    find: Callable[[], Found], describe: Callable[[], str], pause: float = 0.03
) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(pause)
    return found


class Process:
    """A program in a process group of its own, with its output in a file."""

    def __init__(self, command: list[str], home: Path) -> None:
        self.log = home / f"{Path(command[0]).name}.log"
        environment = {"PATH": "/usr/bin:" + os.environ["PATH"], "HOME": str(home)}
        with self.log.open("w") as log:
            self.child = subprocess.Popen(
                command,
                cwd=home,
                env={**environment, "TMPDIR": str(home), "LANG": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def announced(self, pattern: str) -> str:
        """Waits for the pattern in its output, and gives the first group."""
        found = eventually(lambda: re.findall(pattern, self.log.read_text()), self.log.read_text)
        return str(found[0])

    def end(self, how: signal.Signals) -> None:
        if self.child.poll() is None:
            os.killpg(self.child.pid, how)
            self.child.wait()


def start_chromium(home: Path, is_dark: bool) -> tuple[Process, str, Json]:
    driver = Process(["chromedriver", "--port=0"], home)
    options = [
        *CHROMIUM_OPTIONS,
        f"--user-data-dir={home}/profile",
        f"--blink-settings=preferredColorScheme={0 if is_dark else 1}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]
    port = driver.announced(r"successfully on port (\d+)\.")
    return driver, port, {"goog:chromeOptions": {"args": options}}


def start_firefox(home: Path, is_dark: bool) -> tuple[Process, str, Json]:
    scheme = {"layout.css.prefers-color-scheme.content-override": 0 if is_dark else 1}
    profile = home / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(
        "".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in {**FIREFOX_PREFERENCES, **scheme}.items()
        )
    )
    options = ["--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port=0"]
    firefox = Process(["firefox-esr", *options], home)
    return firefox, firefox.announced(r"listening on ws://127.0.0.1:(\d+)\n"), {}


STARTERS = {"chromium": start_chromium, "firefox": start_firefox}


class Browser:
    def __init__(self, name: str, home: Path, is_dark: bool) -> None:
        self.process, port, capabilities = STARTERS[name](home, is_dark)
        self.script_errors: list[str] = []
        self.last_id = 0
        self.loop = asyncio.new_event_loop()
        try:
            self.socket = self.loop.run_until_complete(self.connect(port))
            self.call("session.new", capabilities={"alwaysMatch": capabilities})
            self.call("session.subscribe", events=["log.entryAdded"])
        except BaseException:
            self.process.end(signal.SIGKILL)
            raise

    async def connect(self, port: str) -> WebSocketClientProtocol:
        address = f"ws://127.0.0.1:{port}/session"
        return await connect(
            address, ping_interval=None, max_size=None, open_timeout=PATIENCE_SECONDS
        )

    def call(self, method: str, **parameters: object) -> Json:
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": parameters}
        exchange = asyncio.wait_for(self.exchange(request), PATIENCE_SECONDS)
        reply = self.loop.run_until_complete(exchange)
        if reply["type"] == "error":
            raise AssertionError(f"{method}: {reply['error']}: {reply['message']}")
        return dict(reply["result"])

    async def exchange(self, request: Json) -> Json:
        await self.socket.send(json.dumps(request))
        while True:
            message: Json = json.loads(await self.socket.recv())
            if message.get("id") == request["id"]:
                return message
            if message.get("params", {}).get("type") == "javascript":
                self.script_errors.append(message["params"]["text"])

    def close(self) -> None:
        self.process.end(signal.SIGKILL)
        self.loop.run_until_complete(self.socket.wait_closed())
        self.loop.close()
