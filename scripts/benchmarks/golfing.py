"""From a save to the verdict under --watch, and what cancelled runs leave behind in `serve`."""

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


def cancel_a_run(address: str, number: int) -> None:
    language, code = list(SLOW_ENTRIES.items())[number % len(SLOW_ENTRIES)]
    place = urlsplit(address)
    connection = http.client.HTTPConnection(place.netloc)
    form = {"job": "judge", "fields": {"tests": TESTS, "entry.lang": language, "entry": code}}
    connection.request("POST", place.path + "run", json.dumps(form))
    with connection.getresponse() as response:
        if response.status != 200:
            raise SystemExit(f"run {number} was refused: {response.read()!r}")
        time.sleep(number % 23 / 100)  # so that it ends at every stage


def cancel_runs(golfjudge: str, folder: Path) -> None:
    with running([golfjudge, "serve", "--port", "0"], folder) as (pid, lines):
        address = lines.readline().strip()
        server = Path(f"/proc/{pid}")
        for number in range(1, 201):
            cancel_a_run(address, number)
            if number % 50 == 0:
                time.sleep(1)
                pages = int((server / "statm").read_text().split()[1])
                megabytes = pages * os.sysconf("SC_PAGESIZE") / 1e6
                children = sum(len(task.read_text().split())
                               for task in server.glob("task/*/children"))
                print(f"after {number} cancelled runs: {megabytes:.1f} MB, {children} processes, "
                      f"{len(list(folder.iterdir()))} files, "
                      f"{len(list(server.glob('fd/*')))} descriptors")


if __name__ == "__main__":
    for benchmark in compare_watch, cancel_runs:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(sys.argv[1], Path(scratch))
