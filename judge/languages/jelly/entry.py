"""Calls a Jelly entry's last link.

`f` gives its value, and `main` prints that as a full program does, which loses some nesting.
`link` is `f` as another link would call it, with ³ and ⁴ still 100 and 16.
"""

import contextlib
import sys
from types import ModuleType

from hosted_interpreter import Entry, Signature, main, module

ARGUMENT_ATOMS = "³⁴⁵⁶⁷⁸⁹"
OTHER_SPELLINGS = str.maketrans("\nụṿ", "¶§Ä")
# The atoms that make Jelly import SymPy start with one of these.
SYMPY_SIGNS = "ÆæẒ"


class OldSympy:
    """SymPy, loaded when first used, with the names that Jelly knows and later versions dropped."""

    def __getattr__(self, name: str) -> object:
        if name == "primetest":
            return module("sympy.ntheory.primetest")
        if name == "numbers":
            numbers = module("sympy.core.numbers")
            return numbers if hasattr(numbers, "igcdex") else module("sympy.core.intfunc")
        return getattr(module("sympy"), name)


def load_jelly() -> ModuleType:
    jelly = module("jelly.interpreter")
    setattr(jelly, "sympy", OldSympy())
    return jelly


def with_strings(value: object) -> object:
    if not isinstance(value, list):
        return value
    if value and all(isinstance(item, str) for item in value):
        return "".join(value)
    return [with_strings(item) for item in value]


class JellyEntry(Entry):
    package_depth = 1

    def warm_up(self) -> None:
        load_jelly()
        if any(sign in self.code for sign in SYMPY_SIGNS):
            with contextlib.suppress(ImportError):
                module("sympy")

    def run(self, arguments: list[str]) -> None:
        if self.is_hosted:
            load_jelly()
        # The source is a file (f) in UTF-8 (u).
        self.run_script(["fu", self.source, *arguments])

    def functions(self) -> list[Signature]:
        if not self.is_hosted:
            return []
        uses_constants = "³" in self.code or "⁴" in self.code
        return [{"name": name} for name in ["f", "main"] + ["link"] * uses_constants]

    def call(self, name: str, values: list[object]) -> object:
        jelly = load_jelly()
        code = "".join(c for c in self.code.translate(OTHER_SPELLINGS) if c in jelly.code_page)
        arguments = [jelly.jellify(value, dirty=True) for value in values]
        if name != "link":
            # ¡ and # take their count from the command line's last argument.
            sys.argv = ["jelly", "fu", self.source, *map(repr, values)]
            for atom, argument in zip(ARGUMENT_ATOMS, arguments):
                jelly.atoms[atom].call = lambda constant=argument: constant
        else:
            sys.argv = []
        result = jelly.jelly_eval(code, arguments[:2])
        if name != "main":
            return with_strings(result)
        jelly.output(result)
        return None


if __name__ == "__main__":
    main(JellyEntry)
