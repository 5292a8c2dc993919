"""Looks for slow corners: each command and the page, on small and large inputs, with right and
wrong entries, in interpreted, native and slow-starting languages.

Usage: matrix.py GOLFJUDGE [--quick] [--only REGEX] [--rounds N] [--list]
Each row is a ratio within this run, of some work to its yardstick, and has a goal. The rows that
are furthest over their goals come first. Builds are cached before anything is timed.
"""

import argparse
import functools
import json
import math
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

SPEC = "l: list(int(-99..99), 0..10); n: int(0..999)"
TIME_LIMIT = 5
FUZZED = 1000
QUICK = (r"^(judge|fuzz) (python function|c\+\+ program): (wrong|crashing)|^refusals|^page"
         r"|^judge python function: endless|^Ctrl-C|^(cases|score|post|gen|solve|check)\b")


@dataclass(frozen=True)
class Kind:
    """One way of writing sum(l) * n. A statement and an expression go in its frame."""

    name: str
    needs: str
    suffix: str
    frame: str
    crash: str
    loop: str  # it ends by itself, long after the time limit
    refusal: str = ""
    absolute: str = "abs(s)"

    def code(self, behaviour: str) -> str:
        statement, answer = {
            "right": ("", "s*n"),
            "reference": ("", "n*s"),
            "wrong on one": ("", self.absolute + "*n"),
            "wrong on all": ("", "s*s+n+100000"),
            "crashing": (self.crash, "s*n"),
            "endless": (self.loop, "s*n"),
            "refusing": (self.refusal, "n*s"),
        }[behaviour]
        return self.frame.replace("STATEMENT", statement).replace("ANSWER", answer)


KINDS = [
    Kind("python function", "python3", ".py", "def f(l,n):\n s=sum(l)\n STATEMENT\n return ANSWER",
         "s//=0", "for _ in range(10**9):s+=0", "assert n%10==3"),
    Kind("python program", "python3", ".py",
         "s=sum(map(int,input().split()))\nn=int(input())\nSTATEMENT\nprint(ANSWER)",
         "s//=0", "for _ in range(10**9):s+=0", "assert n%10==3"),
    Kind("javascript function", "node", ".js",
         "(l,n)=>{let s=l.reduce((a,b)=>a+b,0);STATEMENT;return ANSWER}",
         "throw Error('no')", "for(let i=0;i<3e10;i++)s+=i<0", "require('assert')(n%10==3)",
         "Math.abs(s)"),
    Kind("c++ program", "g++", ".cpp",
         "#include <bits/stdc++.h>\nint main(){long x,n,s=0;std::string l;getline(std::cin,l);"
         "for(std::stringstream in(l);in>>x;)s+=x;std::cin>>n;STATEMENT;std::cout<<ANSWER;}",
         "abort()", "for(volatile long i=0;i<6e10;)i=i+1", "assert(n%10==3)"),
    Kind("r function", "Rscript", ".r", "function(l,n){s=sum(l)\nSTATEMENT\nANSWER}",
         "stop('no')", "for(i in 1:1e9)s=s+0", "stopifnot(n%%10==3)"),
    Kind("java function", "javac", ".java",
         "long f(int[]l,int n){long s=0;for(int x:l)s+=x;STATEMENT;return ANSWER;}",
         "s/=0", "for(long t=System.nanoTime();System.nanoTime()-t<3e10;)", "", "Math.abs(s)"),
]


@dataclass(frozen=True)
class Cost:
    clock: float
    processor: float = math.nan

    def shared_by(self, count: int) -> "Cost":
        return Cost(self.clock / count, self.processor / count)


Work = Callable[[], Cost]


@dataclass(frozen=True)
class Row:
    name: str
    work: Work
    yardstick_name: str
    yardstick: Work
    goal: float


class WrongOutcome(Exception):
    """The time of such a run says nothing."""


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def table_of(rows: int) -> str:
    """Only the seventh row has a sum below zero."""
    lines = []
    for row in range(rows):
        items = [-5, 2] if row == 6 else [(7 * row + 13 * at) % 50 + 1 for at in range(row % 5 + 1)]
        lines.append(f"{items}, {row + 2} -> {sum(items) * (row + 2)}\n")
    return "".join(lines)


