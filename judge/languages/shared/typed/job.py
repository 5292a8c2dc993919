"""What the builders of typed languages share: their arguments, the compiler, and ways of ending.

A builder is run as one of these, and leaves what it makes beside the code:

    BUILDER TYPES HEADER CODE FOOTER COMPILER... -- FLAG...
    BUILDER program SOURCE COMPILER... -- FLAG...
"""

from __future__ import annotations

import json
import os
import pathlib
import subprocess
import sys
from subprocess import PIPE, STDOUT
from typing import Any, NoReturn

LANGUAGES = pathlib.Path(__file__).resolve().parents[2]

CaseType = Any  # a name such as "int", or a list that holds its items' type


class Job:
    def __init__(self) -> None:
        words = sys.argv[1:]
        self.is_program = words[0] == "program"
        if self.is_program:
            words[:2] = ["{}", os.devnull, words[1], os.devnull]
        types = json.loads(words[0])
        self.inputs: list[CaseType] = types.get("inputs") or ["int"]
        self.output: CaseType = types.get("output", "any")
        self.input_has_text = any(innermost(kind) in ("string", "any") for kind in self.inputs)
        self.answer_has_text = innermost(self.output) == "string"
        self.code_file = pathlib.Path(words[2])
        self.folder = self.code_file.parent
        self.header, self.code, self.footer = map(self.read, words[1:4])
        self.compiler = words[4 : words.index("--")]
        self.flags = words[words.index("--") + 1 :]
        self.messages = ""

    def read(self, name: str) -> str:
        return (self.folder / name).read_bytes().decode("utf-8", "surrogateescape")

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_bytes(text.encode("utf-8", "surrogateescape"))
        return name

    def runs(self, *command: object) -> bool:
        """Keeps what the command said."""
        words = list(map(str, command))
        done = subprocess.run(words, cwd=self.folder, stdout=PIPE, stderr=STDOUT)
        self.messages = done.stdout.decode("utf-8", "replace")
        return done.returncode == 0

    def compiles(self, *arguments: object) -> bool:
        return self.runs(*self.compiler, *arguments)

    def fail(self, message: str = "") -> NoReturn:
        """The code is at fault. The message is the compiler's last, unless one is given."""
        sys.exit((message or self.messages)[:4000].rstrip())

    def give_up(self, message: str = "") -> NoReturn:
        """The code may be right, though no way to call it was found."""
        print((message or self.messages)[:4000].rstrip(), file=sys.stderr)
        sys.exit(3)


def depth_of(kind: CaseType) -> int:
    return 1 + depth_of(kind[0]) if isinstance(kind, list) else 0


def innermost(kind: CaseType) -> str:
    return innermost(kind[0]) if isinstance(kind, list) else str(kind)


def signature(name: str, parameters: list[str], required: int) -> dict[str, Any]:
    return {"name": name, "parameters": [parameters], "required": required}


def quoted_json(value: object) -> str:
    """A string literal that C, C++, Go and Rust all read as the JSON of `value`."""
    return json.dumps(json.dumps(value))
