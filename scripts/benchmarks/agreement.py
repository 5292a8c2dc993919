"""Judges entries in ways that must not matter, and lists each verdict that differs.

Usage: agreement.py GOLFJUDGE [--threads FOLDER | --native] [--peer GOLFJUDGE] [--ways NAME...]
It takes the built-in challenges' entries, and fuzzes programs that a warm run could get
wrong; --native takes only those. With --threads it takes every answer there that can run.
--peer adds another build as one more way.
"""

import argparse
import collections
import contextlib
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measure import ROOT

WAYS: dict[str, list[str]] = {
    "cold": ["--cold"], "one-job": ["--jobs", "1"], "eight-jobs": ["--jobs", "8"], "busy": []
}
SPIN = "import time\nend=time.time()+600\nwhile time.time()<end:0"

Task = tuple[str, list[str]]


def stored_entries() -> Iterator[Task]:
    for entry in sorted((ROOT / "testdata").glob("*/entries/*/*")):
        if entry.suffix != ".toml":
            yield str(entry.relative_to(ROOT)), ["judge", entry.parents[2].name, str(entry)]


def native_traps() -> Iterator[Task]:
    traps = ROOT / "testdata/language-tests"
    answers = traps / "native-traps/in-place/golfed.c"
    search = ["--against", str(answers), "--input", "n: int(1..999)",
              "--seed", "1", "--cases", "400", "--rules", "contest", "--no-sanitize"]
    for entry in sorted(traps.glob("*-traps/*/*")):
        yield str(entry.relative_to(traps)), ["fuzz", str(entry), *search]


def posted_answers(folder: Path) -> Iterator[Task]:
    with tempfile.TemporaryDirectory() as scratch:
        post = Path(scratch, "post.html")
        for tests in sorted(folder.glob("*/tests.txt")):
            for answer in json.loads((tests.parent / "answers.json").read_text())["items"]:
                post.write_text(answer["body"])
                name = f"{tests.parent.name} {answer['answer_id']}"
                yield name, ["judge", str(tests), str(post)]


@contextlib.contextmanager
def busy_cores() -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(os.cpu_count() or 1)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def verdict_of(program: str, arguments: list[str]) -> str:
    done = subprocess.run([program, *arguments, "--json"], capture_output=True)
    report = json.loads(done.stdout or "{}")
    verdict = str(report.get("verdict", "refused"))
    found = report.get("counterexample") if arguments[0] == "fuzz" else None
    return f"{verdict} on {found['input']!r}" if found else verdict


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--threads", type=Path)
    parser.add_argument("--native", action="store_true")
    parser.add_argument("--peer")
    parser.add_argument("--ways", nargs="*", choices=list(WAYS), default=list(WAYS))
    options = parser.parse_args()
    ways = {name: (options.program, WAYS[name]) for name in options.ways}
    if options.peer:
        ways["peer"] = (options.peer, [])

    tasks = itertools.chain([] if options.native else stored_entries(), native_traps())
    count = 0
    differences: collections.Counter[str] = collections.Counter()
    seconds: dict[str, float] = collections.defaultdict(float)
    for name, arguments in posted_answers(options.threads) if options.threads else tasks:
        started = time.perf_counter()
        usual = verdict_of(options.program, arguments)
        if usual in ("unavailable", "refused"):
            continue
        seconds["usual"] += time.perf_counter() - started
        count += 1
        for way, (program, added) in ways.items():
            started = time.perf_counter()
            with busy_cores() if way == "busy" else contextlib.nullcontext():
                verdict = verdict_of(program, arguments + added)
            seconds[way] += time.perf_counter() - started
            if verdict != usual:
                differences[way] += 1
                print(f"{name}: {usual}, but {way}: {verdict}", flush=True)
    print(f"{count} entries, in {seconds['usual']:.0f} s")
    for way in ways:
        print(f"{way}: {count - differences[way]} agree, in {seconds[way]:.0f} s")
    return int(differences.total() > 0)


if __name__ == "__main__":
    sys.exit(main())
