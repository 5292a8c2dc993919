"""Runs an entry in Pip or Pip Classic.

`main` runs a program with the values as its command-line arguments. `f` calls the function that an
entry such as `{a*2}` or `_*2` evaluates to.
"""

import contextlib
import decimal
import io
import re
from typing import Any

from hosted_interpreter import Entry, Signature, main, module

INPUT_NAMES = set("abcdegq")
REHEARSALS = 10  # enough for Python to specialise the code
LIST_FORMATS = "pPsSnl"
NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+(e[-+]?[0-9]+)?)?")


def scalar_text(value: object) -> str:
    return format(decimal.Decimal(repr(value)), "f") if isinstance(value, float) else str(value)


def literal(value: object) -> str:
    if isinstance(value, list):
        return "[" + ";".join(map(literal, value)) + "]"
    if isinstance(value, str):
        # A plain string has no escapes, so a quote is joined on as a character.
        return '"' + value.replace('"', '".\'"."') + '"'
    return scalar_text(value)


def to_pip(value: object) -> object:
    types = module("ptypes")
    if isinstance(value, list):
        return types.List([to_pip(item) for item in value])
    return types.Scalar(scalar_text(value))


def from_pip(value: Any) -> object:
    types = module("ptypes")
    if isinstance(value, (types.List, types.Range)):
        return [from_pip(item) for item in value]
    if isinstance(value, types.Block):
        return "(a function)"
    if value is types.nil:
        return None
    text = str(value)
    if not NUMBER.fullmatch(text):
        return text
    return float(text) if "." in text else int(text)


def reads_input(tree: object) -> bool:
    """Within a function, the same names stand for its own arguments."""
    if not isinstance(tree, list):
        return isinstance(tree, module("tokens").Name) and str(tree) in INPUT_NAMES
    is_function = bool(tree) and tree[0] is module("operators").block
    return not is_function and any(map(reads_input, tree))


class PipEntry(Entry):
    def warm_up(self) -> None:
        """Its first run imports modules and compiles patterns, so that is one of our own."""
        super().warm_up()
        for _ in range(REHEARSALS):
            with contextlib.redirect_stdout(io.StringIO()):
                self.run_script(["-e", "a+1", "1"])

    def run(self, arguments: list[str]) -> None:
        self.run_script([*self.flags, "-f", self.source, *arguments])

    def has_flag(self, letter: str, long_name: str = "") -> bool:
        short_flags = "".join(flag for flag in self.flags if not flag.startswith("--"))
        return letter in short_flags or long_name in self.flags

    def statements(self) -> object:
        tokens = module("scanning").scan(self.code + "\n")
        parsing = module("parsing")
        if hasattr(parsing, "parseFullProgram"):
            return parsing.parseFullProgram(tokens)[1]
        return parsing.parse(tokens)

    def functions(self) -> list[Signature]:
        if self.has_flag("r", "--readlines"):
            return []
        return [{"name": "main" if reads_input(self.statements()) else "f"}]

    def call(self, name: str, values: list[object]) -> object:
        if name != "main":
            return self.call_function(values)
        evaluates = self.has_flag("x", "--exec-args")
        words = [
            literal(value) if evaluates or isinstance(value, list) else scalar_text(value)
            for value in values
        ]
        self.run(["--", *words] if words else [])
        return None

    def call_function(self, values: list[object]) -> object:
        list_format = next((letter for letter in LIST_FORMATS if self.has_flag(letter)), None)
        state = module("execution").ProgramState(list_format)
        function = state.functionCall(state.BLOCK(self.statements()), [])
        if not isinstance(function, module("ptypes").Block):
            return from_pip(function)
        return from_pip(state.functionCall(function, [to_pip(value) for value in values]))


if __name__ == "__main__":
    main(PipEntry)
