"""Fuzzes the submissions of ICPC packages whose secret data and generators have been removed.

Usage: kth.py GOLFJUDGE FOLDER... [--only TEXT] [--wrong-only] [--seconds S] [--jobs N] [--check]
Each FOLDER holds packages, as a year of the KTH Challenge does. A wrong submission counts if it
passes the samples, and is caught if it is rejected within the time, builds included. No accepted
one may be rejected. --only takes those whose path has TEXT. --check makes a miss an error.
"""

import argparse
import collections
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

WRONG_FOLDERS = ("wrong_answer", "run_time_error", "time_limit_exceeded")
REJECTIONS = {"wrong_answer", "runtime_error", "time_limit", "memory_limit", "output_limit"}
LEAST_CAUGHT = 0.75


def report_of(program: str, *arguments: object) -> Any:
    command = [program, *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    report = json.loads(done.stdout or "{}")
    return report if "verdict" in report else {"verdict": "error", "message": done.stderr}


def stripped_copy(package: Path, scratch: Path) -> Path:
    def left_out(folder: str, _names: list[str]) -> list[str]:
        return {package: ["generators"], package / "data": ["secret"]}.get(Path(folder), [])

    copy = scratch / package.parent.name / package.name
    shutil.copytree(package, copy, ignore=left_out, copy_function=shutil.copyfile)
    for folder in [copy, *filter(Path.is_dir, copy.rglob("*"))]:
        folder.chmod(0o755)
    return copy


def submissions(options: argparse.Namespace, scratch: Path) -> Iterator[tuple[Path, Path]]:
    kinds = WRONG_FOLDERS if options.wrong_only else ("accepted", *WRONG_FOLDERS)
    for folder in options.folders:
        for settings in sorted(folder.resolve().glob("*/problem.yaml")):
            package = settings.parent
            chosen = [path.relative_to(package)
                      for kind in kinds for path in sorted(package.glob(f"submissions/{kind}/*"))
                      if path.is_file() and options.only in str(path)]
            if chosen:
                copy = stripped_copy(package, scratch)
                yield from ((copy, copy / path) for path in chosen)


def outcome_of(options: argparse.Namespace, package: Path, entry: Path) -> tuple[str, float, str]:
    """What became of it, the seconds that fuzzing took, and the report's message."""
    is_right = entry.parent.name == "accepted"
    jobs = ["--jobs", options.jobs] if options.jobs else []
    judged = report_of(options.program, "judge", package, entry, *jobs)
    if judged["verdict"] != "accepted":
        fails = judged["verdict"] in REJECTIONS and not is_right
        return "fails the samples" if fails else "does not run here", 0, judged["message"]
    started = time.perf_counter()
    report = report_of(options.program, "fuzz", package, entry, "--seed", options.seed,
                       "--seconds", options.seconds, *jobs)
    seconds = time.perf_counter() - started
    verdict = report["verdict"]
    if is_right:
        outcome = "right, rejected" if verdict in REJECTIONS else f"right, {verdict}"
    elif verdict in REJECTIONS:
        outcome = "caught" if seconds <= options.seconds else "caught late"
    else:
        outcome = "missed"
    return outcome, seconds, f"{verdict}: {report['message']}"


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--only", default="")
    parser.add_argument("--wrong-only", action="store_true")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()

    counts: collections.Counter[str] = collections.Counter()
    catching_seconds = []
    with tempfile.TemporaryDirectory() as scratch:
        for package, entry in submissions(options, Path(scratch)):
            outcome, seconds, message = outcome_of(options, package, entry)
            counts[outcome] += 1
            if outcome == "caught":
                catching_seconds.append(seconds)
            name = f"{package.name}/{entry.parent.name}/{entry.name}"
            print(f"{name}: {outcome}, {seconds:.1f} s; {' '.join(message.split())[:140]}",
                  flush=True)

    wrong = counts["caught"] + counts["caught late"] + counts["missed"]
    print(dict(counts))
    print(f"caught {counts['caught']} of {wrong} in {options.seconds:g} s, at a median of "
          f"{statistics.median(catching_seconds or [0]):.1f} s; "
          f"{counts['right, rejected']} accepted submissions were rejected")
    is_met = counts["caught"] >= LEAST_CAUGHT * wrong and counts["right, rejected"] == 0
    return int(options.check and not is_met)


if __name__ == "__main__":
    sys.exit(main())
