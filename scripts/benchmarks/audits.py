"""Audits tests with the wrong programs out of sight, and counts how many the result catches.

Usage: audits.py GOLFJUDGE packages FOLDER... [--only TEXT]
       audits.py GOLFJUDGE refactory FOLDER [--only TEXT] [--every N]
       audits.py GOLFJUDGE built-in [--only TEXT]
For packages, each FOLDER holds ICPC packages, as a year of the KTH Challenge does. Their secret
data, generators and wrong submissions are removed, and a wrong submission counts if it passes the
samples. For refactory, FOLDER is that project's data.zip unpacked, and each question of one
function is audited from its reference and first three tests. A program counts as wrong if plain
Python shows it failing one of the question's tests; some only use a banned call. --check makes a
miss an error.
"""

import argparse
import ast
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from kth import REJECTIONS, WRONG_FOLDERS, stripped_copy

LEAST_CAUGHT = {"packages": 0.65, "refactory": 0.99}
BUILT_IN = ["bagatelle", "knight", "mirror", "pallets", "robozzle"]
CASES_FOR_A_PACKAGE = 60
TESTS_OF_A_QUESTION = 3

# Run as: python3 -c THIS PROGRAM CALL ANSWER...
PLAIN_TESTING = """
import signal, sys
signal.alarm(2)
for call, answer in zip(sys.argv[2::2], sys.argv[3::2]):
    names = {}
    exec(open(sys.argv[1]).read(), names)
    assert eval(call, names) == eval(answer)
"""

# The wrong programs caught, those that count, and whether the set is sound.
Outcome = tuple[int, int, bool]


