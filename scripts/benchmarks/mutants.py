"""Makes wrong entries from right ones by small edits, and counts the verdicts that they get.

Usage: mutants.py GOLFJUDGE FOLDER [--each N] [--every N] [--seed N] [--jobs N] [--check]

The right entries are those in Python, JavaScript and Ruby in testdata, and in FOLDER, which is as
for threads.py. An edit counts if it compiles, and fails a test when it is called and compared just
as the right entry is. It is then judged with no options, every other one as a post. It is right in
another way if it passes every test under other options, and these are either named by a doubt, or
chosen because it fails a quarter of the tests in the first way. --check makes a miss an error.
"""

import argparse
import collections
import concurrent.futures
import copy
import dataclasses
import json
import pathlib
import random
import re
import runpy
import sys
import tempfile
import tomllib
from typing import Any, Iterator

from threads import report_of

TESTDATA = pathlib.Path(__file__).resolve().parents[2] / "testdata"
NAMES = {"python2": "Python 2", "python3": "Python 3", "javascript": "JavaScript", "ruby": "Ruby"}
LEAST_REJECTED = 0.95
LIMIT = ["--time-limit", "1", "--jobs", "1"]
UNCOUNTED = {"accepted", "undecided", "unavailable", "compile_error"}
SWAPS = {
    "+": ["-", "*"],
    "-": ["+", ""],
    "*": ["+", "/"],
    "/": ["*", "%"],
    "%": ["*", "-"],
    "<": [">", "<="],
    ">": ["<", ">="],
    "==": ["!=", "<="],
    "!=": ["==", "<"],
    "&": ["|"],
    "|": ["&"],
    "^": ["|"],
    "&&": ["||"],
    "||": ["&&"],
    "~": ["-", ""],
    "!": [""],
    "and": ["or"],
    "or": ["and"],
    "min": ["max"],
    "max": ["min"],
    "all": ["any"],
    "any": ["all"],
    "every": ["some"],
    "some": ["every"],
}
TOKEN = re.compile(r"=>|->|==|!=|&&|\|\||\d+|[A-Za-z_]+|\S")


@dataclasses.dataclass
class Right:
    name: str
    challenge: pathlib.Path | str
    report: dict[str, Any]


def edits_of(code: str) -> list[str]:
    """Another operator, a number off by one, or another variable."""
    tokens = list(TOKEN.finditer(code))
    variables = sorted({token[0] for token in tokens if re.fullmatch("[A-Za-z]", token[0])})
    edits = []
    for token in tokens:
        text = token[0]
        others = SWAPS.get(text, [])
        if text.isascii() and text.isdigit():
            others = [str(int(text) + 1), str(abs(int(text) - 1))]
        elif text in variables:
            others = [variables[variables.index(text) - 1]]
        edits += [code[: token.start()] + other + code[token.end() :] for other in others]
    return sorted(set(edits) - {code})


def sources(
    program: str, threads: pathlib.Path, scratch: pathlib.Path
) -> Iterator[tuple[str, pathlib.Path | str, pathlib.Path]]:
    for entry in sorted(TESTDATA.glob("*/entries/accepted/*")):
        yield str(entry.relative_to(TESTDATA)), entry.parts[-4], entry
    for entry in sorted(TESTDATA.glob("duels/*/right.*")):
        tests = scratch / entry.parent.name
        if not tests.exists():
            write_challenge(program, entry.parent, tests)
        yield str(entry.relative_to(TESTDATA)), tests, entry
    for tests in sorted(threads.glob("*/tests.txt")):
        for answer in json.loads((tests.parent / "answers.json").read_text())["items"]:
            post = scratch / f"{answer['answer_id']}.html"
            post.write_text(answer["body"])
            yield post.stem, tests, post


