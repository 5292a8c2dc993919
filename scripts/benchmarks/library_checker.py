"""Regenerates and verifies problems of Library Checker, each in a fresh copy.

Usage: library_checker.py GOLFJUDGE FOLDER [--count N] [--seed N] [--only NAME] [--list]
FOLDER is a checkout of yosupo06/library-checker-problems. The problems are drawn by the seed from
those that are cheap to build and run: at most 7 generators and solutions in all, at most 30 cases,
no solution that may be too slow, and a solution besides the correct one for half of them.
The hashes and the verdicts are checked here again, against hash.json and info.toml.
"""

import argparse
import hashlib
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import Any

MOST_PROGRAMS = 7
MOST_CASES = 30
VERDICTS = {"accepted": "AC", "wrong_answer": "WA", "runtime_error": "RE", "time_limit": "TLE"}


def info_of(problem: Path) -> dict[str, Any]:
    return tomllib.loads((problem / "info.toml").read_text())


def solutions_of(problem: Path) -> dict[str, Any]:
    listed = {one["name"]: one for one in info_of(problem).get("solutions", [])}
    return {"correct.cpp": {}} | listed


def is_cheap(problem: Path) -> bool:
    tests = info_of(problem)["tests"]
    solutions = solutions_of(problem).values()
    programs = sum(test["name"].endswith(".cpp") for test in tests) + len(solutions)
    return (programs <= MOST_PROGRAMS and sum(test["number"] for test in tests) <= MOST_CASES
            and not any(one.get("allow_tle") or one.get("expect") == "TLE" for one in solutions))


def drawn(problems: list[Path], count: int, seed: int) -> list[Path]:
    cheap = list(filter(is_cheap, problems))
    random.Random(seed).shuffle(cheap)
    with_others = [problem for problem in cheap if len(solutions_of(problem)) > 1][:count // 2]
    return (with_others + [problem for problem in cheap if problem not in with_others])[:count]


def timed_report(*command: object) -> tuple[Any, float]:
    started = time.perf_counter()
    done = subprocess.run([*map(str, command), "--json"], capture_output=True, text=True)
    sys.stderr.write(done.stderr)
    return json.loads(done.stdout or "{}"), time.perf_counter() - started


def has_its_hashes(problem: Path) -> bool:
    files = [*problem.glob("in/*"), *problem.glob("out/*")]
    found = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    return bool(found == json.loads((problem / "hash.json").read_text()))


def is_expected(verdict: str, solution: dict[str, Any]) -> bool:
    return bool(verdict == solution.get("expect", "AC") or solution.get(f"allow_{verdict.lower()}"))


def passes(options: argparse.Namespace, original: Path, scratch: Path) -> bool:
    problem = scratch / original.parent.name / original.name
    shutil.copytree(original, problem, ignore=shutil.ignore_patterns("in", "out"))
    jobs = ["--jobs", options.jobs] if options.jobs else []
    _, making_seconds = timed_report(options.program, "regen", problem, *jobs)
    matches = has_its_hashes(problem)
    report, verifying_seconds = timed_report(options.program, "verify", problem, *jobs)
    verdicts = {Path(one["name"]).name: VERDICTS.get(one["verdict"], one["verdict"])
                for one in report.get("submissions", [])}
    is_met = matches and report.get("result") == "verified" and all(
        is_expected(verdicts.get(name, ""), one) for name, one in solutions_of(problem).items())
    print(f"{problem.name}: {'passes' if is_met else 'FAILS'}; {report.get('cases')} cases "
          f"{'match' if matches else 'do not match'} in {making_seconds:.0f} s; "
          f"{report.get('result')} in {verifying_seconds:.0f} s; {verdicts}", flush=True)
    shutil.rmtree(problem)
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", action="append", help="any problem, by name; may repeat")
    parser.add_argument("--list", action="store_true", help="only name those that are drawn")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()

    # Those under test/ are faulty on purpose.
    problems = sorted(info.parent for info in options.folder.glob("*/*/info.toml")
                      if info.parent.parent.name != "test")
    chosen = ([problem for problem in problems if problem.name in options.only] if options.only
              else drawn(problems, options.count, options.seed))
    if options.list:
        print(*(problem.name for problem in chosen), sep="\n")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(options.folder / "common", Path(scratch) / "common")
        passed = sum(passes(options, problem, Path(scratch)) for problem in chosen)
    print(f"{passed} of {len(chosen)} match their hashes and get the expected verdicts")
    return int(not chosen or passed < len(chosen))


if __name__ == "__main__":
    sys.exit(main())
