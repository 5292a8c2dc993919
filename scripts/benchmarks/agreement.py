"""Judges entries in ways that must not matter, and lists each verdict that differs.

Usage: agreement.py GOLFJUDGE [--threads FOLDER] [--peer GOLFJUDGE] [--ways NAME...]
It takes the built-in challenges' entries, or with --threads every answer there that can run.
--peer adds another build as one more way.
"""

import argparse
import collections
import contextlib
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
            yield str(entry.relative_to(ROOT)), [entry.parents[2].name, str(entry)]


def posted_answers(folder: Path) -> Iterator[Task]:
    with tempfile.TemporaryDirectory() as scratch:
        post = Path(scratch, "post.html")
        for tests in sorted(folder.glob("*/tests.txt")):
            for answer in json.loads((tests.parent / "answers.json").read_text())["items"]:
                post.write_text(answer["body"])
                yield f"{tests.parent.name} {answer['answer_id']}", [str(tests), str(post)]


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
    done = subprocess.run([program, "judge", *arguments, "--json"], capture_output=True)
    return str(json.loads(done.stdout or "{}").get("verdict", "refused"))


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--threads", type=Path)
    parser.add_argument("--peer")
    parser.add_argument("--ways", nargs="*", choices=list(WAYS), default=list(WAYS))
    options = parser.parse_args()
    ways = {name: (options.program, WAYS[name]) for name in options.ways}
    if options.peer:
        ways["peer"] = (options.peer, [])

    count = 0
    differences: collections.Counter[str] = collections.Counter()
    seconds: dict[str, float] = collections.defaultdict(float)
    for name, arguments in posted_answers(options.threads) if options.threads else stored_entries():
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