def golfjudge(options: argparse.Namespace, *arguments: object) -> Any:
    jobs = ["--jobs", options.jobs] if options.jobs else []
    command = [options.program, *map(str, arguments), *jobs, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return json.loads(done.stdout) if done.stdout else {"error": done.stderr}


def audit(options: argparse.Namespace, *arguments: object) -> str:
    """Adds its cases to the challenge, and says how that went."""
    started = time.perf_counter()
    report = golfjudge(options, "audit", *arguments, "--keep", "--seed", options.seed)
    if "error" in report or not report["saved"]:
        return f"the audit failed: {report.get('error', 'nothing was saved')[:300]}"
    return f"{len(report['added'])} cases added in {time.perf_counter() - started:.1f} s"


def audit_package(options: argparse.Namespace, source: Path, scratch: Path) -> Outcome:
    package = stripped_copy(source, scratch)
    for folder in (package / "submissions").glob("*/"):
        if folder.is_dir() and folder.name != "accepted":
            shutil.rmtree(folder)

    def verdict_of(entry: Path) -> str:
        return str(golfjudge(options, "judge", package, entry).get("verdict", "error"))

    wrong = [path for kind in WRONG_FOLDERS for path in sorted(source.glob(f"submissions/{kind}/*"))
             if path.is_file() and verdict_of(path) == "accepted"]
    outcome = audit(options, package, "--max-cases", CASES_FOR_A_PACKAGE)
    verified = golfjudge(options, "verify", package)
    # A submission in a language that is not installed is no fault of the cases.
    unexpected = [one["name"] for one in verified.get("submissions", [])
                  if one["as_expected"] is False]
    faults = verified.get("faults", [verified.get("error")]) + unexpected
    sets = golfjudge(options, "regen", package, "--check").get("sets")
    if not sets or sets[0]["differences"]:
        faults.append("regen --check fails")
    missed = [path for path in wrong if verdict_of(path) not in REJECTIONS]
    print(f"{source.name}: {outcome}; {verified.get('result', 'not verified')}; "
          f"caught {len(wrong) - len(missed)} of {len(wrong)}")
    for line in [f"missed {path.parent.name}/{path.name}" for path in missed] + faults:
        print(f"  {line}")
    return len(wrong) - len(missed), len(wrong), not faults


def calls_of(question: Path) -> list[tuple[str, str]]:
    return [(path.read_text().strip(),
             path.with_name(path.name.replace("input", "output")).read_text().strip())
            for path in sorted(question.glob("ans/input_*"))]


def arguments_of(call: str) -> list[Any]:
    parsed = ast.parse(call, mode="eval").body
    assert isinstance(parsed, ast.Call)
    return [ast.literal_eval(value) for value in parsed.args]


def passes_in_plain_python(program: Path, question: Path) -> bool:
    words = [word for test in calls_of(question) for word in test]
    return subprocess.run([sys.executable, "-c", PLAIN_TESTING, program, *words], check=False,
                          stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def ways_to_call(name: str, tests: list[tuple[str, str]]) -> list[str]:
    """A table has only lists. So where these tests give a tuple, that is a second way."""
    ways = {", ".join("{" + field + (":tuple}" if isinstance(value, tuple) else "}")
                      for field, value in zip("abcdefgh", arguments_of(call)))
            for call, _ in tests}
    return [f"{name}({fields})" for fields in sorted(ways, key=len)]


def set_call(program: Path, call: str) -> None:
    """The question names the function and asks for a return, so no other way is tried."""
    program.with_name(program.name + ".toml").write_text(
        f"lang = 'python3'\ncall = '{call}'\nanswer = 'returned'\nno-guess = true\n")


def write_program(source: Path, prelude: str, call: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / source.name
    path.write_bytes(prelude.encode() + b"\n" + source.read_bytes())
    set_call(path, call)
    return path


def drop_the_rejected(options: argparse.Namespace, tests: Path, folder: Path) -> dict[str, str]:
    """Deletes the programs that the tests reject, and gives the verdicts of the others."""
    if not any(folder.iterdir()):
        return {}
    board = golfjudge(options, "rank", tests, folder, "--cases", 0, "--time-limit", 0.5,
                      "--trust-options")
    left = {}
    for entry in board["entries"]:
        if entry["verdict"] in REJECTIONS | {"compile_error"}:
            (folder / entry["entry"]).unlink()
            (folder / (entry["entry"] + ".toml")).unlink()
        else:
            left[entry["entry"]] = entry["verdict"]
    return left


def audit_question(options: argparse.Namespace, question: Path, scratch: Path) -> Outcome:
    source = question / "code/reference/reference.py"
    functions = [one for one in ast.parse(source.read_text()).body
                 if isinstance(one, ast.FunctionDef)]
    if len(functions) != 1:
        return 0, 0, True
    given = calls_of(question)[:TESTS_OF_A_QUESTION]
    calls = ways_to_call(functions[0].name, given)
    prelude = "".join(path.read_text() for path in question.glob("code/global.py"))
    home = scratch / question.name
    reference = write_program(source, prelude, calls[0], home)
    tests = home / "tests.jsonl"
    tests.write_text("".join(
        json.dumps({"input": arguments_of(call), "output": ast.literal_eval(answer)}) + "\n"
        for call, answer in given))
    folder = home / "wrong"
    labelled = [write_program(path, prelude, calls[0], folder)
                for path in sorted(question.glob("code/wrong/*.py"))[::options.every]]
    right = {path.name for path in labelled if passes_in_plain_python(path, question)}
    wrong = {path.name for path in labelled} - right
    outcome = audit(options, tests, reference)
    left_by_call = []
    for call in calls:
        for path in folder.glob("*.py"):
            set_call(path, call)
        left_by_call.append(set(drop_the_rejected(options, tests, folder)))
    missed = sorted(wrong & left_by_call[-1])
    print(f"{question.name}: {outcome}; caught {len(wrong) - len(missed)} of {len(wrong)}, "
          f"{len(wrong - left_by_call[0])} with lists alone; of {len(right)} more that pass the "
          f"question's tests in plain Python, it rejects {len(right - left_by_call[-1])}")
    if missed:
        print("  missed " + ", ".join(missed))
    return len(wrong) - len(missed), len(wrong), "failed" not in outcome


def audit_built_in(options: argparse.Namespace) -> int:
    """Gives how many of them have a gap."""
    weak = 0
    for name in BUILT_IN:
        if options.only not in name:
            continue
        started = time.perf_counter()
        report = golfjudge(options, "audit", name, "--seed", options.seed)
        print(f"{name}: {report.get('result', report.get('error'))}, {report.get('mutants')}, "
              f"in {time.perf_counter() - started:.1f} s", flush=True)
        weak += report.get("result") != "no_gap_found"
    return weak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("part", choices=[*LEAST_CAUGHT, "built-in"])
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--only", default="", help="those whose path has this text")
    parser.add_argument("--every", type=int, default=1, help="takes every Nth wrong program")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs")
    parser.add_argument("--keep", type=Path, help="a new folder to leave the files in")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    if options.part == "built-in":
        return int(audit_built_in(options) > 0 and options.check)

    marker, measure = (("*/problem.yaml", audit_package) if options.part == "packages"
                       else ("**/description.txt", audit_question))
    sources = [path.parent for folder in options.folders
               for path in sorted(folder.resolve().glob(marker))
               if options.only in str(path.parent)]
    if not sources:
        parser.error(f"no {marker} was found")
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for source in sources:
            results.append(measure(options, source, options.keep or Path(scratch)))
            sys.stdout.flush()
    caught, wrong, sound = map(sum, zip(*results))
    print(f"caught {caught} of {wrong} ({caught / max(wrong, 1):.1%}); "
          f"{len(results) - sound} of the sets have a fault")
    is_met = caught >= LEAST_CAUGHT[options.part] * wrong and sound == len(results)
    return int(options.check and not is_met)


if __name__ == "__main__":
    sys.exit(main())
