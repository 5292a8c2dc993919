"""Times a whole `judge` in cold starts of the same entry.

Usage: verdicts.py GOLFJUDGE [--rounds N]
A start is the lower quartile of the cases' own times under --cold with one job, so it holds none of
the judge's work. The entry's computing is the excess of the cases that take over two starts.
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import ROOT, Job, interleaved

TABLE = """\
[1,2,3], 2 -> 12
[4], 3 -> 12
[], 5 -> 0
[1,1,1,1], 1 -> 4
[5,-2], 4 -> 12
[10,20,30], 10 -> 600
[7,7], 0 -> 0
[3,1,4,1,5], 2 -> 28
[-1,-2], 3 -> -9
[100], 7 -> 700
"""
PASTED = {
    "right.py": "lambda l,n:sum(l)*n",
    "wrong.py": "lambda l,n:abs(sum(l))*n",
    "wrong-on-all.py": "lambda l,n:len(l)+n+1",
    "right-program.py": "print(sum(eval(input()))*int(input()))",
    "wrong-program.py": "print(abs(sum(eval(input())))*int(input()))",
    "right.rb": "->l,n{l.sum*n}",
    "wrong.rb": "->l,n{l.sum.abs*n}",
    "wrong-on-all.rb": "->l,n{l.size+n+1}",
    "wrong-program.rb": "p eval(gets).sum.abs*gets.to_i",
    "right.js": "l=>n=>l.reduce((a,b)=>a+b,0)*n",
    "wrong.js": "l=>n=>Math.abs(l.reduce((a,b)=>a+b,0))*n",
    "wrong-on-all.js": "l=>n=>l.length+n+1",
}
STORED = [
    "*/entries/accepted/golfed.py",
    "*/entries/accepted/*.rb",
    "*/entries/accepted/*.js",
    "*/entries/accepted/function-lambda.py",
    "bagatelle/entries/wrong_answer/only-twenty-rows.py",
    "bagatelle/entries/wrong_answer/*.rb",
    "bagatelle/entries/wrong_answer/*.js",
]


def cold_run(command: list[str | Path]) -> tuple[float, float]:
    """A start, and the computing of all the cases that a judge runs, in seconds."""
    done = subprocess.run([*command, "--cold", "--jobs", "1", "--json"], capture_output=True)
    times = sorted(case["wall_ms"] / 1000 for case in json.loads(done.stdout)["cases"])
    start = times[len(times) // 4]
    return start, sum(time - start for time in times if time > 2 * start)


def measure(name: str, command: list[str | Path], rounds: int) -> None:
    job = Job(command, exit_code=int("wrong" in name))
    job.seconds_a_case()  # builds it
    samples = [(cold_run(command), interleaved({name: job}, 3)[name]) for _ in range(rounds)]
    ratios = [((whole - own) / start, start, own, whole) for (start, own), whole in samples]
    ratio, start, own, whole = sorted(ratios)[rounds // 2]
    figures = f"{whole * 1e3:6.0f} {own * 1e3:9.0f} {start * 1e3:6.1f} {ratio:7.1f}"
    print(f"{name:58} {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print(f"{'In ms':58} {'judge':>6} {'computing':>9} {'start':>6} {'starts':>7}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "tests.txt").write_text(TABLE)
        for file, code in PASTED.items():
            (folder / file).write_text(code)
            command = [options.program, "judge", folder / "tests.txt", folder / file]
            measure("table: " + file, command, options.rounds)
    for pattern in STORED + (["*/entries/accepted/*.java"] if shutil.which("javac") else []):
        for entry in sorted((ROOT / "testdata").glob(pattern)):
            challenge = entry.parents[2].name
            label = f"{challenge}: {entry.parent.name}/{entry.name}"
            measure(label, [options.program, "judge", challenge, entry], options.rounds)


if __name__ == "__main__":
    main()
