"""Fuzzes a small entry in each language on one job, warm and with --cold, and prints both rates.

Usage: warm.py GOLFJUDGE [--seconds N] [LANGUAGE...]
Each entry doubles a number, and a C program gives the answers. What is not installed is left out.
A rate is that of the cases which a longer run adds to a short one, so no start or build counts.
"""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ANSWERS = 'main(n){scanf("%d",&n);printf("%d",2*n);}'
FEW_CASES = 20


@dataclass(frozen=True)
class Sample:
    language: str
    kind: str
    code: str
    calling: tuple[str, ...] = ("--stdin", r"{n}\n")


BY_ARGUMENT = ("--argv", "{n}")
BY_CALL = ("--call", "f({n})")
SAMPLES = [
    Sample("php", "program", "<?=fgets(STDIN)*2;"),
    Sample("php", "with -R", "echo$argn*2;", ("--flags=-R", "--stdin", r"{n}\n")),
    Sample("php", "arguments", "<?=$argv[1]*2;", BY_ARGUMENT),
    Sample("php", "function", "fn($n)=>$n*2", ("--call", "$f({n})")),
    Sample("lua", "program", "print(io.read('n')*2)"),
    Sample("lua", "arguments", "print(...*2)", BY_ARGUMENT),
    Sample("lua", "function", "function(n)return n*2 end", BY_CALL),
    Sample("haskell", "program", "main=readLn>>=print.(*2)"),
    Sample("haskell", "function", "f n=n*2", BY_CALL),
    Sample("bash", "program", "read n;echo $[n*2]"),
    Sample("bash", "arguments", "echo $[$1*2]", BY_ARGUMENT),
    Sample("bash", "commands", "expr `cat` \\* 2"),
    Sample("05ab1e-legacy", "program", "·"),
    Sample("bqn", "function", "2⊸×", ("--call", "F({n})")),
    Sample("charcoal", "program", "Ｉ⊗Ｎ"),
    Sample("golfscript", "program", "~2*"),
    Sample("j-uby", "function", ":*&2", BY_CALL),
    Sample("japt", "program", "Ñ"),
    Sample("japt2", "program", "Ñ"),
    Sample("jelly", "function", "Ḥ", BY_CALL),
    Sample("k-ok", "function", "{2*x}", BY_CALL),
    Sample("mathgolf", "program", "∞"),
    Sample("pip", "program", "2*a", ("--call", "main({n})")),
    Sample("pip-classic", "program", "2*a", ("--call", "main({n})")),
    Sample("pyt", "program", "←2*"),
    Sample("pyth", "program", "yQ"),
    Sample("thunno2", "program", "Ḍ"),
    Sample("vyxal", "program", "d"),
]


@dataclass(frozen=True)
class Cost:
    cases: int
    seconds: float
    processor_seconds: float


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost_of(command: list[str]) -> Cost | None:
    """None if the language is not installed."""
    started, used = time.perf_counter(), processor_seconds()
    done = subprocess.run(command, capture_output=True, text=True)
    report = json.loads(done.stdout or "{}")
    if report.get("verdict") == "unavailable":
        return None
    if done.returncode != 0:
        raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return Cost(report["cases_run"], time.perf_counter() - started, processor_seconds() - used)


def rates(command: list[str], seconds: float) -> tuple[float, float] | None:
    """Cases a second, by the clock and by processor time."""
    few = [*command, "--cases", str(FEW_CASES)]
    short = cost_of(few) and cost_of(few)  # the first makes the builds
    if short is None:
        return None
    long = cost_of([*command, "--cases", "10000000", "--seconds", str(seconds + short.seconds)])
    assert long is not None
    added = long.cases - short.cases
    return (added / (long.seconds - short.seconds),
            added / (long.processor_seconds - short.processor_seconds))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--seconds", type=float, default=3)
    options = parser.parse_intermixed_args()
    print(f"{'Cases a second':26}{'warm':>8}{'cold':>8}{'ratio':>8}{'by processor time':>20}")
    with tempfile.TemporaryDirectory() as scratch:
        entry, answers = Path(scratch, "entry"), Path(scratch, "answers.c")
        answers.write_text(ANSWERS)
        for sample in SAMPLES:
            if options.languages and sample.language not in options.languages:
                continue
            entry.write_text(sample.code, encoding="utf-8")
            command = [options.program, "fuzz", str(entry), "--lang", sample.language,
                       *sample.calling, "--against", str(answers), "--input",
                       "n: int(1..99999999)", "--seed", "1", "--jobs", "1", "--json"]
            warm = rates(command, options.seconds)
            cold = warm and rates([*command, "--cold"], options.seconds)
            if warm and cold:
                print(f"{sample.language + ', ' + sample.kind:26}{warm[0]:8.0f}{cold[0]:8.1f}"
                      f"{warm[0] / cold[0]:8.1f}{warm[1] / cold[1]:20.1f}", flush=True)


if __name__ == "__main__":
    main()
