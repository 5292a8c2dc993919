"""Audits tests with the wrong programs out of sight, and counts how many the result catches.

Usage: audits.py GOLFJUDGE packages FOLDER... [--only TEXT]
       audits.py GOLFJUDGE refactory FOLDER [--only TEXT] [--every N]
For packages, each FOLDER holds ICPC packages, as a year of the KTH Challenge does. Their secret
data, generators and wrong submissions are removed, and a wrong submission counts if it passes the
samples. For refactory, FOLDER is that project's data.zip unpacked, and each question of one
function is audited from its reference and first three tests. --check makes a miss an error.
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
CASES_FOR_A_PACKAGE = 60
TESTS_OF_A_QUESTION = 3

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


def tests_of(question: Path) -> list[str]:
    lines = []
    for path in sorted(question.glob("ans/input_*")):
        call = ast.parse(path.read_text().strip(), mode="eval").body
        assert isinstance(call, ast.Call)
        answer = path.with_name(path.name.replace("input", "output")).read_text()
        lines.append(json.dumps({"input": [ast.literal_eval(value) for value in call.args],
                                 "output": ast.literal_eval(answer.strip())}) + "\n")
    return lines


def write_program(source: Path, prelude: str, call: str, folder: Path) -> Path:
    """The question names the function, so no other way to call it is tried."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / source.name
    path.write_bytes(prelude.encode() + b"\n" + source.read_bytes())
    path.with_name(path.name + ".toml").write_text(
        f"lang = 'python3'\ncall = '{call}'\nno-guess = true\n")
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
    fields = ", ".join("{" + name + "}" for name, _ in zip("abcdefgh", functions[0].args.args))
    call = f"{functions[0].name}({fields})"
    prelude = "".join(path.read_text() for path in question.glob("code/global.py"))
    home = scratch / question.name
    reference = write_program(source, prelude, call, home)
    tests = home / "tests.jsonl"
    tests.write_text("".join(tests_of(question)[:TESTS_OF_A_QUESTION]))
    wrong = [write_program(path, prelude, call, home / "wrong")
             for path in sorted(question.glob("code/wrong/*.py"))[::options.every]]
    before = drop_the_rejected(options, tests, home / "wrong")
    outcome = audit(options, tests, reference)
    missed = drop_the_rejected(options, tests, home / "wrong")
    print(f"{question.name}: {outcome}; of {len(wrong)} wrong programs, the first tests catch "
          f"{len(wrong) - len(before)}, and the result {len(wrong) - len(missed)}")
    # A table has no tuples, so a program that is wrong only on those is right by any tests.
    (home / "all.jsonl").write_text("".join(tests_of(question)))
    beyond_reach = drop_the_rejected(options, home / "all.jsonl", home / "wrong")
    for name in sorted(missed.keys() - beyond_reach.keys()):
        print(f"  missed {name}: {missed[name]}")
    if beyond_reach:
        print(f"  missed {len(beyond_reach)} that all the question's own tests miss too: "
              + ", ".join(sorted(beyond_reach)[:3]))
    return len(wrong) - len(missed), len(wrong), "failed" not in outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("part", choices=list(LEAST_CAUGHT))
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--only", default="", help="those whose path has this text")
    parser.add_argument("--every", type=int, default=1, help="takes every Nth wrong program")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs")
    parser.add_argument("--keep", type=Path, help="a new folder to leave the files in")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()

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
