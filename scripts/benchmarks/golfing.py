"""The wait for a verdict under --watch and on the page, and what cancelled runs leave behind."""

import contextlib
import http.client
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

from measure import Command, Job

TESTS = "".join(f"{n} -> {2 * n}\n" for n in range(3, 13))
ENTRIES = {"py": "lambda n:2*n", "rb": "->n{2*n}", "js": "n=>2*n", "pl": "say<>*2"}
PAGE_ENTRIES = {
    "python3": ("py", ["lambda n:2*n", "lambda n:2*n+(n==8)", "lambda n:3*n", "lambda n:q",
                       "lambda n:(n"]),
    "javascript": ("js", ["n=>2*n", "n=>2*n+(n==8)", "n=>3*n", "n=>q", "n=>(n"]),
}
PAGE_VERDICTS = {"right": "accepted", "wrong on one": "wrong_answer",
                 "wrong on all": "wrong_answer", "crashing": "runtime_error",
                 "not compiling": "compile_error"}
PAGE_ROUNDS = 5
SLOW_ENTRIES = {"python3": "import time;time.sleep(5)", "perl": "fork;sleep 5",
                "c": "main(){sleep(5);}", "javascript": "n=>{for(t=Date.now();Date.now()<t+5e3;);}"}


@contextlib.contextmanager
def running(command: Command, temporary: Path) -> Iterator[tuple[int, IO[str]]]:
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout is not None
        try:
            yield process.pid, process.stdout
        finally:
            process.terminate()


def compare_watch(golfjudge: str, folder: Path) -> None:
    tests = folder / "tests.txt"
    tests.write_text(TESTS)
    for extension, code in ENTRIES.items():
        entry = folder / f"entry.{extension}"
        entry.write_text(code)
        judge: Command = [golfjudge, "judge", tests, entry, "--json"]
        alone, watched = [], []
        with running([*judge, "--watch"], folder) as (_, reports):
            reports.readline()
            for _ in range(15):
                alone.append(Job(judge).seconds_a_case())
                start = time.perf_counter()
                entry.write_text(code)
                if json.loads(reports.readline())["verdict"] != "accepted":
                    raise SystemExit(f"{entry.name} was not accepted")
                watched.append(time.perf_counter() - start)
        one, other = statistics.median(alone), statistics.median(watched)
        print(f"{entry.name}: judge {one * 1000:.0f} ms, a save {other / one:.2f} times that")


@contextlib.contextmanager
def serving(golfjudge: str, folder: Path) -> Iterator[tuple[Path, str]]:
    """Gives the server's folder in /proc, and its address."""
    with tempfile.TemporaryDirectory() as questions:
        command: Command = [golfjudge, "serve", "--port", "0", "--questions", questions]
        with running(command, folder) as (pid, lines):
            yield Path(f"/proc/{pid}"), lines.readline().strip()


def judging_on_page(address: str, language: str, code: str) -> http.client.HTTPResponse:
    place = urlsplit(address)
    connection = http.client.HTTPConnection(place.netloc)
    fields = {"tests": TESTS, "entry.lang": language, "entry": code}
    connection.request("POST", place.path + "run",
                       json.dumps({"job": "judge", "question": "twice", "fields": fields}))
    response = connection.getresponse()
    if response.status != 200:
        raise SystemExit(f"a run was refused: {response.read()!r}")
    return response


def await_rest(folder: Path) -> None:
    """The server starts interpreters after a verdict, which must not slow the command."""
    before = None
    while before != (before := sorted(folder.iterdir())):
        time.sleep(0.5)


def compare_page(golfjudge: str, folder: Path) -> None:
    tests = folder / "tests.txt"
    tests.write_text(TESTS)
    with serving(golfjudge, folder) as (_, address):
        for language, (extension, codes) in PAGE_ENTRIES.items():
            entry = folder / f"entry.{extension}"
            for code, (name, verdict) in zip(codes, PAGE_VERDICTS.items()):
                alone, served = [], []
                for spaces in range(PAGE_ROUNDS):
                    entry.write_text(code + " " * spaces)  # a new version each time
                    start = time.perf_counter()
                    report = subprocess.run([golfjudge, "judge", tests, entry, "--json"],
                                            stdout=subprocess.PIPE, check=False).stdout
                    middle = time.perf_counter()
                    with judging_on_page(address, language, entry.read_text()) as response:
                        reply = response.read().splitlines()[-1]
                    served.append(time.perf_counter() - middle)
                    alone.append(middle - start)
                    for result in json.loads(report), json.loads(reply)["result"]:
                        if result["verdict"] != verdict:
                            raise SystemExit(f"{code} got {result['verdict']}")
                    await_rest(folder)
                one, other = statistics.median(alone), statistics.median(served)
                print(f"{entry.name}, {name}: judge {one * 1000:.0f} ms, "
                      f"the page {other / one:.2f} times that", flush=True)


def cancel_a_run(address: str, number: int) -> None:
    with judging_on_page(address, *list(SLOW_ENTRIES.items())[number % len(SLOW_ENTRIES)]):
        time.sleep(number % 23 / 100)  # so that it ends at every stage


def cancel_runs(golfjudge: str, folder: Path) -> None:
    with serving(golfjudge, folder) as (server, address):
        for number in range(1, 201):
            cancel_a_run(address, number)
            if number % 50 == 0:
                await_rest(folder)
                pages = int((server / "statm").read_text().split()[1])
                megabytes = pages * os.sysconf("SC_PAGESIZE") / 1e6
                children = sum(len(task.read_text().split())
                               for task in server.glob("task/*/children"))
                print(f"after {number} cancelled runs: {megabytes:.1f} MB, {children} processes, "
                      f"{len(list(folder.iterdir()))} files, "
                      f"{len(list(server.glob('fd/*')))} descriptors")


if __name__ == "__main__":
    for benchmark in compare_watch, compare_page, cancel_runs:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(sys.argv[1], Path(scratch))
