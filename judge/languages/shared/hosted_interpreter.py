"""Runs an interpreter that is written in Python within this process, so that it can be kept warm.

Each language's script calls `main`, and is started as:

    SCRIPT program|function cold|warm SOURCE INTERPRETER... -- FLAG... -- [ARGUMENT...]

A function's ARGUMENT is one call. Without it, each line of stdin is one.
"""

from __future__ import annotations

import ast
import gc
import importlib
import json
import os
import sys
from collections.abc import Callable
from functools import cached_property
from types import CodeType, ModuleType

MARKER = "\x1egolfjudge-result\x1e"
REQUESTS = 3
REPLIES = 4
RESTARTED = "GOLFJUDGE_RESTARTED"

Signature = dict[str, object]


class Entry:
    """An entry and its interpreter. By default the interpreter's script is run as it stands."""

    # How many folders lie between the script and the one that its imports start from.
    package_depth = 0

    def __init__(self, source: str, interpreter: list[str], flags: list[str]) -> None:
        self.source, self.interpreter, self.flags = source, interpreter, flags
        self.script = os.path.realpath(interpreter[-1])
        self.is_hosted = python_of(interpreter) is not None
        with open(source, encoding="utf-8", newline="") as file:
            self.code = file.read()
        root = self.script
        for _ in range(self.package_depth + 1):
            root = os.path.dirname(root)
        sys.path[0] = root

    def warm_up(self) -> None:
        """Does the work that all cases share, and runs nothing of the entry."""
        exec(self.compiled_script, {"__name__": "interpreter", "__file__": self.script})

    def run(self, arguments: list[str]) -> None:
        """Runs it as a full program."""
        self.run_script([*self.flags, self.source, *arguments])

    def functions(self) -> list[Signature]:
        return []

    def call(self, name: str, values: list[object]) -> object:
        """Gives None if the answer was printed."""
        raise NotImplementedError

    @cached_property
    def compiled_script(self) -> CodeType:
        with open(self.script, "rb") as file:
            code: CodeType = compile(file.read(), self.script, "exec")
        return code

    def run_script(self, arguments: list[str]) -> None:
        if not self.is_hosted:
            os.execv(self.interpreter[0], [*self.interpreter, *arguments])
        sys.argv = [self.script, *arguments]
        exec(self.compiled_script, {"__name__": "__main__", "__file__": self.script})


def module(name: str) -> ModuleType:
    """One of the interpreter's, which can be found only once there is an `Entry`."""
    return importlib.import_module(name)


def exit_status_of(work: Callable[[], None]) -> int:
    try:
        work()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 255
        print(request.code, file=sys.stderr)
        return 1
    except Exception:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def run_and_exit(work: Callable[[], None]) -> None:
    """Skips Python's own shutdown, which is slow once SymPy is loaded."""
    status = 1
    try:
        status = exit_status_of(work)
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)


def run_in_child(work: Callable[[], None]) -> int:
    child = os.fork()
    if child == 0:
        run_and_exit(work)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return status if status >= 0 else 128 - status


def jsonable(value: object) -> object:
    if isinstance(value, complex):
        return [value.real, value.imag]
    return list(value) if isinstance(value, (set, frozenset, range)) else str(value)


def answer_call(entry: Entry, line: str) -> None:
    if line == "?":
        result: object = entry.functions()
    else:
        call = ast.parse(line, mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            raise TypeError("a call must have the form NAME(VALUE, ...)")
        result = entry.call(call.func.id, [ast.literal_eval(value) for value in call.args])
    print(MARKER + json.dumps(result, default=jsonable))


def answer_calls(entry: Entry, given: list[str]) -> None:
    *earlier, last = given or sys.stdin.read().rstrip("\n").split("\n")
    # A call may be a whole program's run, which must not see what the last one left behind.
    for line in earlier:
        status = run_in_child(lambda: answer_call(entry, line))
        if status != 0:
            sys.exit(status)
    answer_call(entry, last)


def serve(work: Callable[[], None]) -> None:
    def run_case() -> None:
        os.close(REQUESTS)
        os.close(REPLIES)
        work()

    gc.freeze()  # or a child's first collection would copy every page
    os.write(REPLIES, b"\0")
    while os.read(REQUESTS, 1):
        os.write(REPLIES, bytes([run_in_child(run_case)]))


def python_of(interpreter: list[str]) -> str | None:
    """The Python that its command or #! line names. None if it is not simply a Python script."""
    *words, script = interpreter
    if not os.path.isfile(script):
        return None
    if not words:
        with open(script, "rb") as file:
            words = os.fsdecode(file.readline(256)).removeprefix("#!").split()
    for word in words:
        if os.path.basename(word).startswith(("python", "pypy")):
            return word if os.path.isabs(word) else sys.executable
    return None


def restart_under(python: str) -> None:
    """A virtual environment's packages are seen only by its own Python."""
    if python != sys.executable and RESTARTED not in os.environ:
        os.execve(python, [python, *sys.argv], {**os.environ, RESTARTED: "1"})


def split_at_dashes(words: list[str]) -> tuple[list[str], list[str]]:
    place = words.index("--")
    return words[:place], words[place + 1:]


def main(kind: type[Entry]) -> None:
    (mode, start, source, *interpreter), rest = split_at_dashes(sys.argv[1:])
    flags, arguments = split_at_dashes(rest)
    restart_under(python_of(interpreter) or sys.executable)
    entry = kind(source, interpreter, flags)

    def work() -> None:
        if mode == "function":
            answer_calls(entry, arguments)
        else:
            entry.run(arguments)

    if start == "warm":
        entry.warm_up()
        serve(work)
    else:
        run_and_exit(work)
