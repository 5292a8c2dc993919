"""Judges golfed entries on ARC tasks, beside a plain loop that starts Python once for each task.

Usage: arc.py GOLFJUDGE FOLDER [--every N] [--first N] [--last N] [--jobs N] [--changed]
FOLDER is xsot/google-code-golf-2025, with inputs/taskNNN.json and submission/taskNNN.py. The two
take turns, task by task. --changed alters one expected cell of each task, so that both must reject.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Command, processor_seconds

# As in the contest, a tuple counts as a list and True as 1. It prints the entry's own time.
PLAIN_LOOP = """
import json, sys, time
task = json.load(open(sys.argv[1]))
names = {}
exec(compile(open(sys.argv[2], "rb").read(), "entry", "exec"), names)
inside = 0
for case in [case for cases in task.values() for case in cases]:
    start = time.process_time()
    grid = names["p"](case["input"])
    inside += time.process_time() - start
    if grid != case["output"] and json.loads(json.dumps(grid)) != case["output"]:
        sys.exit(1)
print(inside)
"""
# The plain loop has no limit.
AMPLE_SECONDS = "600"


@dataclass(frozen=True)
class Run:
    exit_code: int
    output: str
    seconds: float
    processor: float


def timed(command: Command) -> Run:
    used, start = processor_seconds(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return Run(done.returncode, done.stdout, time.perf_counter() - start,
               processor_seconds() - used)


def with_a_changed_cell(task: Path, folder: Path) -> Path:
    lists = json.loads(task.read_text())
    draw = random.Random(task.name)
    row = draw.choice(draw.choice([case for cases in lists.values() for case in cases])["output"])
    row[draw.randrange(len(row))] += 1
    changed = folder / task.name
    changed.write_text(json.dumps(lists))
    return changed


def print_times(title: str, pairs: list[tuple[Run, Run]]) -> None:
    if not pairs:
        return
    plain, judged = zip(*pairs)
    print(f"{title}: {len(pairs)}")
    for name, runs in ("plain loop", plain), ("golfjudge", judged):
        print(f"  {name:<11}{sum(run.seconds for run in runs):8.1f} s"
              f"{sum(run.processor for run in runs):8.1f} s of processor"
              f"{statistics.median(run.seconds for run in runs):8.2f} s median")
    inside = sum(float(run.output.split()[-1]) for run in plain if run.exit_code == 0)
    ratio = sum(run.seconds for run in judged) / sum(run.seconds for run in plain)
    print(f"  The entries themselves use {inside:.1f} s of processor; golfjudge takes {ratio:.2f}"
          " times as long as the plain loop")


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=400)
    parser.add_argument("--jobs")
    parser.add_argument("--changed", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()

    plain: list[Run] = []
    judged: list[Run] = []
    disagreements = 0
    jobs = ["--jobs", options.jobs] if options.jobs else []
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(options.first, options.last + 1, options.every):
            task = options.folder / f"inputs/task{number:03}.json"
            entry = options.folder / f"submission/task{number:03}.py"
            if options.changed:
                task = with_a_changed_cell(task, Path(scratch))
            plain.append(timed([sys.executable, "-c", PLAIN_LOOP, task, entry]))
            judged.append(timed([options.program, "judge", task, entry, "--json",
                                 "--time-limit", AMPLE_SECONDS, *jobs]))
            report = json.loads(judged[-1].output)
            agrees = judged[-1].exit_code == plain[-1].exit_code
            disagreements += not agrees
            if options.verbose or not agrees:
                print(f"{task.stem} {plain[-1].seconds:.2f} s, exit {plain[-1].exit_code}; "
                      f"{judged[-1].seconds:.2f} s, {report.get('verdict')}",
                      report.get("error", report.get("message")), report.get("notes"), flush=True)
    print(f"{len(plain)} tasks; Python passes {sum(run.exit_code == 0 for run in plain)}; "
          f"golfjudge disagrees on {disagreements}")
    pairs = list(zip(plain, judged))
    print_times("All tasks", pairs)
    print_times("Under a second in the loop", [pair for pair in pairs if pair[0].processor < 1])
    print_times("The others", [pair for pair in pairs if pair[0].processor >= 1])
    return int(disagreements > 0)


if __name__ == "__main__":
    sys.exit(main())
