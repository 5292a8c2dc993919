"""What the builds of compiled functions share: their arguments, and their ways of ending."""

from __future__ import annotations

import json
import pathlib
import subprocess
import sys
from typing import Any, NoReturn


class Job:
    """From the arguments BUILD HEADER CODE FOOTER TYPES COMPILER... -- FLAGS..."""

    def __init__(self, arguments: list[str]) -> None:
        self.folder = pathlib.Path(arguments[0])
        self.header, self.code, self.footer = map(read_text, arguments[1:4])
        types = json.loads(arguments[4])
        self.inputs: list[Any] = types["inputs"] or ["int"]
        self.output: Any = types["output"]
        self.compiler = arguments[5 : arguments.index("--")]
        self.flags = arguments[arguments.index("--") + 1 :]


def read_text(path: str) -> str:
    return pathlib.Path(path).read_bytes().decode("utf-8", "surrogateescape")


def write_text(path: pathlib.Path, text: str) -> str:
    path.write_bytes(text.encode("utf-8", "surrogateescape"))
    return str(path)


def run(command: list[str]) -> tuple[bool, str]:
    """Gives whether it succeeded, and all that it said."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode == 0, done.stdout.decode("utf-8", "replace")


def fail(message: str) -> NoReturn:
    print(message[:4000], file=sys.stderr)
    sys.exit(1)


def give_up(message: str) -> NoReturn:
    """For code that may be right, though no way to call it was found."""
    print(message[:4000], file=sys.stderr)
    sys.exit(3)


def innermost(kind: Any) -> str:
    return innermost(kind[0]) if isinstance(kind, list) else str(kind)
