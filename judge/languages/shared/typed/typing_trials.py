"""Asks a compiler which of a lambda's possible types it can have."""

from __future__ import annotations

import abc
import re

from guessed_types import Typing
from typed_job import fail, give_up

FIRST_BATCH = 16
MOST_FUNCTIONS = 4


class Trials(abc.ABC):
    # Patterns on the compiler's output. The first captures a line's number.
    error_line: str
    syntax_error: str
    # The lines that start every source.
    imports: str

    @abc.abstractmethod
    def compile(self, source: str, is_trial: bool) -> tuple[bool, str]:
        """A trial only reports errors. Otherwise the server is compiled too."""

    def that_compile(self, classes: dict[Typing, str]) -> list[Typing]:
        """Many are tried at once, as a start of the compiler costs more than they do.

        The classes have different names, and the same number of lines.
        """
        guesses = list(classes)
        complaint = ""
        for batch in filter(None, (guesses[:FIRST_BATCH], guesses[FIRST_BATCH:])):
            said = self.compile(self.imports + "".join(classes[one] for one in batch), True)[1]
            complaint = complaint or "\n".join(said.splitlines()[:9])
            if re.search(self.syntax_error, said):
                fail(complaint)
            first_line = self.imports.count("\n") + 1
            faulty = {
                (int(line) - first_line) // classes[batch[0]].count("\n")
                for line in re.findall(self.error_line, said)
            }
            fitting: dict[tuple[str, ...], Typing] = {}
            for at, typing in enumerate(batch):
                if at not in faulty:
                    fitting.setdefault(typing.steps, typing)
            if fitting:
                return list(fitting.values())[:MOST_FUNCTIONS]
        give_up(complaint)
