"""Finds the types that a lambda of Java, C# or Scala can have, going by the cases."""

from __future__ import annotations

import abc
import itertools
import re
from typing import Iterable, NamedTuple, Sequence

from brace_source import Lambda
from guesses import likeliest_mixes
from job import CaseType, Job

MOST_TYPINGS = 160
FIRST_BATCH = 16
MOST_FUNCTIONS = 4


class Typing(NamedTuple):
    # The declarations of each step's parameters.
    steps: tuple[str, ...]
    result: str


class LambdaTyper(abc.ABC):
    # Patterns on the compiler's output. The first captures a line's number.
    error_line: str
    syntax_error: str
    # The lines that start every source.
    imports: str
    job: Job

    @abc.abstractmethod
    def types_for(self, kind: CaseType) -> list[str]:
        """The language's types for one of the judge's, the likeliest first."""

    @abc.abstractmethod
    def compiles(self, source: str, is_trial: bool) -> bool:
        """A trial only reports errors. Otherwise the server is compiled too."""

    def declarations(self, parameter: str, kind: CaseType, body: str) -> list[str]:
        if not re.fullmatch(r"[\w$]+", parameter):
            return [parameter]
        # This spares the compiler the types that can't be indexed.
        is_indexed = re.search(rf"(?<![\w$.]){re.escape(parameter)}\s*\[", body)
        unfit = ("int", "long", "double", "float", "char") if is_indexed else ()
        return [f"{one} {parameter}" for one in self.types_for(kind) if one not in unfit]

    def typings(self, function: Lambda, results: list[str]) -> list[Typing]:
        inputs = self.job.inputs
        steps = function.steps or [[f"p{at}" for at in range(len(inputs))]]
        names = [name for step in steps for name in step]
        orders: Iterable[Sequence[CaseType]] = [inputs + ["int"] * len(names)]
        if len(names) == len(inputs):
            orders = itertools.permutations(inputs)
        elif len(names) == 1:
            orders = [[inputs[:1]], ["string"]]
        choices = (
            [*(self.declarations(*pair, function.body) for pair in zip(names, kinds)), results]
            for kinds in orders
        )
        found = []
        for mix in likeliest_mixes(choices, MOST_TYPINGS):
            rest = iter(mix)
            declared = tuple(",".join(itertools.islice(rest, len(step))) for step in steps)
            found.append(Typing(declared, mix[-1]))
        return found

    def that_compile(self, classes: dict[Typing, str]) -> list[Typing]:
        """Many are tried at once, as a start of the compiler costs more than they do.

        The classes have different names, and the same number of lines.
        """
        guesses = list(classes)
        complaint = ""
        for batch in filter(None, (guesses[:FIRST_BATCH], guesses[FIRST_BATCH:])):
            self.compiles(self.imports + "".join(classes[one] for one in batch), is_trial=True)
            complaint = complaint or "\n".join(self.job.messages.splitlines()[:9])
            if re.search(self.syntax_error, self.job.messages):
                self.job.fail(complaint)
            first_line = self.imports.count("\n") + 1
            faulty = {
                (int(line) - first_line) // classes[batch[0]].count("\n")
                for line in re.findall(self.error_line, self.job.messages)
            }
            fitting: dict[tuple[str, ...], Typing] = {}
            for at, typing in enumerate(batch):
                if at not in faulty:
                    fitting.setdefault(typing.steps, typing)
            if fitting:
                return list(fitting.values())[:MOST_FUNCTIONS]
        self.job.give_up(complaint)
