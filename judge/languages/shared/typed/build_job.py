"""What the builders of compiled functions share.

Each is run as: BUILDER TYPES HEADER CODE FOOTER COMPILER... -- FLAGS...
It leaves the program `function` in the folder of CODE.
"""

import json
import pathlib
import re
import subprocess
import sys
from typing import Any, Callable, NoReturn, Sequence

LANGUAGES = pathlib.Path(__file__).resolve().parents[2]
NOT_COMPILED = 1
CANNOT_TELL = 3
MOST_ROUNDS = 6

CaseType = Any  # a name such as "int", or a list that holds its items' type


class Job:
    def __init__(self) -> None:
        types, *words = sys.argv[1:]
        self.inputs: list[CaseType] = json.loads(types)["inputs"] or []
        self.output: CaseType = json.loads(types).get("output", "any")
        self.input_has_text = any(innermost(kind) in ("string", "any") for kind in self.inputs)
        self.answer_has_text = innermost(self.output) == "string"
        paths = [pathlib.Path(word) for word in words[:3]]
        self.header, self.code, self.footer = (
            path.read_text("utf-8", "surrogateescape") for path in paths
        )
        self.folder = paths[1].parent
        self.compiler = words[3 : words.index("--")]
        self.flags = words[words.index("--") + 1 :]
        self.messages = ""

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, "utf-8", "surrogateescape")

    def read(self, name: str) -> str:
        return (self.folder / name).read_text("utf-8", "surrogateescape")

    def compiles(self, *arguments: object) -> bool:
        """Runs the compiler, and keeps what it said."""
        command = self.compiler + [str(argument) for argument in arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.messages = (done.stdout + done.stderr).decode("utf-8", "replace")
        return done.returncode == 0

    def give_up(self, status: int) -> NoReturn:
        sys.stderr.write(self.messages[:4000])
        sys.exit(status)

    def build_those_that_compile(
        self, count: int, build: Callable[[Sequence[int]], bool], blame: str
    ) -> bool:
        """Builds many guesses at once, and again without those whose number `blame` captures."""
        left = list(range(count))
        for _ in range(MOST_ROUNDS):
            if not left:
                break
            if build(left):
                return True
            blamed = set(map(int, re.findall(blame, self.messages))) & set(left)
            left = [guess for guess in left if guess not in blamed] if blamed else []
        return False


def depth_of(kind: CaseType) -> int:
    return 1 + depth_of(kind[0]) if isinstance(kind, list) else 0


def innermost(kind: CaseType) -> str:
    return innermost(kind[0]) if isinstance(kind, list) else str(kind)


def signature(name: str, parameters: Sequence[str], required: int) -> dict[str, Any]:
    return {"name": name, "parameters": [list(parameters)], "required": required}


def quoted_json(value: object) -> str:
    """A string literal that C, C++ and Rust all read as the JSON of `value`."""
    return json.dumps(json.dumps(value))
