"""HumanEval's tasks (by OpenAI), with EvalPlus's contracts and TrickCatcher's plausible functions.

The folder holds checkouts named humanevalplus_release and TrickCatcher.
"""

import argparse
import ast
import copy
import gzip
import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import ROOT


@dataclass(frozen=True)
class Task:
    number: str
    tests: Path
    reference: Path
    wrong: list[Path]
    right: list[Path]


def stripped(source: str, entry_point: str) -> str:
    """Without docstrings and sample calls, and with the function to call coming last."""
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if not isinstance(node, (ast.Expr, ast.If, ast.Assert))
                 and not (isinstance(node, ast.Assign) and entry_point + "(" in ast.unparse(node))]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.body = [line for line in node.body if not isinstance(line, ast.Expr)
                         or not isinstance(line.value, ast.Constant)] or [ast.Pass()]
    return f"{ast.unparse(tree)}\nf = {entry_point}\n"


def answered(reference: str, inputs: list[list[Any]]) -> Iterator[dict[str, Any]]:
    names: dict[str, Any] = {}
    exec(reference, names)
    for arguments in inputs:
        try:
            yield {"input": arguments, "output": names["f"](*copy.deepcopy(arguments))}
        except AssertionError:
            continue


def write_tasks(data: Path, chosen: Path, folder: Path) -> Iterator[Task]:
    """`chosen` names the functions of each task."""
    functions = json.loads(chosen.read_text())
    with gzip.open(data / "humanevalplus_release/HumanEvalPlus-NoExtreme.jsonl.gz") as lines:
        problems = {one["task_id"].split("/")[1]: one for one in map(json.loads, lines)}
    for number, named in functions.items():
        problem = problems[number]
        own = folder / number
        own.mkdir(parents=True, exist_ok=True)
        parts = [problem[part] for part in ("prompt", "contract", "canonical_solution")]
        reference = stripped("".join(parts), problem["entry_point"])
        (own / "reference.py").write_text(reference)
        tests = list(answered(reference, problem["base_input"]))
        (own / "tests.json").write_text(json.dumps(tests))
        written: dict[str, list[Path]] = {"wrong": [], "right": []}
        for kind, paths in written.items():
            for name in named[kind]:
                paths.append(own / f"{kind}{len(paths)}.py")
                source = (data / "TrickCatcher/Datasets/EvalPlus" / name).read_text()
                paths[-1].write_text(stripped(source, problem["entry_point"]))
        yield Task(number, own / "tests.json", own / "reference.py", **written)


def task_options(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("golfjudge")
    parser.add_argument("data", type=Path, help="holds humanevalplus_release and TrickCatcher")
    parser.add_argument("--functions", type=Path, default=ROOT.parent / "shared/plausible.json")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", nargs="+", help="the numbers of tasks")
    parser.add_argument("--keep", type=Path, help="a folder to leave the files in")
    return parser


def chosen_tasks(options: argparse.Namespace) -> Iterator[Task]:
    with tempfile.TemporaryDirectory() as folder:
        for task in write_tasks(options.data, options.functions, options.keep or Path(folder)):
            if not options.only or task.number in options.only:
                yield task
