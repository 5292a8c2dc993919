"""HumanEval's tasks (by OpenAI), with EvalPlus's contracts and TrickCatcher's plausible functions.

The folder holds checkouts named humanevalplus_release and TrickCatcher.
"""

import ast
import copy
import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any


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
        reference = stripped(problem["prompt"] + problem["contract"] + problem["canonical_solution"],
                             problem["entry_point"])
        (own / "reference.py").write_text(reference)
        (own / "tests.json").write_text(json.dumps(list(answered(reference, problem["base_input"]))))
        written: dict[str, list[Path]] = {"wrong": [], "right": []}
        for kind, paths in written.items():
            for name in named[kind]:
                paths.append(own / f"{kind}{len(paths)}.py")
                source = (data / "TrickCatcher/Datasets/EvalPlus" / name).read_text()
                paths[-1].write_text(stripped(source, problem["entry_point"]))
        yield Task(number, own / "tests.json", own / "reference.py", **written)
