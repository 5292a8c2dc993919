"""Fuzzes 30 faulty programs of ConDefects against their fixes, each with a spec.

Usage: condefects.py GOLFJUDGE FOLDER [--seconds N] [--seed N] [--task PREFIX]...
FOLDER is a copy of github.com/appmlk/ConDefects. testdata/condefects.toml has the specs, and says
how the programs were chosen. Only a rejection counts as a catch.
"""

import argparse
import json
import subprocess
import time
import tomllib
from pathlib import Path
from typing import Any

from measure import ROOT

REJECTED = 1


def fuzzed(options: argparse.Namespace, name: str, spec: str) -> tuple[bool, Any]:
    folder = options.folder / "Code" / name
    command = [options.program, "fuzz", folder / "faultyVersion.py"]
    command += ["--against", folder / "correctVersion.py", "--input", spec, "--rules", "contest"]
    # AtCoder tells upper from lower case, which the comparison of contest rules does not.
    command += ["--compare", "tokens"]
    command += ["--seconds", str(options.seconds), "--seed", str(options.seed)]
    done = subprocess.run([*command, "--jobs", "1", "--json"], capture_output=True, check=False)
    report = json.loads(done.stdout)
    return done.returncode == REJECTED and report["verdict"] != "differs", report


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--task", action="append")
    options = parser.parse_args()

    specs = tomllib.loads((ROOT / "testdata/condefects.toml").read_text())
    names = [name for name in specs if name.startswith(tuple(options.task or [""]))]
    caught = 0
    for name in names:
        start = time.perf_counter()
        is_caught, report = fuzzed(options, name, specs[name])
        caught += is_caught
        print(f"{name}: {'caught' if is_caught else 'MISSED'}, {report.get('verdict', report)}, "
              f"{report.get('cases_run')} cases, {time.perf_counter() - start:.1f} s", flush=True)
    print(f"caught {caught} of {len(names)}")


if __name__ == "__main__":
    main()
