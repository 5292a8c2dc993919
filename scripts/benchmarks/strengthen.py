"""Audits HumanEval's tests, and judges the functions that passed them wrongly on the result."""

import json
import statistics
import subprocess
import time

from humaneval import chosen_tasks, task_options


def main() -> None:
    options = task_options(__doc__).parse_args()
    times: list[float] = []
    added: list[int] = []
    wrong = caught = 0
    for task in chosen_tasks(options):
        stronger = task.tests.with_name("stronger.jsonl")
        stronger.unlink(missing_ok=True)
        start = time.perf_counter()
        done = subprocess.run([options.golfjudge, "audit", task.tests, task.reference, "--json",
                               "--seed", options.seed, "--out", stronger],
                              capture_output=True, text=True)
        times.append(time.perf_counter() - start)
        wrong += len(task.wrong)
        if done.returncode > 1:
            print(f"{task.number}: {done.stderr[:300]}", flush=True)
            continue
        added.append(len(json.loads(done.stdout)["added"]))
        judging = [options.golfjudge, "judge", "--time-limit", "1", stronger]
        missed = [entry.name for entry in task.wrong
                  if subprocess.run([*judging, entry], capture_output=True).returncode != 1]
        caught += len(task.wrong) - len(missed)
        if missed or times[-1] > 15:
            print(f"{task.number}: {added[-1]} in {times[-1]:.1f} s; missed {missed}", flush=True)
    print(f"Rejected {caught} of {wrong} wrong functions ({caught / wrong:.1%}), with a median of "
          f"{statistics.median(added):g} cases added in {statistics.median(times):.1f} s")


if __name__ == "__main__":
    main()
