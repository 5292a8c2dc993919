"""Judges a program that prints each fixed output, and others that change one character of it.

Usage: outputs.py GOLFJUDGE FOLDER
FOLDER holds NAME.txt files, as config/hole-answers of code-golf/code-golf does. The characters
changed are the first, the last and one at random, and the report must name that one's place.
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any


def judged(golfjudge: str, output: Path, printed: str) -> tuple[dict[str, Any], float]:
    with tempfile.TemporaryDirectory() as folder:
        entry = Path(folder) / "entry.py"
        entry.write_text(f"print(bytes.fromhex('{printed.encode().hex()}').decode(), end='')")
        started = time.perf_counter()
        done = subprocess.run([golfjudge, "judge", "--output", str(output), str(entry), "--json",
                               "--jobs", "1"], capture_output=True, text=True)
        return json.loads(done.stdout), time.perf_counter() - started


def is_rejected_at(report: dict[str, Any], earlier: str) -> bool:
    if report.get("verdict") != "wrong_answer":
        return False
    difference = report["cases"][0]["difference"]
    column = len(earlier.rpartition("\n")[2].encode()) + 1
    return (difference["line"], difference["column"]) == (earlier.count("\n") + 1, column)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    draws = random.Random(1)
    right: list[tuple[bool, float]] = []
    wrong: list[tuple[bool, float]] = []
    for output in sorted(options.folder.glob("*.txt")):
        text = output.read_text(encoding="utf-8")
        report, seconds = judged(options.program, output, text)
        right.append((report.get("verdict") == "accepted", seconds))
        if not right[-1][0]:
            print(f"{output.name}: the right program gets {report.get('verdict')}")
        last = len(text.rstrip()) - 1
        for place in (0, draws.randrange(last), last):
            changed = text[:place] + ("y" if text[place] == "x" else "x") + text[place + 1:]
            report, seconds = judged(options.program, output, changed)
            wrong.append((is_rejected_at(report, text[:place]), seconds))
            if not wrong[-1][0]:
                print(f"{output.name}: changed at {place}, it gets {report.get('message')!r}")
    if not right:
        raise SystemExit(f"{options.folder} has no NAME.txt files")
    for what, results in (("right programs accepted", right),
                          ("changed ones rejected, at the place of the change", wrong)):
        median = statistics.median(seconds for _, seconds in results)
        print(f"{sum(is_true for is_true, _ in results)} of {len(results)} {what}, "
              f"in a median of {median * 1000:.0f} ms")
    if not all(is_true for is_true, _ in right + wrong):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
