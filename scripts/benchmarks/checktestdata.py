"""Checks that Checktestdata's own tests of programs and data get their ruling.

Usage: checktestdata.py GOLFJUDGE FOLDER
FOLDER is Checktestdata's source. Its tests of command-line options are left out.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


def trials(tests: Path) -> Iterator[tuple[Path, Path, bool]]:
    """A program, an input, and whether the one must accept the other."""
    for program in sorted(tests.glob("test_*_prog.in")):
        stem = program.name.removesuffix("_prog.in")
        for data in sorted(tests.glob(f"{stem}_data.*")):
            yield program, data, data.suffix.startswith(".in")
        for broken in sorted(tests.glob(f"{stem}_prog.err*")):
            yield broken, tests / f"{stem}_data.in", False


def accepts(golfjudge: str, program: Path, data: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "trial")
        for folder in ("input_validators", "data/secret"):
            (package / folder).mkdir(parents=True)
        (package / "problem.yaml").write_text("name: Trial\n")
        (package / ".timelimit").write_text("1\n")
        (package / "data/secret/1.ans").write_text("0\n")
        shutil.copyfile(data, package / "data/secret/1.in")
        shutil.copyfile(program, package / "input_validators/format.ctd")
        done = subprocess.run([golfjudge, "verify", str(package), "--json"],
                              capture_output=True, check=False)
    report = json.loads(done.stdout)
    if report["unchecked"]:
        raise SystemExit(f"{program.name} was not run: {report['unchecked']}")
    return not any("format.ctd" in fault for fault in report["faults"])


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("golfjudge")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()

    every = list(trials(options.folder / "tests"))
    if not every:
        raise SystemExit(f"{options.folder} has no tests/test_*_prog.in")
    misses = 0
    for program, data, is_valid in every:
        if accepts(options.golfjudge, program, data) != is_valid:
            misses += 1
            print(f"{program.name} should {'accept' if is_valid else 'refuse'} {data.name}")
    print(f"{len(every) - misses} of {len(every)} tests get their ruling")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
