"""Fuzzes one small Python function against another: golfjudge, Hypothesis and a shell loop.

Usage: throughput.py GOLFJUDGE
"""

import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import hypothesis
from hypothesis import strategies
from measure import Job, interleaved, peak_megabytes

SPEC = "l: list(int(0..1000), 0..10); n: int(0..1000)"
ONE = "lambda l,n:sum(l)*n"
OTHER = "lambda l,n:sum(x*n for x in l)"
CASES = 100_000
PEER_CASES = 2000
LOOPS = 40
ROUNDS = 3
LOOP = """for i in $(seq "$1"); do
  input="[$RANDOM,$i],$RANDOM"
  [ "$("$0" -c "print(($2)($input))")" = "$("$0" -c "print(($3)($input))")" ] || exit 1
done"""


def peer_seconds_a_case() -> float:
    one, other = eval(ONE), eval(OTHER)
    numbers = strategies.integers(0, 1000)
    calls = 0

    @hypothesis.seed(1)
    @hypothesis.settings(max_examples=PEER_CASES, database=None, deadline=None)
    @hypothesis.given(strategies.lists(numbers, max_size=10), numbers)
    def agree(items: list[int], factor: int) -> None:
        nonlocal calls
        calls += 1
        assert one(items, factor) == other(items, factor)

    start = time.perf_counter()
    agree()
    return (time.perf_counter() - start) / calls


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        one, other = Path(name) / "one.py", Path(name) / "other.py"
        one.write_text(ONE)
        other.write_text(OTHER)

        def fuzzing(cases: int, *options: str) -> list[Any]:
            duel = [sys.argv[1], "fuzz", one, "--against", other, "--input", SPEC]
            return [*duel, "--seed", "1", "--cases", str(cases), *options]

        jobs = {
            "golfjudge": Job(fuzzing(CASES), CASES),
            "golfjudge --jobs 1": Job(fuzzing(CASES, "--jobs", "1"), CASES),
            "shell loop": Job(["bash", "-c", LOOP, sys.executable, str(LOOPS), ONE, OTHER], LOOPS),
        }
        seconds = interleaved(jobs, ROUNDS)
        seconds["Hypothesis"] = sorted(peer_seconds_a_case() for _ in range(ROUNDS))[ROUNDS // 2]
        print(f"{'':20} {'cases/s':>8} {'x Hypothesis':>13} {'x shell loop':>13}")
        for label, each in seconds.items():
            print(f"{label:20} {1 / each:8.0f} {seconds['Hypothesis'] / each:13.2f} "
                  f"{seconds['shell loop'] / each:13.0f}", flush=True)
        for cases in (CASES, 10 * CASES):
            print(f"Peak memory over {cases:,} cases: {peak_megabytes(fuzzing(cases)):.1f} MB")


if __name__ == "__main__":
    main()
