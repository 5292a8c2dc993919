"""C++ programs: fuzzing against AFL++'s fork server, and a first verdict against g++ and a loop.

Usage: native.py GOLFJUDGE [FOLDER] [--cases N] [--only NAME...]
FOLDER holds the packages of the KTH Challenge, such as kth-challenge-2019/loorolls. With it, the
programs are their accepted submissions.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Command, processor_seconds

AFL_RUNS = 3000
ROUNDS = 3

BY_SORTING = """\
#include <bits/stdc++.h>
using namespace std;
int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n;
  cin >> n;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  sort(a.begin(), a.end());
  cout << unique(a.begin(), a.end()) - a.begin() << endl;
}
"""
BY_MARKING = """\
#include <cstdio>
bool seen[1000001];
int main() {
  int n, x, count = 0;
  for (scanf("%d", &n); n--; seen[x] = true) count += scanf("%d", &x) && !seen[x];
  printf("%d\\n", count);
}
"""
NUMBERS = "n: int(1..8); a: list(int(1..99), n)"
# For each package: small legal inputs.
SPECS = {
    "loorolls": "l: int(1..10^9); n: int(1..l)",
    "pairingsocks": "n: int(1..6); a: list(int(1..4), 2*n)",
    "mathemagicians": 'n: int(3..12); a: string("BR", n); b: string("BR", n)',
    "meowfactor2": 's: string("meowx", 1..20)',
}


@dataclass(frozen=True)
class Problem:
    name: str
    entry: Path
    other: Path
    spec: str
    samples: list[str]


@dataclass(frozen=True, order=True)
class Cost:
    clock: float
    processor: float


def cost_of(command: Command, cache: Path | None = None) -> tuple[Cost, str]:
    settings = {**os.environ, "XDG_CACHE_HOME": str(cache)} if cache else None
    before, started = processor_seconds(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, env=settings)
    clock, processor = time.perf_counter() - started, processor_seconds() - before
    if done.returncode != 0:
        raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return Cost(clock, processor), done.stdout


def median(costs: list[Cost]) -> Cost:
    return sorted(costs)[len(costs) // 2]


def problems_in(packages: Path | None, scratch: Path) -> list[Problem]:
    if packages is None:
        entry, other = scratch / "sorting.cpp", scratch / "marking.cpp"
        entry.write_text(BY_SORTING)
        other.write_text(BY_MARKING)
        return [Problem("distinct", entry, other, NUMBERS, ["1\n5\n", "2\n7 7\n", "3\n3 1 2\n"])]
    problems = []
    for name, spec in SPECS.items():
        for package in packages.glob(f"*/{name}"):
            sources = sorted((package / "submissions/accepted").glob("*.cpp"))
            samples = [path.read_text() for path in sorted(package.glob("data/sample/*.in"))]
            problems.append(Problem(name, sources[0], sources[-1], spec, (samples * 3)[:3]))
    return problems


def compare_fuzzing(golfjudge: str, problem: Problem, cases: int, folder: Path) -> None:
    """AFL++ only runs one program on the samples: it makes no input and checks no answer."""
    instrumented, inputs = folder / "instrumented", folder / "inputs"
    cost_of(["afl-clang-fast++", "-O2", "-w", problem.entry, "-o", instrumented])
    inputs.mkdir()
    for number in range(AFL_RUNS):
        (inputs / str(number)).write_text(problem.samples[number % 3])
    afl: Command = ["afl-showmap", "-q", "-C", "-i", inputs, "-o", folder / "map", instrumented]
    fuzz: Command = [golfjudge, "fuzz", problem.entry, "--against", problem.other, "--input",
                     problem.spec, "--jobs", "1", "--seed", "1", "--cases", str(cases), "--json"]
    cases_run = json.loads(cost_of(fuzz)[1])["cases_run"]  # which also builds them
    rounds = [(cost_of(afl)[0], cost_of(fuzz)[0]) for _ in range(ROUNDS)]
    theirs, ours = (median(list(costs)) for costs in zip(*rounds))
    rate, afl_rate = cases_run / ours.clock, AFL_RUNS / theirs.clock
    by_processor = cases_run / ours.processor / (AFL_RUNS / theirs.processor)
    print(f"{problem.name}: {rate:,.0f} cases a second; AFL++ {afl_rate:,.0f} runs; "
          f"{rate / afl_rate:.1f} times (goal: 4), and {by_processor:.1f} by processor time")


def compare_first_verdict(golfjudge: str, problem: Problem, folder: Path) -> None:
    """Each run has an empty cache, so that it finds only what was made with golfjudge itself."""
    tests, program = folder / "tests", folder / "program"
    tests.mkdir()
    cost_of(["g++", "-O2", "-w", problem.entry, "-o", program])
    for number, sample in enumerate(problem.samples):
        (tests / f"{number}.in").write_text(sample)
        answer = subprocess.run([program], input=sample, text=True, capture_output=True).stdout
        (tests / f"{number}.out").write_text(answer)
    script = 'g++ -O2 -w "$0" -o "$1" && for f in "$2"/*.in; do "$1" <$f | cmp - ${f%in}out; done'
    by_hand: Command = ["sh", "-c", script, problem.entry, program, tests]
    judge: Command = ["judge", tests, problem.entry, "--rules", "contest"]

    def show(label: str, command: Command, count: int) -> None:
        rounds = [(cost_of(by_hand)[0], cost_of(command, folder / f"{label} {number}")[0])
                  for number in range(count)]
        theirs, ours = (median(list(costs)) for costs in zip(*rounds))
        print(f"{problem.name}, first verdict, {label}: {ours.clock:.2f} s; by hand "
              f"{theirs.clock:.2f} s; {ours.clock / theirs.clock:.2f} of that (goal: 0.5), and "
              f"{ours.processor / theirs.processor:.2f} by processor time")

    show("header precompiled", [golfjudge, *judge], ROUNDS)
    # Without isolation no header is used, and none is left in the making.
    show("nothing precompiled", [golfjudge, *judge, "--isolation", "limits-only"], 1)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("packages", nargs="?", type=Path)
    parser.add_argument("--cases", type=int, default=30000)
    parser.add_argument("--only", nargs="*", choices=list(SPECS))
    options = parser.parse_args()
    if not shutil.which("afl-showmap"):
        sys.exit("This needs AFL++, from the package afl++.")
    cost_of([options.program, "--precompile"])
    with tempfile.TemporaryDirectory() as scratch:
        for problem in problems_in(options.packages, Path(scratch)):
            if options.only and problem.name not in options.only:
                continue
            folder = Path(tempfile.mkdtemp(dir=scratch))
            compare_fuzzing(options.program, problem, options.cases, folder)
            if "bits/stdc++.h" in problem.entry.read_text():
                compare_first_verdict(options.program, problem, folder)


if __name__ == "__main__":
    main()
