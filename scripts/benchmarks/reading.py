"""Reading tests: a table against the same cases as JSON, and ten times the size against once.

Usage: reading.py GOLFJUDGE
"""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import processor_seconds

ROWS = 20_000
ROUNDS = 3
MOST_TIMES_JSON = 3
MOST_GROWTH = 12

Row = tuple[list[int], int, int]

LAYOUTS: dict[str, Callable[[Row], str]] = {
    "arrows": lambda row: "{}, {} -> {}\n".format(*row),
    "tabs": lambda row: "{}\t{}\t{}\n".format(*row),
    "Markdown": lambda row: "| {} | {} | {} |\n".format(*row),
    "labels": lambda row: "Input: {}, {}\nOutput: {}\n\n".format(*row),
    "assertions": lambda row: "assert f({}, {}) == {}\n".format(*row),
}
HEADINGS = {"Markdown": "| a | b | answer |\n|---|---|---|\n"}


def rows_of(count: int) -> list[Row]:
    chance = random.Random(1)
    lists = ([chance.randint(0, 99) for _ in range(chance.randint(1, 8))] for _ in range(count))
    return [(items, factor, sum(items) * factor) for factor, items in enumerate(lists)]


def numbers(count: int, between: str) -> str:
    return between.join(str(number * 7 % 100) for number in range(count))


# Each kind of growth, with its larger size.
GROWTH: dict[str, tuple[Callable[[int], str], int]] = {
    "rows": (lambda size: "".join(map(LAYOUTS["arrows"], rows_of(size))), 50_000),
    "width, of a list": (lambda size: f"[{numbers(size, ',')}] -> 1\n[1] -> 2\n", 100_000),
    "width, of bare numbers": (
        lambda size: "".join(f"{row} {numbers(size, ' ')} -> {row}\n" for row in range(3)), 50_000),
    "width, with no arrow": (
        lambda size: "".join(f"{row} {numbers(size, ' ')}\n" for row in range(3)), 50_000),
    "depth": (lambda size: "".join(f"{'[' * size}{row}{']' * size} -> {row}\n"
                                   for row in range(100)), 1_990),
    "repeats": (lambda size: "".join(f"[1, 2] -> {row % 7}\n" for row in range(size)), 50_000),
}


def cost(golfjudge: str, path: Path, text: str) -> tuple[float, float]:
    """The least processor seconds, and the peak megabytes. A refusal has to be quick too."""
    path.write_text(text)
    figures = path.with_suffix(".time")
    costs = []
    for _ in range(ROUNDS):
        before = processor_seconds()
        subprocess.run(["/usr/bin/time", "-q", "-f", "%M", "-o", figures, golfjudge, "cases", path],
                       capture_output=True, check=False)
        costs.append((processor_seconds() - before, int(figures.read_text()) / 1024))
    return min(costs)


def main() -> None:
    golfjudge = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch) / "tests.txt"
        rows = rows_of(ROWS)
        as_json = json.dumps([{"input": row[:2], "output": row[2]} for row in rows])
        yardstick, _ = cost(golfjudge, table.with_suffix(".json"), as_json)
        for name, write in LAYOUTS.items():
            seconds, _ = cost(golfjudge, table, HEADINGS.get(name, "") + "".join(map(write, rows)))
            print(f"{ROWS:,} rows, {name}: {seconds:.2f} s, {seconds / yardstick:.1f} times JSON "
                  f"(goal: {MOST_TIMES_JSON})", flush=True)
        for name, (make, size) in GROWTH.items():
            small, large = (cost(golfjudge, table, make(one)) for one in (size // 10, size))
            print(f"ten times the {name}, to {size:,}: {large[0]:.2f} s and {large[1]:.0f} MB; "
                  f"{large[0] / small[0]:.1f} times the time and {large[1] / small[1]:.1f} times "
                  f"the memory (goal: {MOST_GROWTH})", flush=True)


if __name__ == "__main__":
    main()