def write_challenge(program: str, task: pathlib.Path, folder: pathlib.Path) -> None:
    """A table of ten tests where the reference is a function, and else ten stored cases."""
    spec = tomllib.loads((task / "task.toml").read_text())["input"]
    source = (task / "reference.py").read_text()
    folder.mkdir()
    if "def f(" not in source:
        (folder / "reference.py").write_text(source)
        (folder / "challenge.toml").write_text(
            f"reference = 'reference.py'\ninput = {json.dumps(spec)}"
        )
        report_of(program, "gen", folder, "--count", 10, "--seed", 1, "--out", folder / "cases")
        return
    reference = runpy.run_path(str(task / "reference.py"))["f"]
    rows = {}
    for seed in range(10):
        one = report_of(program, "gen", "--input", spec, "--seed", seed, "--size", 3 * seed)
        answer = reference(*copy.deepcopy(one["values"]))
        rows[one["input"]] = {"input": one["values"], "output": answer}
    (folder / "tests.json").write_text(json.dumps(list(rows.values())))
    (folder / "challenge.toml").write_text("tests = 'tests.json'")


def judge_code(program: str, right: Right, code: str, as_post: bool, *options: str) -> Any:
    language = right.report["language"]
    with tempfile.NamedTemporaryFile("w", suffix=".md" if as_post else ".txt") as file:
        file.write(f"# {NAMES[language]}\n\n````\n{code}\n````\n" if as_post else code + "\n")
        file.flush()
        return report_of(
            program, "judge", right.challenge, file.name, "--lang", language, *LIMIT, *options
        )


def right_entry(
    program: str, name: str, challenge: pathlib.Path | str, file: pathlib.Path
) -> Right | None:
    """Absent unless its code alone is accepted, with no header or flags from a link."""
    if report_of(program, "score", file).get("language") not in NAMES:
        return None
    right = Right(name, challenge, report_of(program, "judge", challenge, file, *LIMIT))
    right.report = judge_code(program, right, right.report["code"], False)
    return right if right.report["verdict"] == "accepted" else None


def outcome(program: str, right: Right, code: str, as_post: bool) -> str | None:
    own = [*right.report["found_options"], "--no-guess"]
    if right.report["compare"] != "checker":
        own += ["--compare", right.report["compare"]]
    if judge_code(program, right, code, False, *own)["verdict"] in UNCOUNTED:
        return None
    found = judge_code(program, right, code, as_post)
    verdict: str = found["verdict"]
    if verdict not in UNCOUNTED - {"compile_error"}:
        return "rejected"
    ways = [way for doubt in found.get("doubts", []) for way in doubt["settle_with"]]
    if verdict == "accepted":
        cases = judge_code(program, right, code, False, *own, "--all")["cases"]
        is_other = 4 * sum(case["verdict"] != "accepted" for case in cases) >= len(cases)
    else:
        is_other = any(
            judge_code(program, right, code, as_post, *way).get("verdict") == "accepted"
            for way in ways
        )
    result = f"right in another way, {verdict}" if is_other else verdict
    print(f"{right.name}: {result}: {code[:120]!r} {found['found_options']}", end=" ")
    print(f"{found['message']!r:.250}", flush=True)
    return result


def outcomes(program: str, right: Right, each: int, seed: int) -> list[str]:
    edits = edits_of(right.report["code"])
    random.Random(f"{seed} {right.name}").shuffle(edits)
    found: list[str] = []
    for code in edits[: 3 * each]:
        if len(found) < each and (one := outcome(program, right, code, len(found) % 2 == 1)):
            found.append(one)
    return found


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--each", type=int, default=4)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()

    def from_source(source: tuple[str, pathlib.Path | str, pathlib.Path]) -> list[str]:
        right = right_entry(options.program, *source)
        return outcomes(options.program, right, options.each, options.seed) if right else []

    with tempfile.TemporaryDirectory() as scratch:
        chosen = list(sources(options.program, options.folder, pathlib.Path(scratch)))
        with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
            results = [one for one in pool.map(from_source, chosen[:: options.every]) if one]
    counts = collections.Counter(one for result in results for one in result)
    wrong = sum(count for name, count in counts.items() if not name.startswith("right"))
    share = counts["rejected"] / wrong
    print(f"{len(results)} right entries; their failing edits: {dict(counts)}")
    print(f"of the {wrong} that are wrong, {share:.1%} are rejected outright")
    return int(options.check and (counts["accepted"] > 0 or share < LEAST_REJECTED))


if __name__ == "__main__":
    sys.exit(main())
