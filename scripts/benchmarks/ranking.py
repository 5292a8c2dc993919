"""Times `rank` on real threads of about 50 answers, against another build of golfjudge.

Usage: ranking.py GOLFJUDGE THREADS OTHER_GOLFJUDGE [--only TEXT]
Each run starts with no kept builds. The time depends on which languages are installed.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ANSWERS = range(45, 56)


def timed_verdicts(golfjudge: str, thread: Path) -> tuple[float, dict[str, str]]:
    command = [golfjudge, "rank", str(thread / "tests.txt"), str(thread / "answers.json"),
               "--seed", "1", "--json"]
    with tempfile.TemporaryDirectory() as cache:
        started = time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True, check=True,
                              env={**os.environ, "XDG_CACHE_HOME": cache})
        seconds = time.perf_counter() - started
    return seconds, {one["entry"]: one["verdict"] for one in json.loads(done.stdout)["entries"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("threads", type=Path)
    parser.add_argument("other")
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    for path in sorted(options.threads.glob(f"*{options.only}*/answers.json")):
        answers = json.loads(path.read_text())
        if len(answers["items"] if isinstance(answers, dict) else answers) not in ANSWERS:
            continue
        ours, verdicts = timed_verdicts(options.program, path.parent)
        theirs, others = timed_verdicts(options.other, path.parent)
        run = sum(verdict != "unavailable" for verdict in verdicts.values())
        print(f"{path.parent.name}: {run} of {len(verdicts)} answers run, in {ours:.1f} s against "
              f"{theirs:.1f} s: {ours / theirs:.2f} of the time", flush=True)
        for entry, verdict in verdicts.items():
            if others.get(entry) != verdict:
                print(f"  {entry}: {verdict}, and {others.get(entry)} by the other")


if __name__ == "__main__":
    main()
