"""Timing helpers that the benchmarks share."""

import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RIGHT_ENTRIES = ROOT / "testdata/bagatelle/entries/accepted"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Job:
    """A whole command that handles `cases` cases."""

    command: Command
    cases: int = 1
    stdin: str = ""
    exit_code: int = 0

    def seconds_a_case(self) -> float:
        start = time.perf_counter()
        done = subprocess.run(self.command, input=self.stdin, text=True, capture_output=True)
        seconds = time.perf_counter() - start
        if done.returncode != self.exit_code:
            raise SystemExit(f"{self.command} exited with {done.returncode}:\n"
                             f"{done.stdout[-2000:]}{done.stderr}")
        return seconds / self.cases


def interleaved(jobs: Mapping[str, Job], rounds: int) -> dict[str, float]:
    """Median seconds a case. Taking turns spreads the machine's moods over all alike."""
    samples: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            samples[name].append(job.seconds_a_case())
    return {name: statistics.median(values) for name, values in samples.items()}


def processor_seconds() -> float:
    """Of all the commands that have ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peak_megabytes(command: Command) -> float:
    """Through GNU time, since a child of Python starts with Python's own peak."""
    with tempfile.NamedTemporaryFile("r") as figure:
        Job(["/usr/bin/time", "-f", "%M", "-o", figure.name, *command]).seconds_a_case()
        return int(figure.read()) / 1024


def static_c_entry(folder: Path) -> Path:
    program = folder / "static-entry"
    source = RIGHT_ENTRIES / "golfed.c"
    Job(["gcc", "-std=gnu17", "-w", "-static", source, "-o", program]).seconds_a_case()
    return program


def fuzzing(golfjudge: str, cases: int, entry: Command, jobs: int = 1) -> Job:
    options = ["--seed", "1", "--cases", str(cases), "--jobs", str(jobs)]
    return Job([golfjudge, "fuzz", "bagatelle", *options, *entry], cases)