class Bench:
    def __init__(self, program: str, folder: Path, rounds: int) -> None:
        self.program = program
        self.folder = folder
        self.rounds = rounds

    def file(self, name: str, text: str) -> Path:
        path = self.folder / re.sub(r"[^\w./]", "-", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def entry(self, kind: Kind, behaviour: str) -> Path:
        return self.file(f"{kind.name} {behaviour}{kind.suffix}", kind.code(behaviour))

    def table(self, rows: int) -> Path:
        return self.file(f"{rows} rows.txt", table_of(rows))

    def words(self, arguments: tuple[object, ...]) -> list[str]:
        return [self.program, *map(str, arguments)]

    def once(self, *arguments: object, exits: tuple[int, ...] = (0,)) -> Cost:
        before, start = processor_seconds(), time.perf_counter()
        done = subprocess.run(self.words(arguments), capture_output=True, text=True)
        cost = Cost(time.perf_counter() - start, processor_seconds() - before)
        if done.returncode not in exits:
            raise WrongOutcome(f"exit code {done.returncode}: {done.stdout[:300]}{done.stderr}")
        return cost

    def best_of(self, work: Work) -> Work:
        """The least is the least disturbed. The first round may also have had to build."""
        return functools.cache(
            lambda: min((work() for _ in range(self.rounds)), key=lambda cost: cost.clock))

    def command(self, *arguments: object, exits: tuple[int, ...] = (0,)) -> Work:
        return self.best_of(lambda: self.once(*arguments, exits=exits))

    def endless(self, *arguments: object) -> Cost:
        self.once(*arguments, "--time-limit", 0.01, exits=(1, 3))  # builds it
        # It is undecided if it crashes on the plain layout, and loops only on a guess.
        return self.once(*arguments, "--time-limit", TIME_LIMIT, exits=(1, 3))

    def a_fuzzed_case(self, *arguments: object) -> Cost:
        """Over a few seconds of fuzzing, with the cases that were refused."""
        self.once(*arguments, "--cases", 1, exits=(0, 3))
        before, start = processor_seconds(), time.perf_counter()
        output = subprocess.check_output(self.words((*arguments, "--seconds", 2, "--json")))
        cost = Cost(time.perf_counter() - start, processor_seconds() - before)
        return cost.shared_by(json.loads(output)["cases_run"])

    def interrupted(self, after: float, *arguments: object) -> Cost:
        with subprocess.Popen(self.words(arguments), stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            time.sleep(after)
            if process.poll() is not None:
                return Cost(math.nan)
            start = time.perf_counter()
            process.send_signal(signal.SIGINT)
            process.wait()
            return Cost(time.perf_counter() - start)

    def on_page(self, tests: str, entry: str, language: str) -> Cost:
        form: dict[str, object] = {"fields": {"tests": tests, "entry": entry,
                                              "entry.lang": language}}
        # The build to compare with may be from before the page kept questions.
        if b"--questions" not in subprocess.check_output([self.program, "serve", "--help"]):
            form = {"tests": tests, "entry": entry, "language": language}
        with subprocess.Popen([self.program, "serve", "--port", "0", "--json"],
                              stdout=subprocess.PIPE) as server:
            assert server.stdout is not None
            try:
                address = json.loads(server.stdout.readline())["address"]
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                request = urllib.request.Request(
                    address + "run", json.dumps({"job": "judge", **form}).encode(),
                    {"Content-Type": "application/json"})
                start = time.perf_counter()
                with direct.open(request) as got:
                    outcome = json.loads(got.read().splitlines()[-1])
                if "result" not in outcome:
                    raise WrongOutcome(str(outcome))
                return Cost(time.perf_counter() - start)
            finally:
                server.terminate()


def verdict_rows(bench: Bench, kind: Kind) -> Iterator[Row]:
    def judging(behaviour: str, rows: int = 10) -> tuple[object, ...]:
        return "judge", bench.table(rows), bench.entry(kind, behaviour)

    def fuzzing(behaviour: str, against: str = "reference") -> tuple[object, ...]:
        return ("fuzz", bench.entry(kind, behaviour), "--against", bench.entry(kind, against),
                "--input", SPEC, "--seed", 1)

    def counted_fuzzing(behaviour: str) -> tuple[object, ...]:
        return *fuzzing(behaviour), "--cases", FUZZED

    jobs: dict[str, Callable[[str], tuple[object, ...]]] = {
        f"judge {kind.name}": judging,
        f"judge {kind.name}, 1,000 rows": functools.partial(judging, rows=1000),
        f"fuzz {kind.name}": counted_fuzzing,
    }
    for name, job in jobs.items():
        right = bench.command(*job("right"))
        for fault in ("wrong on one", "wrong on all", "crashing"):
            # A crash in every way of calling may be undecided.
            work = bench.command(*job(fault), exits=(1, 3) if fault == "crashing" else (1,))
            yield Row(f"{name}: {fault}", work, "a right one", right, 2)
        if "rows" not in name:
            yield Row(f"{name}: endless", functools.partial(bench.endless, *job("endless")),
                      "the time limit", lambda: Cost(TIME_LIMIT, TIME_LIMIT), 1.5)
    yield Row(f"judge {kind.name}: right, 1,000 rows", bench.command(*judging("right", 1000)),
              "100 rows", bench.command(*judging("right", 100)), 12)
    if kind.refusal:
        yield Row(f"refusals, {kind.name}: nine in ten",
                  functools.partial(bench.a_fuzzed_case, *fuzzing("right", "refusing")),
                  "a case with none", functools.partial(bench.a_fuzzed_case, *fuzzing("right")), 3)


def command_rows(bench: Bench) -> Iterator[Row]:
    """A command that runs nothing is held to a small `judge`, and the others to what they run."""
    python = KINDS[0]
    table, right = bench.table(10), bench.entry(python, "right")
    judge = bench.command("judge", table, right)
    example = Path(__file__).resolve().parents[2] / "testdata/bagatelle/examples/example-1.in"
    small: list[tuple[object, ...]] = [
        ("cases", table), ("score", right), ("gen", "--input", SPEC), ("list",),
        ("solve", "bagatelle", example), ("show", "bagatelle", example),
        ("check", "bagatelle", example, example.with_suffix(".out"))]
    for job in small:
        yield Row(f"{job[0]}: small", bench.command(*job), "a small judge", judge, 1)
    yield Row("post: small", bench.command("post", right, table), "a small judge", judge, 2)

    def ranking(count: int, behaviour: str) -> tuple[object, ...]:
        for number in range(count):
            code = f"{python.code(behaviour if number else 'right')}#{number}"
            path = bench.file(f"{count} {behaviour}/{number}.py", code)
        return "rank", table, path.parent, "--seed", 1

    growing: dict[str, Callable[[int], tuple[object, ...]]] = {
        "cases": lambda size: ("cases", bench.table(1000 * size)),
        "score": lambda size: ("score", bench.file(f"{size}.py", "a=1;" * 10_000 * size)),
        "gen": lambda size: ("gen", "--input", f"list(int(0..9), {50_000 * size})", "--seed", 1),
        "post": lambda size: ("post", right, bench.table(100 * size)),
        "rank": lambda size: ranking(3 * size, "right"),
        "audit": lambda size: ("audit", bench.table(10 * size), right, "--seed", 1),
    }
    for name, of_size in growing.items():
        exits = (0, 1) if name == "audit" else (0,)
        yield Row(f"{name}: ten times as large", bench.command(*of_size(10), exits=exits),
                  "the smaller", bench.command(*of_size(1), exits=exits), 12)
    yield Row("rank: wrong entries", bench.command(*ranking(10, "wrong on all")), "right ones",
              bench.command(*ranking(10, "right")), 2)
    stored = example.parents[1] / "entries/accepted/golfed.py"
    judge_stored = bench.command("judge", "bagatelle", stored)
    for job in [("verify", "bagatelle"), ("regen", "bagatelle", "--check")]:
        goal = 2 * len(list(stored.parents[1].glob("*/*"))) if job[0] == "verify" else 2
        yield Row(f"{job[0]}: a built-in challenge", bench.command(*job, exits=(0, 3)),
                  "one entry's judge", judge_stored, goal)

    def exporting() -> Cost:
        with tempfile.TemporaryDirectory(dir=bench.folder) as out:
            return bench.once("export", "bagatelle", "--format", "oj", "--out", Path(out, "oj"))

    yield Row("export: a built-in challenge", bench.best_of(exporting), "one entry's judge",
              judge_stored, 2)


def page_rows(bench: Bench, kind: Kind) -> Iterator[Row]:
    language = {".py": "python3", ".cpp": "cpp", ".r": "r"}[kind.suffix]
    for rows, behaviour in [(10, "right"), (10, "wrong on all"), (1000, "right")]:
        page = functools.partial(bench.on_page, tests=table_of(rows),
                                 entry=kind.code(behaviour), language=language)
        judge = bench.command("judge", bench.table(rows), bench.entry(kind, behaviour),
                              exits=(0, 1))
        yield Row(f"page, {kind.name}: {behaviour}, {rows:,} rows", bench.best_of(page),
                  "the command", judge, 2)


def interruption_rows(bench: Bench) -> Iterator[Row]:
    python = KINDS[0]
    table, right = bench.table(10), bench.entry(python, "right")
    endless = bench.entry(python, "endless")
    unbuilt = bench.file("unbuilt.cpp", f"// {time.time()}\n#include <regex>\n"
                         'int main(){return std::regex_match("",std::regex("a"));}')
    slow_to_shrink = bench.file(
        "slow.py", "def f(l,n):\n for _ in range(10**7*(len(l)>2)):0\n return sum(l[:2])*n")
    against = ("--against", right, "--input", SPEC, "--seed", 1)
    moments: dict[str, tuple[float, tuple[object, ...]]] = {
        "reading a table": (0.3, ("judge", bench.table(100_000), right)),
        "building": (0.5, ("judge", table, unbuilt)),
        "an endless entry": (1, ("judge", table, endless)),
        "fuzzing": (1, ("fuzz", right, *against)),
        "a full-size case": (1.5, ("fuzz", right, "--against", right, "--input",
                                   "l: list(int(0..99), 1..10^6); n: int(0..9)")),
        "shrinking": (3, ("fuzz", slow_to_shrink, *against)),
        "audit": (0.5, ("audit", table, right, "--seed", 1)),
        "rank": (1, ("rank", "bagatelle", Path(__file__).resolve().parents[2] /
                     "testdata/bagatelle/entries/accepted")),
        "verify": (0.5, ("verify", "knight")),
        "regen": (0.05, ("regen", "--check")),
    }
    for name, (after, job) in moments.items():
        yield Row(f"Ctrl-C: {name}", functools.partial(bench.interrupted, after, *job), "0.2 s",
                  lambda: Cost(0.2), 1)


def all_rows(bench: Bench) -> Iterator[Row]:
    for kind in KINDS:
        if not shutil.which(kind.needs):
            print(f"Left out, for want of {kind.needs}: {kind.name}", file=sys.stderr)
            continue
        yield from verdict_rows(bench, kind)
        if kind.name in ("python function", "c++ program", "r function"):
            yield from page_rows(bench, kind)
    yield from command_rows(bench)
    yield from interruption_rows(bench)


def measured(row: Row) -> tuple[float, str]:
    """How many times its goal a row takes, and its line."""
    try:
        yardstick, cost = row.yardstick(), row.work()
    except (WrongOutcome, subprocess.CalledProcessError) as error:
        return math.inf, f"{row.name:56} FAILED: {error}"
    ratio = cost.clock / yardstick.clock
    if math.isnan(ratio):
        return 0, f"{row.name:56} not measured: it had ended by then"
    by_processor = f"{cost.processor / yardstick.processor:.2f}".replace("nan", "")
    return ratio / row.goal, (
        f"{row.name:56} {cost.clock * 1e3:9.2f} {ratio:6.2f} {by_processor:>6} {row.goal:5g} "
        f"{'MISS' if ratio > row.goal else '':4} {row.yardstick_name}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--only", default="", help="the rows whose names match this")
    parser.add_argument("--quick", action="store_true", help="a sample that takes about a minute")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--list", action="store_true", help="name the rows, and measure nothing")
    options = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for row in all_rows(Bench(options.program, Path(folder), options.rounds)):
            if not re.search(options.only, row.name):
                continue
            if options.quick and not re.search(QUICK, row.name):
                continue
            if options.list:
                print(row.name)
                continue
            results.append(measured(row))
            print(results[-1][1], file=sys.stderr, flush=True)
    if not results:
        return
    print(f"\n{'Worst first':56} {'ms':>9} {'clock':>6} {'CPU':>6} {'goal':>5} {'':4} times")
    for _, line in sorted(results, reverse=True):
        print(line)
    print(f"{sum(over > 1 for over, _ in results)} of {len(results)} rows miss their goals")


if __name__ == "__main__":
    main()
