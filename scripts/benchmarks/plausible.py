"""Fuzzes functions that pass their tests and are wrong, from the tests and the reference alone."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from humaneval import Task, chosen_tasks, task_options

# Exits with 0 only if the two differ on that input, called with no judge between.
DIFFERS = """
import json, math, runpy, sys
def answer(path):
    return runpy.run_path(path)["f"](*json.loads(sys.argv[3]))
expected = answer(sys.argv[1])
try:
    given = answer(sys.argv[2])
except Exception:
    sys.exit(0)
are_floats = isinstance(expected, float) and isinstance(given, float)
sys.exit(math.isclose(expected, given, abs_tol=1e-9) if are_floats else expected == given)
"""


def fuzz(options: argparse.Namespace, task: Task, entry: Path) -> tuple[dict[str, Any], float]:
    start = time.perf_counter()
    done = subprocess.run(
        [options.golfjudge, "fuzz", task.tests, entry, "--against", task.reference, "--json",
         "--seed", options.seed, "--cases", options.cases], capture_output=True, text=True)
    report = json.loads(done.stdout or "null") or {"verdict": "error", "message": done.stderr}
    return report, time.perf_counter() - start


def really_differs(task: Task, entry: Path, report: dict[str, Any]) -> bool:
    values = json.dumps(report["counterexample"]["values"])
    try:
        command = [sys.executable, "-c", DIFFERS, str(task.reference), str(entry), values]
        return subprocess.run(command, capture_output=True, timeout=3).returncode == 0
    except subprocess.TimeoutExpired:
        return bool(report["counterexample"].get("failure") == "time_limit")


def main() -> None:
    parser = task_options(__doc__)
    parser.add_argument("--cases", default="5000")
    parser.add_argument("--wrong-only", action="store_true")
    options = parser.parse_args()
    times: list[float] = []
    caught = right = reported = falsely = 0
    for task in chosen_tasks(options):
        for entry in task.wrong + ([] if options.wrong_only else task.right):
            report, seconds = fuzz(options, task, entry)
            is_reported = "counterexample" in report
            is_real = is_reported and really_differs(task, entry, report)
            falsely += is_reported and not is_real
            if entry in task.wrong:
                times.append(seconds)
                caught += is_real
            else:
                right += 1
                reported += is_reported
            if is_reported != is_real or seconds > 5 or (not is_real and (
                    entry in task.wrong or report["verdict"] != "accepted")):
                print(f"{task.number}/{entry.name}: {report['verdict']} in {seconds:.1f} s "
                      f"{report['message'][:150]!r}", flush=True)
    print(f"Caught {caught} of {len(times)} wrong functions ({caught / len(times):.1%}), "
          f"in a median of {statistics.median(times):.2f} s")
    print(f"Reported {reported} of {right} that pass all of HumanEval+")
    print(f"Reports that plain Python does not bear out: {falsely}")


if __name__ == "__main__":
    main()
